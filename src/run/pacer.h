/* Draws fewer pixels when drawing keeps missing sixty frames a second, and more again when it can.
 */
#pragma once

#include <stdint.h>

/* Starts as all zeros. */
typedef struct {
    int quarters_lost; /* of the window's size */
    int lateness;      /* rises with late frames and falls with early ones */
} Pacer;

void pacer_note_frame(Pacer *pacer, int64_t nanoseconds);
/* The canvas's side, for the window's. */
int pacer_scale(const Pacer *pacer, int side);
