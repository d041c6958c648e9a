#include "gfx/shapes.h"

#include <stdlib.h>

Box bounds_of_points(const Vec2 *points, int count)
{
    Vec2 low = points[0], high = points[0];
    for (int i = 1; i < count; i++) {
        low = (Vec2){min_float(low.x, points[i].x), min_float(low.y, points[i].y)};
        high = (Vec2){max_float(high.x, points[i].x), max_float(high.y, points[i].y)};
    }
    return (Box){low.x, low.y, high.x - low.x, high.y - low.y};
}

static float twice_area(const Vec2 *corners, int count)
{
    float sum = 0;
    for (int i = 2; i < count; i++)
        sum += vec2_cross(vec2_sub(corners[i - 1], corners[0]), vec2_sub(corners[i], corners[0]));
    return sum;
}

void draw_polygon(Canvas *canvas, const Vec2 *corners, int count, Paint paint, Border border)
{
    if (count < 3)
        return;
    Region region =
        canvas_touched(canvas, box_inset(bounds_of_points(corners, count), -border.grow));
    float area = twice_area(corners, count);
    if (region_is_empty(region) || fabsf(area) < 1e-3f)
        return;
    Convex shape;
    shape.edge_count = 0;
    shape.rim = border.rim;
    shape.rim_depth = border.rim_width > 0 ? border.rim_width + 1 : 0;
    for (int i = 0, last = count - 1; i < count; last = i++) {
        Vec2 along = vec2_sub(corners[i], corners[last]);
        float length = vec2_length(along);
        if (length < 0.01f)
            continue;
        Vec2 inwards = vec2_scale((Vec2){-along.y, along.x}, copysignf(1 / length, area));
        float base = 0.5f + border.grow - inwards.x * corners[i].x - inwards.y * corners[i].y;
        shape.edges[shape.edge_count++] = (Edge){inwards.x, inwards.y, base};
    }
    kernels()->convex(canvas, region, &shape, &paint);
}

/* The mean gradient over an area is the integral of the colour round its border. */
Paint paint_fit(const Vec2 *corners, const Color *colors, int count)
{
    Color mean = {}, per_x = {}, per_y = {};
    Vec2 centre = {};
    float perimeter = 0;
    for (int i = 0, last = count - 1; i < count; last = i++) {
        Color on_edge = color_sub(color_add(colors[i], colors[last]), color_fade(colors[0], 2));
        Vec2 along = vec2_sub(corners[i], corners[last]);
        per_x = color_add(per_x, color_fade(on_edge, along.y));
        per_y = color_sub(per_y, color_fade(on_edge, along.x));
        mean = color_add(mean, color_sub(colors[i], colors[0]));
        centre = vec2_add(centre, corners[i]);
        perimeter += fabsf(along.x) + fabsf(along.y);
    }
    mean = color_add(colors[0], color_fade(mean, 1 / (float)count));
    float area = twice_area(corners, count);
    /* Across a sliver the gradient would be steep enough to overshoot in the smoothed edge. */
    if (fabsf(area) <= perimeter)
        return paint_solid(mean);
    return paint_through(vec2_scale(centre, 1 / (float)count), mean, color_fade(per_x, 1 / area),
                         color_fade(per_y, 1 / area));
}

static int compare_points(const void *first, const void *second)
{
    const Vec2 *a = first, *b = second;
    return a->x != b->x ? (a->x > b->x) - (a->x < b->x) : (a->y > b->y) - (a->y < b->y);
}

/* Andrew's monotone chain. */
int convex_hull(Vec2 *points, int count)
{
    if (count < 3)
        return count;
    qsort(points, (size_t)count, sizeof *points, compare_points);
    Vec2 hull[2 * MAX_CORNERS];
    int size = 0;
    for (int half = 0; half < 2; half++) {
        int start = size;
        for (int i = 0; i < count; i++) {
            Vec2 point = points[half ? count - 1 - i : i];
            while (size >= start + 2 && vec2_cross(vec2_sub(hull[size - 1], hull[size - 2]),
                                                   vec2_sub(point, hull[size - 2])) <= 0)
                size--;
            hull[size++] = point;
        }
        size--;
    }
    for (int i = 0; i < size; i++)
        points[i] = hull[i];
    return size;
}

