#include "games/elite/view/burst.h"

Burst burst_make(int margin, int bottom)
{
    Burst burst = {.margin = margin, .bottom = bottom};
    for (int i = 0; i < BURST_SPRITES; i++)
        burst.sprites[i] = (HardwareSprite){SPRITE_UNSET, SPRITE_UNSET, SPRITE_UNSET, SPRITE_UNSET};
    return burst;
}

/* The counter starts at 18 and steps by 4 or 5, so this is the first tick only. */
bool burst_is_due(int counter, int depth)
{
    return depth >= 256 && counter < 24;
}

/* The fourth sprite is hidden with the rest, though it is never shown. */
void burst_hide(Burst *burst)
{
    for (int i = 0; i < BURST_SPRITES; i++)
        burst->sprites[i].y = SPRITE_HIDDEN;
}

static void place_flash(const Burst *burst, HardwareSprite *sprite, const Cloud *cloud, Spot origin)
{
    sprite->y = SPRITE_HIDDEN;
    if (origin.x < cloud->left + FLASH_HALF || origin.x > cloud->right || origin.y < 0 ||
        origin.y > UINT8_MAX)
        return;
    sprite->x = origin.x - FLASH_HALF;
    sprite->attributes = FLASH_PALETTE;
    if (origin.y >= burst->bottom)
        return;
    sprite->y = origin.y + burst->margin;
    sprite->pattern = FLASH_PATTERN;
}

/* An origin that is off the screen still uses up its sprite. [DrawExplosionBurst] */
int burst_draw(Burst *burst, const Cloud *cloud, Fibonacci *generator, int stir,
               Particle particles[MAX_PARTICLES])
{
    for (int i = 0; i < min_int(cloud->origin_count, BURST_FLASHES); i++)
        place_flash(burst, &burst->sprites[i], cloud, cloud->origins[i]);
    return cloud_particles(cloud, generator, stir, particles);
}
