/* Controls, motion, the station, and what the planet and the sun do. */
#include "conformance/elite_rig.h"

#include "games/elite/rules/contact.h"
#include "games/elite/rules/docking.h"
#include "games/elite/rules/market.h"
#include "games/elite/rules/motion.h"
#include "games/elite/rules/station_check.h"
#include "games/elite/rules/travel.h"
#include "games/elite/rules/vitals.h"

#include <string.h>

static int8_t cell_signed(Table *table, const char *column)
{
    return (int8_t)cell_int(table, column, INT8_MIN, INT8_MAX);
}

static bool cell_flag(Table *table, const char *column)
{
    return cell_int(table, column, 0, 1);
}

static void check_schedule(Table *table)
{
    int counter = cell_byte(table, "counter"), tidied = 0, deciding = 0;
    Jobs jobs = flight_jobs(counter);
    Trial trial;
    trial_begin(&trial, 0);
    trial.game.bubble.ships[PLANET_SLOT].position = (Vector){0, 0, 2 * UNIT};
    for (int slot = SUN_SLOT + 1; slot < BUBBLE_SLOTS; slot++) {
        tidied |= flight_tidies(counter, slot) << slot;
        deciding |= flight_decides(counter, slot) << slot;
    }
    expect_int(table, "recharge", jobs.recharge);
    expect_int(table, "station_check", station_check(&trial.game.bubble, counter));
    expect_int(table, "altitude", jobs.altitude);
    expect_int(table, "autopilot_message", jobs.autopilot_message);
    expect_int(table, "temperature", jobs.heat);
    expect_int(table, "encounter", jobs.encounters);
    expect_int(table, "tidy_slots", tidied);
    expect_int(table, "tactics_slots", deciding);
}

static void check_controls(Table *table)
{
    Trial trial;
    trial_begin_empty(&trial, 0);
    Helm *helm = &trial.game.helm;
    *helm = (Helm){cell_signed(table, "roll_stick"), cell_signed(table, "pitch_stick"),
                   .speed = cell_byte(table, "speed"), .undamped = !cell_flag(table, "damping"),
                   .no_recentring = !cell_flag(table, "recentre")};
    unsigned held = 0;
    for (int key = 0; key < 6; key++)
        held |= (unsigned)(strchr(cell_text(table, "keys"), "LRCDFS"[key]) != nullptr) << key;
    for (int ticks = cell_int(table, "ticks", 0, 100000); ticks > 0; ticks--)
        trial_fly(&trial, held);
    expect_int(table, "roll_stick", helm->roll_stick);
    expect_int(table, "pitch_stick", helm->pitch_stick);
    expect_int(table, "roll_rate", helm->roll_rate);
    expect_int(table, "pitch_rate", helm->pitch_rate);
    expect_int(table, "speed", helm->speed);
}

static ShipKind kind_with_top_speed(Table *table)
{
    for (ShipKind kind = SHIP_MISSILE; kind < SHIP_DODO; kind++)
        if (ship_classes[kind].speed == cell_byte(table, "max_speed"))
            return kind;
    table_fail(table, line_of("no ship has that top speed"));
    return SHIP_MISSILE;
}

static void check_motion(Table *table)
{
    int sort = cell_choice(table, "kind", (const char *const[]){"ship", "planet", "sun", nullptr});
    Ship ship = ship_new(sort == 0   ? kind_with_top_speed(table)
                         : sort == 1 ? SHIP_PLANET
                                     : SHIP_SUN,
                         cell_vector(table, ""));
    ship.axes = cell_axes(table, "");
    ship.speed = cell_byte(table, "speed");
    ship.acceleration = cell_signed(table, "acceleration");
    ship.roll = cell_signed(table, "roll");
    ship.pitch = cell_signed(table, "pitch");
    Helm helm = {.roll_rate = cell_signed(table, "roll_rate"),
                 .pitch_rate = cell_signed(table, "pitch_rate"),
                 .speed = cell_byte(table, "player_speed")};
    int ticks = cell_int(table, "ticks", 1, 100000),
        fastest = max_int(ship.speed, expected_int(table, "speed"));
    for (int tick = 0; tick < ticks; tick++) {
        if (flight_tidies(floor_mod(cell_byte(table, "counter") - tick, 256),
                          cell_byte(table, "slot")))
            ship.axes = axes_tidy(ship.axes);
        ship_move(&ship, &helm);
    }
    bool single = strstr(table->path, "motion-one");
    expect_vector(table, "", ship.position, single ? 4 : ticks * (3 + fastest / 10));
    /* The sun's axes are not compared. */
    expect_axes(table, "", ship.axes,
                ship.kind == SHIP_SUN ? INT32_MAX
                : single              ? 64
                                      : 2400 + 80 * ticks);
    expect_int(table, "speed", ship.speed);
    expect_int(table, "roll", ship.roll);
    expect_int(table, "pitch", ship.pitch);
}

