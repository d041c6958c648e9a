/* Ships and stations in the modern look: dark lit hulls with bright edges. */
#include "games/elite/view/cosmos.h"

#include "games/elite/rules/docking.h"
#include "ui/ui.h"

typedef struct {
    const Cosmos *cosmos;
    const Sighting *ship;
    Hull hull;
    float size;       /* its radius on the screen, in pixels at 720p */
    Vec3 planetshine; /* where it comes from, and how strong it is */
    Color edge, stripe;
} Portrayal;

static Color stripe_of(const Ship *ship)
{
    if (ship->roles & ROLE_POLICE)
        return rgb(0xF0F4FA);
    return ship->roles & (ROLE_PIRATE | ROLE_HOSTILE) || ship->kind == SHIP_MISSILE ? rgb(0xE8484C)
                                                                                    : rgb(0xF0A848);
}

static void fill(const Portrayal *p, const Vec3 *corners, int count, Color color, Border border)
{
    Vertex vertices[FACE_CORNERS];
    float radius = max_float(p->hull.mesh->radius, 1);
    for (int i = 0; i < count; i++) {
        float sunward =
            vec3_dot(vec3_sub(corners[i], p->ship->position), p->cosmos->vista->sunlight) / radius;
        vertices[i] =
            (Vertex){corners[i], color_shade(color, 0.95f + 0.33f * clamp_float(sunward, -1, 1))};
    }
    camera_draw_polygon(p->cosmos->canvas, &p->cosmos->camera, vertices, count, border);
}

static Color face_color(const Portrayal *p, const Face *face)
{
    Vec3 normal = basis_out(&p->ship->basis, face->normal);
    float sun = max_float(vec3_dot(normal, p->cosmos->vista->sunlight), 0);
    switch ((Paintwork)face->material) {
    case PAINT_GLASS: return rgb(0xFFD9A0);
    case PAINT_ENGINE: return rgb(0xFF9A54);
    case PAINT_ALIEN:
        return color_shade(rgb(0x9CFF70), 0.8f + 0.2f * sinf(p->cosmos->vista->time / 2));
    case PAINT_STRIPE: return color_shade(p->stripe, 0.55f + 0.45f * sun);
    case PAINT_ROCK: return color_add(rgb(0x14110F), color_light(rgb(0x86725E), sun));
    case PAINT_HULL: break;
    }
    Color lit =
        color_add(color_light(rgb(0x50647F), 0.12f * sun + sun * sun),
                  color_light(rgb(0x0C2C44), max_float(vec3_dot(normal, p->planetshine), 0)));
    return color_add(color_add(rgb(0x0D141F), lit),
                     color_light(rgb(0xFFE0C0), 0.45f * (1 - ramp(p->ship->since_struck, 0, 2))));
}

/* An inset panel, with rows of windows or, round the slot, a ring of lamps. */
static void dress_station_face(const Portrayal *p, const Face *face, const Vec3 *corners)
{
    Vec3 centre = sighting_point(p->ship, face->centre), inset[FACE_CORNERS];
    for (int i = 0; i < face->count; i++)
        inset[i] = vec3_lerp(centre, corners[i], 0.8f);
    fill(p, inset, face->count, color_shade(face_color(p, face), 0.55f),
         (Border){0, color_fade(SKY_BLUE, 0.25f), p->cosmos->pixel});
    bool front = face->normal.z > 0.99f;
    Vec3 along = vec3_scale(vec3_sub(corners[1], corners[0]), 0.06f),
         up = vec3_scale(vec3_sub(vec3_lerp(corners[0], corners[1], 0.5f), centre), 0.3f);
    for (int i = 0; i < (front ? 7 * face->count : 30) && p->size > 24; i++) {
        int row = i / 10 - 1, edge = i / 7;
        Vec3 at = front ? vec3_lerp(centre,
                                    vec3_lerp(inset[edge], inset[(edge + 1) % face->count],
                                              (float)(i % 7) / 7),
                                    0.86f)
                        : vec3_add(centre, vec3_add(vec3_scale(along, (float)(i % 10) - 4.5f),
                                                    vec3_scale(up, (float)row)));
        Vec3 half = vec3_scale(along, front ? 0.17f : 0.28f),
             tall = vec3_scale(up, front ? 0.065f : 0.13f);
        const Vec3 window[] = {
            vec3_sub(vec3_sub(at, half), tall), vec3_sub(vec3_add(at, half), tall),
            vec3_add(vec3_add(at, half), tall), vec3_add(vec3_sub(at, half), tall)};
        if (front || scatter((uint32_t)(face - p->hull.mesh->faces), i) > -0.5f)
            fill(p, window, COUNT_OF(window), rgb(0xFFD9A0), (Border){});
    }
}

