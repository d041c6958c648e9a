#include "gfx/sticker.h"

#include "gfx/shapes.h"

static Color whiten(Color)
{
    return rgb(0xFFFFFF);
}

/* Drawn on black, a picture is premultiplied; drawn again all in white, it gives its own alpha. */
void sticker_make(Sticker *sticker, const char *svg, const char *id, Box bounds, SvgStyle style)
{
    int width = (int)(bounds.width * style.scale) + 3,
        height = (int)(bounds.height * style.scale) + 3;
    sticker->scale = style.scale;
    sticker->origin = style.origin = (Vec2){1 - bounds.x * style.scale, 1 - bounds.y * style.scale};
    Canvas alpha = {};
    if (canvas_resize(&sticker->picture, width, height) && canvas_resize(&alpha, width, height)) {
        canvas_clear(&sticker->picture, rgb(0));
        svg_draw(&sticker->picture, svg, id, style);
        style.recolor = whiten;
        svg_draw(&alpha, svg, id, style);
        for (int y = 0; y < height; y++)
            for (int x = 0; x < width; x++)
                canvas_row(&sticker->picture, y)[x] |= canvas_row(&alpha, y)[x] << 24;
    }
    canvas_free(&alpha);
}

void sticker_free(Sticker *sticker)
{
    canvas_free(&sticker->picture);
}

/* A pixel's four channels, each in 16 bits of one number, so that one multiplication scales all. */
constexpr uint64_t CHANNELS = 0x00FF00FF00FF00FF;

static uint64_t spread(uint32_t pixel)
{
    return (pixel | (uint64_t)pixel << 24) & CHANNELS;
}

/* The share is in 256ths. */
static uint64_t mix(uint64_t from, uint64_t to, uint32_t share)
{
    return (from * (256 - share) + to * share) >> 8 & CHANNELS;
}

/* The place is in 1/65536 of a pixel, and inside the picture. */
static uint64_t sample(const Canvas *picture, uint32_t x, uint32_t y)
{
    const uint32_t *above = canvas_row(picture, (int)(y >> 16)) + (x >> 16),
                   *below = above + picture->stride;
    if (((above[0] ^ above[1]) | (above[0] ^ below[0]) | (above[0] ^ below[1])) == 0)
        return spread(above[0]);
    return mix(mix(spread(above[0]), spread(above[1]), x >> 8 & 255),
               mix(spread(below[0]), spread(below[1]), x >> 8 & 255), y >> 8 & 255);
}

static uint32_t lay_over(uint32_t under, uint64_t over, uint32_t faded, uint32_t whitened)
{
    if (faded | whitened)
        over = mix(mix(over, (over >> 48) * (CHANNELS / 255), whitened), 0, faded);
    uint32_t alpha = (uint32_t)(over >> 48);
    uint64_t sum = over + mix(spread(under), 0, alpha + (alpha >> 7));
    /* Rounding can carry a channel just past 255. */
    sum = (sum | (sum >> 8 & CHANNELS / 255) * 255) & CHANNELS;
    return (uint32_t)(sum | sum >> 24) & 0xFFFFFF;
}

static Vec2 turn(Vec2 v, float angle)
{
    return (Vec2){v.x * cosf(angle) - v.y * sinf(angle), v.x * sinf(angle) + v.y * cosf(angle)};
}

/* At its own size and upright, it goes on whole pixels, which is both sharper and quicker. */
static void stamp(Canvas *canvas, const Canvas *picture, int left, int top)
{
    Region region = region_overlap(
        (Region){left, top, left + picture->width, top + picture->height}, canvas->clip);
    for (int y = region.top; y < region.bottom; y++) {
        uint32_t *pixels = canvas_row(canvas, y);
        const uint32_t *inks = canvas_row(picture, y - top);
        for (int x = region.left; x < region.right; x++) {
            uint32_t ink = inks[x - left];
            if (ink >= 0xFF000000)
                pixels[x] = ink & 0xFFFFFF;
            else if (ink)
                pixels[x] = lay_over(pixels[x], spread(ink), 0, 0);
        }
    }
}

void sticker_draw(Canvas *canvas, const Sticker *sticker, Placing placing)
{
    const Canvas *picture = &sticker->picture;
    Vec2 zoom = vec2_scale(placing.scale, 1 / sticker->scale);
    if (!picture->pixels || fabsf(zoom.x) < 0.02f || fabsf(zoom.y) < 0.02f)
        return;
    Vec2 pivot = vec2_add(sticker->origin, vec2_scale(placing.pivot, sticker->scale)), corners[4];
    if (placing.angle == 0 && placing.faded + placing.whitened == 0 &&
        vec2_length(vec2_sub(zoom, (Vec2){1, 1})) < 1e-4f) {
        stamp(canvas, picture, round_to_int(placing.at.x - pivot.x),
              round_to_int(placing.at.y - pivot.y));
        return;
    }
    for (int i = 0; i < 4; i++) {
        Vec2 corner = vec2_sub(
            (Vec2){i % 2 ? (float)picture->width : 0, i / 2 ? (float)picture->height : 0}, pivot);
        corners[i] =
            vec2_add(placing.at, turn((Vec2){corner.x * zoom.x, corner.y * zoom.y}, placing.angle));
    }
    Region region = canvas_touched(canvas, bounds_of_points(corners, 4));
    Vec2 across = turn((Vec2){1, 0}, -placing.angle);
    int step_x = round_to_int(65536 * across.x / zoom.x),
        step_y = round_to_int(65536 * across.y / zoom.y);
    uint32_t last_x = (uint32_t)(picture->width - 1) << 16, last_y = (uint32_t)(picture->height - 1)
                                                                     << 16;
    uint32_t faded = (uint32_t)round_to_int(256 * placing.faded),
             whitened = (uint32_t)round_to_int(256 * placing.whitened);
    for (int row = region.top; row < region.bottom; row++) {
        Vec2 first =
            turn(vec2_sub((Vec2){(float)region.left + 0.5f, (float)row + 0.5f}, placing.at),
                 -placing.angle);
        /* Places before the picture wrap round to beyond it, so one test covers both sides. */
        uint32_t x = (uint32_t)round_to_int(65536 * (pivot.x + first.x / zoom.x - 0.5f));
        uint32_t y = (uint32_t)round_to_int(65536 * (pivot.y + first.y / zoom.y - 0.5f));
        uint32_t *pixels = canvas_row(canvas, row);
        for (int column = region.left; column < region.right;
             column++, x += (uint32_t)step_x, y += (uint32_t)step_y) {
            uint64_t over = x < last_x && y < last_y ? sample(picture, x, y) : 0;
            if (over)
                pixels[column] = lay_over(pixels[column], over, faded, whitened);
        }
    }
}
