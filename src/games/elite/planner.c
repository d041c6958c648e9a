#include "games/elite/planner.h"

#include "games/elite/rules/docking.h"
#include "games/elite/rules/market.h"

#include <limits.h>
#include <stdlib.h>

/* More than any route's count of jumps or tenths of fuel, so one cost can hold both. */
constexpr int FIRST_CONCERN = SYSTEMS * FULL_TANK;

bool planner_can_jump(const System *from, const System *to)
{
    if (4 * abs(from->place.x - to->place.x) > FULL_TANK)
        return false;
    int distance = place_distance(from->place, to->place);
    return distance > 0 && distance <= FULL_TANK;
}

int planner_fuel_to_leave(const System chart[SYSTEMS], Place place)
{
    int least = INT_MAX;
    for (const System *there = chart; there < chart + SYSTEMS; there++) {
        int distance = place_distance(place, there->place);
        least = distance > 0 ? min_int(least, distance) : least;
    }
    return least;
}

/* Dijkstra's search, backwards from the goal, so that each system learns its next stop. */
Route planner_route(const System chart[SYSTEMS], int from, int to, RouteWish wish)
{
    int costs[SYSTEMS], next[SYSTEMS] = {}, frontier[SYSTEMS] = {to}, waiting = 1;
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
constexpr int PER_UNIT = 4096;
constexpr int HIGHEST_RATE = 64 * PER_UNIT;

typedef struct {
    int good, price, margin, stock, weight;
    int64_t net; /* the margin after interest, in PER_UNITs */
} Lot;

/* The goods that are still to be decided, best first at some rate of interest. */
typedef struct {
    Lot lots[GOODS];
    int count, rate, cash, tonnes;
} Choice;

/* The order changes little from one rate to the next, which suits an insertion sort. */
static void set_rate(Choice *choice, int rate)
{
    choice->rate = rate;
    for (int i = 0; i < choice->count; i++) {
        Lot lot = choice->lots[i];
        lot.net = (int64_t)PER_UNIT * lot.margin - (int64_t)rate * lot.price;
        int place = i;
        for (; place > 0 && choice->lots[place - 1].net < lot.net; place--)
            choice->lots[place] = choice->lots[place - 1];
        choice->lots[place] = lot;
    }
}

typedef struct {
    int profit, spent;
} Bound;

static Bound bound(const Choice *choice)
{
    int64_t most = (int64_t)choice->rate * choice->cash;
    int tonnes = choice->tonnes, spent = 0;
    for (const Lot *lot = choice->lots; lot < choice->lots + choice->count && lot->net > 0; lot++) {
        int amount = lot->weight ? min_int(lot->stock, tonnes) : lot->stock;
        most += lot->net * amount;
        spent += lot->price * amount;
        tonnes -= lot->weight * amount;
    }
    return (Bound){(int)(most / PER_UNIT), spent};
}

/* The tightest bound is at the rate where the greedy cargo stops overspending. The search ends
 * early at one that is low enough to prune by. */
static int tightest_bound(Choice *choice, int enough)
{
    int least = INT_MAX, low = 0, high = HIGHEST_RATE;
    for (int rate = choice->rate; low <= high && least > enough; rate = (low + high) / 2) {
        set_rate(choice, rate);
        Bound here = bound(choice);
        least = min_int(least, here.profit);
        if (here.spent > choice->cash)
            low = rate + 1;
        else
            high = rate - 1;
    }
    return least;
}

/* NOLINTNEXTLINE(misc-no-recursion): one level for each good */
static void fill(const Choice *choice, Manifest *trial, Manifest *best)
{
    if (trial->profit > best->profit)
        *best = *trial;
    Choice rest = {.rate = choice->rate};
    Lot lot = {};
    for (int i = 0; i < choice->count; i++) {
        Lot next = choice->lots[i];
        next.stock = min_int(next.stock, choice->cash / max_int(next.price, 1));
        next.stock = next.weight ? min_int(next.stock, choice->tonnes) : next.stock;
        if (next.stock > 0 && lot.stock == 0)
            lot = next;
        else if (next.stock > 0)
            rest.lots[rest.count++] = next;
    }
    int profit = trial->profit;
    for (int amount = lot.stock; amount >= 0 && lot.stock > 0; amount--) {
        rest.cash = choice->cash - amount * lot.price;
        rest.tonnes = choice->tonnes - amount * lot.weight;
        trial->amounts[lot.good] = amount;
        trial->profit = profit + amount * lot.margin;
        int to_beat = best->profit - trial->profit;
        if (tightest_bound(&rest, to_beat) > to_beat)
            fill(&rest, trial, best);
    }
}

Manifest planner_cargo(const Purse *purse, const System *there)
{
    Choice choice = {.tonnes = purse->tonnes};
    uint32_t whole_market = 0;
    for (int good = 0; good < GOODS; good++) {
        Lot lot = {good, purse->prices[good],
                   market_usual_price(good, there->economy) - purse->prices[good],
                   purse->stock[good], good < GOOD_GOLD};
        if (lot.margin > 0 && lot.stock > 0) {
            choice.lots[choice.count++] = lot;
            whole_market += (uint32_t)(lot.price * lot.stock);
        }
    }
    choice.cash = (int)(purse->cash < whole_market ? purse->cash : whole_market);
    Manifest best = {};
    tightest_bound(&choice, -1);
    fill(&choice, &(Manifest){}, &best);
    for (int good = 0; good < GOODS; good++)
        best.cost += best.amounts[good] * purse->prices[good];
    return best;
}
