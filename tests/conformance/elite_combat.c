/* Ships, weapons and damage: the exact rules. */
#include "conformance/elite_rig.h"

#include "games/elite/rules/contact.h"
#include "games/elite/rules/tactics.h"
#include "games/elite/rules/vitals.h"
#include "games/elite/rules/weapons.h"
#include "games/elite/rules/wrecks.h"
#include "games/elite/view/hangar.h"

#include <string.h>

/* The models are our own, but are built to the original's sizes. */
static void expect_size(Table *table, const Mesh *mesh)
{
    Vec3 low = mesh->vertices[0], high = low;
    for (const Vec3 *v = mesh->vertices; v < mesh->vertices + mesh->vertex_count; v++) {
        low = (Vec3){min_float(low.x, v->x), min_float(low.y, v->y), min_float(low.z, v->z)};
        high = (Vec3){max_float(high.x, v->x), max_float(high.y, v->y), max_float(high.z, v->z)};
    }
    expect_int(table, "width", round_to_int(high.x - low.x));
    expect_int(table, "height", round_to_int(high.y - low.y));
    expect_int(table, "length", round_to_int(high.z - low.z));
}

static void check_ships(Table *table)
{
    static Hangar hangar;
    if (!hangar_load(&hangar))
        table_fail(table, line_of("the models do not load"));
    while (table_next(table)) {
        ShipKind kind = cell_kind(table, "kind");
        const ShipClass *design = &ship_classes[kind];
        const char *const columns[] = {"speed",  "energy", "damage", "missiles", "bounty",
                                       "points", "area",   "drop",   "dot",      "origins",
                                       "weight", "pod",    "bombed"};
        const int values[] = {design->speed,      design->energy,  design->damage, design->missiles,
                              design->bounty,     design->points,  design->area,   design->drops,
                              design->dot,        design->origins, design->weight, design->has_pod,
                              bomb_destroys(kind)};
        for (int i = 0; i < COUNT_OF(columns); i++)
            expect_int(table, columns[i], values[i]);
        Joined roles = {};
        for (int i = 0; role_names[i]; i++)
            if (design->roles >> i & 1)
                join(&roles, "+", line_of("%s", role_names[i]));
        expect_text(table, "roles", roles.text);
        expect_size(table, &hangar.meshes[kind]);
    }
}

static void check_room(Table *table)
{
    Trial trial;
    trial_begin(&trial, 0);
    Joined added = {};
    for (Parts kinds = cell_parts(table, "kinds"); parts_left(&kinds);) {
        Ship ship = ship_new((ShipKind)parts_int(&kinds, SHIP_MISSILE, SHIP_COUGAR), (Vector){});
        join(&added, "", line_of("%d", bubble_add(&trial.game.bubble, ship) != nullptr));
    }
    expect_text(table, "added", added.text);
}

static Vector cell_triple(Table *table, const char *column, int scale)
{
    Parts parts = cell_parts(table, column);
    int32_t values[3] = {};
    for (int i = 0; i < 3 && parts_left(&parts); i++)
        values[i] = scale * parts_int(&parts, -FARTHEST / scale, FARTHEST / scale);
    return (Vector){values[0], values[1], values[2]};
}

static void check_steering(Table *table)
{
    enum { ATTACK, EVADE, PLANET, MISSILE, UNEVENTFUL_ROLL = 100 };
    int goal = cell_choice(table, "goal",
                           (const char *const[]){"attack", "evade", "planet", "missile", nullptr});
    Trial trial;
    trial_begin(&trial, 0);
    trial_fix_dice(&trial, UNEVENTFUL_ROLL);
    trial.game.bubble.ships[PLANET_SLOT].position = cell_triple(table, "planet", 1);
    trial.game.cockpit.ecm_ticks = cell_byte(table, "ecm_on");
    trial_add(&trial, SHIP_THARGOID, (Vector){}); /* which keeps a Thargon awake */
    Ship *ship = trial_add(&trial, cell_kind(table, "kind"), cell_vector(table, ""));
    ship->axes = (Axes){cell_triple(table, "nose", 256), cell_triple(table, "roof", 256),
                        cell_triple(table, "side", 256)};
    ship->roll = (int8_t)cell_int(table, "roll", -SPIN_FOR_EVER, SPIN_FOR_EVER);
    ship->roles = goal == PLANET ? 0 : ROLE_HOSTILE;
    ship->boldness = goal == EVADE ? 0 : MAX_BOLDNESS;
    ship->target = TARGET_PLAYER;
    Decision decision = tactics_decide(&trial.tick, ship);
    Vector way = decision.direction;
    expect_text(table, "direction",
                decision.steered ? line_of("%d,%d,%d", way.x, way.y, way.z).text : "");
    expect_int(table, "fires", decision.fired);
    expect_int(table, "hits", decision.hit);
    expect_int(table, "pitch", ship->pitch);
    expect_int(table, "roll", ship->roll);
    expect_int(table, "acceleration", ship->acceleration);
}

