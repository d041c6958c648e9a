#include "games/elite/rules/practice.h"

#include "games/elite/rules/bubble.h"
#include "games/elite/rules/career.h"
#include "games/elite/rules/motion.h"
#include "games/elite/rules/station_check.h"
#include "games/elite/rules/travel.h"

void practice_start_docking(Elite *game, uint32_t seed)
{
    Commander novice = commander_new();
    novice.cash = novice.fuel = novice.missiles = novice.lasers[FACING_FRONT] = 0;
    career_start(game, &novice, seed);
    Events unheard = {};
    Tick tick = {game, dice_from(&game->random), &unheard};
    travel_launch(&tick);
    game->practice = PRACTICE_DOCKING;
    game->scene = SCENE_NONE;
    game->scene_ticks = 0;
    game->helm.speed = 6;
    Vector position = {.x = tick_between(&tick, -500, 500), .z = 3000};
    position.y = tick_between(&tick, -300, 300);
    Axes axes = axes_tidy((Axes){{-position.x / 2, -position.y / 2, -position.z}, {0, UNIT, 0}});
    Ship *station = bubble_place(&game->bubble, SUN_SLOT, station_new(position, axes));
    station->active = false; /* it launches nothing into the way */
    game->bubble.ships[PLANET_SLOT].position = vector_add(position, vector_scale(axes.nose, 2, 1));
}

static void add_pirate(Bubble *bubble, ShipKind kind, Vector position, int roll)
{
    Ship ship = ship_new(kind, position);
    ship.axes = PLAYER_AXES;
    ship.active = true;
    ship.boldness = MAX_BOLDNESS - 1;
    ship.speed = 32;
    ship.pitch = 6;
    ship.roll = (int8_t)roll;
    bubble_add(bubble, ship);
}

/* [PlayDemo] */
void practice_start_combat(Elite *game, uint32_t seed)
{
    Commander pupil = commander_new();
    System lave = commander_system(&pupil);
    pupil.fuel = 0;
    pupil.lasers[FACING_FRONT] = LASER_BEAM;
    pupil.ecm = true;
    pupil.energy_unit = ENERGY_UNIT_EXTRA;
    career_start(game, &pupil, seed);
    travel_enter_system(game, &lave);
    game->phase = PHASE_FLYING;
    game->condition = CONDITION_YELLOW;
    game->practice = PRACTICE_COMBAT;
    game->helm.speed = 0;
    add_pirate(&game->bubble, SHIP_MAMBA, (Vector){-40, 40, 60}, 24);
}

/* The three come over from behind, and take no decisions yet. */
static void fly_past(Elite *game)
{
    Bubble *bubble = &game->bubble;
    Ship *mamba = &bubble->ships[SUN_SLOT + 1], *sidewinder = mamba + 2;
    for (int slot = 0; slot < bubble->count; slot++)
        ship_move(&bubble->ships[slot], &game->helm);
    switch (++game->practice_ticks) {
    case 10:
        mamba->pitch = -18;
        mamba->acceleration = 1;
        add_pirate(bubble, SHIP_KRAIT, (Vector){40, 40, 60}, -64);
        break;
    case 16: add_pirate(bubble, SHIP_SIDEWINDER, (Vector){0, 40, 70}, 0); break;
    case 21: sidewinder->pitch = -64; break;
    case FLY_PAST_TICKS: game->helm.speed = 16; break;
    default: break;
    }
}

static bool has_opponent(const Bubble *bubble)
{
    for (int slot = bubble_first_ship(bubble); slot < bubble->count; slot++)
        if (!ship_is_junk(&bubble->ships[slot]) && bubble->ships[slot].kind != SHIP_MISSILE)
            return true;
    return false;
}

void practice_tick_combat(const Tick *tick, Hands hands)
{
    Elite *game = tick->game;
    if (game->practice_ticks < FLY_PAST_TICKS) {
        fly_past(game);
        return;
    }
    flight_tick(tick, game->practice_won ? (Hands){} : hands);
    if (game->practice_won)
        return;
    game->practice_ticks += game->practice_ticks < INT32_MAX;
    game->practice_won = game->phase == PHASE_FLYING && !has_opponent(&game->bubble);
    if (game->practice_won)
        tick_report(tick, ELITE_PRACTICE_WON, 0);
}

uint32_t practice_score(const Elite *game)
{
    int fired = max_int(game->saved.missiles - game->commander.missiles, 0);
    return (uint32_t)max_int((int)game->practice_ticks - FLY_PAST_TICKS, 0) +
           (uint32_t)(fired * MISSILE_PENALTY_SECONDS * ELITE_TICK_RATE);
}
