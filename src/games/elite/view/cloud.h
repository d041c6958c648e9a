/* An explosion's cloud of particles.
 *
 * No particle is stored. Each frame, the wreck's four seed bytes restart a generator for each of
 * some points on its hull, and the same random offsets come out again, scaled by a size that grows.
 * So every particle flies outwards on its own straight line. */
#pragma once

#include "games/elite/rules/fibonacci.h"

constexpr int MAX_ORIGINS = 12;
constexpr int MAX_PARTICLES = 8 * MAX_ORIGINS;

/* Multiplying and dividing go by logarithms, which the two versions round differently. */
typedef struct {
    uint16_t log[256];
    uint8_t exp[256], exp_half[256];
    bool uses_halves;
} CloudTables;

CloudTables cloud_tables_master(void);
CloudTables cloud_tables_nes(void);

/* From 0 to 254, for a counter after its step and the wreck's depth in the view. */
int cloud_size(const CloudTables *tables, int counter, int depth);
int cloud_offset(const CloudTables *tables, FibonacciDraw draw, int size);

/* In the original's pixels. */
typedef struct {
    int x, y;
} Spot;

typedef struct {
    const CloudTables *tables;
    int counter, size;
    uint32_t seeds; /* the first byte highest */
    Spot origins[MAX_ORIGINS];
    int origin_count;
    /* The view's edges: particles need left <= x <= right and 0 <= y < bottom. */
    int left, right, bottom;
} Cloud;

typedef struct {
    Spot spot;
    int depth; /* a random byte, which the Master turns into a colour and a height */
} Particle;

typedef enum { TINT_YELLOW, TINT_RED, TINT_CYAN } ParticleTint;

static inline ParticleTint particle_tint(const Particle *particle)
{
    return particle->depth % 2 == 0 ? TINT_YELLOW : particle->depth % 4 == 1 ? TINT_RED : TINT_CYAN;
}

static inline int particle_height(const Particle *particle)
{
    return particle->depth < 80 ? 2 : 1;
}

/* Returns their number. The generator's state beforehand makes no difference to them; `stir` is a
 * byte that the original leaves in it. */
int cloud_particles(const Cloud *cloud, Fibonacci *generator, int stir,
                    Particle particles[MAX_PARTICLES]);
