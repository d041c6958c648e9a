/* Encounters and decisions: the rules that match the original in their rates. */
#include "conformance/elite_rig.h"

#include "games/elite/rules/encounters.h"
#include "games/elite/rules/market.h"
#include "games/elite/rules/tactics.h"
#include "games/elite/rules/vitals.h"
#include "games/elite/rules/weapons.h"

#include <string.h>

constexpr int FEWEST_SAMPLES = 400000;
constexpr int MOST_SAMPLES = 10000000;
constexpr int FIGHTS = 1000;
constexpr int FIGHT_TICKS = 1500;

/* What a row counts: one of these, or else new ships of one kind. */
typedef enum {
    COUNT_TRADER,
    COUNT_JUNK,
    COUNT_RAIDER,
    COUNT_LONE,
    COUNT_PACK,
    COUNT_RAID,
    COUNT_DOCKING,
    COUNT_RAIDER_ECM,
    COUNT_STEERS,
    COUNT_ATTACKS,
    COUNT_SPINS,
    COUNT_JAMS,
    COUNT_CARGO_LOST,
    COUNT_GEAR_LOST,
    COUNT_KINDS,
    COUNTS = COUNT_KINDS + SHIP_KINDS,
} Count;

static int cell_count(Table *table)
{
    static const char *const names[] = {"trader",     "junk",           "raider",  "lone",
                                        "pack",       "raid",           "docking", "raider_ecm",
                                        "steers",     "attacks",        "spins",   "jams",
                                        "cargo_lost", "equipment_lost", nullptr};
    const char *event = cell_text(table, "event");
    int64_t kind;
    if (strncmp(event, "kind_", 5) == 0 && text_to_number(event + 5, 1, SHIP_KINDS - 1, &kind))
        return COUNT_KINDS + (int)kind;
    return cell_choice(table, "event", names);
}

static void count_arrivals(const Bubble *bubble, int from_slot, int counts[COUNTS])
{
    for (const Ship *ship = &bubble->ships[from_slot]; ship < bubble->ships + bubble->count;
         ship++) {
        bool raider = ship->kind >= SHIP_SIDEWINDER && ship->kind <= SHIP_FER_DE_LANCE;
        counts[COUNT_KINDS + (int)ship->kind]++;
        counts[COUNT_TRADER] += ship->kind >= SHIP_COBRA && ship->kind <= SHIP_ANACONDA;
        counts[COUNT_JUNK] += ship_is_junk(ship);
        counts[COUNT_RAIDER] += raider;
        counts[COUNT_RAIDER_ECM] += raider && ship->boldness % 2;
        counts[COUNT_DOCKING] += (ship->roles & ROLE_DOCKING) != 0;
    }
}

typedef struct {
    void (*prepare)(Table *table, Trial *trial);
    void (*run)(Trial *trial, int choice, int counts[COUNTS]);
    int (*choice)(Table *table); /* read once, for `run` */
} Experiment;

/* Rows that differ only in their event share one set of trials. */
static void check_rates(Table *table, Experiment experiment)
{
    int counts[COUNTS] = {};
    Line last = {};
    while (table_next(table)) {
        /* The tolerances allow for any run at least as long as the original's. */
        int samples = max_int(cell_int(table, "samples", 1, MOST_SAMPLES), FEWEST_SAMPLES);
        Line scene = line_of("%d", samples);
        for (int i = 0; i < table->column_count && strcmp(table->names[i], "event") != 0; i++)
            scene = line_of("%s %s", scene.text, table->cells[i]);
        if (strcmp(scene.text, last.text) != 0) {
            memset(counts, 0, sizeof counts);
            Trial trial;
            trial_begin(&trial, (uint32_t)table->line);
            experiment.prepare(table, &trial);
            Elite start = trial.game;
            for (int i = 0, choice = experiment.choice(table); i < samples; i++) {
                experiment.run(&trial, choice, counts);
                count_arrivals(&trial.game.bubble, start.bubble.count, counts);
                start.random = trial.game.random;
                trial.game = start;
                trial.events.count = 0;
            }
            last = scene;
        }
        expect_near(table, "rate", 10000.0 * counts[cell_count(table)] / samples,
                    strtod(cell_text(table, "tolerance"), nullptr));
    }
}

