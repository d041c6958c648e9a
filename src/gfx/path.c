#include "gfx/path.h"

#include "gfx/shapes.h"

#include <stb_truetype.h>
#include <stdlib.h>

static void add_point(Path *path, Vec2 point, bool begins)
{
    if (path->count == PATH_POINTS)
        return;
    path->begins[path->count] = begins || path->count == 0;
    path->points[path->count++] = point;
}

void path_move(Path *path, Vec2 to)
{
    add_point(path, to, true);
}

void path_line(Path *path, Vec2 to)
{
    add_point(path, to, false);
}

void path_curve(Path *path, Vec2 first_control, Vec2 second_control, Vec2 to)
{
    Vec2 from = path->count ? path->points[path->count - 1] : first_control;
    float length = vec2_length(vec2_sub(first_control, from)) +
                   vec2_length(vec2_sub(second_control, first_control)) +
                   vec2_length(vec2_sub(to, second_control));
    int pieces = clamp_int((int)sqrtf(length) + 1, 2, 32);
    for (int i = 1; i <= pieces; i++) {
        float t = (float)i / (float)pieces;
        Vec2 middle = vec2_lerp(first_control, second_control, t);
        Vec2 early = vec2_lerp(vec2_lerp(from, first_control, t), middle, t);
        path_line(path,
                  vec2_lerp(early, vec2_lerp(middle, vec2_lerp(second_control, to, t), t), t));
    }
}

void path_close(Path *path)
{
    int start = path->count - 1;
    while (start > 0 && !path->begins[start])
        start--;
    if (start >= 0)
        path_line(path, path->points[start]);
}

void path_rounded_box(Path *path, Box box, Vec2 radii)
{
    const float bulge = 0.5523f; /* makes a curve nearly a quarter circle */
    const Vec2 corners[] = {{box.x, box.y},
                            {box_right(box), box.y},
                            {box_right(box), box_bottom(box)},
                            {box.x, box_bottom(box)}};
    const Vec2 sides[] = {{0, -radii.y}, {radii.x, 0}, {0, radii.y}, {-radii.x, 0}};
    for (int i = 0; i < 4; i++) {
        Vec2 from = vec2_sub(corners[i], sides[i]), to = vec2_add(corners[i], sides[(i + 1) % 4]);
        add_point(path, from, i == 0);
        path_curve(path, vec2_lerp(from, corners[i], bulge), vec2_lerp(to, corners[i], bulge), to);
    }
    path_close(path);
}

static int width_of(const Coverage *coverage)
{
    return coverage->region.right - coverage->region.left;
}

/* The memory has the margins that a Mask needs. */
static uint8_t *byte_at(const Coverage *coverage, int x, int y)
{
    return coverage->memory + CANVAS_ROW_MULTIPLE +
           (ptrdiff_t)(y - coverage->region.top) * width_of(coverage) + (x - coverage->region.left);
}

static void cover_inside(Coverage *coverage, const Path *path, Box bounds)
{
    /* The rasteriser takes 16-bit points, so they are spread over that range. */
    Region region = coverage->region;
    Vec2 middle = box_centre(bounds);
    float spread = 60000 / max_float(max_float(bounds.width, bounds.height), 1);
    stbtt_vertex vertices[PATH_POINTS];
    for (int i = 0; i < path->count; i++) {
        Vec2 point = vec2_scale(vec2_sub(path->points[i], middle), spread);
        vertices[i] = (stbtt_vertex){(short)point.x, (short)point.y,
                                     .type = path->begins[i] ? STBTT_vmove : STBTT_vline};
    }
    stbtt__bitmap bitmap = {width_of(coverage), region.bottom - region.top, width_of(coverage),
                            byte_at(coverage, region.left, region.top)};
    stbtt_Rasterize(&bitmap, 1, vertices, path->count, 1 / spread, 1 / spread,
                    middle.x - (float)region.left, middle.y - (float)region.top, 0, 0, false,
                    nullptr);
}

static void cover_segment(Coverage *coverage, const Canvas *canvas, const Vec2 ends[2],
                          float radius)
{
    Region region =
        region_overlap(canvas_touched(canvas, box_inset(bounds_of_points(ends, 2), -radius - 1)),
                       coverage->region);
    Vec2 along = vec2_sub(ends[1], ends[0]);
    Vec2 per_length =
        vec2_scale(along, 1 / max_float(along.x * along.x + along.y * along.y, 1e-6f));
    for (int y = region.top; y < region.bottom && region.left < region.right; y++) {
        uint8_t *row = byte_at(coverage, region.left, y);
        Vec2 first = {(float)region.left + 0.5f - ends[0].x, (float)y + 0.5f - ends[0].y};
        for (int i = 0; i < region.right - region.left; i++) {
            Vec2 offset = {first.x + (float)i, first.y};
            float share = clamp_float(offset.x * per_length.x + offset.y * per_length.y, 0, 1);
            float depth = radius + 0.5f - vec2_length(vec2_sub(offset, vec2_scale(along, share)));
            row[i] = (uint8_t)max_int(row[i],
                                      (int)(255 * clamp_float(depth, 0, min_float(2 * radius, 1))));
        }
    }
}

Coverage coverage_of(const Canvas *canvas, const Path *path, float stroke_width)
{
    if (path->count < 2)
        return (Coverage){};
    Box bounds = bounds_of_points(path->points, path->count);
    Coverage coverage = {canvas_touched(canvas, box_inset(bounds, -stroke_width / 2 - 1))};
    if (!region_is_empty(coverage.region))
        coverage.memory = calloc((size_t)width_of(&coverage) *
                                         (size_t)(coverage.region.bottom - coverage.region.top) +
                                     2 * (size_t)CANVAS_ROW_MULTIPLE,
                                 1);
    if (!coverage.memory)
        return (Coverage){};
    if (stroke_width == 0)
        cover_inside(&coverage, path, bounds);
    for (int i = 1; i < path->count && stroke_width > 0; i++)
        if (!path->begins[i])
            cover_segment(&coverage, canvas, &path->points[i - 1], stroke_width / 2);
    return coverage;
}

void coverage_clip(Coverage *coverage, const Coverage *by)
{
    Region region = coverage->region, kept = region_overlap(region, by->region);
    for (int y = region.top; y < region.bottom; y++)
        for (int x = region.left; x < region.right; x++) {
            bool inside = x >= kept.left && x < kept.right && y >= kept.top && y < kept.bottom;
            uint8_t *byte = byte_at(coverage, x, y);
            *byte = (uint8_t)(inside ? *byte * *byte_at(by, x, y) / 255 : 0);
        }
}

void coverage_paint(Canvas *canvas, const Coverage *coverage, Paint paint)
{
    Region region = coverage->region;
    if (coverage->memory)
        kernels()->mask(canvas, region,
                        &(Mask){byte_at(coverage, region.left, region.top), region.left, region.top,
                                width_of(coverage)},
                        &paint);
}

void coverage_free(Coverage *coverage)
{
    free(coverage->memory);
    *coverage = (Coverage){};
}
