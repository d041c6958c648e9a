#include "gfx/bitmap.h"

#include <string.h>

void bitmap_fill(Bitmap bitmap, Region region, int ink)
{
    region = region_overlap(region, (Region){0, 0, bitmap.width, bitmap.height});
    for (int y = region.top; y < region.bottom && region.left < region.right; y++)
        memset(bitmap_row(bitmap, y) + region.left, ink, (size_t)(region.right - region.left));
}

/* Narrows a share of a line's length to where one coordinate lies between 0 and `size`. */
static void clip_span(float start, float run, int size, float span[2])
{
    float per_run = 1 / (fabsf(run) < 1e-6f ? 1e-6f : run);
    float first = -start * per_run, second = ((float)size - start) * per_run;
    span[0] = max_float(span[0], min_float(first, second));
    span[1] = min_float(span[1], max_float(first, second));
}

void bitmap_line(Bitmap bitmap, Vec2 from, Vec2 to, int ink)
{
    constexpr int FRACTION_BITS = 16;
    constexpr int ONE = 1 << FRACTION_BITS;
    float span[2] = {0, 1};
    clip_span(from.x, to.x - from.x, bitmap.width, span);
    clip_span(from.y, to.y - from.y, bitmap.height, span);
    if (span[0] > span[1])
        return;
    Vec2 start = vec2_lerp(from, to, span[0]),
         run = vec2_scale(vec2_sub(to, from), span[1] - span[0]);
    int steps = (int)max_float(fabsf(run.x), fabsf(run.y)) + 1;
    Vec2 step = vec2_scale(run, ONE / (float)steps);
    int x = (int)(start.x * ONE), y = (int)(start.y * ONE), step_x = (int)step.x,
        step_y = (int)step.y;
    for (int i = 0; i <= steps; i++, x += step_x, y += step_y)
        bitmap_plot(bitmap, x >> FRACTION_BITS, y >> FRACTION_BITS, ink);
}

/* The first row whose middle is at or below y. */
static int row_from(Bitmap bitmap, float y)
{
    return bitmap.height -
           (int)clamp_float((float)bitmap.height + 0.5f - y, 0, (float)bitmap.height);
}

void bitmap_polygon(Bitmap bitmap, const Vec2 *corners, int count, int ink, int edge_ink)
{
    /* Where each row is crossed by the edges that run down, and by those that run up. */
    float crossings[2][BITMAP_MAX_HEIGHT];
    int top = bitmap.height, bottom = 0;
    for (int i = 0, last = count - 1; i < count; last = i++) {
        bool rising = corners[i].y < corners[last].y;
        Vec2 high = corners[rising ? i : last], low = corners[rising ? last : i];
        int from = row_from(bitmap, high.y), to = row_from(bitmap, low.y);
        if (from == to)
            continue;
        float slope = (low.x - high.x) / (low.y - high.y);
        for (int y = from; y < to; y++)
            crossings[rising][y] = high.x + ((float)y + 0.5f - high.y) * slope;
        top = min_int(top, from);
        bottom = max_int(bottom, to);
    }
    float width = (float)bitmap.width;
    for (int y = top; y < bottom; y++) {
        /* NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): a closed outline crosses each row
         * both ways */
        float low = min_float(crossings[0][y], crossings[1][y]);
        float high = max_float(crossings[0][y], crossings[1][y]);
        if (high < 0 || low >= width)
            continue;
        int left = (int)max_float(low, 0), right = (int)min_float(high, width - 1);
        uint8_t *row = bitmap_row(bitmap, y);
        memset(row + left, ink, (size_t)(right - left) + 1);
        if (low >= 0)
            row[left] = (uint8_t)edge_ink;
        if (high < width)
            row[right] = (uint8_t)edge_ink;
    }
}

static void present_row(uint32_t *restrict pixels, const uint8_t *restrict inks,
                        const uint32_t *restrict palette, int from, int to, int scale)
{
    if (scale == 1) {
        kernels()->look_up(pixels, inks + from, to - from, palette);
        return;
    }
    for (int x = from, source = from / scale; x < to; source++)
        for (int end = min_int((source + 1) * scale, to); x < end; x++)
            *pixels++ = palette[inks[source]];
}

Box bitmap_fit(Box room, int width, int height)
{
    float scale =
        max_float(floorf(min_float(room.width / (float)width, room.height / (float)height)), 1);
    Box fitted = box_around(box_centre(room), (float)width * scale, (float)height * scale);
    return (Box){floorf(fitted.x), floorf(fitted.y), fitted.width, fitted.height};
}

Box bitmap_cover(Box room, int width, int height)
{
    float scale = ceilf(max_float(room.width / (float)width, room.height / (float)height));
    return bitmap_fit(box_around(box_centre(room), (float)width * scale, (float)height * scale),
                      width, height);
}

void bitmap_present(Canvas *canvas, Box box, Bitmap bitmap, const Palette *palette)
{
    int x = (int)box.x, y = (int)box.y;
    int scale_x = (int)box.width / bitmap.width, scale_y = (int)box.height / bitmap.height;
    Region whole = {x, y, x + bitmap.width * scale_x, y + bitmap.height * scale_y};
    Region region = region_overlap(whole, canvas->clip);
    for (int row = region.top; row < region.bottom && region.left < region.right; row++) {
        uint32_t *pixels = canvas_row(canvas, row) + region.left;
        if (row > region.top && (row - y) % scale_y != 0)
            memcpy(pixels, pixels - canvas->stride,
                   (size_t)(region.right - region.left) * sizeof *pixels);
        else
            present_row(pixels, bitmap_row(bitmap, (row - y) / scale_y), palette->colors,
                        region.left - x, region.right - x, scale_x);
    }
}
