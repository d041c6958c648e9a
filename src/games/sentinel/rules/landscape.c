#include "games/sentinel/rules/landscape.h"

#include <string.h>

constexpr int BLOCK_TILES = 4;
constexpr int BLOCKS_ACROSS = 8;
constexpr int BLOCKS = BLOCKS_ACROSS * BLOCKS_ACROSS;
constexpr int TURN_STEP = 20;
constexpr int PLAYER_BELOW_LEVEL = 6;

/* The highest flat tile in a block of the map. Level 0 rules the block out. */
typedef struct {
    int level;
    Tile tile;
} Summit;

static int leading_zeros_of_seven(int bits)
{
    int zeros = 7;
    for (; bits; bits >>= 1)
        zeros--;
    return zeros;
}

/* The first digit sets the likeliest count, and each step from it is half as likely. */
static int draw_enemy_count(Generator *generator, int landscape)
{
    if (landscape == 0)
        return 1;
    int sentries;
    do {
        int byte = generator_draw(generator);
        int stray = leading_zeros_of_seven(byte & 127);
        sentries = (landscape >> 12) + 2 + (byte < 128 ? stray : -1 - stray);
    } while (sentries < 0 || sentries >= MAX_ENEMIES);
    /* Early landscapes allow one more enemy for every ten. */
    return min_int(sentries, landscape >> 4) + 1;
}

static void find_summits(const Terrain *terrain, Summit summits[BLOCKS])
{
    for (int z = 0; z < TILES; z++)
        for (int x = 0; x < TILES; x++) {
            Tile tile = {x, z};
            Summit *summit = &summits[z / BLOCK_TILES * BLOCKS_ACROSS + x / BLOCK_TILES];
            if (terrain_is_flat(terrain, tile) && terrain_level(terrain, tile) >= summit->level)
                *summit = (Summit){terrain_level(terrain, tile), tile};
        }
}

/* One of the highest blocks left, lowering the floor until there is one. */
static int draw_block(World *world, const Summit summits[BLOCKS])
{
    for (;; world->floor--) {
        int blocks[BLOCKS], count = 0;
        for (int block = BLOCKS - 1; block >= 0; block--)
            if (summits[block].level == world->floor)
                blocks[count++] = block;
        if (count > 0)
            return blocks[generator_below(&world->generator, count, covering_mask(count))];
    }
}

/* Neighbours go by block number, so they spill round the sides of the map, as in the original. */
static void rule_out_neighbours(Summit summits[BLOCKS], int block)
{
    for (int row = -1; row <= 1; row++)
        for (int column = -1; column <= 1; column++) {
            int neighbour = block + row * BLOCKS_ACROSS + column;
            if (neighbour >= 0 && neighbour < BLOCKS)
                summits[neighbour].level = 0;
        }
}

static void put_enemy(World *world, int slot, Tile tile)
{
    if (slot == SENTINEL_SLOT) {
        world_put_in_slot(world, TOWER_SLOT, OBJECT_TOWER, tile);
        world->objects[TOWER_SLOT].yaw = 0;
    }
    world_put_in_slot(world, slot, slot == SENTINEL_SLOT ? OBJECT_SENTINEL : OBJECT_SENTRY, tile);
    int byte = generator_draw(&world->generator);
    world->enemies[slot].turn_step = byte % 2 ? -TURN_STEP : TURN_STEP;
    world->enemies[slot].tactics_timer = (uint8_t)(((byte >> 1) & 63) | 5);
}

/* [SpawnEnemies] */
static void put_enemies(World *world)
{
    for (int slot = 0; slot < MAX_ENEMIES; slot++)
        world->enemies[slot] = (Enemy){.meanie = NO_SLOT, .cursor = SLOTS, .given_up = NO_SLOT};
    world->enemy_count = (uint8_t)draw_enemy_count(&world->generator, world->landscape);

    Summit summits[BLOCKS] = {};
    find_summits(&world->terrain, summits);
    world->floor = HIGHEST_LEVEL;
    for (int slot = 0; slot < world->enemy_count; slot++) {
        int block = draw_block(world, summits);
        rule_out_neighbours(summits, block);
        put_enemy(world, slot, summits[block].tile);
    }
}

/* [SpawnPlayer, SpawnTrees] */
static void put_player_and_trees(World *world)
{
    world->player = (uint8_t)(world->landscape == 0
                                  ? world_put(world, OBJECT_ROBOT, (Tile){8, 17})
                                  : world_put_at_random(world, OBJECT_ROBOT, PLAYER_BELOW_LEVEL));
    world->energy = STARTING_ENERGY;
    int trees = min_int(10 + generator_spread(&world->generator), 48 - 3 * world->enemy_count);
    while (trees-- > 0)
        world_put_at_random(world, OBJECT_TREE, world->floor);
}

void landscape_generate(World *world, int landscape)
{
    memset(world, 0, sizeof *world);
    world->landscape = (uint16_t)landscape;
    world->generator = generator_for(landscape);
    TerrainStages stages;
    terrain_generate(&world->terrain, &stages, landscape, &world->generator);
    world_clear(world);
    put_enemies(world);
    put_player_and_trees(world);
}

int landscape_from_count(int count)
{
    return count / 1000 % 10 << 12 | count / 100 % 10 << 8 | count / 10 % 10 << 4 | count % 10;
}

static int count_of_landscape(int landscape)
{
    int count = 0;
    for (int shift = 12; shift >= 0; shift -= 4)
        count = 10 * count + ((landscape >> shift) & 15);
    return count;
}

bool landscape_is_decimal(int landscape)
{
    return landscape_from_count(count_of_landscape(landscape)) == landscape;
}

/* The original has no way on from a hex landscape; those count in hex. [GetNextLandscape] */
int landscape_after(int landscape, int energy)
{
    if (!landscape_is_decimal(landscape))
        return (landscape + energy) % LANDSCAPE_LIMIT;
    return landscape_from_count((count_of_landscape(landscape) + energy) % DECIMAL_LANDSCAPES);
}