static void check_tidy(Table *table)
{
    expect_axes(table, "", axes_tidy(cell_axes(table, "")), 2400);
}

static int cell_tech(Table *table)
{
    return cell_int(table, "tech", 0, 14) + 1;
}

static void expect_markings(Table *table)
{
    expect_text(table, "markings", planet_has_crater(cell_tech(table)) ? "crater" : "meridians");
}

static const char *sun_slot_name(const Bubble *bubble)
{
    ShipKind shape = bubble_shape_of(bubble, &bubble->ships[SUN_SLOT]);
    return shape == SHIP_SUN ? "sun" : shape == SHIP_DODO ? "dodo" : "coriolis";
}

/* Puts the commander in some system of that tech level. */
static void go_to_tech(Commander *commander, int tech)
{
    for (int i = 0; i < GALAXIES * SYSTEMS && commander_system(commander).tech != tech; i++) {
        commander->galaxy = (uint8_t)(i / SYSTEMS);
        commander->system = (uint8_t)(i % SYSTEMS);
    }
}

static void check_launch(Table *table)
{
    Trial trial;
    trial_begin(&trial, 0);
    go_to_tech(&trial.game.commander, cell_tech(table));
    travel_launch(&trial.tick);
    const Ship *ships = trial.game.bubble.ships;
    expect_markings(table);
    expect_text(table, "station", sun_slot_name(&trial.game.bubble));
    expect_vector(table, "planet_", ships[PLANET_SLOT].position, 0);
    expect_axes(table, "planet_", ships[PLANET_SLOT].axes, 0);
    expect_vector(table, "station_", ships[SUN_SLOT].position, 0);
    expect_axes(table, "station_", ships[SUN_SLOT].axes, 0);
    expect_int(table, "station_roll", ships[SUN_SLOT].roll);
    expect_int(table, "speed", trial.game.helm.speed);
    expect_int(table, "counter", trial.game.cockpit.counter);
}

static void check_arrival(Table *table)
{
    Trial trial;
    trial_begin(&trial, 0);
    System system = {.tech = cell_tech(table)};
    for (int i = 0; i < 3; i++)
        system.seeds.at[i] = (uint16_t)cell_int(table, line_of("seed%d", i).text, 0, UINT16_MAX);
    trial.game.commander.legal = cell_byte(table, "legal_status");
    travel_enter_system(&trial.game, &system);
    expect_vector(table, "planet_", trial.game.bubble.ships[PLANET_SLOT].position, 0);
    expect_vector(table, "sun_", trial.game.bubble.ships[SUN_SLOT].position, 0);
    expect_markings(table);
    expect_int(table, "legal_status", trial.game.commander.legal);
}

static Ship *place_planet(Table *table, Trial *trial)
{
    trial_begin(trial, 0);
    Ship *planet = &trial->game.bubble.ships[PLANET_SLOT];
    planet->position = cell_vector(table, "planet_");
    return planet;
}

static void place_sun_or_station(Table *table, Trial *trial, Vector position)
{
    trial->game.bubble.ships[SUN_SLOT].position = position;
    if (cell_flag(table, "station_present"))
        trial_add_station(trial, position);
}

static void check_jump(Table *table)
{
    Trial trial;
    const Ship *planet = place_planet(table, &trial);
    place_sun_or_station(table, &trial, cell_vector(table, "sun_"));
    Bubble *bubble = &trial.game.bubble;
    for (Parts kinds = cell_parts(table, "types");
         parts_left(&kinds) && bubble->count < BUBBLE_SLOTS;)
        bubble_place(bubble, bubble->count,
                     ship_new((ShipKind)parts_int(&kinds, SHIP_MISSILE, SHIP_COUGAR), (Vector){}));
    bubble->witchspace = cell_flag(table, "witchspace");
    trial.game.cockpit.counter = 77;
    expect_int(table, "jumped", jump_within_system(&trial.tick) == DONE);
    expect_int(table, "planet_z", planet->position.z);
    expect_int(table, "sun_z", bubble->ships[SUN_SLOT].position.z);
    expect_int(table, "counter", trial.game.cockpit.counter);
}