static void lamp(const Portrayal *p, Vec3 at, float radius, Color color, float strength)
{
    const Camera *camera = &p->cosmos->camera;
    if (at.z > radius)
        cosmos_glow(p->cosmos, camera_project(camera, at),
                    clamp_float(camera->focal * radius / at.z, 2 * p->cosmos->pixel,
                                170 * p->cosmos->pixel),
                    color, strength);
}

/* The bay, as frames that recede towards its light. Each is nearer the middle than a true tunnel's
 * would be, so that it stays within the mouth from any side. */
static void paint_bay(const Portrayal *p, const Vec3 mouth[4], Color light)
{
    constexpr int FRAMES = 9;
    Vec3 middle = vec3_lerp(mouth[0], mouth[2], 0.5f), corners[4];
    float drift = fmodf(p->cosmos->vista->time / ELITE_TICK_RATE, 1);
    for (int frame = 0; frame < FRAMES; frame++) {
        float depth = frame ? (float)frame - 1 + drift : 0, glow = ramp(depth, 0, FRAMES - 1);
        for (int i = 0; i < 4; i++)
            corners[i] =
                vec3_lerp(middle, mouth[i], 1 / (1 + 0.2f * depth + 0.04f * depth * depth));
        fill(p, corners, 4,
             color_mix(color_shade(light, 0.1f + 0.9f * glow * glow), rgb(0xFFFFFF),
                       ramp(glow, 0.6f, 1)),
             (Border){0, color_fade(light, 0.9f - 0.5f * glow), (3 - 2 * glow) * p->cosmos->pixel});
    }
    lamp(p, middle, 0.2f * vec3_length(vec3_sub(mouth[0], middle)), light, 0.9f);
}

static Color bay_light(const Portrayal *p)
{
    return p->ship->ship.roles & ROLE_HOSTILE ? UI_DANGER : SKY_BLUE;
}

/* The rules accept a ship well wide of the slot as it is drawn, which would slip out of view. */
static bool is_at_the_mouth(const Sighting *station)
{
    Vec3 at = station->position;
    return at.z > 0 && at.z < station_slot(station->shape).z + 45 &&
           station->basis.nose.z < -0.8f && station_is_on_course(station);
}

/* The rules let a ship inside the hull for its last few ticks. The bay then fills the view, and
 * still shows how the slot lies: in red, if that would be fatal. */
static void paint_bay_from_within(const Portrayal *p)
{
    Vec3 corners[4];
    Vec2 along = vec2_unit((Vec2){p->ship->basis.roof.x, p->ship->basis.roof.y});
    float reach = lerp(70, 200, ramp(p->ship->position.z, 240, 110));
    for (int i = 0; i < 4; i++) {
        float length = i % 3 ? reach : -reach, width = (i < 2 ? reach : -reach) / 3;
        corners[i] =
            (Vec3){length * along.x - width * along.y, length * along.y + width * along.x, 100};
    }
    const Vec3 wall[] = {{-900, -900, 100}, {900, -900, 100}, {900, 900, 100}, {-900, 900, 100}};
    fill(p, wall, COUNT_OF(wall), rgb(0x0D141F), (Border){});
    paint_bay(p, corners, slot_is_level(&p->ship->ship) ? bay_light(p) : UI_DANGER);
}

