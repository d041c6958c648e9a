/* The classic looks' pictures: one palette index, an "ink", to each hard-edged pixel. */
#pragma once

#include "gfx/kernels.h"

/* A view of bytes that someone else owns. */
typedef struct {
    uint8_t *inks;
    int width, height;
} Bitmap;

constexpr int BITMAP_MAX_HEIGHT = 256;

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

typedef struct {
    uint32_t colors[PALETTE_INKS]; /* 0xRRGGBB */
} Palette;

/* In the middle of some room, the largest whole multiple of a size that fits, or the least that
 * covers it. */
Box bitmap_fit(Box room, int width, int height);
Box bitmap_cover(Box room, int width, int height);
/* Each side of the box is a whole multiple of the bitmap's. */
void bitmap_present(Canvas *canvas, Box box, Bitmap bitmap, const Palette *palette);
