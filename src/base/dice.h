/* A source of random bytes for rules. In play it is the generator in the game's state; the
 * recorded vectors supply their own. */
#pragma once

#include "base/hash.h"

typedef struct {
    int (*roll)(void *source);
    void *source;
} Dice;

static inline int dice_roll(Dice dice)
{
    return dice.roll(dice.source);
}

static inline int dice_roll_counter(void *counter)
{
    return (int)(hash_scatter((*(uint32_t *)counter)++) >> 24);
}

/* Uniform bytes from a counter, which each roll advances. */
static inline Dice dice_from(uint32_t *counter)
{
    return (Dice){dice_roll_counter, counter};
}