static void paint_slot(const Portrayal *p)
{
    Vec3 corners[4], slot = station_slot(p->ship->shape);
    Color light = bay_light(p);
    slot_corners(p->ship, 1.25f, 0, corners);
    fill(p, corners, 4, rgb(0x060A10), (Border){0, color_fade(light, 0.6f), p->cosmos->pixel});
    lamp(p, sighting_point(p->ship, (Vec3){0, 0, slot.z}), 85, light, 0.8f);
    slot_corners(p->ship, 1, 0, corners);
    fill(p, corners, 4, color_shade(color_mix(light, rgb(0xFFFFFF), 0.8f), 1.5f),
         (Border){0, light, clamp_float(p->size / 50, 0.5f, 8) * p->cosmos->pixel});
    if (p->size > 110)
        paint_bay(p, corners, light);
    for (int i = 0; i < 6 && p->size > 24; i++)
        lamp(p,
             sighting_point(
                 p->ship, (Vec3){(i < 3 ? 2.0f : -2.0f) * slot.x, 15 * (float)(i % 3 - 1), slot.z}),
             lerp(6, 2, ramp(p->size, 150, 700)), i < 3 ? SAFE_GREEN : UI_DANGER,
             i < 3 ? 4 : 3 + 1.5f * sinf(p->cosmos->vista->time * 4 * PI / ELITE_TICK_RATE));
}

static void paint_edges(const Portrayal *p, const Face *face)
{
    const Cosmos *cosmos = p->cosmos;
    HullEdge edges[FACE_CORNERS];
    float weight = cosmos->pixel * lerp(0.65f, 1, ramp(p->size, 6, 50));
    for (int i = hull_edges(&p->hull, face, edges); i-- > 0;) {
        Vec3 out =
            vec3_unit(vec3_sub(vec3_lerp(edges[i].from, edges[i].to, 0.5f), p->ship->position));
        float sunward = ramp(vec3_dot(out, cosmos->vista->sunlight), -0.1f, 0.9f);
        Color color = color_mix(p->edge, rgb(0xFFFFFF), 0.7f * sunward);
        if (edges[i].outline && p->size > 14)
            camera_draw_line(cosmos->canvas, &cosmos->camera, edges[i].from, edges[i].to,
                             5 * weight, color_light(p->edge, 0.13f));
        camera_draw_line(cosmos->canvas, &cosmos->camera, edges[i].from, edges[i].to,
                         (edges[i].outline ? 1.5f : 1) * weight,
                         color_fade(color, edges[i].outline ? 1 : lerp(0.25f, 0.6f, sunward)));
    }
}

/* The last half second of an engine's path. */
static void paint_trail(const Portrayal *p, Vec3 at, float width)
{
    constexpr int PIECES = 8;
    const Camera *camera = &p->cosmos->camera;
    Vec2 last[2] = {};
    Vec2 from = camera_project(camera, at);
    for (int piece = 0; piece < PIECES; piece++) {
        float before = 1 - (float)piece / PIECES, left = before - 1.0f / PIECES;
        at = vec3_sub(at, vec3_scale(vec3_lerp(p->ship->heading, p->ship->basis.nose, before),
                                     2 * (float)p->ship->ship.speed));
        if (at.z < 120)
            return;
        Vec2 to = camera_project(camera, at), way = vec2_unit(vec2_sub(to, from)),
             across = vec2_scale(
                 (Vec2){-way.y, way.x},
                 clamp_float(camera->focal * width / at.z, p->cosmos->pixel, 8 * p->cosmos->pixel) *
                     (0.15f + 0.35f * left));
        const Vec2 corners[] = {piece ? last[0] : vec2_add(from, across), vec2_add(to, across),
                                vec2_sub(to, across), piece ? last[1] : vec2_sub(from, across)};
        draw_polygon(p->cosmos->canvas, corners, COUNT_OF(corners),
                     paint_gradient(from, color_light(rgb(0xFF6A30), 0.6f * before), to,
                                    color_light(rgb(0xFF6A30), 0.6f * left)),
                     (Border){});
        last[0] = corners[1];
        last[1] = corners[2];
        from = to;
    }
}