void draw_line(Canvas *canvas, Vec2 from, Vec2 to, float width, Color color)
{
    Vec2 along = vec2_sub(to, from);
    /* A line thinner than a pixel is drawn a pixel wide, but fainter. */
    Vec2 side = vec2_scale((Vec2){-along.y, along.x},
                           max_float(width, 1) / 2 / max_float(vec2_length(along), 1e-3f));
    Vec2 corners[] = {vec2_add(from, side), vec2_add(to, side), vec2_sub(to, side),
                      vec2_sub(from, side)};
    draw_polygon(canvas, corners, 4, paint_solid(color_fade(color, min_float(width, 1))),
                 (Border){});
}

static void draw_rounded(Canvas *canvas, Rounded shape, Paint paint)
{
    Region region = canvas_touched(canvas, shape.box);
    shape.radius = min_float(shape.radius, min_float(shape.box.width, shape.box.height) / 2);
    if (!region_is_empty(region) && shape.radius >= 0)
        kernels()->rounded(canvas, region, &shape, &paint);
}

void draw_box(Canvas *canvas, Box box, float radius, Paint paint)
{
    draw_rounded(canvas, (Rounded){box, radius, 0}, paint);
}

void draw_outline(Canvas *canvas, Box box, float radius, float width, Color color)
{
    draw_rounded(canvas, (Rounded){box, radius, width}, paint_solid(color));
}

void draw_disc(Canvas *canvas, Vec2 centre, float radius, Paint paint)
{
    draw_box(canvas, box_around(centre, 2 * radius, 2 * radius), radius, paint);
}

void draw_arc(Canvas *canvas, Vec2 centre, float radius, float share, float width, Color color)
{
    int pieces = (int)ceilf(32 * share);
    Vec2 last = {0, -1};
    for (int i = 1; i <= pieces; i++) {
        float angle = 2 * PI * share * (float)i / (float)pieces;
        Vec2 next = {sinf(angle), -cosf(angle)};
        Vec2 corners[] = {vec2_add(centre, vec2_scale(last, radius)),
                          vec2_add(centre, vec2_scale(next, radius)),
                          vec2_add(centre, vec2_scale(next, radius - width)),
                          vec2_add(centre, vec2_scale(last, radius - width))};
        draw_polygon(canvas, corners, 4, paint_solid(color), (Border){.grow = 0.2f});
        last = next;
    }
}

void draw_glow(Canvas *canvas, Box box, Color color)
{
    Region region = canvas_touched(canvas, box);
    Paint paint = paint_solid(color);
    if (!region_is_empty(region) && box.width > 0 && box.height > 0)
        kernels()->glow(canvas, region, box, &paint);
}

static void wash_band(Canvas *canvas, Region band, const Color *above, const Color *below, int cell)
{
    Region before = band, after = band;
    before.right = after.left = band.right;
    for (int column = band.left / cell; (column - 1) * cell < band.right; column++)
        if (above[column].a == 0 && below[column].a == 0) {
            after.left = max_int(column * cell, band.left);
            before.right = min_int(before.right, after.left);
        }
    if (!region_is_empty(before))
        kernels()->wash(canvas, before, above, below, cell);
    if (!region_is_empty(after))
        kernels()->wash(canvas, after, above, below, cell);
}

void draw_wash(Canvas *canvas, float spacing, Shader *shader, const void *context)
{
    Region clip = canvas->clip;
    if (region_is_empty(clip))
        return;
    int cell = CANVAS_ROW_MULTIPLE * max_int(round_to_int(spacing / CANVAS_ROW_MULTIPLE), 1);
    Color rows[2][CANVAS_MAX_SIZE / CANVAS_ROW_MULTIPLE + 2];
    for (int y = clip.top, row = 0; y - cell < clip.bottom; y += cell, row ^= 1) {
        for (int column = clip.left / cell; (column - 1) * cell < clip.right; column++)
            rows[row][column] = shader(context, (Vec2){(float)(column * cell), (float)y});
        if (y > clip.top)
            wash_band(canvas, (Region){clip.left, y - cell, clip.right, min_int(y, clip.bottom)},
                      rows[row ^ 1], rows[row], cell);
    }
}
