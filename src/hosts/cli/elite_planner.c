/* Elite's routes and cargoes. */
#include "hosts/cli/elite.h"

#include "games/elite/almanac.h"
#include "games/elite/rules/market.h"
#include "games/elite/rules/outfitter.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    int galaxy;
    System chart[SYSTEMS];
    int named[2]; /* by the operands */
} Query;

/* How many systems an operand could mean; a number means one. */
static int identify(const Query *query, const char *operand, int numbers[SYSTEMS])
{
    int64_t number;
    if (!text_to_number(operand, 0, SYSTEMS - 1, &number))
        return elite_named(query->chart, operand, numbers);
    numbers[0] = (int)number;
    return 1;
}

/* In the galaxy asked for, or else in the first that has every name. */
static Status read_query(const Call *call, int operands, Query *query)
{
    int only = 0, numbers[SYSTEMS], most_known = -1, likeliest = 0;
    if (!cli_option(call, "galaxy", &galaxy_option, &only))
        return STATUS_WRONG_CALL;
    for (int galaxy = max_int(only - 1, 0); galaxy < (only ? only : GALAXIES); galaxy++) {
        galaxy_chart(galaxy, query->chart);
        int known = 0;
        for (int i = 0; i < operands; i++)
            known += identify(query, call->operands[i], numbers) > 0;
        likeliest = known > most_known ? galaxy : likeliest;
        most_known = max_int(known, most_known);
    }
    query->galaxy = likeliest;
    galaxy_chart(likeliest, query->chart);
    for (int i = 0; i < operands; i++) {
        int count = identify(query, call->operands[i], numbers);
        if (count == 0)
            return elite_refuse_name(call->operands[i], likeliest);
        if (count > 1)
            return cli_fail(
                STATUS_FAILED,
                line_of("galaxy %d has more than one %s; give its number instead: %d or %d",
                        likeliest + 1, query->chart[numbers[0]].name, numbers[0], numbers[1]));
        query->named[i] = numbers[0];
    }
    return STATUS_OK;
}

static cJSON *json_of_stop(const Query *query, const System *from, const System *stop)
{
    cJSON *json = elite_json_of_name(stop, query->galaxy);
    cJSON_AddStringToObject(json, "government", government_names[stop->government]);
    cJSON_AddBoolToObject(json, "dangerous", system_is_dangerous(stop));
    cJSON_AddNumberToObject(json, "fuel_tenths", place_distance(from->place, stop->place));
    return json;
}

static void print_stop(const System *from, const System *stop)
{
    printf("%-8s %4s LY  %-15s %-9s", stop->name,
           tenths_text(place_distance(from->place, stop->place)).text,
           government_names[stop->government], system_is_dangerous(stop) ? "dangerous" : "");
}

static Status print_route(const Call *call, const Query *query, const Route *route)
{
    const System *from = &query->chart[query->named[0]], *to = &query->chart[query->named[1]];
    bool plain = !cli_flag(call, "json");
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "from", from->name);
    cJSON_AddStringToObject(json, "to", to->name);
    cJSON_AddNumberToObject(json, "galaxy", query->galaxy + 1);
    cJSON_AddNumberToObject(json, "jumps", route->jumps);
    cJSON_AddNumberToObject(json, "fuel_tenths", route->fuel);
    cJSON *stops = cJSON_AddArrayToObject(json, "stops");
    if (plain)
        printf("%s to %s, galaxy %d: %s\n", from->name, to->name, query->galaxy + 1,
               route_text(route).text);
    for (int jump = 0; jump < route->jumps; jump++) {
        const System *stop = &query->chart[route->stops[jump]];
        cJSON_AddItemToArray(stops, json_of_stop(query, from, stop));
        if (plain) {
            printf("%3d  ", jump + 1);
            print_stop(from, stop);
            printf("  %s\n", economy_names[stop->economy]);
        }
        from = stop;
    }
    if (!plain)
        return cli_print_json(json);
    cJSON_Delete(json);
    return STATUS_OK;
}

static Status plan_route(const Call *call)
{
    Query query;
    Status status = read_query(call, 2, &query);
    if (status != STATUS_OK)
        return status;
    int from = query.named[0], to = query.named[1];
    RouteWish wish = {cli_flag(call, "least-fuel"), cli_flag(call, "safe")};
    Route route = planner_route(query.chart, from, to, wish);
    if (!route.found)
        return cli_fail(
            STATUS_FAILED,
            line_of("%s is unreachable from %s: %s", query.chart[to].name, query.chart[from].name,
                    planner_route(query.chart, from, to, (RouteWish){}).found
                        ? "every route stops at an anarchy or a feudal state; try without --safe"
                        : "a gap of over 7 light years lies between them"));
    if (cli_flag(call, "png") &&
        elite_write_map(cli_flag(call, "png"), query.galaxy, from, &route) != STATUS_OK)
        return STATUS_FAILED;
    return print_route(call, &query, &route);
}

