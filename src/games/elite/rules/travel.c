#include "games/elite/rules/travel.h"

#include "games/elite/rules/bubble.h"
#include "games/elite/rules/encounters.h"
#include "games/elite/rules/market.h"
#include "games/elite/rules/station_check.h"
#include "games/elite/rules/trumbles.h"

#include <string.h>

constexpr int STRIDE = 65536;
constexpr int MISJUMP_FROM = 253;
constexpr int GALACTIC_TICKS = 7;
constexpr int LAUNCH_SPEED = 12;

int scene_length(SetPiece scene)
{
    static const int ticks[SCENE_KINDS] = {[SCENE_LAUNCH] = 13,
                                           [SCENE_DOCKING] = 10,
                                           [SCENE_HYPERSPACE] = 16,
                                           [SCENE_POD] = 22,
                                           [SCENE_DEATH] = LONGEST_SCENE};
    return ticks[scene];
}

void travel_play_scene(Elite *game, SetPiece scene)
{
    game->scene = scene;
    game->scene_ticks = (uint8_t)scene_length(scene);
}

/* Empties the bubble and clears the cockpit. Shields, energy and the roll stick are untouched.
 * [RES2] */
static void travel_reset(Elite *game)
{
    game->bubble = (Bubble){.serials = game->bubble.serials};
    game->cockpit = (Cockpit){.lock = NO_LOCK};
    game->helm.pitch_stick = game->helm.pitch_rate = 0;
    game->helm.speed = 3;
}

/* [DOENTRY] */
void travel_berth(Elite *game)
{
    travel_reset(game);
    game->phase = PHASE_DOCKED;
    game->condition = CONDITION_DOCKED;
    game->energy = game->fore_shield = game->aft_shield = game->altitude = FULL;
    game->countdown = 0;
}

static void add_planet(Elite *game, Vector position, int tech)
{
    bubble_place(&game->bubble, PLANET_SLOT, planet_new(position));
    game->bubble.dodo = tech >= DODO_TECH;
}

bool planet_has_crater(int tech)
{
    return (tech - 1) & 2;
}

/* [TT110] */
void travel_launch(const Tick *tick)
{
    Elite *game = tick->game;
    travel_reset(game);
    add_planet(game, (Vector){0, 0, STRIDE}, commander_system(&game->commander).tech);
    bubble_place(
        &game->bubble, SUN_SLOT,
        station_new((Vector){0, 0, -256}, (Axes){{0, 0, UNIT}, {0, UNIT, 0}, {UNIT, 0, 0}}));
    game->helm.speed = LAUNCH_SPEED;
    game->commander.legal |= (uint8_t)commander_contraband(&game->commander);
    game->phase = PHASE_FLYING;
    game->condition = CONDITION_GREEN;
    game->covered = false;
    travel_play_scene(game, SCENE_LAUNCH);
    tick_report(tick, ELITE_LAUNCHED, 0);
}

/* Docking in the seven ticks of a galactic jump finds the new galaxy's market. */
static void come_aboard(const Tick *tick, SetPiece scene)
{
    Elite *game = tick->game;
    if (game->countdown > 0 && game->destination == game->commander.system)
        market_renew(&game->commander, commander_system(&game->commander).economy,
                     dice_roll(tick->dice));
    travel_berth(game);
    if (!game->practice)
        game->dispatch = (uint8_t)missions_on_docking(&game->commander);
    travel_play_scene(game, scene);
}

void travel_dock(const Tick *tick)
{
    come_aboard(tick, SCENE_DOCKING);
    tick->game->dockings++;
    tick_report(tick, ELITE_DOCKED, 0);
}

/* [ESCAPE] */
Verdict travel_eject(const Tick *tick)
{
    Commander *commander = &tick->game->commander;
    if (!commander->pod || tick->game->bubble.witchspace)
        return commander->pod ? IN_WITCHSPACE : NOT_FITTED;
    memset(commander->cargo, 0, sizeof commander->cargo);
    commander->pod = false;
    commander->legal = 0;
    commander->fuel = FULL_TANK;
    trumbles_on_ejecting(commander, tick->dice);
    come_aboard(tick, SCENE_POD);
    tick_report(tick, ELITE_EJECTED, 0);
    return DONE;
}

/* A carry left over from halving the legal status really does move the planet. [SOLAR] */
void travel_enter_system(Elite *game, const System *system)
{
    const uint16_t *seeds = system->seeds.at;
    int strides = 3 + (seeds[0] >> 8 & 3) + game->commander.legal % 2,
        offset = strides / 2 * STRIDE;
    travel_reset(game);
    game->commander.legal /= 2;
    add_planet(game, (Vector){offset, offset, strides * STRIDE}, system->tech);
    Vector sun = {(seeds[2] >> 8 & 3) * 65792, offset, -((seeds[1] >> 8 & 7) | 1) * STRIDE};
    bubble_place(&game->bubble, SUN_SLOT, ship_new(SHIP_SUN, sun));
}

