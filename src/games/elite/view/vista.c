#include "games/elite/view/vista.h"

#include "games/elite/rules/bubble.h"
#include "games/elite/rules/career.h"
#include "games/elite/rules/motion.h"
#include "games/elite/rules/travel.h"
#include "games/elite/rules/wrecks.h"
#include "games/elite/view/gauges.h"
#include "games/elite/view/stardust.h"

constexpr int NEVER = 1000;
constexpr int STEERING = HOLD_STICKS | HOLD_FASTER | HOLD_SLOWER;

static void clear(Vista *vista, float time)
{
    vista->count = vista->mote_count = 0;
    vista->sky = (Basis){{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    vista->sunlight = vec3_unit((Vec3){-0.75f, 0.45f, -0.42f});
    vista->travelled = vista->velocity = (Vec3){};
    vista->time = time;
    vista->blend = vista->scene_share = 0;
    vista->witchspace = false;
    vista->scene = SCENE_NONE;
    vista->sights = LASER_NONE;
    for (int i = 0; i < ELITE_EVENTS; i++)
        vista->since[i] = NEVER;
}

static Sighting *add(Vista *vista, const Ship *ship, Vec3 position, Basis basis)
{
    int at = vista->count++;
    for (float range = vec3_dot(position, position);
         at > 0 &&
         vec3_dot(vista->objects[at - 1].position, vista->objects[at - 1].position) < range;
         at--)
        vista->objects[at] = vista->objects[at - 1];
    vista->objects[at] = (Sighting){*ship, ship->kind, position, basis, NEVER, NEVER, basis.nose};
    return &vista->objects[at];
}

static Sighting *add_kind(Vista *vista, ShipKind kind, Vec3 position, Basis basis)
{
    Ship ship = ship_new(kind, (Vector){});
    ship.speed = (uint8_t)ship_classes[kind].speed;
    return add(vista, &ship, position, basis);
}

static Basis basis_turned(float yaw, float pitch, float roll)
{
    Basis level = basis_make(vec3_towards(yaw, pitch), vec3_towards(yaw, pitch + PI / 2));
    return basis_make(level.nose, basis_out(&level, (Vec3){sinf(roll), cosf(roll), 0}));
}

static Vec3 seen_between(Vector from, Vector to, Facing facing, float blend)
{
    return vec3_lerp(vec3_of(vector_facing(from, facing)), vec3_of(vector_facing(to, facing)),
                     blend);
}

static Basis basis_between(Axes from, Axes to, Facing facing, float blend)
{
    return basis_make(seen_between(from.nose, to.nose, facing, blend),
                      seen_between(from.roof, to.roof, facing, blend));
}

static void add_wreckage(Vista *vista, float ticks)
{
    for (int i = 0; i < 5; i++) {
        float turn = 2.4f * (float)i;
        Vec3 way = vec3_towards(0.42f * sinf(turn), 0.26f * cosf(turn));
        Sighting *piece = add_kind(vista, i % 2 ? SHIP_CANISTER : SHIP_PLATE,
                                   vec3_scale(way, 270 + (6 + (float)i) * ticks),
                                   basis_turned(turn + ticks / 9, ticks / 13, turn));
        int counter = CLOUD_START + 4 + 4 * (int)ticks;
        if (i % 2 == 0 && counter > UINT8_MAX)
            piece->position.z = -1;
        piece->ship.fate = i % 2 ? FATE_WHOLE : FATE_EXPLODING;
        piece->ship.cloud = (uint8_t)counter;
        piece->ship.cloud_seeds = hash_scatter((uint32_t)i + 1);
    }
}

static void add_bubble(Vista *vista, const Elite *game, const Elite *next,
                       const Spectacle *spectacle)
{
    Facing facing = game->cockpit.facing;
    for (const Ship *ship = game->bubble.ships; ship < game->bubble.ships + game->bubble.count;
         ship++) {
        const Ship *then = next == game ? nullptr : bubble_find(&next->bubble, ship->serial);
        then = then && then->kind == ship->kind ? then : ship;
        Sighting *seen =
            add(vista, ship, seen_between(ship->position, then->position, facing, vista->blend),
                basis_between(ship->axes, then->axes, facing, vista->blend));
        seen->shape = bubble_shape_of(&game->bubble, ship);
        seen->since_fired =
            (float)(spectacle->ticks - spectacle->ships[ship->serial].fired) + vista->blend;
        seen->since_struck =
            (float)(spectacle->ticks - spectacle->ships[ship->serial].struck) + vista->blend;
        seen->heading = basis_out(&vista->sky, spectacle->ships[ship->serial].heading);
        seen->hit = spectacle->ships[ship->serial].hit == spectacle->ships[ship->serial].fired;
    }
}

/* The game itself, if the next tick would end or interrupt the flight. */
static const Elite *predict(Elite *next, const Elite *game, Hands hands)
{
    Events unheard;
    unheard.count = 0;
    *next = *game;
    hands.held &= STEERING;
    career_tick(next, elite_command(hands, (Order){}), &unheard);
    return next->phase == PHASE_FLYING && next->scene == SCENE_NONE && game->countdown != 1 ? next
                                                                                            : game;
}

void vista_of_flight(Vista *vista, const Elite *game, const Spectacle *spectacle, Hands hands,
                     float blend)
{
    Elite room;
    bool flying = game->phase == PHASE_FLYING && game->scene == SCENE_NONE;
    const Elite *next = flying && blend > 0 ? predict(&room, game, hands) : game;
    Helm helm = next == game ? (Helm){} : next->helm;
    Facing facing = game->cockpit.facing;
    clear(vista, (float)(spectacle->ticks % (1U << 20)) + blend);
    vista->blend = blend;
    vista->system = commander_system(&game->commander);
    vista->witchspace = game->bubble.witchspace;
    vista->scene = game->scene;
    vista->sights = flying ? game->commander.lasers[facing] : LASER_NONE;
    for (int i = 0; i < ELITE_EVENTS; i++)
        vista->since[i] = (float)(spectacle->ticks - spectacle->last[i]) + blend;

    vista->sky = basis_between(spectacle->sky, spectacle_next_sky(spectacle, &helm), facing, blend);
    vista->sunlight = basis_out(&vista->sky, spectacle->sunlight);
    vista->velocity = basis_in(
        &vista->sky, vec3_of(vector_facing((Vector){0, 0, flying ? game->helm.speed : 0}, facing)));
    vista->travelled = vec3_add(spectacle->travelled, vec3_scale(vista->velocity, blend));
    vista->mote_count = MOTES;
    for (int i = 0; i < MOTES; i++)
        vista->motes[i] =
            vec3_lerp(spectacle->motes[i], mote_moved(spectacle->motes[i], &helm, facing), blend);

    float ticks = (float)(scene_length(game->scene) - game->scene_ticks) + blend;
    vista->scene_share =
        game->scene == SCENE_NONE ? 0 : ramp(ticks, 0, (float)scene_length(game->scene));
    if (game->phase == PHASE_DEAD)
        add_wreckage(vista, min_float(vista->since[ELITE_DIED], NEVER));
    else if (game->scene == SCENE_POD)
        add_kind(vista, SHIP_COBRA, (Vec3){0, 0.2f * ticks * ticks - 50, 120 + 50 * ticks},
                 basis_turned(0, ticks / 16, ticks / 40));
    else
        add_bubble(vista, game, next, spectacle);
}

static void add_planet(Vista *vista, const System *system, Vec3 position, float seconds)
{
    clear(vista, seconds * ELITE_TICK_RATE);
    vista->system = *system;
    add_kind(vista, SHIP_PLANET, position, basis_turned(2.6f + seconds / 5, 0.5f, 0.4f));
}

void vista_of_planet(Vista *vista, const System *system, float seconds)
{
    add_planet(vista, system, (Vec3){0, 0, 3.9f * UNIT}, seconds);
}

void vista_of_station(Vista *vista, const System *system, float seconds)
{
    add_planet(vista, system, (Vec3){0.6f * UNIT, -0.85f * UNIT, 1.9f * UNIT}, seconds);
    Basis basis = basis_turned(PI + 0.62f, -0.2f, seconds / 4);
    add_kind(vista, SHIP_STATION, (Vec3){130, 30, 1080}, basis)->shape =
        system->tech >= DODO_TECH ? SHIP_DODO : SHIP_STATION;
    /* A ship comes in, time and again. */
    float away = 1100 * (1 - ramp(fmodf(seconds + 6, 11), 0, 10));
    if (away > 170) {
        Vec3 place =
            vec3_add(basis_out(&basis, (Vec3){0, 0, away}),
                     (Vec3){130 - away * away / 9000, 30 - away * away / 7000, 1080 + away / 4});
        add_kind(vista, SHIP_ADDER, place,
                 basis_make(vec3_scale(basis.nose, -1),
                            vec3_lerp(basis.side, (Vec3){0, 1, 0}, ramp(away, 200, 600))));
    }
}

void vista_of_ship(Vista *vista, ShipKind kind, float distance, float seconds)
{
    clear(vista, seconds * ELITE_TICK_RATE);
    Basis tilt = basis_turned(0, 0.55f, 0),
          spun = basis_turned(3.8f + seconds / 2, 0, 0.15f * sinf(seconds));
    add_kind(vista, kind, (Vec3){0, 0, distance},
             basis_make(basis_out(&tilt, spun.nose), basis_out(&tilt, spun.roof)));
}

void vista_add_horizon(Vista *vista, const System *system)
{
    vista->system = *system;
    add_kind(vista, SHIP_PLANET, (Vec3){0.55f * UNIT, -1.3f * UNIT, 1.75f * UNIT}, vista->sky);
}

const Sighting *vista_find(const Vista *vista, ShipKind kind)
{
    for (int i = 0; i < vista->count; i++)
        if (vista->objects[i].ship.kind == kind)
            return &vista->objects[i];
    return nullptr;
}

bool vista_is_tunnel(const Vista *vista)
{
    return vista->scene == SCENE_LAUNCH || vista->scene == SCENE_DOCKING ||
           vista->scene == SCENE_HYPERSPACE;
}
