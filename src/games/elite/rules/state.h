/* The whole state of a game of Elite, and what a tick works with. */
#pragma once

#include "base/dice.h"
#include "base/tick.h"
#include "games/elite/rules/missions.h"
#include "games/elite/rules/ships.h"

constexpr int ELITE_TICK_RATE = 16;
constexpr int BUBBLE_SLOTS = 12;
constexpr int PLANET_SLOT = 0;
constexpr int SUN_SLOT = 1; /* or the station's: they are never there together */
constexpr int NO_LOCK = 255;
constexpr int TOP_SPEED = 40;
constexpr int FULL = 255;
constexpr int MESSAGE_TICKS = 20;

typedef enum : uint8_t { FACING_FRONT, FACING_REAR, FACING_LEFT, FACING_RIGHT } Facing;
typedef enum : uint8_t { PHASE_DOCKED, PHASE_FLYING, PHASE_DEAD } Phase;
typedef enum : uint8_t {
    CONDITION_DOCKED,
    CONDITION_GREEN,
    CONDITION_YELLOW,
    CONDITION_RED
} Condition;

/* A flight apart from any career. */
typedef enum : uint8_t { PRACTICE_NONE, PRACTICE_DOCKING, PRACTICE_COMBAT } Practice;

/* While one plays, the rules stand still. */
typedef enum : uint8_t {
    SCENE_NONE,
    SCENE_LAUNCH,
    SCENE_DOCKING,
    SCENE_HYPERSPACE,
    SCENE_POD,
    SCENE_DEATH,
    SCENE_KINDS
} SetPiece;

typedef enum : uint8_t {
    DEATH_NONE,
    DEATH_LASER,
    DEATH_MISSILE,
    DEATH_COLLISION,
    DEATH_PLANET,
    DEATH_SUN,
    DEATH_STATION_HOSTILE,
    DEATH_STATION_ANGLE,
    DEATH_STATION_ROLL,
    DEATH_KINDS,
} Death;

typedef enum : uint8_t {
    MESSAGE_NONE,
    MESSAGE_ENERGY_LOW,
    MESSAGE_SCOOPING_FUEL,
    MESSAGE_DOCKING_COMPUTER,
    MESSAGE_SCOOPED, /* about a good */
    MESSAGE_GALACTIC,
    MESSAGE_TARGET_LOST,
    MESSAGE_MISSILE_JAMMED,
    MESSAGE_INCOMING_MISSILE,
    MESSAGE_CARGO_LOST, /* about a good */
    MESSAGE_GEAR_LOST,  /* about a Gear */
    MESSAGE_BOUNTY,     /* about a ShipKind */
    MESSAGE_PRAISE,
    MESSAGE_KINDS,
} Message;

/* The player's controls. Rates are in 256ths of a radian a tick. */
typedef struct {
    int8_t roll_stick, pitch_stick; /* positive rolls left, and dives */
    int8_t roll_rate, pitch_rate;   /* positive rolls left, and climbs */
    uint8_t speed;
    bool undamped, no_recentring;
} Helm;

/* The ships near the player, packed in order of arrival. Witchspace has no planet or sun. */
typedef struct {
    Ship ships[BUBBLE_SLOTS];
    uint8_t count, serials;
    bool witchspace, dodo;
} Bubble;

/* All that docking, launching and hyperspace clear. */
typedef struct {
    uint8_t counter; /* counts down, and schedules every job */
    uint8_t raid_delay;
    Facing facing;
    uint8_t laser_heat, laser_wait, cabin_heat;
    bool autopilot, hired;
    uint8_t ecm_ticks, bomb_ticks;
    bool own_ecm, missile_armed;
    uint8_t lock;
    Message message;
    uint8_t message_subject, message_ticks;
} Cockpit;

typedef struct {
    Commander commander;
    Commander saved; /* as last docked; death leads back here */
    uint32_t random;
    Phase phase;
    SetPiece scene;
    uint8_t scene_ticks;
    uint8_t dispatch; /* waiting for an answer, in the station */
    Practice practice;
    bool practice_won;
    uint32_t practice_ticks;
    bool covered; /* a chart or a list hides the view, so the laser hits nothing */
    uint8_t selected, destination, countdown;

    Bubble bubble;
    Helm helm;
    Cockpit cockpit;
    uint8_t energy, fore_shield, aft_shield, altitude;
    Condition condition;
    Death death;
    ShipKind killer;
    uint32_t dockings, deaths, kills; /* since this game began */
} Elite;

/* An event about a ship gives its serial. */
typedef enum {
    ELITE_REFUSED, /* subject: the Verdict */
    ELITE_TRADED,
    ELITE_ANSWERED, /* subject: the Dispatch */
    ELITE_MESSAGE,  /* subject: the Message */
    ELITE_LAUNCHED,
    ELITE_DOCKED,
    ELITE_EJECTED,
    ELITE_COUNTING,
    ELITE_ARRIVED, /* in witchspace too */
    ELITE_JUMPED,  /* within the system */
    ELITE_DIED,
    ELITE_STATION_FOUND,
    ELITE_FIRED,  /* subject: the Laser */
    ELITE_STRUCK, /* by the player's laser */
    ELITE_SHOT_AT,
    ELITE_HIT, /* by that ship's laser */
    ELITE_CRASHED,
    ELITE_EXPLODED,
    ELITE_LOCKED,
    ELITE_DISARMED,
    ELITE_MISSILE_AWAY,
    ELITE_ECM,
    ELITE_BOMB,
    ELITE_PRACTICE_WON,
    ELITE_EVENTS,
} EliteEvent;

typedef struct {
    Elite *game;
    Dice dice;
    Events *events;
} Tick;

static inline void tick_report(const Tick *tick, EliteEvent event, int subject)
{
    events_add(tick->events, (int)event, subject);
}

/* Reports a refusal. True if there was none. */
static inline bool tick_accept(const Tick *tick, Verdict verdict)
{
    if (verdict != DONE)
        tick_report(tick, ELITE_REFUSED, (int)verdict);
    return verdict == DONE;
}

static inline void tick_say(const Tick *tick, Message message, int subject)
{
    Cockpit *cockpit = &tick->game->cockpit;
    cockpit->message = message;
    cockpit->message_subject = (uint8_t)subject;
    cockpit->message_ticks = MESSAGE_TICKS;
    tick_report(tick, ELITE_MESSAGE, (int)message);
}

/* So many times in 256. */
static inline bool tick_chance(const Tick *tick, int times)
{
    return dice_roll(tick->dice) < times;
}

/* From low to high, both included. */
static inline int tick_between(const Tick *tick, int low, int high)
{
    int coarse = dice_roll(tick->dice);
    return low + (256 * coarse + dice_roll(tick->dice)) * (high - low + 1) / 65536;
}

static inline int tick_either_sign(const Tick *tick, int size)
{
    return tick_chance(tick, 128) ? -size : size;
}
