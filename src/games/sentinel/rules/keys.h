/* The original pace: a view that pans in steps, and sights that creep a pixel at a time. */
#pragma once

#include "games/sentinel/rules/actions.h"

typedef enum { PAN_LEFT, PAN_RIGHT, PAN_UP, PAN_DOWN, PAN_NONE } Pan;

/* Keys are a set of bits: the four pans, the sights, then the actions. */
constexpr int KEYS_SIGHTS = 1 << PAN_NONE;
constexpr int KEYS_HELD_LIMIT = 9;
constexpr int PAN_TICKS = 42;

static inline unsigned keys_pan(Pan pan)
{
    return 1U << pan;
}

static inline unsigned keys_action(Action action)
{
    return (unsigned)KEYS_SIGHTS << action;
}

/* One reading of the held keys. Returns the ticks taken by any pan or action that it starts. */
int keys_read(World *world, unsigned keys, Events *events);