static void check_missile(Table *table)
{
    enum { PLAYER, STATION, SHIP, EXPLODING };
    int aim = cell_choice(table, "target",
                          (const char *const[]){"player", "station", "ship", "exploding", nullptr});
    Trial trial;
    trial_begin(&trial, 0);
    trial.game.cockpit.ecm_ticks = cell_byte(table, "ecm_on");
    Ship *target =
        trial_add(&trial, aim == STATION ? SHIP_STATION : SHIP_KRAIT, (Vector){3000, -2000, 5000});
    target->boldness = 0;
    target->fate = aim == EXPLODING ? FATE_EXPLODING : FATE_WHOLE;
    Ship *missile = trial_add(
        &trial, SHIP_MISSILE,
        vector_add(cell_vector(table, "d"), aim == PLAYER ? (Vector){} : target->position));
    missile->target = (uint8_t)(aim == PLAYER ? TARGET_PLAYER : target - trial.game.bubble.ships);
    tactics_decide(&trial.tick, missile);
    expect_int(table, "missile_destroyed", missile->fate == FATE_KILLED);
    expect_int(table, "target_killed", target->fate == FATE_KILLED);
    expect_int(table, "player_damage", 2 * FULL - trial.game.fore_shield - trial.game.aft_shield);
}

static void set_vitals(Table *table, Elite *game)
{
    game->fore_shield = cell_byte(table, "fore");
    game->aft_shield = cell_byte(table, "aft");
    game->energy = cell_byte(table, "energy");
}

static void expect_vitals(Table *table, const Elite *game)
{
    const char *const columns[] = {"fore", "aft", "energy"};
    const int values[] = {game->fore_shield, game->aft_shield, game->energy};
    for (int i = 0; i < COUNT_OF(columns); i++)
        expect_text(table, columns[i],
                    game->phase == PHASE_DEAD ? "" : line_of("%d", values[i]).text);
}

static void check_weapons(Table *table)
{
    Trial trial;
    trial_begin_empty(&trial, 0);
    Elite *game = &trial.game;
    set_vitals(table, game);
    game->commander.lasers[FACING_FRONT] = cell_laser(table, "laser");
    game->commander.ecm = true;
    game->commander.energy_unit = cell_byte(table, "energy_unit");
    game->cockpit.laser_heat = cell_byte(table, "heat");
    game->cockpit.counter = cell_byte(table, "counter");
    int shots = 0, trigger_ticks = cell_int(table, "trigger_ticks", 0, 100000),
        ecm_tick = cell_int(table, "ecm_tick", -1, 100000);
    for (int tick = 0, ticks = cell_int(table, "ticks", 0, 100000); tick < ticks; tick++) {
        trial_fly(&trial,
                  (tick < trigger_ticks ? HOLD_FIRE : 0U) | (tick == ecm_tick ? HOLD_ECM : 0U));
        shots += trial_heard(&trial, ELITE_FIRED);
    }
    expect_int(table, "shots", shots);
    expect_int(table, "heat", game->cockpit.laser_heat);
    expect_int(table, "ecm", game->cockpit.ecm_ticks);
    expect_vitals(table, game);
}

