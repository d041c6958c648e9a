/* Lasers and explosions in the modern look. */
#include "games/elite/view/cosmos.h"
#include "games/elite/view/gauges.h"

#include "games/elite/rules/wrecks.h"
#include "games/elite/view/burst.h"
#include "ui/ui.h"

constexpr int FULL_SIZE = 128;
constexpr int FAR_FROM_EDGES = 1000;
constexpr int STAR_POINTS = 11;
constexpr int SHARDS = 14;

/* From white heat at 0 to embers at 1. */
static Color heat_color(float coolness)
{
    return coolness < 0.4f ? color_mix(rgb(0xFFF6DC), rgb(0xFFB040), coolness / 0.4f)
                           : color_mix(rgb(0xFFB040), rgb(0xFF4A20), ramp(coolness, 0.4f, 1));
}

static void paint_flash(const Cosmos *cosmos, Vec2 at, float radius, float strength, uint32_t seed)
{
    cosmos_glow(cosmos, at, 2.2f * radius, rgb(0xFF5A24), strength);
    for (int i = 0; i < 3 * STAR_POINTS; i++) {
        int layer = i / STAR_POINTS;
        float angle = 2 * PI * ((float)i + 0.4f * scatter(seed, i)) / STAR_POINTS + (float)layer,
              length = radius * (1 - 0.25f * (float)layer) * (0.8f + 0.25f * scatter(seed + 1, i));
        Color color = color_fade(heat_color(1 - 0.42f * (float)layer), strength);
        cosmos_spike(cosmos, at, vec2_add(at, vec2_polar(angle, length)), 0.55f * length, color,
                     color);
    }
    cosmos_glow(cosmos, at, radius, rgb(0xFFF6DC), 3 * strength);
}

/* The original's particles, each on its own line, but moving smoothly. */
static void paint_particles(const Cosmos *cosmos, const Sighting *wreck, const Vec2 *origins,
                            int origin_count, float counter)
{
    Cloud cloud = {&cosmos->shipyard->tables,
                   wreck->ship.cloud,
                   FULL_SIZE,
                   wreck->ship.cloud_seeds,
                   .origin_count = origin_count,
                   .right = 2 * FAR_FROM_EDGES,
                   .bottom = 2 * FAR_FROM_EDGES};
    for (int i = 0; i < origin_count; i++)
        cloud.origins[i] = (Spot){FAR_FROM_EDGES, FAR_FROM_EDGES};
    Particle particles[MAX_PARTICLES];
    int count = cloud_particles(&cloud, &(Fibonacci){}, 0, particles);
    float spread = min_float(256 * counter / wreck->position.z, 254) / FULL_SIZE *
                   cosmos->camera.focal / FOCAL_PIXELS;
    for (int i = 0; i < count; i++) {
        Vec2 way = {(float)(particles[i].spot.x - FAR_FROM_EDGES),
                    (float)(particles[i].spot.y - FAR_FROM_EDGES)};
        Vec2 at = vec2_add(origins[i * origin_count / count], vec2_scale(way, spread));
        Color color = heat_color(counter / 300 + (float)particles[i].depth / 700);
        float strength = 1 - ramp(counter, 170, 255),
              size = cosmos->pixel * (float)(1 + particle_height(&particles[i])) *
                     lerp(0.35f, 0.75f, ramp(wreck->position.z, 6000, 800));
        cosmos_glow(cosmos, at, 6 * size, color, 0.7f * strength);
        draw_disc(cosmos->canvas, at, size, paint_solid(color_light(color, strength)));
    }
}

static void paint_shards(const Cosmos *cosmos, const Sighting *wreck, float age)
{
    uint32_t seed = wreck->ship.cloud_seeds;
    float radius = cosmos->shipyard->hangar.meshes[wreck->shape].radius,
          left = 1 - ramp(age, 20, 44);
    for (int i = 0; i < SHARDS && left > 0; i++) {
        Vec3 centre = vec3_scale(scatter_in_cube(seed, i), radius * (0.6f + 0.09f * age));
        Basis spun =
            basis_make(vec3_towards((float)i + age / 5, age / 7), scatter_in_cube(seed + 1, i));
        Vertex corners[3];
        for (int c = 0; c < COUNT_OF(corners); c++)
            corners[c] = (Vertex){
                sighting_point(
                    wreck, vec3_add(centre, basis_out(&spun, vec3_scale(scatter_in_cube(seed + 2,
                                                                                        3 * i + c),
                                                                        0.26f * radius * left)))),
                rgb(0x18202C)};
        camera_draw_polygon(cosmos->canvas, &cosmos->camera, corners, COUNT_OF(corners),
                            (Border){0, heat_color(age / 24), cosmos->pixel});
    }
}

