/* Galaxies, markets, the shop, the law and hyperspace. */
#include "conformance/elite_rig.h"

#include "games/elite/rules/market.h"
#include "games/elite/rules/outfitter.h"
#include "games/elite/rules/travel.h"

#include <ctype.h>
#include <string.h>

static const char *const verdict_names[VERDICTS] = {[DONE] = "ok",
                                                    [NOT_THAT_MANY] = "quantity",
                                                    [NO_ROOM_IN_HOLD] = "hold",
                                                    [NOT_ENOUGH_CASH] = "cash",
                                                    [NOT_SOLD_HERE] = "unlisted",
                                                    [ALREADY_FITTED] = "present",
                                                    [NO_DESTINATION] = "none",
                                                    [OUT_OF_RANGE] = "range"};

static void expect_verdict(Table *table, Verdict verdict)
{
    expect_text(table, "result",
                verdict_names[verdict] ? verdict_names[verdict] : "another refusal");
}

static Place cell_place(Table *table, const char *prefix)
{
    return (Place){cell_byte(table, line_of("%s_x", prefix).text),
                   cell_byte(table, line_of("%s_y", prefix).text)};
}

static void cell_bytes(Table *table, const char *column, uint8_t *bytes, int count)
{
    Parts parts = cell_parts(table, column);
    for (int i = 0; i < count; i++)
        bytes[i] = (uint8_t)parts_int(&parts, 0, UINT8_MAX);
}

static void expect_economy(Table *table, const System *system)
{
    expect_int(table, "economy", system->economy);
    expect_int(table, "government", system->government);
    expect_int(table, "tech", system->tech);
}

static void check_system(Table *table)
{
    System system = galaxy_system(cell_galaxy(table), cell_byte(table, "number"));
    Line name = line_of("%s", system.name);
    for (char *letter = name.text; *letter; letter++)
        *letter = (char)toupper(*letter);
    const char *words[4];
    system_inhabitants(&system, words);
    Joined inhabitants = {};
    for (int i = 0; i < COUNT_OF(words); i++)
        if (words[i])
            join(&inhabitants, " ", line_of("%s", words[i]));
    Lore lore = system_lore(&system);
    expect_text(
        table, "seeds",
        line_of("%04X%04X%04X", system.seeds.at[0], system.seeds.at[1], system.seeds.at[2]).text);
    expect_text(table, "name", name.text);
    expect_int(table, "x", system.place.x);
    expect_int(table, "y", system.place.y);
    expect_economy(table, &system);
    expect_int(table, "population", system.population);
    expect_int(table, "productivity", system.productivity);
    expect_int(table, "radius", system.radius_km);
    expect_text(table, "inhabitants", inhabitants.text);
    expect_int(table, "subject", lore_choose(&lore));
    expect_int(table, "shape", lore_choose(&lore));
}

static void check_distance(Table *table)
{
    expect_int(table, "distance",
               place_distance(cell_place(table, "from"), cell_place(table, "to")));
}

static void check_nearest(Table *table)
{
    System system = galaxy_system(cell_galaxy(table),
                                  galaxy_nearest(cell_galaxy(table), cell_place(table, "cursor")));
    expect_int(table, "number", system.number);
    expect_int(table, "x", system.place.x);
    expect_int(table, "y", system.place.y);
    expect_int(table, "distance", place_distance(cell_place(table, "ship"), system.place));
}

static void check_market(Table *table)
{
    Commander commander = {};
    int economy = cell_int(table, "economy", 0, 7);
    market_renew(&commander, economy, cell_byte(table, "fluctuation"));
    Joined prices = {};
    for (int good = 0; good < GOODS; good++)
        join(&prices, ",", line_of("%d", market_price(good, economy, commander.fluctuation)));
    expect_text(table, "prices", prices.text);
    expect_bytes(table, "stock", commander.stock, GOODS);
}

static void check_trade(Table *table)
{
    Commander commander = {.cash = cell_cash(table),
                           .large_bay = cell_byte(table, "capacity") == 35,
                           .fluctuation = cell_byte(table, "fluctuation")};
    cell_bytes(table, "hold", commander.cargo, GOODS);
    cell_bytes(table, "stock", commander.stock, GOODS);
    int good = cell_int(table, "item", 0, GOODS - 1);
    bool selling = cell_choice(table, "action", (const char *const[]){"buy", "sell", nullptr});
    expect_verdict(
        table, (selling ? market_sell : market_buy)(&commander, cell_int(table, "economy", 0, 7),
                                                    good, cell_int(table, "amount", 0, 9999)));
    expect_int(table, "cash", commander.cash);
    expect_int(table, "held", commander.cargo[good]);
    expect_int(table, "stock", commander.stock[good]);
}

