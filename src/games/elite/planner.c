#include "games/elite/planner.h"

#include "games/elite/rules/docking.h"
#include "games/elite/rules/market.h"

#include <limits.h>
#include <stdlib.h>

/* More than any route's count of jumps or tenths of fuel, so one cost can hold both. */
enum { FIRST_CONCERN = SYSTEMS * FULL_TANK };

bool planner_can_jump(const System *from, const System *to)
{
    if (4 * abs(from->place.x - to->place.x) > FULL_TANK)
        return false;
    int distance = place_distance(from->place, to->place);
    return distance > 0 && distance <= FULL_TANK;
}

/* Dijkstra's search, backwards from the goal, so that each system learns its next stop. */
Route planner_route(const System chart[SYSTEMS], int from, int to, RouteWish wish)
{
    int costs[SYSTEMS], next[SYSTEMS] = {0}, frontier[SYSTEMS] = {to}, waiting = 1;
    for (int number = 0; number < SYSTEMS; number++)
        costs[number] = number == to ? 0 : INT_MAX;
    while (waiting > 0) {
        int least = 0;
        for (int i = 1; i < waiting; i++)
            least = costs[frontier[i]] < costs[frontier[least]] ? i : least;
        int stop = frontier[least];
        frontier[least] = frontier[--waiting];
        if (stop == from)
            break;
        if (wish.safe && stop != to && system_is_dangerous(&chart[stop]))
            continue;
        for (int before = 0; before < SYSTEMS; before++) {
            if (costs[before] <= costs[stop] || !planner_can_jump(&chart[before], &chart[stop]))
                continue;
            int fuel = place_distance(chart[before].place, chart[stop].place),
                cost = costs[stop] +
                       (wish.least_fuel ? FIRST_CONCERN * fuel + 1 : FIRST_CONCERN + fuel);
            if (costs[before] == INT_MAX)
                frontier[waiting++] = before;
            if (cost < costs[before]) {
                costs[before] = cost;
                next[before] = stop;
            }
        }
    }
    Route route = {costs[from] != INT_MAX};
    for (int at = from; route.found && at != to; at = next[at]) {
        route.fuel += place_distance(chart[at].place, chart[next[at]].place);
        route.stops[route.jumps++] = (uint8_t)next[at];
    }
    return route;
}

Purse planner_purse(const Commander *commander)
{
    uint32_t fee = commander->docking_computer ? 0 : HIRE_PRICE;
    Purse purse = {.cash = commander->cash > fee ? commander->cash - fee : 0,
                   .tonnes = hold_room_for(commander, GOOD_FOOD)};
    int economy = commander_system(commander).economy;
    for (int good = 0; good < GOODS; good++) {
        purse.prices[good] = market_price(good, economy, commander->fluctuation);
        purse.stock[good] = good_is_contraband(good)
                                ? 0
                                : min_int(commander->stock[good], hold_room_for(commander, good));
    }
    return purse;
}

Purse planner_usual_purse(const System *system, uint32_t cash, int tonnes, bool contraband)
{
    Purse purse = {.cash = cash, .tonnes = tonnes};
    for (int good = 0; good < GOODS; good++) {
        purse.prices[good] = market_usual_price(good, system->economy);
        purse.stock[good] =
            good_is_contraband(good) && !contraband ? 0 : market_usual_stock(good, system->economy);
    }
    return purse;
}

/* Choosing a cargo is a knapsack with two limits, cash and room, solved by branch and bound.
 * Charging interest on cash leaves only room, which is best filled greedily; that profit, with the
 * interest on all the cash given back, is a bound on the real one at any rate of interest. */
enum { PER_UNIT = 1024, HIGHEST_RATE = 64 * PER_UNIT };

typedef struct {
    int good, price, margin, stock, weight;
    int64_t net; /* the margin after interest, in PER_UNITs */
} Lot;

typedef struct {
    Lot lots[GOODS];
    int count, rate;
    Manifest best;
} Hold;

static int by_net_margin(const void *a, const void *b)
{
    const Lot *first = a, *second = b;
    return first->net == second->net  ? first->good - second->good
           : first->net < second->net ? 1
                                      : -1;
}

static void set_rate(Hold *hold, int rate)
{
    hold->rate = rate;
    for (Lot *lot = hold->lots; lot < hold->lots + hold->count; lot++)
        lot->net = (int64_t)PER_UNIT * lot->margin - (int64_t)rate * lot->price;
    qsort(hold->lots, (size_t)hold->count, sizeof *hold->lots, by_net_margin);
}

static int most_of(const Lot *lot, int tonnes)
{
    return lot->weight ? min_int(lot->stock, tonnes) : lot->stock;
}

/* On what the lots from `first` on can add, in PER_UNITs. */
static int64_t bound(const Hold *hold, int first, int cash, int tonnes)
{
    int64_t most = (int64_t)hold->rate * cash;
    for (const Lot *lot = hold->lots + first; lot < hold->lots + hold->count && lot->net > 0;
         lot++) {
        most += lot->net * most_of(lot, tonnes);
        tonnes -= lot->weight * most_of(lot, tonnes);
    }
    return most;
}

/* The bound falls and then rises with the rate, and the lowest prunes best. */
static void choose_rate(Hold *hold, int cash, int tonnes)
{
    int low = 0;
    for (int high = HIGHEST_RATE; low < high;) {
        int middle = (low + high) / 2;
        set_rate(hold, middle);
        int64_t here = bound(hold, 0, cash, tonnes);
        set_rate(hold, middle + 1);
        if (bound(hold, 0, cash, tonnes) < here)
            low = middle + 1;
        else
            high = middle;
    }
    set_rate(hold, low);
}

/* NOLINTNEXTLINE(misc-no-recursion): one level for each good */
static void fill(Hold *hold, Manifest *trial, int index, int cash, int tonnes)
{
    if (trial->profit > hold->best.profit)
        hold->best = *trial;
    if (index == hold->count)
        return;
    const Lot *lot = &hold->lots[index];
    int profit = trial->profit, most = min_int(most_of(lot, tonnes), cash / max_int(lot->price, 1));
    for (int i = 0; i <= most; i++) {
        int amount = lot->net >= 0 ? most - i : i, cash_left = cash - amount * lot->price,
            room = tonnes - amount * lot->weight;
        trial->amounts[lot->good] = amount;
        trial->profit = profit + amount * lot->margin;
        if (trial->profit + bound(hold, index + 1, cash_left, room) / PER_UNIT > hold->best.profit)
            fill(hold, trial, index + 1, cash_left, room);
    }
    trial->amounts[lot->good] = 0;
    trial->profit = profit;
}

Manifest planner_cargo(const Purse *purse, const System *there)
{
    Hold hold = {0};
    uint32_t whole_market = 0;
    for (int good = 0; good < GOODS; good++) {
        Lot lot = {good, purse->prices[good],
                   market_usual_price(good, there->economy) - purse->prices[good],
                   purse->stock[good], good < GOOD_GOLD};
        if (lot.margin > 0 && lot.stock > 0) {
            hold.lots[hold.count++] = lot;
            whole_market += (uint32_t)(lot.price * lot.stock);
        }
    }
    int cash = (int)(purse->cash < whole_market ? purse->cash : whole_market);
    choose_rate(&hold, cash, purse->tonnes);
    fill(&hold, &(Manifest){0}, 0, cash, purse->tonnes);
    for (int good = 0; good < GOODS; good++)
        hold.best.cost += hold.best.amounts[good] * purse->prices[good];
    return hold.best;
}
