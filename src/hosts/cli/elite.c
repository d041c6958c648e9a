/* Looking up Elite's galaxies. */
#include "hosts/cli/elite.h"

#include "games/elite/almanac.h"
#include "games/elite/elite.h"
#include "games/elite/gazetteer.h"
#include "games/elite/rules/market.h"
#include "games/elite/view/starmap.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

constexpr int SUGGESTIONS = 3;
constexpr int MAP_WIDTH = 2560;
constexpr int MAP_HEIGHT = 1400;

const Option galaxy_option = {.min = 1, .max = GALAXIES};

static void add_tenths(cJSON *json, const char *name, int tenths)
{
    cJSON_AddNumberToObject(json, name, tenths / 10.0);
}

cJSON *elite_json_of_name(const System *system, int galaxy)
{
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "name", system->name);
    cJSON_AddNumberToObject(json, "galaxy", galaxy + 1);
    cJSON_AddNumberToObject(json, "number", system->number);
    cJSON_AddStringToObject(json, "economy", economy_names[system->economy]);
    return json;
}

static cJSON *json_of_system(const System *system, int galaxy)
{
    cJSON *json = elite_json_of_name(system, galaxy);
    cJSON_AddStringToObject(json, "government", government_names[system->government]);
    cJSON_AddNumberToObject(json, "tech", system->tech);
    cJSON_AddNumberToObject(json, "x", system->place.x);
    cJSON_AddNumberToObject(json, "y", system->place.y);
    add_tenths(json, "population_billions", system->population);
    cJSON_AddStringToObject(json, "inhabitants", inhabitants_text(system).text);
    cJSON_AddNumberToObject(json, "productivity_m_cr", system->productivity);
    cJSON_AddNumberToObject(json, "radius_km", system->radius_km);
    cJSON_AddStringToObject(json, "description", gazetteer_entry(system).text);
    return json;
}

static Status print_system(const Call *call, const System *system, int galaxy)
{
    return cli_print(call, json_of_system(system, galaxy));
}

static Status print_market(const Call *call, const System *system, int galaxy)
{
    cJSON *json = elite_json_of_name(system, galaxy),
          *goods = cJSON_AddArrayToObject(json, "goods");
    bool plain = !cli_flag(call, "json");
    if (plain)
        printf("%s (galaxy %d, system %d): %s\nEach arrival draws new prices, in Cr, and "
               "stock.\n\n%-13s %4s %7s %7s %7s %8s %6s\n",
               system->name, galaxy + 1, system->number, economy_names[system->economy], "Goods",
               "Unit", "Lowest", "Usual", "Highest", "Average", "Stock");
    for (int good = 0; good < GOODS; good++) {
        int low = INT16_MAX, high = 0, stock = market_usual_stock(good, system->economy),
            usual = market_usual_price(good, system->economy);
        for (int fluctuation = 0; fluctuation <= UINT8_MAX; fluctuation++) {
            low = min_int(low, market_price(good, system->economy, fluctuation));
            high = max_int(high, market_price(good, system->economy, fluctuation));
        }
        if (plain)
            printf("%-13s %4s %7s %7s %7s %8s %6d%s\n", good_name(good), good_unit(good),
                   tenths_text(low).text, tenths_text(usual).text, tenths_text(high).text,
                   tenths_text(market_average_price(good)).text, stock,
                   good_is_contraband(good) ? "  illegal" : "");
        cJSON *row = cJSON_CreateObject();
        cJSON_AddStringToObject(row, "name", good_name(good));
        cJSON_AddStringToObject(row, "unit", good_unit(good));
        cJSON_AddBoolToObject(row, "illegal", good_is_contraband(good));
        cJSON_AddNumberToObject(row, "lowest_tenths", low);
        cJSON_AddNumberToObject(row, "usual_tenths", usual);
        cJSON_AddNumberToObject(row, "highest_tenths", high);
        cJSON_AddNumberToObject(row, "average_tenths", market_average_price(good));
        cJSON_AddNumberToObject(row, "usual_stock", stock);
        cJSON_AddItemToArray(goods, row);
    }
    if (!plain)
        return cli_print_json(json);
    cJSON_Delete(json);
    return STATUS_OK;
}

Status elite_write_map(const char *path, int galaxy, int marked, const Route *route)
{
    Canvas canvas = {};
    Ui ui = {.type = type_create(), .accent = rgb(ELITE_ACCENT)};
    Status status;
    if (ui.type && canvas_resize(&canvas, MAP_WIDTH, MAP_HEIGHT)) {
        Starmap map;
        ui.canvas = &canvas;
        ui.scale = 1;
        starmap_make(&map, galaxy, canvas_box(&canvas));
        map.all_named = true;
        map.pointed = marked;
        if (route) {
            map.route = route;
            map.ship = map.systems[marked].place;
            map.selected = route->jumps > 0 ? route->stops[route->jumps - 1] : marked;
        }
        starmap_draw(&ui, &map);
        status = cli_write_png(path, &canvas);
    } else {
        status = cli_fail(STATUS_FAILED, line_of("out of memory"));
    }
    canvas_free(&canvas);
    type_destroy(ui.type);
    return status;
}