/* Each engine's flame, as long as the ship is fast. */
static void paint_exhaust(const Portrayal *p)
{
    const Camera *camera = &p->cosmos->camera;
    const Mesh *mesh = p->hull.mesh;
    for (const Face *face = mesh->faces;
         face < mesh->faces + mesh->face_count && p->ship->ship.speed > 0; face++) {
        if (face->material != PAINT_ENGINE)
            continue;
        float width = clamp_float(
            vec3_length(vec3_sub(mesh->vertices[face->corners[0]], face->centre)), 5, 12);
        float length = (30 + 4 * (float)p->ship->ship.speed) *
                       (1 + 0.08f * sinf(5 * p->cosmos->vista->time + face->centre.x));
        Vec3 base = sighting_point(p->ship, face->centre),
             tip = vec3_sub(base, vec3_scale(p->ship->basis.nose, length));
        if (min_float(base.z, tip.z) < 60)
            continue;
        paint_trail(p, base, width);
        Vec2 from = camera_project(camera, base), to = camera_project(camera, tip);
        cosmos_spike(p->cosmos, from, to, camera->focal * width / base.z,
                     color_light(rgb(0xFF7A3C), 0.9f), (Color){});
        cosmos_spike(p->cosmos, from, vec2_lerp(from, to, 0.35f),
                     camera->focal * width / 2 / base.z, color_light(rgb(0xFFF0D0), 1), (Color){});
        lamp(p, base, 2.6f * width, rgb(0xFF8A4C), 0.9f);
    }
}

/* Returns the first face in sight that belongs to the next part. */
static int paint_part(const Portrayal *p, int first)
{
    const Hull *hull = &p->hull;
    const Part *part = hull->mesh->parts;
    while (hull->faces[first] - hull->mesh->faces >= part->first_face + part->face_count)
        part++;
    const Face *begin = &hull->mesh->faces[part->first_face];
    int end = first;
    for (; end < hull->face_count && hull->faces[end] >= begin &&
           hull->faces[end] < begin + part->face_count;
         end++) {
        const Face *face = hull->faces[end];
        Vec3 corners[FACE_CORNERS] = {};
        for (int i = 0; i < face->count; i++)
            corners[i] = hull->points[face->corners[i]];
        fill(p, corners, face->count, face_color(p, face),
             (Border){face->material < PAINT_GLASS ? 0.5f : 0});
        if (p->ship->ship.kind == SHIP_STATION && face->count > 3 && p->size > 10)
            dress_station_face(p, face, corners);
    }
    for (int f = first; f < end; f++)
        if (hull->faces[f]->material < PAINT_GLASS)
            paint_edges(p, hull->faces[f]);
    return end;
}

void fleet_paint(const Cosmos *cosmos, const Sighting *ship)
{
    const Mesh *mesh = &cosmos->shipyard->hangar.meshes[ship->shape];
    if (!camera_sees(&cosmos->camera, ship->position, 2 * mesh->radius + 150))
        return;
    const Sighting *planet = vista_find(cosmos->vista, SHIP_PLANET);
    Portrayal p = {cosmos, ship,
                   .size = cosmos->camera.focal * mesh->radius /
                           max_float(vec3_length(ship->position), 1) / cosmos->pixel,
                   .stripe = stripe_of(&ship->ship)};
    p.planetshine = planet ? vec3_unit(planet->position) : (Vec3){};
    p.edge = mesh->faces[0].material == PAINT_ROCK                         ? rgb(0xB09878)
             : ship->shape == SHIP_THARGOID || ship->shape == SHIP_THARGON ? rgb(0x9CFF70)
                                                                           : SKY_BLUE;
    if (p.size < 5)
        lamp(&p, ship->position, 5 * cosmos->pixel * ship->position.z / cosmos->camera.focal,
             p.edge, p.size < 2 ? 1.6f : 0.8f);
    if (p.size < 2)
        return;
    hull_see(&p.hull, &cosmos->shipyard->hangar, ship);
    bool leaving = vec3_dot(ship->basis.nose, ship->position) > 0;
    if (!leaving)
        paint_exhaust(&p);
    for (int face = 0; face < p.hull.face_count;)
        face = paint_part(&p, face);
    if (leaving)
        paint_exhaust(&p);
    if (ship->ship.kind != SHIP_STATION)
        return;
    if (p.hull.face_count == 0 || is_at_the_mouth(ship))
        paint_bay_from_within(&p);
    else if (slot_is_in_sight(ship))
        paint_slot(&p);
}
