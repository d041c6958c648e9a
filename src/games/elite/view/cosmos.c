#include "games/elite/view/cosmos.h"

#include "games/elite/view/gauges.h"

constexpr int STARS = 1500;
constexpr int DUST = 420;
constexpr int SUN_RAYS = 28;
constexpr int TUNNEL_RINGS = 14;

void cosmos_spike(const Cosmos *cosmos, Vec2 base, Vec2 tip, float width, Color at_base,
                  Color at_tip)
{
    Vec2 way = vec2_sub(tip, base);
    Vec2 across = vec2_scale((Vec2){-way.y, way.x}, width / 2 / max_float(vec2_length(way), 1e-3f));
    const Vec2 corners[] = {vec2_add(base, across), vec2_add(tip, vec2_scale(across, 0.08f)),
                            vec2_sub(tip, vec2_scale(across, 0.08f)), vec2_sub(base, across)};
    draw_polygon(cosmos->canvas, corners, COUNT_OF(corners),
                 paint_gradient(base, at_base, tip, at_tip), (Border){});
}

typedef struct {
    const Cosmos *cosmos;
    Cone hidden;
} Haze;

/* The glow of the galaxy's plane, clotted with dust. */
static Color shade_haze(const void *context, Vec2 pixel)
{
    const Haze *haze = context;
    Vec3 ray = camera_ray(&haze->cosmos->camera, pixel),
         way = basis_in(&haze->cosmos->vista->sky, ray);
    float lumps = sinf(7 * way.x + 3 * way.z) * sinf(9 * way.y - 5 * way.z),
          aside = way.y - 0.5f * way.x + 0.06f * lumps,
          glow = (0.8f + 0.2f * lumps) / (1 + 30 * aside * aside),
          dust = 0.6f / (1 + 400 * (aside - 0.04f) * (aside - 0.04f));
    Color color = color_add(
        SPACE_BLACK,
        color_light(color_mix(rgb(0x142C54), rgb(0x34204C), 0.5f + 0.5f * sinf(4 * way.x + way.z)),
                    glow * (1 - dust)));
    color.a = vec3_dot(ray, haze->hidden.axis) > haze->hidden.cosine ? 0.0f : 1.0f;
    return color;
}

static void paint_haze(const Cosmos *cosmos)
{
    const Vista *vista = cosmos->vista;
    Haze haze = {cosmos};
    for (const Sighting *object = vista->objects; object < vista->objects + vista->count; object++)
        if (ship_is_body(&object->ship) && object->shape != SHIP_SUN)
            haze.hidden = globe_cover(cosmos, object);
    draw_wash(cosmos->canvas, 16 * cosmos->pixel, shade_haze, &haze);
}

/* Half of them crowd towards one plane, as a galaxy's do. */
static void paint_stars(const Cosmos *cosmos)
{
    for (int i = 0; i < STARS; i++) {
        Vec3 way = scatter_in_cube(1, i);
        way.y = i % 2 ? way.y : 0.5f * way.x + 0.22f * way.y * fabsf(way.y);
        way = basis_out(&cosmos->vista->sky, way);
        if (way.z < 0.05f ||
            !box_contains(cosmos->camera.viewport, camera_project(&cosmos->camera, way)))
            continue;
        float brightness = fabsf(scatter(2, i));
        brightness = 0.26f + 0.74f * powf(brightness, 6);
        Color tint = color_mix(rgb(0xBFD8FF), rgb(0xFFE2BC), ramp(scatter(3, i), 0, 1));
        Vec2 at = camera_project(&cosmos->camera, way);
        draw_disc(cosmos->canvas, at, max_float(cosmos->pixel * (0.6f + 0.6f * brightness), 0.7f),
                  paint_solid(color_light(tint, brightness)));
        if (brightness > 0.8f)
            cosmos_glow(cosmos, at, 8 * cosmos->pixel, tint, 0.4f);
    }
}

/* It fills a cube that repeats for ever, so it needs no memory. */
static void paint_dust(const Cosmos *cosmos)
{
    const Vista *vista = cosmos->vista;
    float rush = 14 * (1 - ramp(vista->since[ELITE_JUMPED], 0, 7));
    Vec3 streak = basis_out(&vista->sky, vec3_scale(vista->velocity, 1.6f + rush));
    for (int i = 0; i < DUST && vec3_length(streak) > 0; i++) {
        Vec3 at = vec3_sub(vec3_scale(scatter_in_cube(4, i), DUST_PERIOD / 2.0f), vista->travelled);
        at = basis_out(&vista->sky,
                       (Vec3){wrap_float(at.x, DUST_PERIOD), wrap_float(at.y, DUST_PERIOD),
                              wrap_float(at.z, DUST_PERIOD)});
        float strength = 1 - ramp(vec3_length(at), 300, DUST_PERIOD / 2.0f);
        Vec3 tail = vec3_add(at, streak);
        if (strength <= 0 || min_float(at.z, tail.z) < 40)
            continue;
        Vec2 head = camera_project(&cosmos->camera, at),
             end = camera_project(&cosmos->camera, tail);
        end.x += vec2_length(vec2_sub(end, head)) < 3 * cosmos->pixel ? 3 * cosmos->pixel : 0;
        cosmos_spike(cosmos, head, end, (1.2f + 1.4f * strength) * cosmos->pixel,
                     color_light(rgb(0xB4D8F5), strength), (Color){});
    }
}