void blast_paint(const Cosmos *cosmos, const Sighting *wreck)
{
    const Camera *camera = &cosmos->camera;
    if (wreck->position.z < 40 || !camera_sees(camera, wreck->position, 400))
        return;
    Vec3 points[MAX_ORIGINS];
    Vec2 origins[MAX_ORIGINS] = {};
    int count = wreck_origins(&cosmos->shipyard->hangar, wreck, points),
        depth = (int)wreck->position.z;
    for (int i = 0; i < count; i++)
        origins[i] =
            camera_project(camera, (Vec3){points[i].x, points[i].y, max_float(points[i].z, 20)});
    float step = (float)wreck_next_cloud(0, depth),
          counter = (float)wreck->ship.cloud + step * cosmos->vista->blend;
    float age = max_float((counter - CLOUD_START) / step - 1, 0);
    float radius =
        clamp_float(camera->focal * 0.7f * cosmos->shipyard->hangar.meshes[wreck->shape].radius /
                        wreck->position.z,
                    14 * cosmos->pixel, 80 * cosmos->pixel);
    if (age < 20)
        cosmos_glow(cosmos, camera_project(camera, wreck->position), radius * (2 + age / 10),
                    heat_color(age / 9),
                    (cosmos->vista->calm ? 0.4f * ramp(age, 0, 6) : 1.3f) * (1 - age / 20));
    paint_shards(cosmos, wreck, age);
    paint_particles(cosmos, wreck, origins, count, counter);
    /* The burst is whole for its one tick, and then fades. */
    float strength = burst_is_due(wreck->ship.cloud, depth) ? 1
                     : burst_is_due(0, depth)               ? 1 - ramp(age, 1, 5)
                                                            : 0;
    for (int i = 0; i < min_int(count, BURST_FLASHES) && strength > 0 && !cosmos->vista->calm; i++)
        paint_flash(cosmos, origins[i], radius * (1 + age / 12 - 0.15f * (float)i), strength,
                    wreck->ship.cloud_seeds + 2 * (uint32_t)i);
}

static void paint_beam(const Cosmos *cosmos, Vec2 near, Vec2 far, float width, Color color,
                       float strength)
{
    width *= cosmos->pixel * (cosmos->vista->calm ? 0.3f : 1);
    cosmos_spike(cosmos, near, far, 2.4f * width, color_light(color, 0.22f * strength),
                 color_light(color, 0.3f * strength));
    cosmos_spike(cosmos, near, far, width, color_light(color, strength),
                 color_light(color, strength));
    cosmos_spike(cosmos, near, far, 0.4f * width, color_light(rgb(0xFFFFFF), strength),
                 color_light(rgb(0xFFFFFF), strength));
}

static void paint_own_laser(const Cosmos *cosmos)
{
    static const uint32_t colors[LASER_KINDS] = {0, 0xFFB454, 0x30B8FF, 0xC080FF, 0x7CF2B0};
    const Vista *vista = cosmos->vista;
    Vec2 centre = cosmos->camera.centre;
    /* A calm beam lasts from one pulse to the next. */
    float strength = vista->calm ? 0.6f * (1 - ramp(vista->since[ELITE_FIRED], 6, 10))
                                 : (1 - ramp(vista->since[ELITE_FIRED], 1, 2.4f)) *
                                       (0.9f + 0.1f * sinf(9 * vista->time));
    float bottom = box_bottom(cosmos->camera.viewport) + 12 * cosmos->pixel,
          sparks = 1 - ramp(vista->since[ELITE_STRUCK], 1, 3);
    if (vista->sights == LASER_NONE)
        return;
    for (int side = -1; side <= 1 && strength > 0; side += 2)
        paint_beam(cosmos, (Vec2){centre.x + (float)side * (bottom - centre.y), bottom}, centre, 11,
                   rgb(colors[vista->sights]), strength);
    for (int i = 0; i < 10 && sparks > 0; i++) {
        float angle = PI * scatter((uint32_t)vista->time, i),
              reach = cosmos->pixel * (22 + 10 * scatter(9, i));
        Vec2 way = vec2_polar(angle, reach);
        cosmos_spike(cosmos, vec2_add(centre, way), vec2_add(centre, vec2_scale(way, 0.4f)),
                     2.5f * cosmos->pixel, color_light(rgb(0xFFFFFF), sparks), (Color){});
    }
    if (sparks > 0 && !vista->calm)
        cosmos_glow(cosmos, centre, 38 * cosmos->pixel,
                    color_mix(rgb(colors[vista->sights]), rgb(0xFFFFFF), 0.5f), 2 * sparks);
}

/* A hit comes in under the view; a miss goes by to one side. */
void beams_paint(const Cosmos *cosmos)
{
    const Vista *vista = cosmos->vista;
    Box view = cosmos->camera.viewport;
    for (const Sighting *ship = vista->objects; ship < vista->objects + vista->count; ship++) {
        if (ship->since_fired > 3 || ship->position.z < 100 ||
            !camera_sees(&cosmos->camera, ship->position, 0))
            continue;
        Vec2 gun = camera_project(&cosmos->camera, ship->position);
        float aside =
                  scatter((uint32_t)(vista->time - ship->since_fired + 0.5f), ship->ship.serial),
              strength = 1 - ramp(ship->since_fired, 1, 3);
        Vec2 end = ship->hit
                       ? (Vec2){box_centre(view).x + 0.2f * aside * view.width, box_bottom(view)}
                       : (Vec2){gun.x < box_centre(view).x ? box_right(view) : view.x,
                                box_centre(view).y + 0.4f * aside * view.height};
        paint_beam(cosmos, vec2_lerp(gun, end, 1.05f), gun, ship->hit ? 10 : 6, rgb(0xFF3848),
                   strength);
        cosmos_glow(cosmos, gun, 16 * cosmos->pixel, UI_DANGER, 2 * strength);
    }
    paint_own_laser(cosmos);
}
