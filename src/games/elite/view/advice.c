#include "games/elite/view/advice.h"

#include "games/elite/almanac.h"
#include "games/elite/rules/bubble.h"
#include "games/elite/rules/docking.h"
#include "games/elite/rules/market.h"
#include "games/elite/rules/travel.h"
#include "games/elite/view/desk.h"

constexpr int LEESTI = 55;

static bool is_about_to_ram(const Ship *ship)
{
    Vector at = ship->position;
    if (ship_is_body(ship))
        return ship->kind == SHIP_PLANET && at.z > 0 && vector_length(at) < 3 * UNIT / 2;
    return ship->fate == FATE_WHOLE && at.z > 0 && at.z < 5000 && abs(at.x) < 500 &&
           abs(at.y) < 500;
}

static bool is_nearing_station(const Bubble *bubble, int range)
{
    Vector station = bubble->ships[SUN_SLOT].position;
    return bubble_has_station(bubble) && station.z > 0 && vector_length(station) < range;
}

const char *advice_danger(const Elite *game)
{
    const Bubble *bubble = &game->bubble;
    if (game->phase != PHASE_FLYING || game->scene != SCENE_NONE)
        return "the ship is not under way";
    if (bubble_count_hostile(bubble) > 0)
        return "a hostile ship is near";
    if (game->cockpit.cabin_heat > FULL / 2)
        return "the cabin is hot";
    if (!game->cockpit.autopilot && is_nearing_station(bubble, DOCKING_RANGE))
        return "the station is close";
    for (int slot = 0; slot < bubble->count && !game->cockpit.autopilot; slot++)
        if (is_about_to_ram(&bubble->ships[slot]))
            return slot == PLANET_SLOT ? "the planet is close" : "something is dead ahead";
    return nullptr;
}

static bool is_at_lave(const Commander *commander)
{
    return commander->galaxy == 0 && commander->system == LAVE;
}

bool advice_trip_is_done(const Elite *game, Event event)
{
    bool moving_on =
        event.kind == ELITE_LAUNCHED || (event.kind == ELITE_TRADED && event.subject == ORDER_BUY);
    return !is_at_lave(&game->commander) &&
           (moving_on || (hold_used(&game->commander) == 0 && game->commander.fuel == FULL_TANK));
}

static Step step(const Binding *key, const char *text)
{
    return (Step){line_of("%s", text), key};
}

static Step step_in_station(const Elite *game)
{
    if (!is_at_lave(&game->commander) && hold_used(&game->commander) > 0)
        return step(&tab_keys[TAB_MARKET], "You made it. Sell your cargo in the Market.");
    if (!is_at_lave(&game->commander))
        return step(&tab_keys[TAB_EQUIP], "Fill the tank in Equip, and the galaxy is yours.");
    if (hold_used(&game->commander) == 0)
        return step(&tab_keys[TAB_MARKET], "Lave is a farming world, so Food is cheap. Buy some in "
                                           "the Market, and keep 5 Cr for docking.");
    if (hyperspace_verdict(game) != NOT_IN_FLIGHT)
        return (Step){line_of("Industrial worlds pay more for food. Pick %s on the Local chart: it "
                              "is near, and law-abiding.",
                              galaxy_system(0, LEESTI).name),
                      &tab_keys[TAB_LOCAL]};
    return step(&tab_keys[TAB_FLY], "You have a cargo and a destination. Launch.");
}

/* Those beyond the scanner can do no harm. */
static int count_threats(const Bubble *bubble)
{
    int count = 0;
    for (const Ship *ship = bubble->ships; ship < bubble->ships + bubble->count; ship++)
        count += ship_is_hostile(ship) && ship->kind != SHIP_MISSILE && radar_sees(ship);
    return count;
}

static Step step_in_fight(const Elite *game, int threats)
{
    const Bubble *bubble = &game->bubble;
    if (threats > 1)
        return (Step){line_of("%d pirates are too many for a new ship. Run for the planet at full "
                              "speed, weaving as you go.",
                              threats),
                      &elite_bindings[FLY_FASTER]};
    bool ahead = false;
    for (const Ship *ship = bubble->ships; ship < bubble->ships + bubble->count; ship++)
        ahead |= ship_is_hostile(ship) &&
                 ship->position.z > 2 * max_int(abs(ship->position.x), abs(ship->position.y));
    if (game->cockpit.lock != NO_LOCK)
        return step(&elite_bindings[FLY_MISSILE], "The missile has its target. Fire it.");
    if (!ahead)
        return step(
            &elite_bindings[FLY_CLIMB],
            "A pirate! To fight, roll until its red arrow is above you, then raise the nose.");
    if (game->commander.missiles > 0 && !game->cockpit.missile_armed)
        return step(&elite_bindings[FLY_MISSILE],
                    "Arm a missile. It locks on when the pirate crosses the sights.");
    return step(&elite_bindings[FLY_FIRE],
                "Put the pirate in the sights, and fire in bursts to keep the laser cool.");
}