static void check_equipment(Table *table)
{
    uint8_t kit[14];
    cell_bytes(table, "kit", kit, COUNT_OF(kit));
    Commander c = {.cash = cell_cash(table),
                   .fuel = kit[0],
                   .missiles = kit[1],
                   .large_bay = kit[2],
                   .ecm = kit[3],
                   .scoops = kit[4],
                   .pod = kit[5],
                   .bomb = kit[6],
                   .energy_unit = kit[7],
                   .docking_computer = kit[8],
                   .galactic_drive = kit[9]};
    for (int mount = 0; mount < MOUNTS; mount++)
        c.lasers[mount] = kit[10 + mount] % LASER_KINDS;
    int tech = cell_int(table, "tech", 1, 15), listed = 0;
    Gear gear = (Gear)(cell_int(table, "item", 1, GEAR_COUNT) - 1);
    for (Gear other = 0; other < GEAR_COUNT; other++)
        listed += gear_tech(other) <= tech;
    expect_int(table, "listed", listed);
    expect_int(table, "price", gear_tech(gear) <= tech ? gear_price(&c, gear) : -1);
    expect_verdict(table, gear_buy(&c, tech, gear, cell_int(table, "mount", 0, MOUNTS - 1)));
    expect_int(table, "cash", c.cash);
    expect_kit(table, &c);
}

static void check_status(Table *table)
{
    Commander commander = {.tally =
                               POINTS_PER_KILL * (uint32_t)cell_int(table, "kills", 0, UINT16_MAX),
                           .legal = cell_byte(table, "legal")};
    expect_int(table, "rank", commander_rank(&commander));
    expect_int(table, "legal", commander_standing(&commander));
}

static void check_kill(Table *table)
{
    Commander commander = {.tally = (uint32_t)cell_int(table, "tally", 0, TALLY_LIMIT)};
    expect_int(table, "praise",
               commander_score(&commander, ship_classes[cell_kind(table, "ship_type")].points));
    expect_int(table, "tally", commander.tally);
}

static void check_launch(Table *table)
{
    Trial trial;
    trial_begin(&trial, 0);
    trial.game.commander.legal = cell_byte(table, "legal");
    cell_bytes(table, "hold", trial.game.commander.cargo, GOODS);
    travel_launch(&trial.tick);
    expect_int(table, "legal", trial.game.commander.legal);
}

/* Thargoids take draws beyond the two that a row gives. */
static int next_listed_draw(void *parts)
{
    return parts_left(parts) ? parts_int(parts, 0, UINT8_MAX) : 0;
}

static void check_jump(Table *table)
{
    Trial trial;
    trial_begin(&trial, 0);
    Parts draws = cell_parts(table, "draws");
    trial.tick.dice = (Dice){next_listed_draw, &draws};
    System from = galaxy_system(cell_galaxy(table), cell_byte(table, "from"));
    Commander *commander = &trial.game.commander;
    *commander = (Commander){(uint8_t)cell_galaxy(table),
                             (uint8_t)from.number,
                             (uint8_t)from.place.x,
                             (uint8_t)from.place.y,
                             .fuel = cell_byte(table, "fuel"),
                             .legal = cell_byte(table, "legal"),
                             .galactic_drive = true};
    trial.game.selected = (uint8_t)galaxy_nearest(commander->galaxy, cell_place(table, "cursor"));
    Verdict verdict = (cell_int(table, "galactic", 0, 1) ? hyperspace_start_galactic
                                                         : hyperspace_start)(&trial.tick);
    int passes = 0;
    for (; trial.game.countdown > 0; passes++)
        hyperspace_count_down(&trial.tick);
    if (verdict == DONE)
        expect_text(table, "result", trial.game.bubble.witchspace ? "witchspace" : "arrived");
    else
        expect_verdict(table, verdict);
    /* In witchspace the original still holds the figures of the system left; nothing reads them
     * there. */
    System here = trial.game.bubble.witchspace ? from : commander_system(commander);
    expect_int(table, "passes", passes);
    expect_int(table, "galaxy", commander->galaxy);
    expect_int(table, "x", commander->x);
    expect_int(table, "y", commander->y);
    expect_int(table, "fuel", commander->fuel);
    expect_int(table, "legal", commander->legal);
    expect_economy(table, &here);
    expect_int(table, "fluctuation", commander->fluctuation);
    expect_bytes(table, "stock", commander->stock, GOODS);
}

const Checker elite_universe_checkers[] = {
    {"universe-systems.tsv", check_system},
    {"universe-distance.tsv", check_distance},
    {"universe-nearest.tsv", check_nearest},
    {"universe-market.tsv", check_market},
    {"universe-trade.tsv", check_trade},
    {"universe-equipment.tsv", check_equipment},
    {"universe-status.tsv", check_status},
    {"universe-kills.tsv", check_kill},
    {"universe-launch.tsv", check_launch},
    {"universe-jump.tsv", check_jump},
    /* The charts lay out their own labels, and select the very system that is named or pointed at.
     */
    {"universe-find.tsv"},
    {"universe-short-chart.tsv"},
    {},
};
