/* Several pixels at once, in the vector types that GCC and Clang offer on every processor. */
#pragma once

#include "gfx/color.h"

#include <string.h>

#ifdef __AVX2__
#include <immintrin.h>
#define LANES 8
#define LANE_NUMBERS ((Floats){0, 1, 2, 3, 4, 5, 6, 7})
#else
#define LANES 4
#define LANE_NUMBERS ((Floats){0, 1, 2, 3})
#endif

typedef float Floats __attribute__((vector_size(4 * LANES)));
typedef int32_t Ints __attribute__((vector_size(4 * LANES)));

/* Red, green and blue run to 255 here; alpha runs to 1. */
typedef struct {
    Floats r, g, b, a;
} Colors;

static inline Floats lanes_of(float value)
{
    return value - (Floats){0};
}

/* A comparison gives the mask. */
static inline Floats lanes_choose(Ints mask, Floats yes, Floats no)
{
    return (Floats)((mask & (Ints)yes) | (~mask & (Ints)no));
}

#ifdef __AVX2__
#define lanes_min _mm256_min_ps
#define lanes_max _mm256_max_ps
#else
static inline Floats lanes_min(Floats a, Floats b)
{
    return lanes_choose(a < b, a, b);
}

static inline Floats lanes_max(Floats a, Floats b)
{
    return lanes_choose(a > b, a, b);
}
#endif

static inline Floats lanes_clamp(Floats value, float low, float high)
{
    return lanes_min(lanes_max(value, lanes_of(low)), lanes_of(high));
}

static inline Floats lanes_abs(Floats value)
{
    return (Floats)((Ints)value & INT32_MAX);
}

static inline Floats lanes_hypot(Floats x, Floats y)
{
    Floats length = x * x + y * y;
    for (int i = 0; i < LANES; i++)
        length[i] = sqrtf(length[i]);
    return length;
}

static inline Ints lanes_truncate(Floats value)
{
    return __builtin_convertvector(value, Ints);
}

static inline Floats lanes_to_floats(Ints value)
{
    return __builtin_convertvector(value, Floats);
}

static inline Colors colors_of(Color color)
{
    return (Colors){lanes_of(255 * color.r), lanes_of(255 * color.g), lanes_of(255 * color.b),
                    lanes_of(color.a)};
}

/* base + step * count */
static inline Colors colors_step(Colors base, Colors step, Floats count)
{
    return (Colors){base.r + step.r * count, base.g + step.g * count, base.b + step.b * count,
                    base.a + step.a * count};
}

static inline Colors colors_load(const uint32_t *pixels)
{
    Ints packed;
    memcpy(&packed, pixels, sizeof packed);
    return (Colors){lanes_to_floats(packed >> 16 & 255), lanes_to_floats(packed >> 8 & 255),
                    lanes_to_floats(packed & 255), lanes_of(1)};
}

/* Rounds down. */
static inline void colors_store(uint32_t *pixels, Colors colors)
{
    Ints packed = lanes_truncate(lanes_clamp(colors.r, 0, 255)) << 16 |
                  lanes_truncate(lanes_clamp(colors.g, 0, 255)) << 8 |
                  lanes_truncate(lanes_clamp(colors.b, 0, 255));
    memcpy(pixels, &packed, sizeof packed);
}

static inline Colors colors_over(Colors under, Colors over, Floats coverage)
{
    Floats kept = 1 - over.a * coverage;
    return colors_step((Colors){under.r * kept, under.g * kept, under.b * kept, under.a * kept},
                       over, coverage);
}