static void add_several(Trial *trial, ShipKind kind, int count)
{
    while (count-- > 0)
        trial_add(trial, kind, (Vector){0, 0, 5000});
}

static void prepare_spawn(Table *table, Trial *trial)
{
    Commander *commander = &trial->game.commander;
    add_several(trial, SHIP_STATION, cell_int(table, "station", 0, 1));
    add_several(trial, SHIP_PLATE, cell_int(table, "junk", 0, 4));
    add_several(trial, SHIP_VIPER, cell_int(table, "vipers", 0, 4));
    commander->legal = cell_byte(table, "legal");
    commander->cargo[GOOD_SLAVES] = cell_byte(table, "slaves");
    commander->cargo[GOOD_FIREARMS] = cell_byte(table, "firearms");
    trial->game.cockpit.raid_delay = cell_byte(table, "delay");
    int mission =
        cell_choice(table, "mission", (const char *const[]){"-", "plans", "constrictor", nullptr});
    commander->missions = (uint8_t)(mission == 1   ? MISSION_PLANS | MISSION_HUNT_DONE
                                    : mission == 2 ? MISSION_HUNTING
                                                   : 0);
    commander->galaxy = 1;
    commander->x = 144;
    commander->y = 33;
}

static int cell_government(Table *table)
{
    return cell_int(table, "government", 0, 7);
}

static void run_spawn(Trial *trial, int government, int counts[COUNTS])
{
    Raid raid = encounters_roll(&trial->tick, government);
    counts[COUNT_LONE] += raid == RAID_LONE;
    counts[COUNT_PACK] += raid == RAID_PACK;
    counts[COUNT_RAID] += raid == RAID_LONE || raid == RAID_PACK;
}

static void check_spawn_rates(Table *table)
{
    check_rates(table, (Experiment){prepare_spawn, run_spawn, cell_government});
}

enum { TRIAL_DECIDE, TRIAL_CHASED, TRIAL_BREACH, TRIAL_SHOT };

/* For a shot, the laser is added. */
static int cell_trial(Table *table)
{
    int kind = cell_choice(table, "trial",
                           (const char *const[]){"decide", "chased", "breach", "shot", nullptr});
    return kind == TRIAL_SHOT ? kind + (int)cell_laser(table, "scene") : kind;
}

/* The subject goes last in the bubble, but for a station. */
static void prepare_decision(Table *table, Trial *trial)
{
    Elite *game = &trial->game;
    const char *scene = cell_text(table, "scene");
    add_several(trial, SHIP_STATION, strcmp(scene, "station") == 0);
    add_several(trial, SHIP_TRANSPORTER, strcmp(scene, "transporter") == 0);
    add_several(trial, SHIP_VIPER, strcmp(scene, "six_vipers") == 0 ? 6 : 0);
    game->cockpit.ecm_ticks = strcmp(scene, "ecm_on") == 0;
    game->commander.legal =
        (uint8_t)(strncmp(scene, "legal_", 6) == 0 ? strtol(scene + 6, nullptr, 10) : 0);
    if (cell_trial(table) == TRIAL_BREACH) {
        game->commander = (Commander){.ecm = true,
                                      .scoops = true,
                                      .bomb = true,
                                      .energy_unit = ENERGY_UNIT_EXTRA,
                                      .docking_computer = true};
        memset(game->commander.cargo, 1, GOODS);
        game->fore_shield = 0;
        return;
    }
    Ship *ship = trial_add(trial, cell_kind(table, "kind"), (Vector){3000, 2000, -4000});
    ship->energy = cell_byte(table, "energy");
    ship->missiles = cell_byte(table, "missiles");
    ship->boldness = cell_byte(table, "boldness");
    ship->roles = cell_roles(table);
    game->cockpit.lock = (uint8_t)(ship - game->bubble.ships);
}

