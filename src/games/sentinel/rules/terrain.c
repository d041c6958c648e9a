#include "games/sentinel/rules/terrain.h"

constexpr int WARM_UP_DRAWS = 81;
constexpr int SWEEPS = 2;
constexpr int FIRST_LANDSCAPE_SCALE = 24;
constexpr int LEAST_SCALE = 14;

/* Filters every line of constant x. Working across whole rows lets the compiler use vectors. */
typedef void Filter(Grid *grid);

static void transpose(Grid *grid)
{
    const Grid old = *grid;
    for (int z = 0; z < CORNERS; z++)
        for (int x = 0; x < CORNERS; x++)
            grid->at[z][x] = old.at[x][z];
}

/* Each sweep runs along x, then along z. */
static void sweep(Grid *grid, Filter *filter)
{
    for (int pass = 0; pass < 2 * SWEEPS; pass++) {
        transpose(grid);
        filter(grid);
    }
}

static void average_four(Grid *grid)
{
    const Grid old = *grid;
    for (int z = 0; z < CORNERS; z++)
        for (int x = 0; x < CORNERS; x++) {
            int sum = 0;
            for (int ahead = 0; ahead < 4; ahead++)
                sum += old.at[(z + ahead) % CORNERS][x];
            grid->at[z][x] = (uint8_t)(sum / 4);
        }
}

static int median(int a, int b, int c)
{
    return clamp_int(b, min_int(a, c), max_int(a, c));
}

/* Runs backwards, so each corner meets its successor already flattened. */
static void flatten_spikes(Grid *grid)
{
    uint8_t after[CORNERS];
    for (int x = 0; x < CORNERS; x++)
        after[x] = (uint8_t)median(grid->at[CORNERS - 1][x], grid->at[0][x], grid->at[1][x]);
    for (int z = CORNERS - 1; z > 0; z--)
        for (int x = 0; x < CORNERS; x++)
            grid->at[z][x] = after[x] =
                (uint8_t)median(grid->at[z - 1][x], grid->at[z][x], after[x]);
}

static void fill_with_noise(Grid *grid, Generator *generator)
{
    Generator stream = *generator;
    for (int z = CORNERS - 1; z >= 0; z--)
        for (int x = CORNERS - 1; x >= 0; x--)
            grid->at[z][x] = (uint8_t)generator_draw(&stream);
    *generator = stream;
}

static void scale_to_levels(Grid *grid, int scale)
{
    for (int z = 0; z < CORNERS; z++)
        for (int x = 0; x < CORNERS; x++) {
            int level = 7 + floor_div((grid->at[z][x] - 128) * scale, 256);
            grid->at[z][x] = (uint8_t)clamp_int(level, LOWEST_LEVEL, HIGHEST_LEVEL);
        }
}

Shape terrain_shape_of(int a, int b, int c, int d)
{
    if (a == b && a == d)
        return c == a ? SHAPE_FLAT : c > a ? SHAPE_C_HIGH : SHAPE_C_LOW;
    if (a == b && a == c)
        return d > a ? SHAPE_D_HIGH : SHAPE_D_LOW;
    if (a == c && a == d)
        return b > a ? SHAPE_B_HIGH : SHAPE_B_LOW;
    if (b == c && b == d)
        return a > b ? SHAPE_A_HIGH : SHAPE_A_LOW;
    if (a == b && c == d)
        return a > d ? SHAPE_FALLS_WITH_Z : SHAPE_RISES_WITH_Z;
    if (a == d && b == c)
        return a > b ? SHAPE_FALLS_WITH_X : SHAPE_RISES_WITH_X;
    return a != b && (a == d || b == c) ? SHAPE_TWISTED_LIGHT : SHAPE_TWISTED_DARK;
}

Grid terrain_shapes(const Grid *heights)
{
    Grid shapes = {};
    for (int z = 0; z < TILES; z++) {
        const uint8_t *near = heights->at[z], *far = heights->at[z + 1];
        for (int x = 0; x < TILES; x++)
            shapes.at[z][x] = (uint8_t)terrain_shape_of(near[x], near[x + 1], far[x + 1], far[x]);
    }
    return shapes;
}

/* [GenerateLandscape] */
void terrain_generate(Terrain *terrain, TerrainStages *stages, int landscape, Generator *generator)
{
    generator_skip(generator, WARM_UP_DRAWS);
    stages->scale =
        landscape == 0 ? FIRST_LANDSCAPE_SCALE : LEAST_SCALE + generator_spread(generator);
    fill_with_noise(&stages->random, generator);
    stages->smooth = stages->random;
    sweep(&stages->smooth, average_four);
    stages->scaled = stages->smooth;
    scale_to_levels(&stages->scaled, stages->scale);
    terrain->heights = stages->scaled;
    sweep(&terrain->heights, flatten_spikes);
    terrain->shapes = terrain_shapes(&terrain->heights);
}
