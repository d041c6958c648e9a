#include "gfx/dots.h"

/* The state of each pixel in a row of the region. It changes only where a row of dots begins. */
static void update_states(uint8_t *states, const Dots *dots, Region region, int y)
{
    if (y != region.top && (y - dots->y) % dots->size != 0)
        return;
    uint8_t chosen[CANVAS_MAX_SIZE];
    int count = min_int((region.right - dots->x + dots->size - 1) / dots->size, CANVAS_MAX_SIZE);
    dots->choose(dots->context, (y - dots->y) / dots->size, chosen, count);
    for (int x = region.left, dot = (x - dots->x) / dots->size; x < region.right; dot++) {
        uint8_t state = dot < count ? chosen[dot] : DOT_HIDDEN;
        for (int end = min_int(dots->x + (dot + 1) * dots->size, region.right); x < end; x++)
            states[x] = state;
    }
}

void dots_cover(Canvas *canvas, Region region, const Dots *dots)
{
    uint8_t states[CANVAS_MAX_SIZE] = {};
    uint32_t color = color_to_pixel(dots->color);
    for (int y = region.top; y < region.bottom && region.left < region.right; y++) {
        update_states(states, dots, region, y);
        uint32_t *row = canvas_row(canvas, y);
        for (int x = region.left; x < region.right; x++)
            row[x] = states[x] == DOT_SHOWN ? row[x] : color;
    }
}

void dots_save(Canvas *saved, const Canvas *canvas, Region region)
{
    if (!region_is_empty(region) &&
        canvas_resize(saved, region.right - region.left, region.bottom - region.top))
        canvas_copy(saved, canvas, -region.left, -region.top);
}

void dots_reveal(Canvas *canvas, const Canvas *saved, Region region, const Dots *dots)
{
    if (region_is_empty(region) || !saved->pixels)
        return;
    uint8_t states[CANVAS_MAX_SIZE] = {};
    uint32_t color = color_to_pixel(dots->color);
    int width = region.right - region.left;
    for (int y = region.top; y < region.bottom; y++) {
        update_states(states, dots, region, y);
        uint32_t *restrict row = canvas_row(canvas, y) + region.left;
        const uint32_t *restrict before = canvas_row(saved, y - region.top);
        for (int x = 0; x < width; x++) {
            uint8_t state = states[region.left + x];
            uint32_t drawn = row[x], under = before[x];
            uint32_t shown = state == DOT_FLASHING ? color : drawn;
            shown = drawn == under ? under : shown;
            row[x] = state == DOT_HIDDEN ? under : shown;
        }
    }
}
