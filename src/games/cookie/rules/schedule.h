/* The tick. Charlie and his flour move on every one; the world moves when it has saved up enough
 * time, so a crowded kitchen is slower, as it is on the original's processor. */
#pragma once

#include "games/cookie/rules/kitchen.h"

constexpr int COOKIE_TICK_RATE = 50;
constexpr int TICK_CREDIT = 8;

/* The original starts at level 1; later levels are for practice. */
void kitchen_start(Kitchen *kitchen, int players, int level);

static inline int pass_cost(const Kitchen *kitchen)
{
    return 9 + 2 * kitchen->live;
}

/* The first half of a tick. */
void kitchen_fast_step(const Play *play, unsigned keys);
void kitchen_tick(const Play *play, unsigned keys);

/* A whole game: the kitchen, its random stream, and the pauses for tunes and messages. */
typedef enum : uint8_t { HOLD_NONE, HOLD_START, HOLD_DIRGE, HOLD_CAKE, HOLD_OUT } Hold;

constexpr int LONGEST_HOLD = 135;

typedef struct {
    Kitchen kitchen;
    uint32_t random;
    Hold hold;
    uint8_t hold_ticks; /* the kitchen stands still until they run out */
} Bake;

void bake_start(Bake *bake, int players, int level, uint32_t seed);
void bake_tick(Bake *bake, unsigned keys, Events *events);

static inline Command command_of_keys(unsigned keys)
{
    return (Command){.verb = (uint8_t)keys};
}
