/* Keeps a file up with a replay that is being made, off the frame. */
#pragma once

#include "shell/errand.h"
#include "shell/library.h"
#include "shell/notices.h"

/* All zeros is a recorder with no file, which does nothing. */
typedef struct {
    const Host *host;
    Folder folder;
    char name[4096];
    Item replaced; /* the file that this one continues, to go once this one is safe */
    size_t stored; /* how much of the log the file holds */
    bool due;

    Errand errand;
    Bytes piece;
    size_t wanted;
    bool written;
    Line why;
} Recorder;

void recorder_open(Recorder *recorder, const Host *host, StoredFile file);
/* Each frame. Writes the log as it stands, if that is due and no write is under way. */
void recorder_run(Recorder *recorder, const Replay *replay, Notices *notices);
/* Ends the file, and waits for that. A replay with no ticks gets no file. */
void recorder_close(Recorder *recorder, const Replay *replay, Notices *notices);