Status elite_refuse_name(const char *name, int galaxy)
{
    System chart[SYSTEMS];
    int found[SUGGESTIONS];
    galaxy_chart(galaxy, chart);
    almanac_search(chart, name, found, SUGGESTIONS);
    return cli_fail(
        STATUS_FAILED,
        line_of("no system in galaxy %d is called '%.40s'; the nearest names are %s, %s and %s",
                galaxy + 1, name, chart[found[0]].name, chart[found[1]].name,
                chart[found[2]].name));
}

int elite_named(const System chart[SYSTEMS], const char *name, int numbers[SYSTEMS])
{
    const char *start = name + strspn(name, " \t");
    int length = (int)strlen(start), count = 0;
    while (length > 0 && strchr(" \t\r\n", start[length - 1]))
        length--;
    Line trimmed = line_of("%.*s", length, start);
    for (int number = 0; number < SYSTEMS; number++)
        if (text_equal_ignoring_case(chart[number].name, trimmed.text))
            numbers[count++] = number;
    return count;
}

/* The one with the name that is most like it. */
static int likeliest_galaxy(const char *name)
{
    int likeliest = 0, least = INT_MAX;
    for (int galaxy = 0; galaxy < GALAXIES; galaxy++) {
        System chart[SYSTEMS];
        galaxy_chart(galaxy, chart);
        int unlikeness = almanac_search(chart, name, &(int){}, 1);
        likeliest = unlikeness < least ? galaxy : likeliest;
        least = min_int(least, unlikeness);
    }
    return likeliest;
}

/* Every system of that name, in one galaxy or in all. */
static Status look_up(const Call *call,
                      Status (*print)(const Call *call, const System *system, int galaxy))
{
    int only = 0, count = 0, numbers[SYSTEMS];
    if (!cli_option(call, "galaxy", &galaxy_option, &only))
        return STATUS_WRONG_CALL;
    for (int galaxy = max_int(only - 1, 0); galaxy < (only ? only : GALAXIES); galaxy++) {
        System chart[SYSTEMS];
        galaxy_chart(galaxy, chart);
        for (int i = 0, found = elite_named(chart, call->operands[0], numbers); i < found; i++) {
            if (count > 0 && !cli_flag(call, "json"))
                putchar('\n');
            if (count++ == 0 && cli_flag(call, "png") &&
                elite_write_map(cli_flag(call, "png"), galaxy, numbers[i], nullptr) != STATUS_OK)
                return STATUS_FAILED;
            if (print(call, &chart[numbers[i]], galaxy) != STATUS_OK)
                return STATUS_FAILED;
        }
    }
    if (count > 0)
        return STATUS_OK;
    return elite_refuse_name(call->operands[0],
                             only ? only - 1 : likeliest_galaxy(call->operands[0]));
}

static Status show_system(const Call *call)
{
    return look_up(call, print_system);
}

static Status show_market(const Call *call)
{
    return look_up(call, print_market);
}

static Status show_map(const Call *call)
{
    int galaxy = 1;
    if (!cli_option(call, "galaxy", &galaxy_option, &galaxy))
        return STATUS_WRONG_CALL;
    const char *png = cli_flag(call, "png");
    if (png && elite_write_map(png, galaxy - 1, NO_SYSTEM, nullptr) != STATUS_OK)
        return STATUS_FAILED;
    System chart[SYSTEMS];
    galaxy_chart(galaxy - 1, chart);
    if (!png && !cli_flag(call, "json"))
        printf("%6s  %-8s %3s %3s %4s  %-20s %s\n", "Number", "Name", "X", "Y", "Tech", "Economy",
               "Government");
    for (const System *system = chart; system < chart + SYSTEMS; system++) {
        if (cli_flag(call, "json") &&
            cli_print_json(json_of_system(system, galaxy - 1)) != STATUS_OK)
            return STATUS_FAILED;
        if (!png && !cli_flag(call, "json"))
            printf("%6d  %-8s %3d %3d %4d  %-20s %s\n", system->number, system->name,
                   system->place.x, system->place.y, system->tech, economy_names[system->economy],
                   government_names[system->government]);
    }
    return STATUS_OK;
}

#define NAME_FLAGS                                        \
    {{"galaxy", "N", "look only in this one, 1 to 8"},    \
     {"json", nullptr, "print one JSON object a system"}, \
     {"png", "FILE", "also write a chart with the system marked"}}

const Subcommand elite_system_command = {
    .words = "elite system",
    .operands = "NAME",
    .summary = "Describes every system of that name.",
    .example = "elite system lave",
    .flags = NAME_FLAGS,
    .run = show_system,
};

const Subcommand elite_market_command = {
    .words = "elite market",
    .operands = "NAME",
    .summary = "Lists a system's range of prices, beside the average of all economies.",
    .example = "elite market leesti --json",
    .flags = NAME_FLAGS,
    .run = show_market,
};

const Subcommand elite_map_command = {
    .words = "elite map",
    .operands = "",
    .summary = "Lists a galaxy's 256 systems, or draws them.",
    .example = "elite map --galaxy 2 --png second.png",
    .flags = {{"galaxy", "N", "1 (the default) to 8"},
              {"json", nullptr, "print one JSON object a system"},
              {"png", "FILE", "write a chart instead of the table"}},
    .run = show_map,
};
