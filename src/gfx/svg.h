/* Draws one group of an SVG file, straight from its text. It knows as much as our own art uses:
 * path (absolute M, L, C and Z), rect, ellipse, fill, stroke with round joins, opacity, a clipPath
 * just before the group that it clips, and two-stop linear gradients in user space. */
#pragma once

#include "gfx/canvas.h"

typedef struct {
    Vec2 origin; /* the pixel for the group's own (0, 0); its transform only places it on the sheet
                  */
    float scale;
    Color (*recolor)(Color opaque); /* optional */
} SvgStyle;

/* False if there is no group with that id. */
bool svg_draw(Canvas *canvas, const char *svg, const char *id, SvgStyle style);
