/* Whole-number vectors. The player's ship is always at the origin: x right, y up, z ahead. */
#pragma once

#include "base/ints.h"

#include <stdlib.h>

constexpr int UNIT = 24576;
constexpr int FARTHEST = 8388607;

typedef struct {
    int32_t x, y, z;
} Vector;

/* -1 for a negative value, otherwise +1. */
static inline int sign_or_plus(int64_t value)
{
    return value < 0 ? -1 : 1;
}

/* The largest of its coordinates' sizes. The original measures with cubes, not spheres. */
static inline int vector_reach(Vector v)
{
    return max_int(max_int(abs(v.x), abs(v.y)), abs(v.z));
}

static inline Vector vector_add(Vector a, Vector b)
{
    return (Vector){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline Vector vector_negate(Vector v)
{
    return (Vector){-v.x, -v.y, -v.z};
}

static inline Vector vector_sub(Vector a, Vector b)
{
    return vector_add(a, vector_negate(b));
}

/* Rounds towards zero. */
static inline Vector vector_scale(Vector v, int64_t times, int64_t over)
{
    return (Vector){(int32_t)(v.x * times / over), (int32_t)(v.y * times / over),
                    (int32_t)(v.z * times / over)};
}

static inline int64_t vector_dot(Vector a, Vector b)
{
    return (int64_t)a.x * b.x + (int64_t)a.y * b.y + (int64_t)a.z * b.z;
}

/* Rounds down. */
int square_root(int64_t value);
int vector_length(Vector v);
/* A zero vector stays zero. */
Vector vector_resize(Vector v, int length);
