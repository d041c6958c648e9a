/* The explosion burst of the NES version: for the first tick of an explosion, three of the cloud's
 * origins also get a sprite, a ragged flash. The cloud itself is the same with or without it. */
#pragma once

#include "games/elite/view/cloud.h"

constexpr int BURST_SPRITES = 4;
constexpr int BURST_FLASHES = 3;
constexpr int SPRITE_HIDDEN = 240;
constexpr int SPRITE_UNSET = -1;
constexpr int FLASH_PALETTE = 2;
constexpr int FLASH_PATTERN = 245;
constexpr int FLASH_HALF = 4;

/* As the console's hardware holds it; x is its left edge. */
typedef struct {
    int x, y, attributes, pattern;
} HardwareSprite;

typedef struct {
    HardwareSprite sprites[BURST_SPRITES];
    int margin; /* the screen's rows above the view: 10 for NTSC, 16 for PAL */
    int bottom; /* origins from this row down get no sprite */
} Burst;

/* With every field of every sprite SPRITE_UNSET. */
Burst burst_make(int margin, int bottom);
/* For a wreck that is in view, after its step. */
bool burst_is_due(int counter, int depth);
void burst_hide(Burst *burst);
/* Places the sprites, and gives the particles as cloud_particles does. */
int burst_draw(Burst *burst, const Cloud *cloud, Fibonacci *generator, int stir,
               Particle particles[MAX_PARTICLES]);

static inline bool sprite_shows(HardwareSprite sprite)
{
    return sprite.pattern == FLASH_PATTERN && sprite.y != SPRITE_HIDDEN;
}
