#include "games/sentinel/view/light.h"

#include "games/sentinel/view/faces.h"

static Tint tint_of(Hue hue)
{
    static const uint32_t tints[][3] = {
        [HUE_WHITE] = {0x22344E, 0x9CC4B2, 0xFFEBC8},  [HUE_GREEN] = {0x0C303C, 0x3FB88C, 0xB8F5D0},
        [HUE_YELLOW] = {0x3C2038, 0xF5A94A, 0xFFE0A0}, [HUE_RED] = {0x381636, 0xE0583F, 0xFFC49A},
        [HUE_CYAN] = {0x102C54, 0x3FB0CC, 0xC4F4F8},
    };
    return (Tint){rgb(tints[hue][0]), rgb(tints[hue][1]), rgb(tints[hue][2])};
}

Easel easel_make(Canvas *canvas, Art *art, Camera camera, int enemy_count)
{
    Easel easel = {
        .canvas = canvas,
        .art = art,
        .camera = camera,
        .pixel = (float)min_int(canvas->width, canvas->height) / 720,
        .slopes = tint_of(ink_hue(INK_SLOPE, enemy_count)),
        .tiles = tint_of(ink_hue(INK_TILE, enemy_count)),
        .sun = vec3_towards(SUN_BEARING, SUN_ELEVATION),
    };
    easel.haze = color_mix(easel.tiles.deep, easel.slopes.middle, 0.45f);
    return easel;
}

/* The sky's cool light comes from above and from one side, so that no two facings look alike. */
Color light_on(const Easel *easel, Vec3 normal)
{
    float sky =
        0.46f + 0.2f * normal.y + 0.22f * (normal.z * easel->sun.x - normal.x * easel->sun.z);
    float sun = max_float(vec3_dot(normal, easel->sun) + 0.3f, 0);
    return color_add(
        color_shade(rgb(0x8CA0D0), sky),
        color_light(color_mix(easel->slopes.light, rgb(0xFF9448), 0.5f * (1 - fabsf(normal.y))),
                    sun));
}

float haze_at(const Easel *easel, Vec3 point)
{
    if (easel->from_afar) {
        float beyond_middle = vec3_dot(vec3_sub(point, (Vec3){TILES / 2.0f, point.y, TILES / 2.0f}),
                                       easel->camera.forward);
        return 0.4f * ramp(beyond_middle, -8, 22);
    }
    float depth = max_float(vec3_length(vec3_sub(point, easel->camera.eye)) - 2, 0) / 22;
    return 0.94f * (1 - expf(-depth * sqrtf(depth)));
}
