/* Watching a replay, with a seek bar, and taking over from any point in it. */
#pragma once

#include "run/projector.h"
#include "shell/play.h"

typedef struct {
    Projector *projector; /* null while it is closed */
    Folder folder;
    Line name; /* of its file; empty for the game in progress */
    int speed; /* as a power of two */
    bool playing, dragging;
    bool from_shelf;
    Focus focus;
} Viewer;

/* At its start, or some seconds before its end. False if it cannot be loaded. */
bool viewer_open(App *app, Replay *replay, bool near_end);
/* Reports any trouble. */
void viewer_open_file(App *app, StoredFile file);
void viewer_close(Viewer *viewer);
/* Such as ", hash 0123456789abcdef" at the end of the replay, and empty before it. */
Line viewer_ending(const Viewer *viewer);
void viewer_frame(App *app, int64_t nanoseconds);
