/* The long shadows of figures, as outlines on the level that each stands on. */
#pragma once

#include "games/sentinel/view/light.h"

constexpr int MAX_SHADOWS = 192;
constexpr int SHADOW_CORNERS = 16;

typedef struct {
    Vec2 corners[SHADOW_CORNERS]; /* x and z */
    int count;
    Region tiles; /* that it may touch */
    int level;
    float darkness;
} Shadow;

typedef struct {
    Shadow list[MAX_SHADOWS];
    int count;
    uint32_t shaded[TILES]; /* a bit for each x */
} Shadows;

void shadows_cast(Shadows *shadows, const Easel *easel, const Scene *scene);
/* The part of a shadow on a flat tile, in world space; returns its number of corners. */
int shadow_on_tile(const Shadow *shadow, Tile tile, int level, Vertex vertices[MAX_CORNERS]);
