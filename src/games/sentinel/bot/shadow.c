#include "games/sentinel/bot/shadow.h"

#include "games/sentinel/rules/sight.h"

constexpr int ONE = 256;
constexpr int STEEPEST = -16 * LEVEL_HEIGHT;

void shadow_ground(const Terrain *terrain, Heights *ground)
{
    for (int z = 0; z < TILES; z++)
        for (int x = 0; x < TILES; x++)
            ground->at[z][x] = (int16_t)(terrain_is_flat(terrain, (Tile){x, z})
                                             ? LEVEL_HEIGHT * terrain_level(terrain, (Tile){x, z})
                                             : sight_slope_height(terrain, (Tile){x, z}, 128, 128));
}

/* Sweeps an eighth of the map, ring by ring. The horizon at a tile is a blend of those at the two
 * tiles before it. Horizons are in heights to a ring, and the steps are offsets within a Heights.
 */
static void sweep(const int16_t *ground, int16_t *shadow, int eye, int rings, int outwards,
                  int width, int sideways)
{
    int horizons[TILES] = {STEEPEST};
    for (int ring = 1; ring <= rings; ring++) {
        int per_ring = ONE * ONE / ring, to_far_edge = 2 * ONE * ONE / (2 * ring + 1), inner = 0;
        for (int aside = 0; aside <= min_int(ring, width); aside++) {
            int at = ring * outwards + aside * sideways,
                outer = aside < ring ? horizons[aside] : inner,
                horizon = outer + (inner - outer) * (aside * per_ring / ONE) / ONE,
                rise = ground[at] - eye;
            shadow[at] = (int16_t)clamp_int(eye + horizon * ring, INT16_MIN, INT16_MAX);
            inner = outer;
            horizons[aside] =
                max_int(horizon, rise * (rise < 0 ? to_far_edge : per_ring) / (ONE * ONE));
        }
    }
}

void shadow_cast(const Heights *ground, Tile from, int eye, Heights *shadow)
{
    int start = TILES * from.z + from.x;
    const int16_t *under = (const int16_t *)ground + start;
    int16_t *over = (int16_t *)shadow + start;
    *over = INT16_MAX;
    for (int east = -1; east <= 1; east += 2)
        for (int north = -1; north <= 1; north += 2) {
            int across = east > 0 ? TILES - 1 - from.x : from.x,
                along = north > 0 ? TILES - 1 - from.z : from.z;
            sweep(under, over, eye, across, east, along, north * TILES);
            sweep(under, over, eye, along, north * TILES, across, east);
        }
}
