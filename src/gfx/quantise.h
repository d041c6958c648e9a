/* What has changed in a picture, in 255 colours chosen to suit it. */
#pragma once

#include "gfx/canvas.h"

constexpr int QUANTISED_INKS = 256;
constexpr int INK_UNCHANGED = 255;
constexpr int COLOR_CELLS = 1 << 18;

/* The colours that share their top six bits of red, green and blue. */
typedef struct {
    uint32_t pixel; /* the first of them to be seen */
    uint32_t count;
} ColorCell;

typedef struct {
    uint8_t palette[QUANTISED_INKS][3];
    /* Room to work in. */
    ColorCell cells[COLOR_CELLS];
    uint32_t places[COLOR_CELLS]; /* 1 more than a colour's place in the cells, and then its ink */
} Quantiser;

/* Fills in the palette, and an ink for each pixel, row by row. `before` holds the last picture's
 * pixels in that order, or all ones, and is brought up to date. */
void quantise(Quantiser *quantiser, const Canvas *picture, uint32_t *before, uint8_t *inks);
