/* Notices when nothing is going on, so that a host can sleep until there is input. */
#pragma once

#include "gfx/canvas.h"

/* Starts as all zeros. */
typedef struct {
    float quiet_seconds; /* since the last input */
    float since_glance;
    uint64_t state, picture; /* as sums, at that glance */
    int glances_alike;
} Stillness;

/* Before each frame. */
void stillness_note_time(Stillness *stillness, bool stirred, float seconds);
bool stillness_wants_glance(const Stillness *stillness);
/* After such a frame, with a hash of whatever else may be changing. */
void stillness_glance(Stillness *stillness, const Canvas *canvas, uint64_t state);
bool stillness_is_complete(const Stillness *stillness);
