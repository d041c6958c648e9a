/* A perspective view. The world has y up and, seen from above, x clockwise from z. */
#pragma once

#include "gfx/shapes.h"

typedef struct {
    Vec3 eye, right, up, forward;
    Box viewport;
    Vec2 centre; /* where `forward` lands */
    float focal; /* in pixels */
} Camera;

typedef struct {
    Vec3 position;
    Color color;
} Vertex;

/* The points with dot(normal, point) + offset >= 0. */
typedef struct {
    Vec3 normal;
    float offset;
} HalfSpace;

/* Angles are in radians, as for vec3_towards. */
Camera camera_make(Vec3 eye, float yaw, float pitch, Box viewport, float focal);

/* From the world into the camera's own space: x to the right, y up, z ahead. */
static inline Vec3 camera_turn(const Camera *camera, Vec3 direction)
{
    return (Vec3){vec3_dot(direction, camera->right), vec3_dot(direction, camera->up),
                  vec3_dot(direction, camera->forward)};
}

static inline Vec3 camera_view(const Camera *camera, Vec3 point)
{
    return camera_turn(camera, vec3_sub(point, camera->eye));
}

/* The unit direction, in the world, of a pixel. */
Vec3 camera_ray(const Camera *camera, Vec2 pixel);

/* The rest take points in the camera's space. */

/* The point is ahead. */
static inline Vec2 camera_project(const Camera *camera, Vec3 point)
{
    float scale = camera->focal / point.z;
    return (Vec2){camera->centre.x + point.x * scale, camera->centre.y - point.y * scale};
}

bool camera_sees(const Camera *camera, Vec3 centre, float radius);
void camera_draw_polygon(Canvas *canvas, const Camera *camera, const Vertex *vertices, int count,
                         Border border);
void camera_draw_line(Canvas *canvas, const Camera *camera, Vec3 from, Vec3 to, float width,
                      Color color);

/* Cuts a convex polygon in place and returns its new count. It has room for MAX_CORNERS. */
int clip_polygon(Vertex *vertices, int count, HalfSpace keep);