static void check_station_spawn(Table *table)
{
    Trial trial;
    trial_begin(&trial, 0);
    bool dodo = cell_tech(table) >= DODO_TECH && !cell_flag(table, "station_present");
    place_planet(table, &trial)->axes = cell_axes(table, "planet_");
    place_sun_or_station(table, &trial, (Vector){0, 0, 30000});
    Bubble *bubble = &trial.game.bubble;
    bubble->dodo = dodo;
    bubble->witchspace = cell_flag(table, "witchspace");
    bool spawned = station_check(bubble, cell_byte(table, "counter"));
    Ship station = spawned ? bubble->ships[SUN_SLOT] : (Ship){};
    expect_int(table, "spawned", spawned);
    expect_text(table, "slot1", sun_slot_name(bubble));
    expect_int(table, "safe_zone", bubble_has_station(bubble));
    expect_vector(table, "", station.position, 0);
    expect_axes(table, "", station.axes, 0);
    expect_int(table, "roll", station.roll);
    expect_int(table, "pitch", station.pitch);
    expect_int(table, "speed", station.speed);
    expect_int(table, "energy", station.energy);
    expect_int(table, "hostile", (station.roles & ROLE_HOSTILE) != 0);
}

/* The shields take whatever the ship's energy does not. */
static int damage_taken(const Elite *game)
{
    return 3 * FULL - game->fore_shield - game->aft_shield - game->energy;
}

static void check_docking(Table *table)
{
    Trial trial;
    place_planet(table, &trial);
    Ship *station = trial_add_station(&trial, cell_vector(table, "station_"));
    station->axes.nose.z = cell_int(table, "nose_z", -2 * UNIT, 2 * UNIT);
    station->axes.roof.x = cell_int(table, "roof_x", -2 * UNIT, 2 * UNIT);
    station->roles = cell_flag(table, "hostile") ? ROLE_HOSTILE : 0;
    uint8_t speed = trial.game.helm.speed = cell_byte(table, "speed");
    docking_meet_station(&trial.tick);
    int damage = damage_taken(&trial.game);
    bool docked = trial.game.phase == PHASE_DOCKED;
    expect_text(table, "outcome",
                docked                           ? "dock"
                : trial.game.phase == PHASE_DEAD ? "death"
                : damage                         ? "bump"
                                                 : "none");
    /* The recording stops short of the reset that follows a docking, and its damage is one less
     * than is taken. */
    expect_int(table, "speed", docked ? speed : trial.game.helm.speed);
    expect_int(table, "damage", max_int(damage - 1, 0));
}

static void check_contact(Table *table)
{
    static const char *const outcomes[] = {"none", "scooped", "lost", "collision"};
    Trial trial;
    trial_begin(&trial, 0);
    trial_fix_dice(&trial, cell_byte(table, "draw"));
    Commander *commander = &trial.game.commander;
    commander->scoops = cell_flag(table, "scoops");
    commander->large_bay = true;
    commander->cargo[GOOD_FIREARMS] =
        (uint8_t)(hold_size(commander) - cell_int(table, "hold_free", 0, hold_size(commander)));
    commander->cargo[GOOD_ALIEN_ITEMS] = cell_byte(table, "alien_items");
    Ship *ship = trial_add(&trial, cell_kind(table, "type"), cell_vector(table, ""));
    ship->energy = cell_byte(table, "energy");
    ship->fate = cell_flag(table, "dying") ? FATE_KILLED : FATE_WHOLE;
    Contact contact = contact_meet(&trial.tick, ship);
    expect_text(table, "outcome", outcomes[contact]);
    expect_int(table, "item", contact == CONTACT_SCOOPED ? trial.game.cockpit.message_subject : -1);
    expect_int(table, "damage",
               contact == CONTACT_COLLISION ? damage_taken(&trial.game) - (ship->energy % 2 == 0)
                                            : damage_taken(&trial.game));
    expect_int(table, "too_far", ship_is_too_far(ship));
}

static void check_recharge(Table *table)
{
    Elite game = {.energy = cell_byte(table, "energy"),
                  .fore_shield = cell_byte(table, "fore"),
                  .aft_shield = cell_byte(table, "aft"),
                  .commander.energy_unit = cell_byte(table, "energy_unit")};
    vitals_recharge(&game);
    expect_int(table, "energy", game.energy);
    expect_int(table, "fore", game.fore_shield);
    expect_int(table, "aft", game.aft_shield);
}

