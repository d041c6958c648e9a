/* What the hills hide from an eye, roughly and for every tile at once. It is a hundred times faster
 * than sight lines, so the solver ranks by it and walks only the lines that it means to use. */
#pragma once

#include "games/sentinel/rules/world.h"

/* In 1/256 of a tile, at the middle of each. */
typedef struct {
    int16_t at[TILES][TILES];
} Heights;

/* The ground, as a sight line meets it. */
void shadow_ground(const Terrain *terrain, Heights *ground);
/* The least height that can be seen over each tile. */
void shadow_cast(const Heights *ground, Tile from, int eye, Heights *shadow);
