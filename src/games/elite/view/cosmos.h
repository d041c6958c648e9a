/* The modern look: space, and everything in it. */
#pragma once

#include "games/elite/view/hull.h"
#include "gfx/camera.h"

constexpr int TERRAIN_SIZE = 256;

#define SPACE_BLACK rgb(0x04060A)
#define SAFE_GREEN rgb(0x7CF2B0)
#define SKY_BLUE rgb(0x5CC8FF)

/* One tile of noise, from which every planet's land and clouds are cut. */
typedef struct {
    struct {
        float height, cloud;
    } at[TERRAIN_SIZE + 1][TERRAIN_SIZE + 1];
} Terrain;

void terrain_make(Terrain *terrain);

typedef struct {
    Canvas *canvas;
    Camera camera; /* at the origin, looking along z */
    float pixel;   /* the size of one at 720p */
    const Shipyard *shipyard;
    const Terrain *terrain;
    const Vista *vista;
} Cosmos;

/* Fills the camera's viewport, which is the canvas's clip. */
void cosmos_paint(const Cosmos *cosmos);

/* The directions nearer to an axis than some angle. With all zeros, there are none. */
typedef struct {
    Vec3 axis;
    float cosine;
} Cone;

/* Where a planet is sure to hide whatever was painted before it. */
Cone globe_cover(const Cosmos *cosmos, const Sighting *planet);

/* The parts of the cosmos. */
void globe_paint(const Cosmos *cosmos, const Sighting *planet);
void fleet_paint(const Cosmos *cosmos, const Sighting *ship);
void blast_paint(const Cosmos *cosmos, const Sighting *wreck);
void beams_paint(const Cosmos *cosmos);

/* From -1 to 1, and always the same for the same two numbers. */
static inline float scatter(uint32_t seed, int index)
{
    return 2 * hash_fraction(seed + 7919 * (uint32_t)index) - 1;
}

static inline Vec3 scatter_in_cube(uint32_t seed, int index)
{
    return (Vec3){scatter(seed, 3 * index), scatter(seed, 3 * index + 1),
                  scatter(seed, 3 * index + 2)};
}

static inline void cosmos_glow(const Cosmos *cosmos, Vec2 at, float radius, Color color,
                               float strength)
{
    draw_glow(cosmos->canvas, box_around(at, 2 * radius, 2 * radius), color_light(color, strength));
}

/* A spike from a base of some width to a point, changing colour along the way. */
void cosmos_spike(const Cosmos *cosmos, Vec2 base, Vec2 tip, float width, Color at_base,
                  Color at_tip);
