#include "conformance/elite_rig.h"

#include "games/elite/rules/station_check.h"
#include "games/elite/rules/travel.h"

#include <assert.h>
#include <string.h>

const char *const role_names[] = {"trader",   "hunter", "hostile", "pirate",
                                  "innocent", "police", "docking", nullptr};

void trial_begin_empty(Trial *trial, uint32_t seed)
{
    Commander commander = commander_new();
    career_start(&trial->game, &commander, seed);
    trial->game.phase = PHASE_FLYING;
    trial->game.bubble.witchspace = true;
    trial->events.count = 0;
    trial->tick = (Tick){&trial->game, dice_from(&trial->game.random), &trial->events};
}

void trial_begin(Trial *trial, uint32_t seed)
{
    trial_begin_empty(trial, seed);
    Bubble *bubble = &trial->game.bubble;
    bubble->witchspace = false;
    bubble_place(bubble, PLANET_SLOT, ship_new(SHIP_PLANET, (Vector){0, 0, 1000000}));
    bubble_place(bubble, SUN_SLOT, ship_new(SHIP_SUN, (Vector){0, 0, -1000000}));
}

static int roll_the_same(void *roll)
{
    return *(int *)roll;
}

void trial_fix_dice(Trial *trial, int roll)
{
    trial->fixed_roll = roll;
    trial->tick.dice = (Dice){roll_the_same, &trial->fixed_roll};
}

Ship *trial_add_station(Trial *trial, Vector position)
{
    return bubble_place(&trial->game.bubble, SUN_SLOT,
                        station_new(position, ship_new(SHIP_STATION, position).axes));
}

Ship *trial_add(Trial *trial, ShipKind kind, Vector position)
{
    Ship *ship = kind == SHIP_STATION ? trial_add_station(trial, position)
                                      : bubble_add(&trial->game.bubble, ship_new(kind, position));
    assert(ship);
    return ship;
}

void trial_fly(Trial *trial, unsigned held)
{
    trial->events.count = 0;
    flight_tick(&trial->tick, (Hands){held});
}

bool trial_heard(const Trial *trial, EliteEvent kind)
{
    for (int i = 0; i < trial->events.count; i++)
        if (trial->events.list[i].kind == kind)
            return true;
    return false;
}

uint8_t cell_byte(Table *table, const char *column)
{
    return (uint8_t)cell_int(table, column, 0, UINT8_MAX);
}

ShipKind cell_kind(Table *table, const char *column)
{
    return (ShipKind)cell_int(table, column, SHIP_MISSILE, SHIP_DODO);
}

Facing cell_facing(Table *table)
{
    return (Facing)cell_choice(table, "view",
                               (const char *const[]){"front", "rear", "left", "right", nullptr});
}

Laser cell_laser(Table *table, const char *column)
{
    return (Laser)cell_choice(
        table, column,
        (const char *const[]){"none", "pulse", "beam", "military", "mining", nullptr});
}

uint8_t cell_roles(Table *table)
{
    int roles = 0;
    for (int i = 0; role_names[i]; i++)
        roles |= (strstr(cell_text(table, "roles"), role_names[i]) != nullptr) << i;
    return (uint8_t)roles;
}

Vector cell_vector(Table *table, const char *prefix)
{
    int32_t parts[3];
    for (int i = 0; i < 3; i++)
        parts[i] = cell_int(table, line_of("%s%c", prefix, 'x' + i).text, -FARTHEST, FARTHEST);
    return (Vector){parts[0], parts[1], parts[2]};
}

Axes cell_axes(Table *table, const char *prefix)
{
    return (Axes){cell_vector(table, line_of("%snose_", prefix).text),
                  cell_vector(table, line_of("%sroof_", prefix).text),
                  cell_vector(table, line_of("%sside_", prefix).text)};
}

void expect_vector(Table *table, const char *prefix, Vector found, int tolerance)
{
    const int32_t parts[] = {found.x, found.y, found.z};
    for (int i = 0; i < 3; i++)
        expect_near(table, line_of("%s%c", prefix, 'x' + i).text, parts[i], tolerance);
}

void expect_axes(Table *table, const char *prefix, Axes found, int tolerance)
{
    expect_vector(table, line_of("%snose_", prefix).text, found.nose, tolerance);
    expect_vector(table, line_of("%sroof_", prefix).text, found.roof, tolerance);
    expect_vector(table, line_of("%sside_", prefix).text, found.side, tolerance);
}

int cell_galaxy(Table *table)
{
    return cell_int(table, "galaxy", 0, GALAXIES - 1);
}

void expect_bytes(Table *table, const char *column, const uint8_t *bytes, int count)
{
    Joined text = {};
    for (int i = 0; i < count; i++)
        join(&text, ",", line_of("%d", bytes[i]));
    expect_text(table, column, text.text);
}

uint32_t cell_cash(Table *table)
{
    int64_t cash = 0;
    if (!text_to_number(cell_text(table, "cash"), 0, UINT32_MAX, &cash))
        table_fail(table, line_of("the cash is not a number"));
    return (uint32_t)cash;
}

void expect_kit(Table *table, const Commander *c)
{
    const uint8_t kit[] = {c->fuel,
                           c->missiles,
                           c->large_bay,
                           c->ecm,
                           c->scoops,
                           c->pod,
                           c->bomb,
                           c->energy_unit,
                           c->docking_computer,
                           c->galactic_drive,
                           c->lasers[0],
                           c->lasers[1],
                           c->lasers[2],
                           c->lasers[3]};
    expect_bytes(table, "kit", kit, COUNT_OF(kit));
}