static void check_hit_test(Table *table)
{
    Ship ship = ship_new(cell_kind(table, "kind"), cell_vector(table, ""));
    ship.fate = cell_byte(table, "exploding") ? FATE_EXPLODING : FATE_WHOLE;
    expect_int(table, "hit", weapons_in_sights(&(Bubble){}, &ship, cell_facing(table)));
}

static void check_strike(Table *table)
{
    Trial trial;
    trial_begin(&trial, 0);
    const Ship *station = trial_add_station(&trial, (Vector){0, 0, -9000});
    Ship *ship = trial_add(&trial, cell_kind(table, "kind"), (Vector){0, 0, 3000});
    ship->energy = cell_byte(table, "energy");
    ship->active = cell_byte(table, "active");
    ship->boldness = cell_byte(table, "boldness");
    ship->roles = cell_roles(table);
    weapons_strike(&trial.tick, ship, cell_laser(table, "laser"));
    wreck_update(&trial.tick, ship);
    expect_int(table, "killed", ship->fate != FATE_WHOLE);
    expect_text(table, "energy", ship->fate == FATE_WHOLE ? line_of("%d", ship->energy).text : "");
    expect_int(table, "points", trial.game.commander.tally);
    expect_int(table, "active", ship->active);
    expect_int(table, "hostile", (ship->roles & ROLE_HOSTILE) != 0);
    expect_int(table, "acceleration", ship->acceleration);
    expect_int(table, "pitch", ship->pitch);
    expect_int(table, "station_hostile", (station->roles & ROLE_HOSTILE) != 0);
}

static void check_damage(Table *table)
{
    constexpr int UNEVENTFUL_ROLL = 100;
    Trial trial;
    trial_begin(&trial, 0);
    trial_fix_dice(&trial, UNEVENTFUL_ROLL);
    set_vitals(table, &trial.game);
    uint8_t energy = trial.game.energy;
    bool collision =
        cell_choice(table, "cause",
                    (const char *const[]){"collision", "laser", "missile", nullptr}) == 0;
    int side = cell_byte(table, "behind") ? -1 : 1;
    trial_add(&trial, SHIP_THARGOID, (Vector){}); /* which keeps a Thargon awake */
    Ship *ship = trial_add(&trial, cell_kind(table, "kind"), (Vector){0, 0, side * 50});
    ship->axes.nose.z = -side * UNIT;
    ship->roles = ROLE_HOSTILE;
    ship->target = TARGET_PLAYER;
    if (collision) {
        ship->energy = cell_byte(table, "ship_energy");
        contact_meet(&trial.tick, ship);
    } else {
        tactics_decide(&trial.tick, ship);
    }
    expect_int(table, "dead", trial.game.phase == PHASE_DEAD);
    expect_int(table, "breach", trial.game.phase != PHASE_DEAD && trial.game.energy < energy);
    expect_vitals(table, &trial.game);
}

static void check_aftermath(Table *table)
{
    Trial trial;
    (cell_byte(table, "witchspace") ? trial_begin_empty : trial_begin)(&trial, 0);
    Elite *game = &trial.game;
    game->commander = (Commander){.legal = cell_byte(table, "legal")};
    game->helm.speed = 0;
    game->cockpit.counter = 200;
    int count = game->bubble.count, ticks = 0;
    trial_add(&trial, cell_kind(table, "kind"),
              (Vector){10, 10, cell_int(table, "z", -50000, 50000)})
        ->fate = FATE_KILLED;
    for (; game->bubble.count > count && ticks < 150; ticks++)
        trial_fly(&trial, 0);
    expect_int(table, "ticks", ticks);
    expect_int(table, "cash", game->commander.cash);
    expect_int(table, "legal", game->commander.legal);
    expect_int(table, "points", game->commander.tally);
}

const Checker elite_combat_checkers[] = {
    {"combat-ships.tsv", nullptr, check_ships}, {"combat-room.tsv", check_room},
    {"combat-steering.tsv", check_steering},    {"combat-missile.tsv", check_missile},
    {"combat-weapons.tsv", check_weapons},      {"combat-hit-test.tsv", check_hit_test},
    {"combat-laser-strike.tsv", check_strike},  {"combat-player-damage.tsv", check_damage},
    {"combat-aftermath.tsv", check_aftermath},  {},
};
