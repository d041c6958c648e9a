#include "games/elite/rules/schema.h"

#include "games/elite/rules/bubble.h"
#include "games/elite/rules/travel.h"
#include "games/elite/rules/weapons.h"

constexpr int LONGEST_AXIS = 2 * UNIT;

/* NOLINTBEGIN(bugprone-macro-parentheses): member names cannot be bracketed */
#define ONE(member, min, max) FIELD(Commander, member, min, max)
#define ROW(member, min, max) FIELD_ARRAY(Commander, member, min, max)
#define FLOWN(member, min, max) FIELD(Elite, commander.member, min, max)
#define FLOWN_ROW(member, min, max) FIELD_ARRAY(Elite, commander.member, min, max)
#define SAVED(member, min, max) FIELD(Elite, saved.member, min, max)
#define SAVED_ROW(member, min, max) FIELD_ARRAY(Elite, saved.member, min, max)
#define SHIPS(member, min, max) FIELD_EACH(Elite, bubble.ships, member, min, max)
#define SHIPS_VECTOR(member, limit) \
    SHIPS(member.x, -limit, limit), SHIPS(member.y, -limit, limit), SHIPS(member.z, -limit, limit)
/* NOLINTEND(bugprone-macro-parentheses) */

static const Field fields[] = {
    COMMANDER_FIELDS(FLOWN, FLOWN_ROW),
    COMMANDER_FIELDS(SAVED, SAVED_ROW),
    FIELD(Elite, random, 0, UINT32_MAX),
    FIELD(Elite, phase, 0, PHASE_DEAD),
    FIELD(Elite, scene, 0, SCENE_KINDS - 1),
    FIELD(Elite, scene_ticks, 0, LONGEST_SCENE),
    FIELD(Elite, dispatch, 0, DISPATCHES - 1),
    FIELD(Elite, practice, 0, PRACTICE_COMBAT),
    FIELD(Elite, practice_won, false, true),
    FIELD(Elite, practice_ticks, 0, INT32_MAX),
    FIELD(Elite, covered, false, true),
    FIELD(Elite, selected, 0, SYSTEMS - 1),
    FIELD(Elite, destination, 0, SYSTEMS - 1),
    FIELD(Elite, countdown, 0, COUNTDOWN_TICKS),
    SHIPS(kind, 0, SHIP_KINDS - 1),
    SHIPS(fate, 0, FATE_EXPLODING),
    SHIPS(serial, 0, UINT8_MAX),
    SHIPS_VECTOR(position, FARTHEST),
    SHIPS_VECTOR(axes.nose, LONGEST_AXIS),
    SHIPS_VECTOR(axes.roof, LONGEST_AXIS),
    SHIPS_VECTOR(axes.side, LONGEST_AXIS),
    SHIPS(speed, 0, TOP_SPEED + TOP_SPEED),
    SHIPS(acceleration, -4, 4),
    SHIPS(roll, -SPIN_FOR_EVER, SPIN_FOR_EVER),
    SHIPS(pitch, -SPIN_FOR_EVER, SPIN_FOR_EVER),
    SHIPS(energy, 0, FULL),
    SHIPS(missiles, 0, 7),
    SHIPS(roles, 0, ALL_ROLES),
    SHIPS(active, false, true),
    SHIPS(boldness, 0, MAX_BOLDNESS),
    SHIPS(target, 0, TARGET_PLAYER),
    SHIPS(cloud, 0, UINT8_MAX),
    SHIPS(cloud_seeds, 0, UINT32_MAX),
    FIELD(Elite, bubble.count, 0, BUBBLE_SLOTS),
    FIELD(Elite, bubble.serials, 0, UINT8_MAX),
    FIELD(Elite, bubble.witchspace, false, true),
    FIELD(Elite, bubble.dodo, false, true),
    FIELD(Elite, helm.roll_stick, INT8_MIN, INT8_MAX),
    FIELD(Elite, helm.pitch_stick, INT8_MIN, INT8_MAX),
    FIELD(Elite, helm.roll_rate, -32, 32),
    FIELD(Elite, helm.pitch_rate, -8, 8),
    FIELD(Elite, helm.speed, 0, TOP_SPEED),
    FIELD(Elite, helm.undamped, false, true),
    FIELD(Elite, helm.no_recentring, false, true),
    FIELD(Elite, cockpit.counter, 0, UINT8_MAX),
    FIELD(Elite, cockpit.raid_delay, 0, UINT8_MAX),
    FIELD(Elite, cockpit.facing, 0, FACING_RIGHT),
    FIELD(Elite, cockpit.laser_heat, 0, FULL),
    FIELD(Elite, cockpit.laser_wait, 0, LONGEST_LASER_WAIT),
    FIELD(Elite, cockpit.cabin_heat, 0, FULL),
    FIELD(Elite, cockpit.autopilot, false, true),
    FIELD(Elite, cockpit.hired, false, true),
    FIELD(Elite, cockpit.ecm_ticks, 0, ECM_TICKS),
    FIELD(Elite, cockpit.bomb_ticks, 0, BOMB_TICKS),
    FIELD(Elite, cockpit.own_ecm, false, true),
    FIELD(Elite, cockpit.missile_armed, false, true),
    FIELD(Elite, cockpit.lock, 0, NO_LOCK),
    FIELD(Elite, cockpit.message, 0, MESSAGE_KINDS - 1),
    FIELD(Elite, cockpit.message_subject, 0, SHIP_KINDS - 1),
    FIELD(Elite, cockpit.message_ticks, 0, MESSAGE_TICKS),
    FIELD(Elite, energy, 0, FULL),
    FIELD(Elite, fore_shield, 0, FULL),
    FIELD(Elite, aft_shield, 0, FULL),
    FIELD(Elite, altitude, 0, FULL),
    FIELD(Elite, condition, 0, CONDITION_RED),
    FIELD(Elite, death, 0, DEATH_KINDS - 1),
    FIELD(Elite, killer, 0, SHIP_KINDS - 1),
    FIELD(Elite, dockings, 0, UINT32_MAX),
    FIELD(Elite, deaths, 0, UINT32_MAX),
    FIELD(Elite, kills, 0, UINT32_MAX),
};

