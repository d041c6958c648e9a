/* A file of the user's own, on its way into the program or out of it. */
#pragma once

#include "ui/host.h"

constexpr int LARGEST_PARCEL = 16 << 20;

/* Starts as all zeros. */
typedef struct {
    Line name; /* with no folder */
    Bytes contents;
    Bytes sidecar; /* NAME.inf, in which BBC Micro tools keep a file's own name */
} Parcel;

/* Given a sidecar, it reads the file that the sidecar describes. */
bool parcel_read(const Host *host, const char *path, Parcel *parcel, Line *why);
void parcel_free(Parcel *parcel);
