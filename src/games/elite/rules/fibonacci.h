/* The original's generator, in which each value is nearly the sum of the last two. */
#pragma once

#include "base/ints.h"

typedef struct {
    uint8_t at[4];
} Fibonacci;

typedef struct {
    int value;
    bool overflow;
} FibonacciDraw;

/* [DORND] */
static inline FibonacciDraw fibonacci_draw(Fibonacci *generator)
{
    const uint8_t *s = generator->at;
    int doubled = 2 * s[0], low = doubled % 256 + s[2] + doubled / 256,
        high = s[1] + s[3] + low / 256;
    *generator = (Fibonacci){{(uint8_t)low, (uint8_t)high, (uint8_t)doubled, s[1]}};
    return (FibonacciDraw){high % 256, high >= 256};
}
