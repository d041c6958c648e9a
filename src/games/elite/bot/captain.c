#include "games/elite/bot/captain.h"

#include "games/elite/bot/aim.h"
#include "games/elite/planner.h"
#include "games/elite/rules/bubble.h"
#include "games/elite/rules/career.h"

#include "games/elite/rules/outfitter.h"
#include "games/elite/rules/travel.h"
#include "games/elite/rules/weapons.h"

#include <limits.h>

constexpr int WORKING_CAPITAL = 15000;
constexpr int PATIENCE = 1800;
constexpr int ORBIT = 42000;

static Order sell_cargo(const Commander *commander)
{
    for (int good = 0; good < GOODS; good++)
        if (commander->cargo[good] > 0)
            return (Order){ORDER_SELL, good, commander->cargo[good]};
    return (Order){};
}

static Order shop(const Commander *commander, const System *here)
{
    static const Gear wishes[] = {GEAR_LARGE_BAY,   GEAR_BEAM_LASER,       GEAR_ECM,
                                  GEAR_ENERGY_UNIT, GEAR_DOCKING_COMPUTER, GEAR_MILITARY_LASER,
                                  GEAR_MISSILE};
    int64_t cash = commander->cash;
    if (commander->fuel < FULL_TANK && cash >= gear_price(commander, GEAR_FUEL))
        return (Order){ORDER_EQUIP, GEAR_FUEL};
    for (const Gear *gear = wishes; gear < wishes + COUNT_OF(wishes); gear++) {
        bool wanted = gear_laser(*gear) ? gear_laser(*gear) > commander->lasers[FACING_FRONT]
                                        : !gear_is_fitted(commander, *gear);
        if (wanted && here->tech >= gear_tech(*gear) &&
            cash >= gear_price(commander, *gear) + WORKING_CAPITAL)
            return (Order){ORDER_EQUIP, (int)*gear, FACING_FRONT};
    }
    return (Order){};
}

/* The most profit, less fuel, with a liking for law, good shops and fuel to spare for a misjump.
 * The present system if none is in range. */
static int choose_destination(const Commander *commander)
{
    System chart[SYSTEMS];
    galaxy_chart(commander->galaxy, chart);
    Purse purse = planner_purse(commander);
    int best = commander->system, most = INT_MIN,
        reserve = planner_fuel_to_leave(chart, (Place){commander->x, commander->y ^ MISJUMP_BITS});
    for (const System *there = chart; there < chart + SYSTEMS; there++) {
        int distance = place_distance(commander_place(commander), there->place);
        if (distance == 0 || distance > commander->fuel)
            continue;
        int profit = planner_cargo(&purse, there).profit;
        int merit = (profit + 200) * (there->government + 2) - 16 * distance + 20 * there->tech;
        merit /= commander->fuel - distance < reserve ? 4 : 1;
        if (merit > most) {
            most = merit;
            best = there->number;
        }
    }
    return best;
}

static Order buy_cargo(const Elite *game)
{
    Purse purse = planner_purse(&game->commander);

    System there = galaxy_system(game->commander.galaxy, game->selected);
    Manifest manifest = planner_cargo(&purse, &there);
    for (int good = 0; good < GOODS; good++)
        if (manifest.amounts[good] > 0)
            return (Order){ORDER_BUY, good, manifest.amounts[good]};
    return (Order){ORDER_LAUNCH};
}

static Order do_chores(Captain *captain, const Elite *game)
{
    System here = commander_system(&game->commander);
    Order order;
    switch (captain->chore) {
    case CHORE_SELL: order = sell_cargo(&game->commander); break;
    case CHORE_EQUIP: order = shop(&game->commander, &here); break;
    case CHORE_PLAN:
        captain->chore++;
        return (Order){ORDER_SELECT, choose_destination(&game->commander)};
    default: return buy_cargo(game);
    }
    captain->chore += order.kind == ORDER_NONE;
    return order;
}