static void run_decision(Trial *trial, int kind, int counts[COUNTS])
{
    Elite *game = &trial->game;
    Ship *subject = &game->bubble.ships[kind == TRIAL_BREACH ? PLANET_SLOT : game->cockpit.lock];
    Decision decision = {};
    Ship missile = ship_new(SHIP_MISSILE, (Vector){});
    missile.target = game->cockpit.lock;
    if (kind == TRIAL_BREACH)
        vitals_take_blow(&trial->tick, subject, 1, DEATH_LASER);
    else if (kind >= TRIAL_SHOT)
        weapons_strike(&trial->tick, subject, (Laser)(kind - TRIAL_SHOT));
    else
        decision = tactics_decide(&trial->tick, kind == TRIAL_CHASED ? &missile : subject);
    counts[COUNT_STEERS] += decision.steered;
    counts[COUNT_ATTACKS] += decision.attacked;
    counts[COUNT_SPINS] += decision.spun;
    counts[COUNT_JAMS] += trial_heard(trial, ELITE_ECM);
    counts[COUNT_CARGO_LOST] += game->cockpit.message == MESSAGE_CARGO_LOST;
    counts[COUNT_GEAR_LOST] += game->cockpit.message == MESSAGE_GEAR_LOST;
}

static void check_decision_rates(Table *table)
{
    check_rates(table, (Experiment){prepare_decision, run_decision, cell_trial});
}

static void start_fight(Table *table, Trial *trial, uint32_t seed)
{
    trial_begin_empty(trial, seed);
    Elite *game = &trial->game;
    const Tick *tick = &trial->tick;
    game->helm.speed = 1;
    game->fore_shield = game->aft_shield = cell_byte(table, "shields");
    game->energy = cell_byte(table, "energy");
    game->cockpit.counter = (uint8_t)dice_roll(tick->dice);
    ShipKind kind = cell_kind(table, "kind");
    int32_t place[3];
    for (int i = 0; i < 3; i++)
        place[i] = kind == SHIP_MISSILE ? tick_between(tick, -3999, 3999)
                   : i < 2              ? tick_either_sign(tick, 6400)
                                        : 6400;
    for (int count = cell_int(table, "ships", 1, 4); count > 0; count--) {
        Ship *ship = trial_add(trial, kind, (Vector){place[0], place[1], place[2]});
        ship->active = true;
        ship->roles |= ROLE_HOSTILE;
        ship->boldness = cell_byte(table, "boldness");
        ship->target = TARGET_PLAYER;
    }
}

static int compare_ints(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static void check_fights(Table *table)
{
    int lengths[FIGHTS], blows = 0;
    for (int fight = 0; fight < FIGHTS; fight++) {
        Trial trial;
        start_fight(table, &trial, (uint32_t)fight);
        const Bubble *bubble = &trial.game.bubble;
        int first = bubble->ships[0].serial, ticks = 0;
        for (; ticks < FIGHT_TICKS && trial.game.phase == PHASE_FLYING &&
               bubble->ships[0].serial == first && bubble->ships[0].fate == FATE_WHOLE;
             ticks++) {
            trial_fly(&trial, 0);
            blows += trial_heard(&trial, ELITE_HIT) || trial_heard(&trial, ELITE_CRASHED);
        }
        lengths[fight] = ticks;
    }
    qsort(lengths, FIGHTS, sizeof *lengths, compare_ints);
    int median = lengths[FIGHTS / 2];
    bool mean = cell_choice(table, "figure",
                            (const char *const[]){"mean_blows", "median_ticks_to_impact",
                                                  "median_ticks_to_kill", nullptr}) == 0;
    expect_near(table, "value", mean ? (double)blows / FIGHTS : median,
                strtod(cell_text(table, "tolerance"), nullptr));
}

const Checker elite_chance_checkers[] = {
    {"combat-spawn-rates.tsv", nullptr, check_spawn_rates},
    {"combat-decision-rates.tsv", nullptr, check_decision_rates},
    {"combat-encounters.tsv", check_fights},
    {},
};
