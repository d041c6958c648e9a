/* Choosing one of the user's files to read, or a folder to write one in, by mouse, keys or pad. */
#pragma once

#include "ui/list.h"
#include "ui/parcel.h"

/* Starts as all zeros, and remembers its folder from one use to the next. */
typedef struct {
    const Host *host;
    Line folder; /* ends with a slash */
    Line trouble;
    Bytes entries[2]; /* the files' names and the folders', each ending with a NUL */
    int counts[2];
    List list;
    Focus focus;
    bool saving, confirming;
    Parcel parcel; /* to be written */
    Line chosen;   /* the path to be read */
} Picker;

typedef enum { PICKER_OPEN, PICKER_CANCELLED, PICKER_CHOSE, PICKER_WROTE } Picked;

/* To write the parcel, which it takes over; or with null to read one. */
void picker_open(Picker *picker, const Host *host, Parcel *parcel);
Picked picker_frame(Picker *picker, Ui *ui);
void picker_close(Picker *picker);
