/* Pictures that come and go in square dots. */
#pragma once

#include "gfx/canvas.h"

typedef enum { DOT_SHOWN, DOT_HIDDEN, DOT_FLASHING } DotState;

typedef struct {
    int size; /* of a dot, in pixels */
    int x, y; /* the top left of dot (0, 0), at or before that of the region */
    /* Gives the DotState of the first `count` dots of a row. */
    void (*choose)(const void *context, int row, uint8_t *states, int count);
    const void *context;
    Color color;
} Dots;

/* Fills every dot that is not shown with the colour. */
void dots_cover(Canvas *canvas, Region region, const Dots *dots);

/* Keeps a copy of a region, before something is drawn over it. */
void dots_save(Canvas *saved, const Canvas *canvas, Region region);
/* Takes what was drawn since out of the hidden dots, and gives it the colour in flashing ones. */
void dots_reveal(Canvas *canvas, const Canvas *saved, Region region, const Dots *dots);
