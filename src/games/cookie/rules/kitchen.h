/* The state of a game of Cookie. Places are pixels of a 256 x 192 screen with y downwards, and an
 * actor's place is its bottom left corner. */
#pragma once

#include "base/dice.h"
#include "base/ints.h"
#include "base/tick.h"

constexpr int CHARLIE_SLOT = 0;
constexpr int FIRST_FLOUR_SLOT = 1;
constexpr int FIRST_WORLD_SLOT = 3;
constexpr int MONSTER_SLOT = 8;
constexpr int ACTOR_SLOTS = 9;
constexpr int WORLD_SLOTS = ACTOR_SLOTS - FIRST_WORLD_SLOT;

constexpr int STAGES = 5; /* the ingredients of one cake */
constexpr int MOST_NEEDED = 99;
constexpr int SCORE_LIMIT = 1000000;
constexpr int LEVEL_LIMIT = 30000;

constexpr int ACTOR_WIDTH = 16;
constexpr int CEILING_Y = 32;
constexpr int RIM_Y = 160; /* of the bins and the bowl; nothing of an actor shows below it */
constexpr int SUNK_Y = 184;
constexpr int LEFT_WALL_X = 4;
constexpr int RIGHT_WALL_X = 192;
constexpr int MIDDLE_X = 104;

/* The numbers are those of the vectors. */
typedef enum : uint8_t {
    KIND_NONE,
    KIND_CHARLIE,
    KIND_STRUCK,
    KIND_SINKING,
    KIND_GONE,
    KIND_FLOUR,
    KIND_PUFF,
    KIND_CUSTARD,
    KIND_SUGAR,
    KIND_CHOCOLATE,
    KIND_CHEESE,
    KIND_PEEL,
    KIND_TACK,
    KIND_WASHER,
    KIND_BOLT,
    KIND_FISH,
    KIND_CAN,
    KIND_MONSTER,
    KIND_SPLASH,
    KIND_WAIT,
    KIND_RUNNER,
    KIND_CHASER,
    KIND_CAKE,
    KIND_COUNT,
} Kind;

typedef enum : uint8_t { STATE_NORMAL, STATE_FLOURED, STATE_FLEEING, STATE_FALLING } ActorState;

/* What `mode` and `timer` mean depends on the kind. Sums wrap, as the original's bytes do. */
typedef struct {
    Kind kind;
    ActorState state;
    uint8_t frame;
    uint8_t x, y;
    int8_t vx, vy;
    uint8_t mode, timer;
} Actor;

typedef struct {
    int32_t score;
    int16_t level;  /* from 1; 0 before the second player's first turn */
    int16_t lives;  /* in reserve */
    uint8_t needed; /* the number on the bowl */
} Chef;

typedef struct {
    uint8_t credit;      /* time saved up for the next world pass */
    uint8_t clock;       /* ticks, modulo 8 */
    uint8_t passes;      /* modulo 32 */
    uint8_t live;        /* actors counted by the last pass */
    uint8_t ready;       /* ticks until Charlie appears */
    int8_t aim_x, aim_y; /* his last real step */
    uint8_t players, player;
    Chef chefs[2];
    Actor actors[ACTOR_SLOTS];
    bool over;
} Kitchen;

enum { MOVE_RIGHT = 1, MOVE_LEFT = 2, MOVE_DOWN = 4, MOVE_UP = 8, THROW = 16 };

/* An event's subject is the actor's slot; for CUE_OUT, the player. */
typedef enum {
    CUE_STEP,
    CUE_GO,
    CUE_THROW,
    CUE_HIT,
    CUE_GOOD,
    CUE_BAD,
    CUE_LID,
    CUE_TOSS,
    CUE_STRUCK,
    CUE_DIRGE,
    CUE_CAKE,
    CUE_OUT,
    CUE_END,
    CUE_COUNT,
} Cue;

extern const char *const cue_names[CUE_COUNT];

/* What every rule works on. */
typedef struct {
    Kitchen *kitchen;
    Dice dice;
    Events *events;
} Play;

static inline bool kind_is_ingredient(Kind kind)
{
    return kind >= KIND_CUSTARD && kind <= KIND_PEEL;
}

/* Nasties and rubbish. */
static inline bool kind_is_junk(Kind kind)
{
    return kind >= KIND_TACK && kind <= KIND_CAN;
}

static inline int level_stage(int level)
{
    return floor_mod(level - 1, STAGES);
}

static inline int level_cycle(int level)
{
    return floor_div(level - 1, STAGES);
}

static inline int level_needs(int level)
{
    return 10 * (floor_mod(level_cycle(level), 8) + 1);
}

static inline Chef *play_chef(const Play *play)
{
    return &play->kitchen->chefs[play->kitchen->player];
}

static inline const Chef *kitchen_chef(const Kitchen *kitchen)
{
    return &kitchen->chefs[kitchen->player];
}

static inline const Chef *kitchen_leader(const Kitchen *kitchen)
{
    return &kitchen->chefs[kitchen->chefs[1].score > kitchen->chefs[0].score];
}

/* For an ingredient in the bowl, junk in a bin, or flour on the monster. */
int actor_points(const Actor *actor);

void play_cue(const Play *play, Cue cue, const Actor *actor);
void play_score(const Play *play, int points);
/* +2 or -2, by one bit of a random byte. */
int8_t play_either_way(const Play *play, int bit);
void play_new_heading(const Play *play, Actor *actor);
/* Sends everything in the world running for the bins. */
void play_scatter(const Play *play);