static bool belongs_in_slot(const Bubble *bubble, int slot)
{
    ShipKind kind = bubble->ships[slot].kind;
    if (slot >= bubble->count)
        return kind == SHIP_NONE;
    if (slot < bubble_first_ship(bubble))
        return slot == PLANET_SLOT ? kind == SHIP_PLANET : kind == SHIP_SUN || kind == SHIP_STATION;
    return kind != SHIP_NONE && kind != SHIP_STATION && kind < SHIP_DODO;
}

static bool restore(void *object)
{
    const Elite *game = object;
    const Bubble *bubble = &game->bubble;
    for (int slot = 0; slot < BUBBLE_SLOTS; slot++) {
        const Ship *ship = &bubble->ships[slot];
        if (!belongs_in_slot(bubble, slot) ||
            (ship->kind == SHIP_MISSILE && ship->target != TARGET_PLAYER &&
             ship->target >= bubble->count))
            return false;
    }
    bool has_space = game->phase == PHASE_DOCKED ? bubble->count == 0
                                                 : bubble->count >= bubble_first_ship(bubble);
    return has_space && (game->dispatch == DISPATCH_NONE || game->phase == PHASE_DOCKED) &&
           (game->cockpit.lock == NO_LOCK || game->cockpit.lock < bubble->count);
}

const Schema elite_schema = {"elite.state", 1, sizeof(Elite), fields, COUNT_OF(fields), restore};

static const Field commander_fields[] = {COMMANDER_FIELDS(ONE, ROW)};

const Schema commander_schema = {"elite.commander", 1, sizeof(Commander), commander_fields,
                                 COUNT_OF(commander_fields)};

bool commanders_equal(const Commander *a, const Commander *b)
{
    return fields_hash(&commander_schema, a) == fields_hash(&commander_schema, b);
}
