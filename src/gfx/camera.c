#include "gfx/camera.h"

#include <string.h>

constexpr int FRUSTUM_SIDES = 5;
constexpr int MARGIN_PIXELS = 8;

static const float nearest = 0.02f;

Camera camera_make(Vec3 eye, float yaw, float pitch, Box viewport, float focal)
{
    return (Camera){
        .eye = eye,
        .right = {cosf(yaw), 0, -sinf(yaw)},
        .up = vec3_towards(yaw, pitch + PI / 2),
        .forward = vec3_towards(yaw, pitch),
        .viewport = viewport,
        .centre = box_centre(viewport),
        .focal = focal,
    };
}

Vec3 camera_ray(const Camera *camera, Vec2 pixel)
{
    Vec3 across = vec3_scale(camera->right, pixel.x - camera->centre.x);
    Vec3 up = vec3_scale(camera->up, camera->centre.y - pixel.y);
    return vec3_unit(vec3_add(vec3_add(across, up), vec3_scale(camera->forward, camera->focal)));
}

/* A little wider than the viewport, so that cut edges and their rims fall outside it. */
static void frustum(const Camera *camera, HalfSpace sides[FRUSTUM_SIDES])
{
    Box box = box_inset(camera->viewport, -MARGIN_PIXELS);
    sides[0] = (HalfSpace){{0, 0, 1}, -nearest};
    sides[1] = (HalfSpace){{camera->focal, 0, camera->centre.x - box.x}, 0};
    sides[2] = (HalfSpace){{-camera->focal, 0, box_right(box) - camera->centre.x}, 0};
    sides[3] = (HalfSpace){{0, -camera->focal, camera->centre.y - box.y}, 0};
    sides[4] = (HalfSpace){{0, camera->focal, box_bottom(box) - camera->centre.y}, 0};
}

static float depth_in(HalfSpace side, Vec3 point)
{
    return vec3_dot(side.normal, point) + side.offset;
}

bool camera_sees(const Camera *camera, Vec3 centre, float radius)
{
    HalfSpace sides[FRUSTUM_SIDES];
    frustum(camera, sides);
    for (int i = 0; i < FRUSTUM_SIDES; i++) {
        float depth = depth_in(sides[i], centre);
        if (depth < 0 &&
            depth * depth > radius * radius * vec3_dot(sides[i].normal, sides[i].normal))
            return false;
    }
    return true;
}

int clip_polygon(Vertex *vertices, int count, HalfSpace keep)
{
    float depths[MAX_CORNERS];
    bool whole = true;
    for (int i = 0; i < count; i++) {
        depths[i] = depth_in(keep, vertices[i].position);
        whole &= depths[i] >= 0;
    }
    if (whole)
        return count;
    Vertex kept[2 * MAX_CORNERS];
    int size = 0;
    for (int i = 0, last = count - 1; i < count; last = i++) {
        if ((depths[i] >= 0) != (depths[last] >= 0)) {
            float share = depths[last] / (depths[last] - depths[i]);
            kept[size++] = (Vertex){vec3_lerp(vertices[last].position, vertices[i].position, share),
                                    color_mix(vertices[last].color, vertices[i].color, share)};
        }
        if (depths[i] >= 0)
            kept[size++] = vertices[i];
    }
    size = min_int(size, MAX_CORNERS);
    memcpy(vertices, kept, (size_t)size * sizeof *kept);
    return size;
}

void camera_draw_polygon(Canvas *canvas, const Camera *camera, const Vertex *vertices, int count,
                         Border border)
{
    Vertex visible[MAX_CORNERS];
    memcpy(visible, vertices, (size_t)count * sizeof *vertices);
    HalfSpace sides[FRUSTUM_SIDES];
    frustum(camera, sides);
    for (int i = 0; i < FRUSTUM_SIDES; i++)
        count = clip_polygon(visible, count, sides[i]);
    if (count < 3)
        return;
    Vec2 corners[MAX_CORNERS];
    Color colors[MAX_CORNERS];
    for (int i = 0; i < count; i++) {
        corners[i] = camera_project(camera, visible[i].position);
        colors[i] = visible[i].color;
    }
    draw_polygon(canvas, corners, count, paint_fit(corners, colors, count), border);
}

void camera_draw_line(Canvas *canvas, const Camera *camera, Vec3 from, Vec3 to, float width,
                      Color color)
{
    HalfSpace sides[FRUSTUM_SIDES];
    frustum(camera, sides);
    for (int i = 0; i < FRUSTUM_SIDES; i++) {
        float start = depth_in(sides[i], from), end = depth_in(sides[i], to);
        if (start < 0 && end < 0)
            return;
        if (start < 0 || end < 0)
            *(start < 0 ? &from : &to) = vec3_lerp(from, to, start / (start - end));
    }
    draw_line(canvas, camera_project(camera, from), camera_project(camera, to), width, color);
}
