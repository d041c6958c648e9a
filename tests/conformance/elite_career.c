/* The missions, the NES's extras, and other programs' commander files. */
#include "conformance/elite_rig.h"

#include "games/elite/archive/archive.h"
#include "games/elite/rules/market.h"
#include "games/elite/rules/travel.h"
#include "games/elite/rules/trumbles.h"
#include "games/elite/view/portrait.h"
#include "hosts/posix/host.h"

#include <string.h>

static const char *const dispatch_names[DISPATCHES] = {
    "none",          "hunt_briefing",  "hunt_reward",  "courier_summons",
    "courier_plans", "courier_reward", "trumble_offer"};

static Commander *begin_approach(Trial *trial, Table *table)
{
    trial_begin(trial, 0);
    Commander *commander = &trial->game.commander;
    commander->missions = (uint8_t)cell_int(table, "flags", 0, INT8_MAX);
    commander->galaxy = (uint8_t)cell_galaxy(table);
    commander->x = cell_byte(table, "x");
    commander->y = cell_byte(table, "y");
    commander->tally = POINTS_PER_KILL * (uint32_t)cell_int(table, "kills", 0, UINT16_MAX);
    commander->cash = cell_cash(table);
    return commander;
}

static void check_mission(Table *table)
{
    Trial trial;
    Commander *commander = begin_approach(&trial, table);
    commander->cheated = true; /* the Master has no merchant */
    commander->energy_unit = (EnergyUnit)cell_int(table, "energy_unit", 0, ENERGY_UNIT_NAVAL);
    commander->pod = cell_int(table, "escape_pod", 0, 1);
    commander->legal = cell_byte(table, "legal");
    commander->fuel = cell_byte(table, "fuel");
    commander->cargo[GOOD_FOOD] = 5;
    if (commander->pod)
        travel_eject(&trial.tick);
    else
        travel_dock(&trial.tick);
    expect_text(table, "event", dispatch_names[trial.game.dispatch]);
    expect_int(table, "flags", commander->missions);
    expect_int(table, "kills", commander->tally / POINTS_PER_KILL);
    expect_int(table, "cash", commander->cash);
    expect_int(table, "energy_unit", commander->energy_unit);
    expect_int(table, "legal", commander->legal);
    expect_int(table, "fuel", commander->fuel);
    expect_int(table, "food", commander->cargo[GOOD_FOOD]);
}

static void check_offer(Table *table)
{
    Trial trial;
    begin_approach(&trial, table)->cheated = cell_int(table, "cheat", 0, 1);
    travel_dock(&trial.tick);
    expect_text(table, "event", dispatch_names[trial.game.dispatch]);
}

static void check_hint(Table *table)
{
    int galaxy = cell_galaxy(table);
    System system = galaxy_system(galaxy, cell_byte(table, "number"));
    expect_text(table, "name", text_in_capitals(system.name).text);
    expect_int(table, "hint", missions_rumour(galaxy, &system, true));
    expect_int(table, "needs_hunt", missions_rumour(galaxy, &system, false) == 0);
}

static void check_portrait(Table *table)
{
    Portrait portrait = portrait_choose(
        cell_int(table, "nes_rank", 0, RANKS - 1),
        (Standing)cell_int(table, "nes_legal", 0, STANDING_FUGITIVE),
        (Condition)cell_int(table, "condition", 0, CONDITION_RED), cell_cash(table));
    expect_int(table, "face", portrait.face);
    expect_int(table, "glasses", portrait.glasses);
    expect_int(table, "jewels", portrait.jewels);
}

static void check_trumbles(Table *table)
{
    static void (*const steps[])(Commander *, Dice) = {trumbles_on_arrival, trumbles_on_tick};
    Trial trial;
    trial_begin(&trial, 0);
    trial_fix_dice(&trial, cell_byte(table, "draw"));
    Commander *commander = &trial.game.commander;
    commander->trumbles = (uint16_t)cell_int(table, "trumbles", 0, MOST_TRUMBLES);
    commander->cargo[GOOD_FOOD] = commander->cargo[GOOD_NARCOTICS] = 3;
    commander->pod = true;
    int event = cell_choice(table, "event", (const char *const[]){"jump", "pass", "pod", nullptr});
    if (event < COUNT_OF(steps))
        steps[event](commander, trial.tick.dice);
    else
        travel_eject(&trial.tick);
    expect_int(table, "trumbles", commander->trumbles);
    expect_int(table, "food", commander->cargo[GOOD_FOOD]);
    expect_int(table, "narcotics", commander->cargo[GOOD_NARCOTICS]);
}

static void expect_commander(Table *table, const Find *find)
{
    const Commander *commander = &find->commander;
    expect_text(table, "name", find->name);
    expect_int(table, "flags", commander->missions);
    expect_int(table, "galaxy", commander->galaxy);
    expect_int(table, "x", commander->x);
    expect_int(table, "y", commander->y);
    expect_text(table, "system", text_in_capitals(commander_system(commander).name).text);
    expect_int(table, "cash", commander->cash);
    expect_kit(table, commander);
    expect_bytes(table, "hold", commander->cargo, GOODS);
    expect_bytes(table, "stock", commander->stock, GOODS);
    expect_int(table, "fluctuation", commander->fluctuation);
    expect_int(table, "legal", commander->legal);
    expect_int(table, "tally", commander->tally);
    expect_int(table, "trumbles", commander->trumbles);
}

static void check_commander_file(Table *table)
{
    static const char *const details[] = {"name",        "flags", "galaxy", "x",       "y",
                                          "system",      "cash",  "kit",    "hold",    "stock",
                                          "fluctuation", "legal", "tally",  "trumbles"};
    Line path = line_of("%.*s%s", (int)(text_after_last(table->path, '/') - table->path),
                        table->path, cell_text(table, "file")),
         why;
    Parcel file;
    Finds finds = {};
    if (parcel_read(&posix_host, path.text, &file, &why))
        archive_read(&file, &finds, &why);
    parcel_free(&file);
    const char *entry = cell_text(table, "entry");
    const Find *find = finds.list;
    while (find < finds.list + finds.count && strcmp(find->entry, *entry ? entry : "-") != 0)
        find++;
    if (find == finds.list + finds.count) {
        table_fail(table, line_of("%s has no entry %s (%s)", path.text, entry, why.text));
        return;
    }
    expect_text(table, "result", find_results[find->result]);
    if (find_is_usable(find))
        expect_commander(table, find);
    for (int i = 0; i < COUNT_OF(details) && !find_is_usable(find); i++)
        expect_text(table, details[i], "");
}

const Checker elite_career_checkers[] = {
    {"universe-missions.tsv", check_mission},
    {"universe-hints.tsv", check_hint},
    {"universe-nes-offer.tsv", check_offer},
    {"universe-nes-portrait.tsv", check_portrait},
    {"universe-nes-trumbles.tsv", check_trumbles},
    {"expected.tsv", check_commander_file},
    {},
};
