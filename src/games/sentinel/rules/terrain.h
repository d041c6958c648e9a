/* The ground: a grid of corner heights, in levels. A level is as high as a tile is wide. */
#pragma once

#include "base/ints.h"
#include "games/sentinel/rules/generator.h"

constexpr int CORNERS = 32;
constexpr int TILES = 31;
constexpr int LOWEST_LEVEL = 1;
constexpr int HIGHEST_LEVEL = 11;

typedef struct {
    uint8_t at[CORNERS][CORNERS]; /* [z][x] */
} Grid;

typedef struct {
    int x, z;
} Tile;

/* A tile's corners are a = (x, z), b = (x + 1, z), c = (x + 1, z + 1) and d = (x, z + 1).
 * The numbers are the original's. */
typedef enum {
    SHAPE_FLAT = 0,
    SHAPE_FALLS_WITH_Z = 1,
    SHAPE_A_LOW = 2,
    SHAPE_C_LOW = 3,
    SHAPE_TWISTED_LIGHT = 4,
    SHAPE_FALLS_WITH_X = 5,
    SHAPE_D_HIGH = 6,
    SHAPE_B_LOW = 7,
    SHAPE_RISES_WITH_Z = 9,
    SHAPE_C_HIGH = 10,
    SHAPE_A_HIGH = 11,
    SHAPE_TWISTED_DARK = 12,
    SHAPE_RISES_WITH_X = 13,
    SHAPE_B_HIGH = 14,
    SHAPE_D_LOW = 15,
} Shape;

typedef struct {
    Grid heights;
    Grid shapes; /* the last row and column are unused */
} Terrain;

/* The map on its way from noise to hills. */
typedef struct {
    int scale;
    Grid random, smooth, scaled;
} TerrainStages;

void terrain_generate(Terrain *terrain, TerrainStages *stages, int landscape, Generator *generator);
Shape terrain_shape_of(int a, int b, int c, int d);
Grid terrain_shapes(const Grid *heights);

static inline bool tile_is_on_map(Tile tile)
{
    return tile.x >= 0 && tile.x < TILES && tile.z >= 0 && tile.z < TILES;
}

static inline bool tile_equal(Tile a, Tile b)
{
    return a.x == b.x && a.z == b.z;
}

static inline Shape terrain_shape(const Terrain *terrain, Tile tile)
{
    return terrain->shapes.at[tile.z][tile.x];
}

static inline bool terrain_is_flat(const Terrain *terrain, Tile tile)
{
    return terrain_shape(terrain, tile) == SHAPE_FLAT;
}

/* The level of a flat tile. */
static inline int terrain_level(const Terrain *terrain, Tile tile)
{
    return terrain->heights.at[tile.z][tile.x];
}