static Step step_in_flight(const Elite *game, bool fast)
{
    const Bubble *bubble = &game->bubble;
    Vector planet = bubble->ships[PLANET_SLOT].position;
    if (bubble->witchspace && game->countdown > 0)
        return step(&elite_bindings[FLY_FASTER],
                    "Run at full speed, and weave, until the drive takes you out.");
    if (bubble->witchspace && hyperspace_verdict(game) == DONE)
        return step(
            &elite_bindings[FLY_HYPERSPACE],
            "A rare misjump has left you among Thargoids. Start the drive again, or rewind.");
    if (game->countdown > 0)
        return step(nullptr, "While the drive counts down, try steering. To turn, roll your goal "
                             "above you, then raise the nose.");
    if (is_at_lave(&game->commander) || bubble->witchspace)
        return hyperspace_verdict(game) == DONE
                   ? step(&elite_bindings[FLY_HYPERSPACE], "Start the hyperspace drive.")
                   : step(&elite_bindings[FLY_SCREENS],
                          "Pick a system inside the circle on the Local chart.");
    if (bubble_has_station(bubble) && (bubble->ships[SUN_SLOT].roles & ROLE_HOSTILE))
        return step(&elite_bindings[FLY_SCREENS],
                    "The station is closed to you now. Pick another system, or rewind.");
    if (game->cockpit.autopilot)
        return step(&elite_bindings[FLY_JUMP],
                    "Sit back and watch how it is done, or dock at once.");
    if (is_nearing_station(bubble, DOCKING_RANGE / 6) && docking_fault(game) != DEATH_STATION_ANGLE)
        return step(&elite_bindings[FLY_SLOWER],
                    "Go in at speed 4 or less, with the slot level and in the sights.");
    if (bubble_has_station(bubble) && game->cockpit.hired)
        return step(&elite_bindings[FLY_AUTOPILOT],
                    "The docking computer is paid for. Engage it, or dock by hand.");
    if (bubble_has_station(bubble))
        return step(&elite_bindings[FLY_AUTOPILOT], "Hire the station's docking computer for 5 Cr, "
                                                    "or follow the compass and dock by hand.");
    int threats = count_threats(bubble);
    if (threats > 0)
        return step_in_fight(game, threats);
    if (planet.z < 3 * max_int(abs(planet.x), abs(planet.y)))
        return step(
            &elite_bindings[FLY_CLIMB],
            "Head for the planet: roll until its marker is above the sights, then raise the nose.");
    if (jump_verdict(bubble) == DONE)
        return step(&elite_bindings[FLY_JUMP],
                    "No ship is near, so you can jump towards the planet.");
    if (game->helm.speed < TOP_SPEED && vector_length(planet) > 2 * UNIT)
        return step(&elite_bindings[FLY_FASTER], "Fly the rest of the way, at full speed.");
    if (bubble_count_hostile(bubble) > 0)
        return step(
            nullptr,
            "The pirates are off the scanner. Hold this course until the station is in range.");
    if (vector_length(planet) <= 2 * UNIT)
        return step(&elite_bindings[FLY_SLOWER],
                    "Slow down here, clear of the planet. The station will come round.");
    return fast ? step(nullptr, "Time is running fast, and will slow by itself.")
                : step(&elite_bindings[FLY_TIME],
                       "Let time run fast until the station is in range.");
}

Step advice_step(const Elite *game, bool fast)
{
    return game->phase == PHASE_DOCKED ? step_in_station(game) : step_in_flight(game, fast);
}

bool advice_is_stranded(const Elite *game)
{
    const Commander *commander = &game->commander;
    if (!game->bubble.witchspace || commander->galactic_drive || game->countdown > 0)
        return false;
    System chart[SYSTEMS];
    galaxy_chart(commander->galaxy, chart);
    return planner_fuel_to_leave(chart, commander_place(commander)) > commander->fuel;
}
