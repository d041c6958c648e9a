/* A bot for Cookie. It imagines the next second under many plans of keys, and follows the best.
 * Its imagination has its own dice, so it knows no more of what will come than a person does. */
#pragma once

#include "games/cookie/rules/schedule.h"

constexpr int PLAN_TICKS = 56;

typedef struct {
    uint8_t keys[PLAN_TICKS];
} Plan;

/* Starts as all zeros. */
typedef struct {
    Plan plan;
    uint32_t random;
    uint32_t ticks;
} Baker;

unsigned baker_keys(Baker *baker, const Bake *bake);
