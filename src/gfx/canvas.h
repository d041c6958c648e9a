/* A picture in memory: 0x00RRGGBB pixels, and a clip that bounds all drawing. */
#pragma once

#include "base/ints.h"
#include "gfx/color.h"

constexpr int CANVAS_MAX_SIZE = 8192;
constexpr int CANVAS_ROW_MULTIPLE = 8;

/* Whole pixels; right and bottom are just outside. */
typedef struct {
    int left, top, right, bottom;
} Region;

/* Starts as all zeros. Rows are padded so that vector code needs no special last step. */
typedef struct {
    uint32_t *pixels;
    int width, height, stride;
    size_t capacity;
    Region clip;
} Canvas;

static inline Region region_overlap(Region a, Region b)
{
    return (Region){max_int(a.left, b.left), max_int(a.top, b.top), min_int(a.right, b.right),
                    min_int(a.bottom, b.bottom)};
}

static inline bool region_is_empty(Region region)
{
    return region.right <= region.left || region.bottom <= region.top;
}

static inline uint32_t *canvas_row(const Canvas *canvas, int y)
{
    return canvas->pixels + (ptrdiff_t)y * canvas->stride;
}

static inline Box canvas_box(const Canvas *canvas)
{
    return (Box){0, 0, (float)canvas->width, (float)canvas->height};
}

/* Leaves the pixels unspecified and the clip whole. On failure the canvas is empty, and can
 * still be drawn on. */
bool canvas_resize(Canvas *canvas, int width, int height);
void canvas_free(Canvas *canvas);

/* The pixels inside the clip that a box touches. */
Region canvas_touched(const Canvas *canvas, Box box);
/* Narrows the clip to a box, and returns the clip to restore. */
Region canvas_clip(Canvas *canvas, Box box);

/* Fills the clip. */
void canvas_clear(Canvas *canvas, Color color);
/* Copies a whole picture, with its top left at (x, y). */
void canvas_copy(Canvas *canvas, const Canvas *picture, int x, int y);
