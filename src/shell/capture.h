/* Screenshots and clips, made and written off the frame. */
#pragma once

#include "run/film.h"
#include "shell/errand.h"
#include "shell/notices.h"

/* Starts as all zeros. */
typedef struct {
    Errand errand;
    Line name;
    Canvas picture;
    Bytes log;
    Shoot shoot;
    bool written;
    Line why;
} Job;

typedef struct {
    Job picture, clip;
    bool wants_picture; /* of the next frame that has pixels */
} Capture;

void capture_picture(Capture *capture, const Host *host, const Canvas *canvas, const char *subject);
/* Of the ten seconds before a tick. */
void capture_clip(Capture *capture, const Host *host, const Replay *replay, uint32_t tick,
                  Look look, Notices *notices);
/* Says how each finished one went. */
void capture_collect(Capture *capture, bool wait, Notices *notices);
