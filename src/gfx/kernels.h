/* The inner loops that put shapes into pixels. The region given lies inside the canvas. */
#pragma once

#include "gfx/canvas.h"

constexpr int MAX_CORNERS = 24;
constexpr int PALETTE_INKS = 8;

/* A pixel centre's depth inside an edge is per_x * x + per_y * y + base. A pixel is untouched at
 * depth 0 and covered at depth 1. */
typedef struct {
    float per_x, per_y, base;
} Edge;

typedef struct {
    int edge_count;
    Edge edges[MAX_CORNERS];
    Color rim; /* laid over the paint, down to rim_depth */
    float rim_depth;
} Convex;

typedef struct {
    Box box;
    float radius;
    float outline; /* its width, or 0 for a filled shape */
} Rounded;

/* One byte of coverage a pixel. CANVAS_ROW_MULTIPLE bytes before and after can be read. */
typedef struct {
    const uint8_t *coverage;
    int x, y, stride;
} Mask;

/* One point of a world's picture. Each field varies smoothly, so it can be sampled sparsely, and
 * the sharp coasts and rim come from cutting it off pixel by pixel. */
typedef struct {
    float depth;  /* inside the disc, in pixels */
    float height; /* 0 at the coast and 1 on the peaks */
    float cloud, light, haze;
} GlobePoint;

typedef struct {
    Color sea, shelf, land, peaks, haze;
    float haze_width; /* in pixels, outside the rim; it reaches further inside */
    float sharpness;  /* of coasts */
} GlobeColors;

typedef struct {
    void (*convex)(Canvas *canvas, Region region, const Convex *shape, const Paint *paint);
    void (*rounded)(Canvas *canvas, Region region, const Rounded *shape, const Paint *paint);
    void (*glow)(Canvas *canvas, Region region, Box ellipse, const Paint *paint);
    void (*mask)(Canvas *canvas, Region region, const Mask *mask, const Paint *paint);
    /* Opaque. The two rows of colours are `cell` pixels apart each way, from the region's top
     * and from x = 0; `cell` is a multiple of CANVAS_ROW_MULTIPLE. */
    void (*wash)(Canvas *canvas, Region region, const Color *above, const Color *below, int cell);
    /* As for wash, but the points start at the cell that holds the region's left edge, and `cell`
     * is any power of two. */
    void (*globe)(Canvas *canvas, Region region, const GlobePoint *above, const GlobePoint *below,
                  int cell, const GlobeColors *colors);
    void (*look_up)(uint32_t *pixels, const uint8_t *inks, int count,
                    const uint32_t palette[PALETTE_INKS]);
    /* Each row of the matrix mixes one of red, green and blue. It ignores the clip. */
    void (*recolor)(Canvas *canvas, const float matrix[3][3]);
} Kernels;

/* kernels.c is compiled once for any processor, and on x86-64 once more for AVX2. */
extern const Kernels plain_kernels, avx2_kernels;

static inline const Kernels *kernels(void)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma"))
        return &avx2_kernels;
#endif
    return &plain_kernels;
}
