#include "games/elite/view/spectacle.h"

#include "games/elite/rules/market.h"
#include "games/elite/rules/motion.h"
#include "games/elite/view/gauges.h"
#include "games/elite/view/stardust.h"

constexpr int LONG_AGO = 1000;

Basis basis_make(Vec3 nose, Vec3 roof)
{
    Vec3 side = vec3_unit(vec3_cross(roof, nose));
    nose = vec3_unit(nose);
    return (Basis){side, vec3_cross(nose, side), nose};
}

/* Near a station there is no sun, so the light comes from over the pilot's shoulder. */
static void reset_sky(Spectacle *spectacle)
{
    spectacle->sky = (Axes){{0, 0, UNIT}, {0, UNIT, 0}, {UNIT, 0, 0}};
    spectacle->sunlight = vec3_unit((Vec3){-0.75f, 0.45f, -0.5f});
}

void spectacle_start(Spectacle *spectacle, const Elite *game)
{
    *spectacle = (Spectacle){.ticks = LONG_AGO, .random = game->random};
    reset_sky(spectacle);
    for (int i = 0; i < MOTES; i++)
        spectacle->motes[i] = mote_scattered(&spectacle->random);
}

Axes spectacle_next_sky(const Spectacle *spectacle, const Helm *helm)
{
    Ship sky = {.axes = spectacle->sky};
    ship_move(&sky, helm);
    return sky.axes;
}

static void note_event(Spectacle *spectacle, Event event)
{
    uint32_t now = spectacle->last[event.kind] = spectacle->ticks;
    uint8_t serial = (uint8_t)event.subject;
    switch ((EliteEvent)event.kind) {
    case ELITE_STRUCK: spectacle->ships[serial].struck = now; break;
    case ELITE_SHOT_AT: spectacle->ships[serial].fired = now; break;
    case ELITE_HIT: spectacle->ships[serial].fired = spectacle->ships[serial].hit = now; break;
    case ELITE_LAUNCHED:
    case ELITE_ARRIVED: reset_sky(spectacle); break;
    default: break;
    }
}

static void drift(Spectacle *spectacle, const Elite *game)
{
    Axes turned = spectacle_next_sky(spectacle, &game->helm);
    Basis sky = basis_make(vec3_of(turned.nose), vec3_of(turned.roof));
    spectacle->sky = spectacle->ticks % 16 == 0 ? axes_tidy(turned) : turned;
    Vec3 moved = vec3_add(spectacle->travelled, basis_in(&sky, (Vec3){0, 0, game->helm.speed}));
    spectacle->travelled =
        (Vec3){wrap_float(moved.x, DUST_PERIOD), wrap_float(moved.y, DUST_PERIOD),
               wrap_float(moved.z, DUST_PERIOD)};
    const Ship *sun = &game->bubble.ships[SUN_SLOT];
    if (sun->kind == SHIP_SUN)
        spectacle->sunlight = vec3_unit(vec3_lerp(
            spectacle->sunlight, basis_in(&sky, vec3_unit(vec3_of(sun->position))), 0.05f));
    for (const Ship *ship = game->bubble.ships; ship < game->bubble.ships + game->bubble.count;
         ship++) {
        Vec3 *heading = &spectacle->ships[ship->serial].heading;
        *heading = vec3_lerp(*heading, basis_in(&sky, vec3_unit(vec3_of(ship->axes.nose))), 0.12f);
    }
    for (Vec3 *mote = spectacle->motes; mote < spectacle->motes + MOTES; mote++) {
        *mote = mote_moved(*mote, &game->helm, game->cockpit.facing);
        mote_renew(mote, &game->helm, game->cockpit.facing, &spectacle->random);
    }
}

void spectacle_tick(Spectacle *spectacle, const Elite *game, Command command, const Events *events)
{
    spectacle->ticks++;
    spectacle->hands = command_hands(command);
    spectacle->order = command.verb ? command.verb : spectacle->order;
    for (int i = 0; i < events->count; i++)
        note_event(spectacle, events->list[i]);
    Order order = command_order(command);
    if (order.kind == ORDER_BUY && spectacle->last[ELITE_TRADED] == spectacle->ticks)
        spectacle->paid[order.subject] = (uint16_t)market_price(
            order.subject, commander_system(&game->commander).economy, game->commander.fluctuation);
    if (game->phase == PHASE_FLYING && game->scene == SCENE_NONE)
        drift(spectacle, game);
}
