/* The sight line: one walk across the map, for the player and the enemies alike. */
#pragma once

#include "games/sentinel/rules/world.h"

typedef enum {
    SIGHT_CLEAR, /* nothing stopped the line: it left the map, or reached the tile sought */
    SIGHT_HIT,   /* it selects a tile */
    SIGHT_SLOPE,
    SIGHT_FROM_BELOW,
    SIGHT_SHADED, /* it met a stack, or the ground round it, and not its platform */
} SightEnd;

typedef struct {
    SightEnd end;
    Tile tile;       /* under the last point */
    int steps;       /* -1 if the line left upwards */
    bool in_foliage; /* a tree was in the way, before the tile sought */
} Sight;

/* Follows a line from an object's eye to its end. */
Sight sight_follow(const World *world, const Object *viewer, Direction direction);

/* The least height that clears a slope, at (fx, fz) in 1/256 of the tile. */
int sight_slope_height(const Terrain *terrain, Tile tile, int fx, int fz);

constexpr int GAZE_ARC = 20;

typedef struct {
    bool in_arc, base;
    bool head, screened; /* robots only */
} Glimpse;

/* Whether a fine bearing lies within `arc` units about a yaw. */
bool sight_in_arc(int bearing, int yaw, int arc);
/* What one object sees of another. */
Glimpse sight_look(const World *world, const Object *viewer, const Object *target, int arc);

static inline Exposure glimpse_exposure(Glimpse glimpse)
{
    return glimpse.base ? EXPOSURE_FULL : glimpse.head ? EXPOSURE_HALF : EXPOSURE_NONE;
}
