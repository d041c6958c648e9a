#include "games/sentinel/view/modern.h"

#include "base/hash.h"
#include "ui/ui.h"

constexpr int STARS = 1100;
constexpr int BACKDROP_STARS = 150;
constexpr int CLOUDS = 22;

static const float sun_radius = 5.5f * DEGREE;

static float scatter(int index, int salt)
{
    return hash_fraction((uint32_t)(8 * index + salt));
}

static Color sky_at_elevation(const Easel *easel, float degrees)
{
    float height = fabsf(degrees);
    Color night = color_mix(easel->tiles.deep, rgb(0x050812), 0.85f * ease(height, 4, 56));
    return color_mix(night, easel->slopes.middle,
                     0.66f * expf(-height * height / 85 - height / 14) +
                         0.19f * expf(-height / 17));
}

static Color shade_sky(const void *context, Vec2 pixel)
{
    const Easel *easel = context;
    Vec3 ray = camera_ray(&easel->camera, pixel);
    float from_sun = vec3_length(vec3_sub(ray, easel->sun));
    float halo = 0.24f * expf(-max_float(from_sun - sun_radius, 0) / (2.6f * DEGREE)) +
                 0.05f * ease(from_sun, 0.9f, 0);
    return color_add(sky_at_elevation(easel, asinf(clamp_float(ray.y, -1, 1)) / DEGREE),
                     color_light(easel->slopes.light, halo));
}

static void paint_star(const Easel *easel, Vec2 place, int index, float visibility)
{
    float magnitude = scatter(index, 3) * scatter(index, 4);
    Color color = color_light(easel->slopes.light, visibility * (0.16f + 0.7f * magnitude));
    draw_disc(easel->canvas, place, (0.65f + 0.6f * magnitude) * easel->pixel, paint_solid(color));
}

static void paint_stars(const Easel *easel)
{
    for (int i = 0; i < STARS; i++) {
        Vec3 direction = vec3_unit(
            (Vec3){scatter(i, 0) - 0.5f, 0.04f + 0.4f * scatter(i, 1), scatter(i, 2) - 0.5f});
        Vec3 seen = camera_turn(&easel->camera, direction);
        if (seen.z > 0.3f)
            paint_star(easel, camera_project(&easel->camera, seen), i,
                       ramp(direction.y, 0.1f, 0.28f));
    }
}

static void paint_sun(const Easel *easel)
{
    Vec3 seen = camera_turn(&easel->camera, easel->sun);
    if (seen.z < 0.3f)
        return;
    Vec2 centre = camera_project(&easel->camera, seen);
    float radius = easel->camera.focal * tanf(sun_radius) / seen.z;
    Color top = easel->slopes.light, bottom = color_mix(top, rgb(0xFF6A3C), 0.62f);
    draw_disc(easel->canvas, centre, radius,
              paint_downwards(box_around(centre, 2 * radius, 2 * radius), top, bottom));
}

static void paint_cloud(const Easel *easel, float bearing, float elevation, float length,
                        float thickness)
{
    static const Vec2 outline[] = {{-1, 0}, {-0.3f, 1},    {0.25f, 0.8f},
                                   {1, 0},  {0.3f, -0.7f}, {-0.35f, -0.6f}};
    Color color = color_mix(sky_at_elevation(easel, elevation / DEGREE), easel->tiles.deep, 0.5f);
    Vec3 middle = vec3_towards(bearing, elevation), along = vec3_towards(bearing + PI / 2, 0);
    Vertex vertices[COUNT_OF(outline)];
    for (int i = 0; i < COUNT_OF(outline); i++) {
        Vec3 point = vec3_add(middle, vec3_scale(along, outline[i].x * length));
        point.y += outline[i].y * thickness;
        vertices[i] = (Vertex){camera_turn(&easel->camera, point), color_fade(color, 0.72f)};
    }
    camera_draw_polygon(easel->canvas, &easel->camera, vertices, COUNT_OF(outline), (Border){});
}

void sky_paint(const Easel *easel)
{
    draw_wash(easel->canvas, 16 * easel->pixel, shade_sky, easel);
    paint_stars(easel);
    paint_sun(easel);
    /* Two lie across the sun, and the rest anywhere. */
    paint_cloud(easel, SUN_BEARING - 9 * DEGREE, 4.6f * DEGREE, 0.27f, 0.0028f);
    paint_cloud(easel, SUN_BEARING + 12 * DEGREE, 5.8f * DEGREE, 0.2f, 0.0022f);
    for (int i = 2; i < CLOUDS; i++)
        paint_cloud(easel, SUN_BEARING + 2 * PI * ((float)i - 0.5f) / (CLOUDS + 1),
                    lerp(2.4f, 6.5f, scatter(i, 5)) * DEGREE, lerp(0.12f, 0.24f, scatter(i, 6)),
                    lerp(0.0012f, 0.003f, scatter(i, 7)));
}

typedef struct {
    const Easel *easel;
    float horizon;
} Backdrop;

static Color shade_backdrop(const void *context, Vec2 pixel)
{
    const Backdrop *backdrop = context;
    const Camera *camera = &backdrop->easel->camera;
    Color sky =
        sky_at_elevation(backdrop->easel, (backdrop->horizon - pixel.y) / camera->focal * 230);
    float aside = (pixel.x - camera->centre.x) / camera->focal,
          below = (pixel.y - backdrop->horizon) / camera->focal;
    return color_mix(UI_BACKGROUND, sky,
                     0.9f * ease(fabsf(aside), 0.6f, 0.2f) * ease(below, 0.3f, 0.04f));
}

void sky_paint_backdrop(const Easel *easel, float horizon)
{
    draw_wash(easel->canvas, easel->camera.focal / 110, shade_backdrop,
              &(Backdrop){easel, horizon});
    Box box = easel->camera.viewport;
    for (int i = 0; i < BACKDROP_STARS; i++) {
        float rise = 0.03f + 0.3f * scatter(i, 1);
        paint_star(
            easel, (Vec2){box.x + box.width * scatter(i, 0), horizon - rise * easel->camera.focal},
            i, ramp(rise, 0.03f, 0.1f) * ramp(box.width, 300 * easel->pixel, 600 * easel->pixel));
    }
}
