/* How tiles divide into faces, and the original's colours for them. Both looks start from these. */
#pragma once

#include "games/sentinel/rules/terrain.h"
#include "games/sentinel/view/picture.h"

/* The BBC Micro's colour numbers: a bit each for red, green and blue. */
typedef enum { HUE_BLACK, HUE_RED, HUE_GREEN, HUE_YELLOW, HUE_BLUE, HUE_CYAN = 6, HUE_WHITE } Hue;

Hue ink_hue(Ink ink, int enemy_count);

typedef struct {
    int count;
    uint8_t corners[4]; /* 0 to 3 for a, b, c and d */
    Ink ink, edge_ink;
} TileFace;

/* Returns their number. `odd` is whether x + z is. */
int tile_faces(Shape shape, bool odd, TileFace faces[2]);

static inline bool tile_is_odd(Tile tile)
{
    return (tile.x + tile.z) % 2;
}

/* Its place in the grid of corners. */
static inline Tile tile_corner(Tile tile, int corner)
{
    return (Tile){tile.x + (corner == 1 || corner == 2), tile.z + (corner >= 2)};
}

static inline Vec3 corner_position(const Terrain *terrain, Tile corner)
{
    return (Vec3){(float)corner.x, terrain->heights.at[corner.z][corner.x], (float)corner.z};
}

/* Upwards, and not of unit length. */
Vec3 face_normal(const Terrain *terrain, Tile tile, const TileFace *face);