static void check_altitude(Table *table)
{
    Trial trial;
    place_planet(table, &trial);
    trial.game.energy = cell_byte(table, "energy");
    vitals_check_altitude(&trial.tick);
    expect_int(table, "dead", trial.game.phase == PHASE_DEAD);
    expect_int(table, "altitude", trial.game.altitude);
    expect_int(table, "energy_warning", trial.game.cockpit.message == MESSAGE_ENERGY_LOW);
}

static void check_heat(Table *table)
{
    Trial trial;
    trial_begin(&trial, 0);
    place_sun_or_station(table, &trial, cell_vector(table, "sun_"));
    trial.game.commander.scoops = cell_flag(table, "scoops");
    trial.game.commander.fuel = cell_byte(table, "fuel");
    trial.game.helm.speed = cell_byte(table, "speed");
    vitals_check_heat(&trial.tick);
    expect_int(table, "dead", trial.game.phase == PHASE_DEAD);
    expect_int(table, "temperature", trial.game.cockpit.cabin_heat);
    expect_int(table, "fuel", trial.game.commander.fuel);
    expect_int(table, "scooping", trial.game.cockpit.message == MESSAGE_SCOOPING_FUEL);
}

static void check_autopilot(Table *table)
{
    static const char *const legs[] = {"planet", "approach", "turn", "final"};
    int agreed = 0;
    while (table_next(table)) {
        Trial trial;
        place_planet(table, &trial);
        place_sun_or_station(table, &trial, cell_vector(table, "station_"));
        trial.game.bubble.ships[SUN_SLOT].axes =
            (Axes){cell_vector(table, "nose_"), cell_vector(table, "roof_")};
        Ship ship = autopilot_player(&(Helm){.speed = cell_byte(table, "speed")});
        Leg leg = autopilot_decide(&trial.game.bubble, &ship, true);
        int matches = (strcmp(expected_text(table, "phase"), legs[leg]) == 0) +
                      (expected_int(table, "roll") == ship.roll) +
                      (expected_int(table, "pitch") == ship.pitch) +
                      (expected_int(table, "acceleration") == ship.acceleration) +
                      (expected_int(table, "speed") == ship.speed);
        agreed += matches == 5;
    }
    if (100 * agreed < 95 * table->rows)
        table_fail(table, line_of("only %d of %d rows agree, and 95%% must", agreed, table->rows));
}

static void check_autopilot_runs(Table *table)
{
    constexpr int TIMEOUT = 12000;
    constexpr int QUICKEST_MEDIAN = 450;
    constexpr int SLOWEST_MEDIAN = 1200;
    int docked = 0, quick = 0, slow = 0;
    while (table_next(table)) {
        /* The original's own outcomes are not compared row by row. */
        expected_text(table, "outcome");
        expected_text(table, "ticks");
        Trial trial;
        place_planet(table, &trial);
        Ship *station = trial_add_station(&trial, cell_vector(table, "station_"));
        station->axes = cell_axes(table, "");
        station->active = false;
        trial.game.practice = trial.game.commander.docking_computer = trial.game.cockpit.autopilot =
            true;
        trial.game.helm.speed = cell_byte(table, "speed");
        int ticks = 0;
        for (; ticks < TIMEOUT && trial.game.phase == PHASE_FLYING; ticks++)
            trial_fly(&trial, 0);
        if (trial.game.phase == PHASE_DOCKED) {
            docked++;
            quick += ticks < QUICKEST_MEDIAN;
            slow += ticks > SLOWEST_MEDIAN;
        }
    }
    if (100 * docked < 98 * table->rows || 2 * max_int(quick, slow) > docked)
        table_fail(
            table,
            line_of("%d of %d flights docked: %d too quickly and %d too slowly for the median",
                    docked, table->rows, quick, slow));
}

const Checker elite_flight_checkers[] = {
    {"flight-schedule.tsv", check_schedule},
    {"flight-controls.tsv", check_controls},
    {"flight-motion-*.tsv", check_motion},
    {"flight-tidy.tsv", check_tidy},
    {"flight-launch.tsv", check_launch},
    {"flight-arrival.tsv", check_arrival},
    {"flight-jump.tsv", check_jump},
    {"flight-station-spawn.tsv", check_station_spawn},
    {"flight-docking.tsv", check_docking},
    {"flight-contact.tsv", check_contact},
    {"flight-recharge.tsv", check_recharge},
    {"flight-altitude.tsv", check_altitude},
    {"flight-temperature.tsv", check_heat},
    {"flight-autopilot.tsv", nullptr, check_autopilot},
    {"flight-autopilot-runs.tsv", nullptr, check_autopilot_runs},
    {},
};
