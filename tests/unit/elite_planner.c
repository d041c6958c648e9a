#include "support.h"

#include "games/elite/almanac.h"
#include "games/elite/rules/market.h"

typedef struct {
    int first, second; /* the wish's concern, and then the other */
} Cost;

static bool is_less(Cost a, Cost b)
{
    return a.first < b.first || (a.first == b.first && a.second < b.second);
}

/* Tries every jump, again and again, until nothing gets better. */
static void search_plainly(const System *chart, int from, RouteWish wish, Cost costs[SYSTEMS])
{
    static int distances[SYSTEMS][SYSTEMS];
    for (int a = 0; a < SYSTEMS; a++) {
        costs[a] = (Cost){a == from ? 0 : INT32_MAX};
        for (int b = 0; b < SYSTEMS; b++)
            distances[a][b] = place_distance(chart[a].place, chart[b].place);
    }
    for (bool better = true; better;) {
        better = false;
        for (int a = 0; a < SYSTEMS; a++)
            for (int b = 0; b < SYSTEMS && costs[a].first < INT32_MAX &&
                            (a == from || !wish.safe || chart[a].government >= 2);
                 b++) {
                int fuel = distances[a][b];
                Cost cost = {costs[a].first + (wish.least_fuel ? fuel : 1),
                             costs[a].second + (wish.least_fuel ? 1 : fuel)};
                if (fuel > 0 && fuel <= FULL_TANK && is_less(cost, costs[b])) {
                    costs[b] = cost;
                    better = true;
                }
            }
    }
}

static void assert_can_be_flown(const System *chart, int from, int to, RouteWish wish,
                                const Route *route)
{
    int fuel = 0;
    for (int jump = 0; jump < route->jumps; from = route->stops[jump++]) {
        int distance = place_distance(chart[from].place, chart[route->stops[jump]].place);
        assert_in_range(distance, 1, FULL_TANK);
        assert_false(wish.safe && jump > 0 && chart[from].government < 2);
        fuel += distance;
    }
    assert_int_equal(from, to);
    assert_int_equal(fuel, route->fuel);
}

TEST(routes_equal_an_exhaustive_search)
{
    Chance chance = {1};
    int unreachable = 0;
    for (int round = 0; round < 8 * GALAXIES; round++) {
        System chart[SYSTEMS];
        Cost costs[SYSTEMS];
        RouteWish wish = {round / GALAXIES % 2, round / GALAXIES / 2 % 2};
        int from = chance_between(&chance, 0, SYSTEMS - 1);
        galaxy_chart(round % GALAXIES, chart);
        search_plainly(chart, from, wish, costs);
        for (int pair = 0; pair < 24; pair++) {
            int to = chance_between(&chance, 0, SYSTEMS - 1);
            Route route = planner_route(chart, from, to, wish);
            assert_int_equal(route.found, costs[to].first < INT32_MAX);
            unreachable += !route.found;
            if (!route.found)
                continue;
            assert_int_equal(wish.least_fuel ? route.fuel : route.jumps, costs[to].first);
            assert_int_equal(wish.least_fuel ? route.jumps : route.fuel, costs[to].second);
            assert_can_be_flown(chart, from, to, wish, &route);
        }
    }
    assert_true(unreachable > 0);
}

constexpr int MOST_CASH = 1200;
constexpr int MOST_TONNES = 35; /* the cash is in fours of tenths, as prices are */

/* The textbook table: the best profit for every amount of cash and room. */
static int best_profit(const Purse *purse, const System *there)
{
    static int best[MOST_TONNES + 1][MOST_CASH + 1];
    int cash = (int)purse->cash / 4;
    for (int room = 0; room <= MOST_TONNES; room++)
        for (int spent = 0; spent <= cash; spent++)
            best[room][spent] = 0;
    for (int good = 0; good < GOODS; good++) {
        int price = purse->prices[good] / 4, weight = good < GOOD_GOLD,
            margin = market_usual_price(good, there->economy) - purse->prices[good];
        for (int unit = 0; unit < purse->stock[good] && margin > 0; unit++)
            for (int room = purse->tonnes; room >= weight; room--)
                for (int spent = cash; spent >= price; spent--)
                    best[room][spent] =
                        max_int(best[room][spent], best[room - weight][spent - price] + margin);
    }
    return best[purse->tonnes][cash];
}

TEST(no_cargo_beats_the_one_planned)
{
    Chance chance = {2};
    for (int round = 0; round < 150; round++) {
        Commander commander = commander_new();
        System here = galaxy_system(0, chance_between(&chance, 0, SYSTEMS - 1)),
               there = galaxy_system(0, chance_between(&chance, 0, SYSTEMS - 1));
        commander_move_to(&commander, &here);
        market_renew(&commander, here.economy, chance_between(&chance, 0, UINT8_MAX));
        commander.cash = (uint32_t)chance_between(&chance, 0, 4 * MOST_CASH);
        commander.large_bay = round % 2;
        commander.cargo[GOOD_MINERALS] = (uint8_t)chance_between(&chance, 0, 20);
        Purse purse = planner_purse(&commander);
        Manifest manifest = planner_cargo(&purse, &there);
        assert_int_equal(manifest.profit, best_profit(&purse, &there));
        uint32_t cash = commander.cash;
        for (int good = 0; good < GOODS; good++)
            assert_int_equal(market_buy(&commander, here.economy, good, manifest.amounts[good]),
                             DONE);
        assert_int_equal(cash - commander.cash, manifest.cost);
        assert_int_equal(commander_contraband(&commander), 0);
    }
}

TEST(names_are_found_in_any_case_by_their_beginning_or_misspelt)
{
    static const char *const typed[] = {"LEESTI", "leest", "Leesty"};
    System chart[SYSTEMS];
    galaxy_chart(0, chart);
    for (int i = 0; i < COUNT_OF(typed); i++) {
        int found;
        almanac_search(chart, typed[i], &found, 1);
        assert_string_equal(chart[found].name, "Leesti");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(routes_equal_an_exhaustive_search),
        cmocka_unit_test(no_cargo_beats_the_one_planned),
        cmocka_unit_test(names_are_found_in_any_case_by_their_beginning_or_misspelt),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
