/* The original's view: 160 x 192 pixels, each twice as wide as it is high, in four inks. */
#pragma once

#include "gfx/bitmap.h"

constexpr int VIEW_WIDTH = 160;
constexpr int VIEW_HEIGHT = 192;
constexpr int COLUMN_WIDTH = 4;
constexpr int VIEW_COLUMNS = VIEW_WIDTH / COLUMN_WIDTH;
constexpr int STATUS_HEIGHT = 8; /* the row above the view */

/* The last two vary with the landscape. */
typedef enum { INK_BLUE, INK_BLACK, INK_SLOPE, INK_TILE, INK_COUNT } Ink;

typedef struct {
    uint8_t at[VIEW_HEIGHT][VIEW_WIDTH];
} Picture;

typedef struct {
    int x, y;
} Pixel;

static inline Bitmap picture_bitmap(Picture *picture)
{
    return (Bitmap){(uint8_t *)picture, VIEW_WIDTH, VIEW_HEIGHT};
}
