#include "games/elite/rules/vitals.h"

#include "games/elite/rules/bubble.h"
#include "games/elite/rules/outfitter.h"
#include "games/elite/rules/travel.h"
#include "games/elite/rules/trumbles.h"

constexpr int FAR_AWAY = 256;
constexpr int PLANET_SURFACE = 37;
constexpr int SUN_SURFACE = 29;

static void charge_shield(Elite *game, uint8_t *shield)
{
    if (*shield < FULL) {
        ++*shield;
        game->energy--;
    }
}

/* A gain that would overflow is lost whole, so energy can rest just short of full. [Main flight
 * loop part 13] */
void vitals_recharge(Elite *game)
{
    if (game->energy >= 128) {
        charge_shield(game, &game->aft_shield);
        charge_shield(game, &game->fore_shield);
    }
    int charged = game->energy + 1 + game->commander.energy_unit;
    if (charged <= FULL)
        game->energy = (uint8_t)charged;
}

/* The square of the distance, from the high bytes alone. [MAS3] */
static int rough_square_distance(Vector v)
{
    int x = abs(v.x) / 256, y = abs(v.y) / 256, z = abs(v.z) / 256;
    return x * x / 256 + y * y / 256 + z * z / 256;
}

void vitals_check_altitude(const Tick *tick)
{
    Elite *game = tick->game;
    const Ship *planet = &game->bubble.ships[PLANET_SLOT];
    if (game->energy <= LOW_ENERGY)
        tick_say(tick, MESSAGE_ENERGY_LOW, 0);
    int square = vector_reach(planet->position) > UINT16_MAX
                     ? FAR_AWAY
                     : rough_square_distance(planet->position);
    game->altitude =
        (uint8_t)(square >= FAR_AWAY ? FULL
                                     : square_root((int64_t)256 * (square - PLANET_SURFACE)));
    if (square <= PLANET_SURFACE)
        vitals_die(tick, DEATH_PLANET, planet);
}

/* [Main flight loop part 15] */
void vitals_check_heat(const Tick *tick)
{
    Elite *game = tick->game;
    const Ship *sun = &game->bubble.ships[SUN_SLOT];
    if (sun->kind != SHIP_SUN || vector_reach(sun->position) > UINT16_MAX) {
        game->cockpit.cabin_heat = 30;
        return;
    }
    int square = rough_square_distance(sun->position);
    if (square <= SUN_SURFACE) {
        vitals_die(tick, DEATH_SUN, sun);
        return;
    }
    game->cockpit.cabin_heat = (uint8_t)(square >= FAR_AWAY ? 31 : 285 - square);
    trumbles_on_heat_check(&game->commander, game->cockpit.cabin_heat);
    if (game->cockpit.cabin_heat >= SCOOPING_HEAT && game->commander.scoops) {
        game->commander.fuel =
            (uint8_t)min_int(game->commander.fuel + (game->helm.speed + 4) / 8, FULL_TANK);
        tick_say(tick, MESSAGE_SCOOPING_FUEL, 0);
    }
}

/* [GetStatusCondition] */
void vitals_update_condition(Elite *game)
{
    int red_below = game->condition == CONDITION_RED ? 160 : 128;
    if (game->phase == PHASE_DOCKED)
        game->condition = CONDITION_DOCKED;
    else if (!bubble_has_company(&game->bubble))
        game->condition = CONDITION_GREEN;
    else
        game->condition = game->energy < red_below ? CONDITION_RED : CONDITION_YELLOW;
}

/* [OUCH] */
static void lose_something(const Tick *tick)
{
    static const Gear fragile[] = {GEAR_ECM, GEAR_SCOOPS, GEAR_BOMB, GEAR_ENERGY_UNIT,
                                   GEAR_DOCKING_COMPUTER};
    Commander *commander = &tick->game->commander;
    if (tick->game->cockpit.message_ticks > 0 || !tick_chance(tick, 11))
        return;
    int choice = tick_between(tick, 0, GOODS + COUNT_OF(fragile) - 1);
    if (choice < GOODS && commander->cargo[choice] > 0) {
        commander->cargo[choice] = 0;
        tick_say(tick, MESSAGE_CARGO_LOST, choice);
    } else if (choice >= GOODS && gear_is_fitted(commander, fragile[choice - GOODS])) {
        gear_remove(commander, fragile[choice - GOODS]);
        tick_say(tick, MESSAGE_GEAR_LOST, (int)fragile[choice - GOODS]);
    }
}

/* [OOPS] */
void vitals_take_blow(const Tick *tick, const Ship *from, int damage, Death cause)
{
    Elite *game = tick->game;
    uint8_t *shield = from->position.z < 0 ? &game->aft_shield : &game->fore_shield;
    int through = damage - *shield;
    *shield = (uint8_t)max_int(-through, 0);
    if (through <= 0)
        return;
    game->energy = (uint8_t)max_int(game->energy - through, 0);
    if (game->energy == 0) {
        vitals_die(tick, cause, from);
        return;
    }
    tick_report(tick, ELITE_CRASHED, from->serial);
    lose_something(tick);
}

/* The bubble stays as it was, so that the picture can show what happened. [DEATH] */
void vitals_die(const Tick *tick, Death cause, const Ship *killer)
{
    Elite *game = tick->game;
    game->phase = PHASE_DEAD;
    game->death = cause;
    game->killer = killer->kind;
    game->deaths++;
    game->countdown = 0;
    travel_play_scene(game, SCENE_DEATH);
    tick_report(tick, ELITE_DIED, (int)cause);
}
