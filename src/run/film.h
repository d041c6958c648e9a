/* Part of a replay as a run of pictures, with no window. It shares nothing with the rest of the
 * program, so it can be made on any thread. */
#pragma once

#include "run/projector.h"

typedef struct {
    uint32_t first, end; /* ticks; the end may lie past the replay's */
    int width, height;   /* with no width, there is only sound */
    int rate;            /* frames a second */
    Look look;
} Shoot;

typedef struct {
    Projector *projector;
    Canvas canvas;
    Ui ui;
    Input input;
    Speaker speaker; /* the sounds that begin in the latest frame */
    int rate;
    int64_t frame, frames;
} Film;

/* False if the replay cannot be loaded, or without the memory. Closing is safe either way. */
bool film_open(Film *film, Replay *replay, Shoot shoot);
void film_close(Film *film);
/* For a Reel: the next frame of a Film, or null after the last. There is always at least one. */
const Canvas *film_next(void *opaque);