static void paint_sun(const Cosmos *cosmos, const Sighting *sun)
{
    if (sun->position.z < 256)
        return;
    Vec2 at = camera_project(&cosmos->camera, sun->position);
    float radius = cosmos->camera.focal * UNIT / sun->position.z,
          reach = min_float(4.5f * radius, 200 * cosmos->pixel);
    if (!camera_sees(&cosmos->camera, sun->position, 4 * UNIT) || radius > 4 * CANVAS_MAX_SIZE)
        return;
    cosmos_glow(cosmos, at, 1.7f * radius + reach, rgb(0xFF7A38), 1.2f);
    for (int i = 0; i < SUN_RAYS; i++) {
        float angle = PI * scatter(5, i) + cosmos->vista->time / (i % 2 ? 900.0f : -700.0f);
        Vec2 way = vec2_polar(angle, 1);
        cosmos_spike(cosmos, vec2_add(at, vec2_scale(way, 0.95f * radius)),
                     vec2_add(at, vec2_scale(way, radius + reach * (0.6f + 0.3f * scatter(6, i)))),
                     reach / 8, color_light(rgb(0xFFB070), 0.14f), (Color){});
    }
    cosmos_glow(cosmos, at, 1.5f * radius + reach / 4, rgb(0xFFD890), 4);
    draw_glow(cosmos->canvas, box_around(at, 4 * radius + 4 * reach, 8 * cosmos->pixel),
              color_light(rgb(0xFFC080), 1));
    draw_disc(cosmos->canvas, at, radius, paint_solid(rgb(0xFFD070)));
    cosmos_glow(cosmos, at, 1.45f * radius, rgb(0xFFF8F0), 2.2f);
}

static void paint_ring(const Cosmos *cosmos, float depth, float twist, int sides, Color color)
{
    Vec3 last = {};
    float stretch = sides == 8 ? 1.7f : 1;
    for (int i = 0; i <= sides; i++) {
        float angle = twist + 2 * PI * ((float)i + 0.5f) / (float)sides;
        Vec3 corner = {stretch * cosf(angle), sinf(angle), depth};
        if (i > 0) {
            camera_draw_line(cosmos->canvas, &cosmos->camera, last, corner,
                             cosmos->pixel * min_float(30 / depth, 12), color_light(color, 0.16f));
            camera_draw_line(cosmos->canvas, &cosmos->camera, last, corner,
                             cosmos->pixel * (0.8f + min_float(5 / depth, 2)),
                             color_light(color, 1));
        }
        last = corner;
    }
}

static void paint_tunnel(const Cosmos *cosmos)
{
    const Vista *vista = cosmos->vista;
    bool hyperspace = vista->scene == SCENE_HYPERSPACE;
    float share = vista->scene_share,
          gone = TUNNEL_RINGS * (vista->scene == SCENE_DOCKING ? 0.6f * share * (2 - share)
                                                               : share * (0.4f + 0.6f * share));
    for (int ring = 0; ring < TUNNEL_RINGS; ring++) {
        float depth = 1.5f * ((float)ring + 1 - gone);
        Color color = hyperspace
                          ? color_mix(rgb(0xC06CFF), SAFE_GREEN, 0.5f + 0.5f * sinf((float)ring))
                      : ring % 4 ? SKY_BLUE
                                 : rgb(0xFFB454);
        if (depth > 0.8f)
            paint_ring(cosmos, depth, hyperspace ? 0.1f * depth : 0, hyperspace ? 16 : 8,
                       color_fade(color, 1 - ramp(depth, 2, 24)));
    }
    for (int i = 0; i < 90 && hyperspace; i++) {
        Vec2 way = vec2_polar(PI * scatter(7, i), 1);
        float out = powf(fmodf(2 * share + 1 + scatter(8, i), 1), 2) * 700 * cosmos->pixel;
        cosmos_spike(cosmos, vec2_add(cosmos->camera.centre, vec2_scale(way, 1.6f * out + 8)),
                     vec2_add(cosmos->camera.centre, vec2_scale(way, out)), 2.5f * cosmos->pixel,
                     color_light(rgb(0xDCE8FF), 0.8f), (Color){});
    }
    cosmos_glow(cosmos, cosmos->camera.centre, 170 * cosmos->pixel,
                hyperspace ? rgb(0xDCC8FF) : SKY_BLUE, hyperspace ? 1.4f : 0.5f);
}

void cosmos_paint(const Cosmos *cosmos)
{
    const Vista *vista = cosmos->vista;
    float flash = 1 - ramp(vista->since[ELITE_BOMB], 0, 9);
    if (vista->witchspace || vista_is_tunnel(vista))
        canvas_clear(cosmos->canvas, vista->witchspace ? rgb(0x12061A) : SPACE_BLACK);
    else
        paint_haze(cosmos);
    if (!vista->calm && flash > 0)
        draw_box(cosmos->canvas, cosmos->camera.viewport, 0,
                 paint_solid(color_fade(rgb(0x6C8CB8), flash * flash)));
    if (vista->calm && flash > 0)
        paint_ring(cosmos, 1 + 12 * flash * flash, 0, 32, SKY_BLUE);
    if (vista_is_tunnel(vista)) {
        paint_tunnel(cosmos);
        return;
    }
    if (!vista->witchspace)
        paint_stars(cosmos);
    for (const Sighting *object = vista->objects; object < vista->objects + vista->count;
         object++) {
        if (ship_is_body(&object->ship))
            (object->shape == SHIP_SUN ? paint_sun : globe_paint)(cosmos, object);
        else
            (object->ship.fate == FATE_EXPLODING ? blast_paint : fleet_paint)(cosmos, object);
    }
    paint_dust(cosmos);
    beams_paint(cosmos);
}
