/* A drawing rasterised once with its transparency, to be placed, squashed and turned many times. */
#pragma once

#include "gfx/svg.h"

/* Starts as all zeros. */
typedef struct {
    Canvas picture; /* with alpha in each pixel's top byte */
    Vec2 origin;
    float scale;
} Sticker;

/* `bounds` is in the drawing's units, and the style's origin is ignored. */
void sticker_make(Sticker *sticker, const char *svg, const char *id, Box bounds, SvgStyle style);
void sticker_free(Sticker *sticker);

typedef struct {
    Vec2 pivot;            /* a point of the drawing */
    Vec2 at;               /* the pixel that it lands on */
    Vec2 scale;            /* pixels to a unit, across and down; negative to mirror */
    float angle;           /* clockwise, in radians */
    float faded, whitened; /* from 0 to 1 */
} Placing;

void sticker_draw(Canvas *canvas, const Sticker *sticker, Placing placing);
