#include "games/elite/view/wireframe.h"

#include "games/elite/view/burst.h"

#include "games/elite/rules/travel.h"

#include <string.h>

constexpr int NEAREST = 4;
constexpr int SHIP_RANGE = 49152;
constexpr int DOT_RANGE = 4096;
constexpr int CIRCLE_STEPS = 64;

const Palette beeb_palette = {
    {0x000000, 0xFF0000, 0x00FF00, 0xFFFF00, 0x2040FF, 0xFF00FF, 0x00FFFF, 0xFFFFFF}};

static const Vec2 middle = {SPACE_WIDTH / 2.0f, SPACE_HEIGHT / 2.0f};

static void dot(Bitmap space, Vec2 at, int width, int height, int ink)
{
    int x = (int)clamp_float(at.x, -8, SPACE_WIDTH), y = (int)clamp_float(at.y, -8, SPACE_HEIGHT);
    for (int i = 0; i < width * height; i++)
        bitmap_plot(space, x + i % width, y + i / width, ink);
}

static void line_in_space(Bitmap space, Vec3 from, Vec3 to, int ink)
{
    if (from.z < NEAREST && to.z < NEAREST)
        return;
    if (from.z < NEAREST || to.z < NEAREST)
        *(from.z < NEAREST ? &from : &to) =
            vec3_lerp(from, to, (NEAREST - from.z) / (to.z - from.z));
    bitmap_line(space, space_project(from), space_project(to), ink);
}

/* From centre + first, by way of centre + second, for a share of a turn. */
static void ellipse(Bitmap space, Vec2 centre, Vec2 first, Vec2 second, int steps, float share,
                    int ink)
{
    float cosine = cosf(2 * PI * share / (float)steps), sine = sinf(2 * PI * share / (float)steps);
    for (int i = 0; i < steps; i++) {
        Vec2 next = vec2_add(vec2_scale(first, cosine), vec2_scale(second, sine));
        second = vec2_sub(vec2_scale(second, cosine), vec2_scale(first, sine));
        bitmap_line(space, vec2_add(centre, first), vec2_add(centre, next), ink);
        first = next;
    }
}

static Vec2 flattened(Vec3 axis, float radius)
{
    return (Vec2){axis.x * radius, -axis.y * radius};
}

/* The near half of the great circle about a pole. */
static void meridian(Bitmap space, Vec2 centre, float radius, Vec3 pole)
{
    Vec3 edge = vec3_unit((Vec3){-pole.y, pole.x, 0}), nearest = vec3_cross(pole, edge);
    ellipse(space, centre, flattened(edge, radius),
            flattened(nearest, nearest.z < 0 ? radius : -radius), CIRCLE_STEPS / 4, 0.5f,
            BEEB_GREEN);
}

static void paint_planet(Bitmap space, const Vista *vista, const Sighting *planet)
{
    const Basis *basis = &planet->basis;
    Vec2 centre = space_project(planet->position);
    float radius = space_radius(planet->position.z);
    ellipse(space, centre, (Vec2){radius, 0}, (Vec2){0, radius},
            radius < 60 ? CIRCLE_STEPS / 2 : CIRCLE_STEPS, 1, BEEB_GREEN);
    if (radius < 6)
        return;
    if (!planet_has_crater(vista->system.tech)) {
        meridian(space, centre, radius, basis->side);
        meridian(space, centre, radius, basis->roof);
    } else if (basis->roof.z > 0) {
        ellipse(space, vec2_sub(centre, flattened(basis->roof, 0.87f * radius)),
                flattened(basis->nose, radius / 2), flattened(basis->side, radius / 2),
                CIRCLE_STEPS / 3, 1, BEEB_GREEN);
    }
}

static void paint_sun(Bitmap space, const Vista *vista, const Sighting *sun)
{
    uint8_t orange[SPACE_WIDTH + 1];
    for (int x = 0; x <= SPACE_WIDTH; x++)
        orange[x] = x % 2 ? BEEB_RED : BEEB_YELLOW;
    Vec2 centre = space_project(sun->position);
    float radius = space_radius(sun->position.z);
    uint32_t fringe = radius < 16 || vista->calm ? 0 : radius < 40 ? 1 : radius < 96 ? 3 : 7;
    for (int y = 0; y < SPACE_HEIGHT; y++) {
        float down = (float)y + 0.5f - centre.y;
        if (fabsf(down) >= radius)
            continue;
        float half =
            sqrtf(radius * radius - down * down) +
            (float)(hash_scatter((uint32_t)vista->time * SPACE_HEIGHT + (uint32_t)y) & fringe);
        int left = (int)clamp_float(centre.x - half, 0, SPACE_WIDTH),
            right = (int)clamp_float(centre.x + half, 0, SPACE_WIDTH);
        memcpy(bitmap_row(space, y) + left, orange + (left + y) % 2, (size_t)(right - left));
    }
}