typedef struct {
    const System *there;
    Manifest manifest;
    int net; /* the profit, less the price of the fuel */
} Venture;

static int by_net(const void *a, const void *b)
{
    const Venture *first = a, *second = b;
    return first->net != second->net ? second->net - first->net
                                     : first->there->number - second->there->number;
}

static Status print_venture(const Call *call, const Query *query, const Venture *venture)
{
    const System *here = &query->chart[query->named[0]];
    const Manifest *manifest = &venture->manifest;
    if (!cli_flag(call, "json")) {
        print_stop(here, venture->there);
        printf(" %8s %8s  %s\n", tenths_text(manifest->cost).text, tenths_text(venture->net).text,
               manifest->profit > 0 ? manifest_text(manifest).text : "nothing pays");
        return STATUS_OK;
    }
    cJSON *json = json_of_stop(query, here, venture->there),
          *cargo = cJSON_AddObjectToObject(json, "cargo");
    for (int good = 0; good < GOODS; good++)
        if (manifest->amounts[good] > 0)
            cJSON_AddNumberToObject(cargo, good_name(good), manifest->amounts[good]);
    cJSON_AddNumberToObject(json, "cost_tenths", manifest->cost);
    cJSON_AddNumberToObject(json, "profit_tenths", manifest->profit);
    cJSON_AddNumberToObject(json, "net_tenths", venture->net);
    return cli_print_json(json);
}

static Status plan_trade(const Call *call)
{
    static const Option cash_option = {.min = 0, .max = UINT32_MAX / 10},
                        hold_option = {.min = 0, .max = 35};
    int cash = 100, tonnes = 20, count = 0;
    if (!cli_option(call, "cash", &cash_option, &cash) ||
        !cli_option(call, "hold", &hold_option, &tonnes))
        return STATUS_WRONG_CALL;
    Query query;
    Status status = read_query(call, 1, &query);
    if (status != STATUS_OK)
        return status;
    const System *here = &query.chart[query.named[0]];
    Purse purse = planner_usual_purse(here, 10 * (uint32_t)cash, tonnes, cli_flag(call, "illegal"));
    Venture ventures[SYSTEMS];
    for (const System *there = query.chart; there < query.chart + SYSTEMS; there++) {
        if (!planner_can_jump(here, there) ||
            (cli_flag(call, "safe") && system_is_dangerous(there)))
            continue;
        Commander arrived = {.fuel =
                                 (uint8_t)(FULL_TANK - place_distance(here->place, there->place))};
        Manifest manifest = planner_cargo(&purse, there);
        ventures[count++] =
            (Venture){there, manifest, manifest.profit - gear_price(&arrived, GEAR_FUEL)};
    }
    if (count == 0)
        return cli_fail(STATUS_FAILED, line_of("every %ssystem is unreachable from %s in one jump",
                                               cli_flag(call, "safe") ? "safe " : "", here->name));
    qsort(ventures, (size_t)count, sizeof *ventures, by_net);
    if (cli_flag(call, "png"))
        status = elite_write_map(cli_flag(call, "png"), query.galaxy, here->number,
                                 &(Route){true, 1, 0, {(uint8_t)ventures[0].there->number}});
    if (status == STATUS_OK && !cli_flag(call, "json"))
        printf("From %s (galaxy %d) with %d Cr and %d t of room, at usual prices. Gain is after "
               "fuel.\n\n%-43s %8s %8s  %s\n",
               here->name, query.galaxy + 1, cash, tonnes, "To", "Cost Cr", "Gain Cr", "Cargo");
    for (int i = 0; i < count && status == STATUS_OK; i++)
        status = print_venture(call, &query, &ventures[i]);
    return status;
}

const Subcommand elite_route_command = {
    .words = "elite route",
    .operands = "FROM TO",
    .summary = "Finds the fewest jumps between two systems, given by name or number.",
    .example = "elite route lave tibedied --safe",
    .flags = {{"least-fuel", nullptr, "burn the least fuel instead"},
              {"safe", nullptr, "stop at no anarchy or feudal state on the way"},
              {"galaxy", "N", "1 to 8; by default the first that has both names"},
              {"json", nullptr, "print one JSON object"},
              {"png", "FILE", "also write a chart of the route"}},
    .run = plan_route,
};

const Subcommand elite_trade_command = {
    .words = "elite trade",
    .operands = "NAME",
    .summary = "Finds the best cargo for each system one jump away, the most gainful first.",
    .example = "elite trade leesti --cash 2500 --hold 35",
    .flags = {{"cash", "CR", "to spend; 100 by default"},
              {"hold", "TONNES", "of room, up to 35; 20 by default"},
              {"illegal", nullptr, "consider slaves, narcotics and firearms too"},
              {"safe", nullptr, "leave out anarchies and feudal states"},
              {"galaxy", "N", "1 to 8; by default the first that has the name"},
              {"json", nullptr, "print one JSON object a system"},
              {"png", "FILE", "also write a chart with the best jump"}},
    .run = plan_trade,
};
