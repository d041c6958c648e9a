/* The classic looks' pictures: one palette index, an "ink", to each hard-edged pixel. */
#pragma once

#include "gfx/canvas.h"

/* A view of bytes that someone else owns. */
typedef struct {
    uint8_t *inks;
    int width, height;
} Bitmap;

enum { BITMAP_MAX_HEIGHT = 256 };

static inline uint8_t *bitmap_row(Bitmap bitmap, int y)
{
    return bitmap.inks + (ptrdiff_t)y * bitmap.width;
}

static inline void bitmap_plot(Bitmap bitmap, int x, int y, int ink)
{
    if (x >= 0 && x < bitmap.width && y >= 0 && y < bitmap.height)
        bitmap_row(bitmap, y)[x] = (uint8_t)ink;
}

void bitmap_fill(Bitmap bitmap, Region region, int ink);
void bitmap_line(Bitmap bitmap, Vec2 from, Vec2 to, int ink);
/* Fills each row between its outermost crossings. The first and last pixel of a row get `edge_ink`.
 */
void bitmap_polygon(Bitmap bitmap, const Vec2 *corners, int count, int ink, int edge_ink);

/* Each pixel becomes a block of scale_x by scale_y, in the colour 0xRRGGBB of its ink. */
void bitmap_present(Canvas *canvas, Bitmap bitmap, const uint32_t *palette, int x, int y,
                    int scale_x, int scale_y);