static void paint_flash(Bitmap space, Vec2 centre)
{
    for (int ray = 0; ray < 12; ray++) {
        float angle = (float)ray * PI / 6, length = ray % 2 ? 4 : 7;
        bitmap_line(space, centre, vec2_add(centre, vec2_polar(angle, length)),
                    ray % 2 ? BEEB_RED : BEEB_YELLOW);
    }
    dot(space, vec2_sub(centre, (Vec2){1, 1}), 3, 3, BEEB_WHITE);
}

static void paint_wreck(Bitmap space, const Shipyard *shipyard, const Sighting *wreck, bool calm)
{
    static const BeebInk tints[] = {
        [TINT_YELLOW] = BEEB_YELLOW, [TINT_RED] = BEEB_RED, [TINT_CYAN] = BEEB_CYAN};
    Vec3 origins[MAX_ORIGINS];
    int counter = wreck->ship.cloud, depth = (int)wreck->position.z;
    Cloud cloud = {&shipyard->tables,
                   counter,
                   cloud_size(&shipyard->tables, counter, depth),
                   wreck->ship.cloud_seeds,
                   .right = SPACE_WIDTH - 1,
                   .bottom = SPACE_HEIGHT - 1};
    cloud.origin_count = wreck_origins(&shipyard->hangar, wreck, origins);
    for (int i = 0; i < cloud.origin_count; i++) {
        Vec2 at =
            space_project((Vec3){origins[i].x, origins[i].y, max_float(origins[i].z, NEAREST)});
        cloud.origins[i] = (Spot){(int)at.x, (int)at.y};
    }
    Particle particles[MAX_PARTICLES];
    Fibonacci generator = {};
    Burst burst = burst_make(0, SPACE_HEIGHT);
    int count = !calm && burst_is_due(counter, depth)
                    ? burst_draw(&burst, &cloud, &generator, 0, particles)
                    : cloud_particles(&cloud, &generator, 0, particles);
    for (const Particle *p = particles; p < particles + count; p++)
        dot(space, (Vec2){(float)p->spot.x, (float)p->spot.y}, 2, particle_height(p),
            (int)tints[particle_tint(p)]);
    for (const HardwareSprite *sprite = burst.sprites; sprite < burst.sprites + BURST_SPRITES;
         sprite++)
        if (sprite_shows(*sprite))
            paint_flash(space, (Vec2){(float)(sprite->x + FLASH_HALF), (float)sprite->y});
}

static int ink_of(ShipKind kind)
{
    if (kind == SHIP_MISSILE)
        return BEEB_YELLOW;
    if ((kind >= SHIP_BOULDER && kind <= SHIP_SPLINTER) || kind == SHIP_HERMIT)
        return BEEB_RED;
    return kind == SHIP_THARGOID || kind == SHIP_THARGON ? BEEB_WHITE : BEEB_CYAN;
}

static void paint_ship(Bitmap space, const Shipyard *shipyard, const Sighting *ship)
{
    int ink = ink_of(ship->shape);
    if (ship->position.z >= DOT_RANGE &&
        ship->position.z / 256 > (float)ship_classes[ship->shape].dot) {
        dot(space, space_project(ship->position), 4, 2, ink);
        return;
    }
    Hull hull;
    hull_see(&hull, &shipyard->hangar, ship);
    for (int f = 0; f < hull.face_count; f++) {
        HullEdge edges[FACE_CORNERS];
        bool drawn =
            hull.faces[f]->material < PAINT_GLASS ||
            (hull.faces[f]->material != PAINT_STRIPE && ship->position.z < DOT_RANGE / 2.0f);
        for (int i = drawn ? hull_edges(&hull, hull.faces[f], edges) : 0; i-- > 0;)
            line_in_space(space, edges[i].from, edges[i].to, ink);
    }
    if (ship->ship.kind == SHIP_STATION && slot_is_in_sight(ship)) {
        Vec3 corners[4];
        slot_corners(ship, 1, 0, corners);
        for (int i = 0; i < 4; i++)
            line_in_space(space, corners[i], corners[(i + 1) % 4], ink);
    }
}

