/* Integer arithmetic that rounds and wraps the same way on every compiler. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high)
{
    return min_int(max_int(value, low), high);
}

/* Rounds down, also below zero. The divisor is positive. */
static inline int floor_div(int value, int divisor)
{
    return value / divisor - (value % divisor < 0);
}

/* Never negative. The divisor is positive. */
static inline int floor_mod(int value, int divisor)
{
    int rest = value % divisor;
    return rest < 0 ? rest + divisor : rest;
}

/* The same place on a circle of `period` units, from -period / 2 up to but not period / 2. */
static inline int wrap_signed(int value, int period)
{
    return floor_mod(value + period / 2, period) - period / 2;
}

/* The least 2^k - 1 that is at least `value`. */
static inline int covering_mask(int value)
{
    int mask = 0;
    while (mask < value)
        mask = 2 * mask + 1;
    return mask;
}

/* Both ends included. */
static inline bool is_between(int value, int low, int high)
{
    return value >= low && value <= high;
}