static int fuel_needed(const Commander *commander, int number)
{
    return place_distance(commander_place(commander),
                          galaxy_system(commander->galaxy, number).place);
}

/* [hyp] */
Verdict hyperspace_verdict(const Elite *game)
{
    int distance = fuel_needed(&game->commander, game->selected);
    if (game->countdown > 0)
        return ALREADY_COUNTING;
    if (distance == 0 || distance > game->commander.fuel)
        return distance == 0 ? NO_DESTINATION : OUT_OF_RANGE;
    return game->phase == PHASE_FLYING ? DONE : NOT_IN_FLIGHT;
}

static void start_countdown(const Tick *tick, int ticks)
{
    tick->game->destination = tick->game->selected;
    tick->game->countdown = (uint8_t)ticks;
    tick_report(tick, ELITE_COUNTING, ticks);
}

Verdict hyperspace_start(const Tick *tick)
{
    Verdict verdict = hyperspace_verdict(tick->game);
    if (verdict == DONE)
        start_countdown(tick, COUNTDOWN_TICKS);
    return verdict;
}

/* The ship is in the new galaxy at once; the countdown ends in a jump of no distance. [Ghy] */
Verdict hyperspace_start_galactic(const Tick *tick)
{
    Elite *game = tick->game;
    Commander *commander = &game->commander;
    if (!commander->galactic_drive)
        return NOT_FITTED;
    if (game->phase != PHASE_FLYING || game->countdown > 0)
        return game->countdown > 0 ? ALREADY_COUNTING : NOT_IN_FLIGHT;
    commander->galactic_drive = false;
    commander->legal = 0;
    commander->galaxy = (uint8_t)((commander->galaxy + 1) % GALAXIES);
    game->selected = (uint8_t)galaxy_nearest(commander->galaxy, (Place){96, 96});
    System system = galaxy_system(commander->galaxy, game->selected);
    commander_move_to(commander, &system);
    game->cockpit.facing = FACING_FRONT;
    game->covered = false;
    start_countdown(tick, GALACTIC_TICKS);
    tick_say(tick, MESSAGE_GALACTIC, 0);
    return DONE;
}

/* [MJP] */
static void fall_into_witchspace(const Tick *tick)
{
    Elite *game = tick->game;
    travel_reset(game);
    game->bubble.witchspace = true;
    game->covered = false;
    game->commander.y ^= MISJUMP_BITS;
    for (int pair = 0; pair < 3; pair++)
        encounters_add_thargoids(tick);
}

/* [TT18] */
void hyperspace_count_down(const Tick *tick)
{
    Elite *game = tick->game;
    Commander *commander = &game->commander;
    if (game->countdown == 0 || --game->countdown > 0)
        return;
    commander->fuel =
        (uint8_t)max_int(commander->fuel - fuel_needed(commander, game->destination), 0);
    if (dice_roll(tick->dice) >= MISJUMP_FROM) {
        fall_into_witchspace(tick);
    } else {
        System system = galaxy_system(commander->galaxy, game->destination);
        commander_move_to(commander, &system);
        market_renew(commander, system.economy, dice_roll(tick->dice));
        trumbles_on_arrival(commander, tick->dice);
        travel_enter_system(game, &system);
    }
    if (!game->covered)
        travel_play_scene(game, SCENE_HYPERSPACE);
    tick_report(tick, ELITE_ARRIVED, 0);
}

int hyperspace_number_shown(const Elite *game)
{
    return min_int((game->countdown + 4) / 5, 15);
}

static bool blocks_jump(const Ship *body)
{
    return body->position.z >= 0 && vector_reach(body->position) < 2 * STRIDE;
}

Verdict jump_verdict(const Bubble *bubble)
{
    if (bubble->witchspace)
        return IN_WITCHSPACE;
    if (bubble_has_station(bubble))
        return STATION_NEAR;
    if (bubble_has_company(bubble))
        return SHIPS_NEAR;
    return blocks_jump(&bubble->ships[PLANET_SLOT]) ? PLANET_NEAR
           : blocks_jump(&bubble->ships[SUN_SLOT])  ? SUN_NEAR
                                                    : DONE;
}

/* What is behind recedes twice as fast, and junk comes along. [WARP] */
Verdict jump_within_system(const Tick *tick)
{
    Elite *game = tick->game;
    Verdict verdict = jump_verdict(&game->bubble);
    if (verdict != DONE)
        return verdict;
    for (int slot = PLANET_SLOT; slot <= SUN_SLOT; slot++) {
        int32_t *z = &game->bubble.ships[slot].position.z;
        *z = max_int(*z >= STRIDE ? *z - STRIDE
                     : *z >= 0    ? -*z - STRIDE
                                  : *z - 2 * STRIDE,
                     -FARTHEST);
    }
    /* So encounters are rolled at the end of this very tick. */
    game->cockpit.counter = 1;
    game->cockpit.raid_delay = 0;
    game->covered = false;
    tick_report(tick, ELITE_JUMPED, 0);
    return DONE;
}