static void paint_object(Bitmap space, const Shipyard *shipyard, const Vista *vista,
                         const Sighting *object)
{
    Vec3 at = object->position;
    if (ship_is_body(&object->ship)) {
        if (at.z >= 256)
            (object->shape == SHIP_SUN ? paint_sun : paint_planet)(space, vista, object);
        return;
    }
    if (at.z < NEAREST || at.z >= SHIP_RANGE || fabsf(at.x) >= at.z || fabsf(at.y) >= at.z)
        return;
    if (object->ship.fate == FATE_EXPLODING)
        paint_wreck(space, shipyard, object, vista->calm);
    else
        paint_ship(space, shipyard, object);
    if (object->since_fired < 2)
        bitmap_line(space, space_project(at),
                    (Vec2){at.x < 0 ? SPACE_WIDTH : 0,
                           (float)(hash_scatter(vista->calm ? 0 : (uint32_t)vista->time / 2) %
                                   SPACE_HEIGHT)},
                    BEEB_RED);
}

/* Eight sweeps draw the rings, and for a launch eight more rub them out. */
static void paint_tunnel(Bitmap space, const Vista *vista)
{
    bool hyperspace = vista->scene == SCENE_HYPERSPACE;
    int sweeps = (int)(vista->scene_share * (vista->scene == SCENE_LAUNCH ? 16.0f : 10.0f));
    for (int sweep = vista->scene == SCENE_LAUNCH ? max_int(sweeps - 8, 0) : 0;
         sweep <= min_int(sweeps, 7); sweep++)
        for (int radius = 8 + sweep; radius < 160; radius *= 2)
            ellipse(space, middle, (Vec2){(float)radius, 0}, (Vec2){0, (float)radius},
                    hyperspace ? 16 : 8, 1,
                    hyperspace && !vista->calm ? 1 + (sweep + radius / 16) % 7 : BEEB_CYAN);
}

static void paint_weapons(Bitmap space, const Vista *vista)
{
    for (int arm = 0; arm < 4 && vista->sights != LASER_NONE; arm++) {
        Vec2 way = {(float)(arm % 2 * (arm - 2)), (float)((arm + 1) % 2 * (arm - 1))};
        bitmap_line(space, vec2_add(middle, vec2_scale(way, 10)),
                    vec2_add(middle, vec2_scale(way, 20)),
                    vista->sights == LASER_BEAM || vista->sights == LASER_MILITARY ? BEEB_CYAN
                                                                                   : BEEB_YELLOW);
    }
    uint32_t shake = hash_scatter(vista->calm ? 0 : (uint32_t)vista->time);
    Vec2 end = {middle.x + (float)(shake % 5) - 2, middle.y + (float)(shake / 5 % 5) - 2};
    for (int beam = 0; beam < 4 && vista->since[ELITE_FIRED] < (vista->calm ? 7 : 1.5f) &&
                       vista->sights != LASER_NONE;
         beam++)
        bitmap_line(space, (Vec2){(const float[]){32, 48, 208, 224}[beam], SPACE_HEIGHT}, end,
                    BEEB_RED);
    for (int x = 0; x < SPACE_WIDTH && vista->since[ELITE_BOMB] < 7; x += 32)
        bitmap_line(
            space, (Vec2){(float)x, (float)(32 + hash_scatter(shake + (uint32_t)x) % 128)},
            (Vec2){(float)x + 32, (float)(32 + hash_scatter(shake + (uint32_t)x + 32) % 128)},
            BEEB_WHITE);
}

Bitmap wireframe_paint(Monitor *monitor, const Shipyard *shipyard, const Vista *vista)
{
    Bitmap space = {monitor->inks, SPACE_WIDTH, SPACE_HEIGHT};
    memset(space.inks, BEEB_BLACK, (size_t)SPACE_WIDTH * SPACE_HEIGHT);
    if (vista_is_tunnel(vista)) {
        paint_tunnel(space, vista);
        return space;
    }
    for (const Vec3 *mote = vista->motes; mote < vista->motes + vista->mote_count; mote++)
        dot(space, (Vec2){middle.x + mote->x, middle.y - mote->y}, 2, mote->z < 80 ? 2 : 1,
            BEEB_WHITE);
    for (int i = 0; i < vista->count; i++)
        paint_object(space, shipyard, vista, &vista->objects[i]);
    paint_weapons(space, vista);
    return space;
}
