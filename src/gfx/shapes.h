/* Shapes with smoothed edges, in pixels. */
#pragma once

#include "gfx/kernels.h"

/* How a polygon treats its border. All zeros gives an exact, plain edge. */
typedef struct {
    /* Half a pixel of this lets polygons that share an edge meet with no seam. */
    float grow;
    Color rim;
    float rim_width;
} Border;

Box bounds_of_points(const Vec2 *points, int count);

/* A convex polygon of up to MAX_CORNERS, wound either way. */
void draw_polygon(Canvas *canvas, const Vec2 *corners, int count, Paint paint, Border border);
/* The gradient that best fits a colour at each corner of a polygon. */
Paint paint_fit(const Vec2 *corners, const Color *colors, int count);
/* Replaces up to MAX_CORNERS points with their convex hull, and returns its size. */
int convex_hull(Vec2 *points, int count);

void draw_line(Canvas *canvas, Vec2 from, Vec2 to, float width, Color color);
void draw_box(Canvas *canvas, Box box, float radius, Paint paint);
/* The outline lies inside the box. */
void draw_outline(Canvas *canvas, Box box, float radius, float width, Color color);
void draw_disc(Canvas *canvas, Vec2 centre, float radius, Paint paint);
/* Clockwise from the top, for a share of the full circle. */
void draw_arc(Canvas *canvas, Vec2 centre, float radius, float share, float width, Color color);
/* Strongest in the middle of the ellipse that fills the box, and gone at its edge. */
void draw_glow(Canvas *canvas, Box box, Color color);

/* Fills the clip with a smooth, opaque field of colour, sampled about every `spacing` pixels.
 * A shader may give no alpha within a convex area that will be painted over, to save filling it. */
typedef Color Shader(const void *context, Vec2 point);
void draw_wash(Canvas *canvas, float spacing, Shader *shader, const void *context);
