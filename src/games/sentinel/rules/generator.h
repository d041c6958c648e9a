/* The one random stream: it builds a landscape, names its code, and runs on through play. */
#pragma once

#include <stdint.h>

constexpr int64_t GENERATOR_MASK = (INT64_C(1) << 40) - 1;

typedef struct {
    uint64_t bits;
} Generator;

static inline Generator generator_for(int landscape)
{
    return (Generator){0x10000 + (uint64_t)landscape};
}

/* Eight steps of a 40-bit shift register at once. [GetNextSeedNumber] */
static inline int generator_draw(Generator *generator)
{
    uint64_t bits = generator->bits;
    generator->bits = ((bits << 8) | (((bits >> 12) ^ (bits >> 25)) & 255)) & GENERATOR_MASK;
    return (int)(generator->bits >> 32);
}

static inline void generator_skip(Generator *generator, int draws)
{
    while (draws-- > 0)
        generator_draw(generator);
}

/* 0 to 22, favouring the middle. */
static inline int generator_spread(Generator *generator)
{
    int byte = generator_draw(generator);
    return (byte & 7) + ((byte >> 3) & 15);
}

/* 0 to limit - 1: masked draws are repeated until one fits. */
static inline int generator_below(Generator *generator, int limit, int mask)
{
    int value;
    do
        value = generator_draw(generator) & mask;
    while (value >= limit);
    return value;
}