static unsigned throttle_to(const Helm *helm, int speed)
{
    return helm->speed < speed ? HOLD_FASTER : helm->speed > speed ? HOLD_SLOWER : 0U;
}

/* The nearest ship that is attacking, or null. */
static const Ship *choose_enemy(const Bubble *bubble)
{
    const Ship *nearest = nullptr;
    for (const Ship *ship = &bubble->ships[bubble_first_ship(bubble)];
         ship < bubble->ships + bubble->count; ship++)
        if (ship_is_hostile(ship) && ship->kind != SHIP_MISSILE &&
            (!nearest || vector_reach(ship->position) < vector_reach(nearest->position)))
            nearest = ship;
    return nearest;
}

static Hands fight(const Elite *game, const Ship *enemy)
{
    Hands hands = aim_at(enemy->position);
    int range = vector_reach(enemy->position);
    bool ahead = enemy->position.z > 0 && enemy->position.z == range;
    hands.held = throttle_to(&game->helm, !ahead ? 12 : range > 3000 ? 30 : range > 1200 ? 14 : 4);
    if (weapons_in_sights(&game->bubble, enemy, FACING_FRONT)) {
        hands.held |= HOLD_FIRE;
        if (game->fore_shield < FULL / 3)
            hands.held |= HOLD_ARM | HOLD_MISSILE;
    }
    return hands;
}

/* It waits above the planet until the station comes round. */
static Hands make_for_planet(const Elite *game)
{
    Vector planet = game->bubble.ships[PLANET_SLOT].position;
    Hands hands = aim_at(planet);
    hands.held = throttle_to(&game->helm, vector_length(planet) > ORBIT ? TOP_SPEED : 1);
    if (planet.z > 8 * (abs(planet.x) + abs(planet.y)) && game->cockpit.counter % 16 == 0 &&
        jump_verdict(&game->bubble) == DONE)
        hands.held |= HOLD_JUMP;
    return hands;
}

static Hands fly(Captain *captain, const Elite *game)
{
    const Bubble *bubble = &game->bubble;
    const Ship *enemy = choose_enemy(bubble);
    /* With no way out of witchspace, only losing leads back to the last station. */
    if (bubble->witchspace) {
        Hands hands = enemy ? fight(game, enemy) : aim_rates(0, 0);
        hands.held &= game->countdown > 0 ? ~0U : HOLD_FASTER | HOLD_SLOWER;
        return hands;
    }
    if (game->countdown > 0)
        return aim_rates(6, 3);
    if (!bubble_has_station(bubble)) {
        Hands hands = enemy ? fight(game, enemy) : make_for_planet(game);
        hands.held |= game->cockpit.autopilot ? HOLD_MANUAL : 0U;
        return hands;
    }
    if (!game->cockpit.autopilot)
        return (Hands){HOLD_AUTOPILOT};
    return (Hands){enemy || ++captain->autopilot_ticks > PATIENCE ? HOLD_JUMP : 0U};
}

Command captain_command(Captain *captain, const Elite *game)
{
    if (game->scene != SCENE_NONE)
        return (Command){};
    if (game->phase == PHASE_DOCKED)
        return elite_command((Hands){}, do_chores(captain, game));
    if (game->phase == PHASE_DEAD)
        return elite_command((Hands){}, (Order){ORDER_GO_ON});
    captain->chore = CHORE_SELL;
    captain->autopilot_ticks *= game->cockpit.autopilot;
    Order order = {};
    if (game->selected != game->commander.system && hyperspace_verdict(game) == DONE)
        order.kind = ORDER_HYPERSPACE;
    else if (game->bubble.witchspace && game->countdown == 0)
        order = (Order){ORDER_SELECT, choose_destination(&game->commander)};
    Hands hands = order.kind == ORDER_HYPERSPACE ? (Hands){} : fly(captain, game);
    if (game->commander.ecm && bubble_has_incoming_missile(&game->bubble))
        hands.held |= HOLD_ECM;
    return elite_command(hands, order);
}
