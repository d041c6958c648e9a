#include "gfx/canvas.h"

#include <stdlib.h>
#include <string.h>

bool canvas_resize(Canvas *canvas, int width, int height)
{
    int stride = (width + CANVAS_ROW_MULTIPLE - 1) / CANVAS_ROW_MULTIPLE * CANVAS_ROW_MULTIPLE;
    bool possible =
        width > 0 && height > 0 && width <= CANVAS_MAX_SIZE && height <= CANVAS_MAX_SIZE;
    size_t size = (size_t)stride * (size_t)height * sizeof *canvas->pixels;
    if (!possible || size > canvas->capacity) {
        canvas_free(canvas);
        canvas->pixels =
            possible ? aligned_alloc(CANVAS_ROW_MULTIPLE * sizeof *canvas->pixels, size) : nullptr;
        if (!canvas->pixels)
            return false;
        memset(canvas->pixels, 0, size);
        canvas->capacity = size;
    }
    canvas->width = width;
    canvas->height = height;
    canvas->stride = stride;
    canvas->clip = (Region){0, 0, width, height};
    return true;
}

void canvas_free(Canvas *canvas)
{
    free(canvas->pixels);
    *canvas = (Canvas){};
}

static int pixel_under(float position)
{
    return (int)clamp_float(position, 0, CANVAS_MAX_SIZE);
}

Region canvas_touched(const Canvas *canvas, Box box)
{
    const float nearly_one = 0.999f;
    Region touched = {pixel_under(box.x), pixel_under(box.y),
                      pixel_under(box_right(box) + nearly_one),
                      pixel_under(box_bottom(box) + nearly_one)};
    return region_overlap(touched, canvas->clip);
}

Region canvas_clip(Canvas *canvas, Box box)
{
    Region before = canvas->clip;
    canvas->clip = canvas_touched(canvas, box);
    return before;
}

void canvas_clear(Canvas *canvas, Color color)
{
    uint32_t pixel = color_to_pixel(color);
    Region clip = canvas->clip;
    for (int y = clip.top; y < clip.bottom; y++) {
        uint32_t *row = canvas_row(canvas, y);
        for (int x = clip.left; x < clip.right; x++)
            row[x] = pixel;
    }
}

void canvas_copy(Canvas *canvas, const Canvas *picture, int x, int y)
{
    Region region =
        region_overlap((Region){x, y, x + picture->width, y + picture->height}, canvas->clip);
    if (region_is_empty(region))
        return;
    for (int row = region.top; row < region.bottom; row++)
        memcpy(canvas_row(canvas, row) + region.left,
               canvas_row(picture, row - y) + region.left - x,
               (size_t)(region.right - region.left) * sizeof *canvas->pixels);
}
