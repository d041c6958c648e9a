/* The whole state of a game of The Sentinel, and the stacks of objects on its tiles.
 * Heights are in 1/256 of a tile. */
#pragma once

#include "games/sentinel/rules/aim.h"
#include "games/sentinel/rules/terrain.h"

constexpr int SLOTS = 64;
constexpr int NO_SLOT = 255;
constexpr int SENTINEL_SLOT = 0;
constexpr int TOWER_SLOT = 63;
constexpr int MAX_ENEMIES = 8;
constexpr int MAX_ENERGY = 63;
constexpr int LEVEL_HEIGHT = 256;
constexpr int EYE_HEIGHT = 224; /* of every object, above its base */
constexpr int BOULDER_HEIGHT = 128;
constexpr int TOWER_HEIGHT = 256;

typedef enum : uint8_t {
    OBJECT_ROBOT,
    OBJECT_SENTRY,
    OBJECT_TREE,
    OBJECT_BOULDER,
    OBJECT_MEANIE,
    OBJECT_SENTINEL,
    OBJECT_TOWER,
    OBJECT_NONE,
} ObjectType;

typedef struct {
    ObjectType type;
    uint8_t x, z;
    uint8_t yaw;
    int8_t pitch;
    uint8_t below; /* the slot that it stands on */
    int16_t y;     /* its eye */
} Object;

typedef enum : uint8_t { EXPOSURE_NONE, EXPOSURE_HALF, EXPOSURE_FULL } Exposure;

/* The mind of the Sentinel or a sentry. Timers count down to 1, where they have run out. */
typedef struct {
    int8_t turn_step;
    uint8_t tactics_timer;
    uint8_t turn_timer;
    uint8_t drain_timer; /* 0 when there is no lock */
    uint8_t target;      /* the slot last locked on to */
    Exposure exposure;   /* how well the target was seen */
    uint8_t spare;       /* energy drained and not yet planted */
    uint8_t meanie;
    uint8_t cursor; /* the search for a meanie's tree goes on below this slot */
    uint8_t failures;
    uint8_t given_up; /* the robot for which that search failed */
    bool rescan;      /* look at scenery before robots */
} Enemy;

typedef enum : uint8_t { PACE_FREE, PACE_ORIGINAL, PACE_COUNT } Pace;
typedef enum : uint8_t { OUTCOME_PLAYING, OUTCOME_WON, OUTCOME_DRAINED, OUTCOME_STRANDED } Outcome;

/* The sights, and what the original pace remembers of the keyboard. */
typedef struct {
    bool sights_on;
    uint8_t sights_x, sights_y;
    uint8_t held; /* readings for which a direction has been held */
    bool sights_key_down;
    bool uturn_blocked;
} Controls;

typedef struct {
    uint16_t landscape; /* its four digits, read as hexadecimal */
    Pace pace;
    Generator generator;
    Object objects[SLOTS];
    Enemy enemies[MAX_ENEMIES]; /* by the slot of their object */
    uint8_t player;             /* the slot of the robot that the player is in */
    uint8_t energy;
    Outcome outcome;
    ObjectType victor; /* what ended a lost game */
    bool awake;
    uint8_t timer_delay; /* ticks until the enemies' timers next run */
    uint8_t busy;        /* ticks until the player, and so the enemies, can act again */
    Controls controls;
    uint32_t ticks;

    /* Derived from the members above. */
    Terrain terrain;
    Grid tops; /* the top slot on each tile */
    uint8_t enemy_count;
    uint8_t floor; /* trees grow below this level */
} World;

int object_energy(ObjectType type);
/* In lower case, but for the Sentinel. */
const char *object_name(ObjectType type);

static inline Tile object_tile(const Object *object)
{
    return (Tile){object->x, object->z};
}

static inline bool object_is_enemy(const Object *object)
{
    return object->type == OBJECT_SENTINEL || object->type == OBJECT_SENTRY;
}

/* The middle of a robot's view. */
static inline Direction robot_gaze(const Object *robot)
{
    return (Direction){FINE * robot->yaw, FINE * robot->pitch + VIEW_MIDDLE};
}

static inline const Object *world_player(const World *world)
{
    return &world->objects[world->player];
}

static inline Tile world_tower_tile(const World *world)
{
    return object_tile(&world->objects[TOWER_SLOT]);
}

static inline int world_top(const World *world, Tile tile)
{
    return world->tops.at[tile.z][tile.x];
}

static inline ObjectType world_top_type(const World *world, Tile tile)
{
    int top = world_top(world, tile);
    return top == NO_SLOT ? OBJECT_NONE : world->objects[top].type;
}

/* Takes every object off the terrain. */
void world_clear(World *world);

/* Whether a flat tile is bare, or topped by a boulder or the tower. */
bool world_has_room(const World *world, Tile tile);
/* The height of the surface that the next object on a tile with room would stand on. */
int world_platform(const World *world, Tile tile);
/* The highest, which is the one that a new object takes, or NO_SLOT. */
int world_free_slot(const World *world);

/* Puts an object, facing anywhere, on a flat tile with room. */
void world_put_in_slot(World *world, int slot, ObjectType type, Tile tile);
/* These return the new object's slot, or NO_SLOT. */
int world_put(World *world, ObjectType type, Tile tile);
int world_put_at_random(World *world, ObjectType type, int below_level);
/* The object is the top of its stack. */
void world_remove(World *world, int slot);
