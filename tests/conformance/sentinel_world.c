/* Landscapes and their codes. */
#include "conformance/sentinel.h"

#include "games/sentinel/rules/codes.h"
#include "games/sentinel/rules/play.h"
#include "games/sentinel/view/faces.h"

/* A landscape at each step of its making. */
typedef struct {
    TerrainStages stages;
    Generator after_terrain, after_trees;
    World world;
} Making;

static Making make(Table *table)
{
    Making making;
    int landscape = cell_landscape(table, "landscape");
    making.after_terrain = generator_for(landscape);
    terrain_generate(&making.world.terrain, &making.stages, landscape, &making.after_terrain);
    landscape_generate(&making.world, landscape);
    making.after_trees = making.world.generator;
    play_start(&making.world, landscape, PACE_ORIGINAL);
    return making;
}

static int standing_level(const Object *object)
{
    return (object->y - EYE_HEIGHT) / LEVEL_HEIGHT;
}

static void expect_code(Table *table, int landscape)
{
    expect_text(table, "code", line_of("%08X", code_of(landscape, PORT_BBC)).text);
}

static void check_generator(Table *table)
{
    Generator generator = {(uint64_t)cell_hex(table, "state", GENERATOR_MASK)};
    Joined bytes = {};
    for (int i = 0; i < 16; i++)
        join(&bytes, "", line_of("%02x", (unsigned)generator_draw(&generator)));
    expect_text(table, "bytes", bytes.text);
    expect_generator(table, "state", generator);
}

static void check_shape(Table *table)
{
    int heights[4];
    for (int i = 0; i < 4; i++)
        heights[i] = cell_int(table, line_of("%c", 'a' + i).text, 0, 15);
    expect_int(table, "shape", terrain_shape_of(heights[0], heights[1], heights[2], heights[3]));
}

static void expect_grid_hash(Table *table, const char *column, const Grid *grid, int size)
{
    uint32_t hash = FNV_START;
    for (int z = 0; z < size; z++)
        hash = fnv_bytes(hash, grid->at[z], (size_t)size);
    expect_hash(table, column, hash);
}

static void expect_objects_hash(Table *table, const World *world)
{
    uint32_t hash = FNV_START;
    int trees = 0;
    for (int slot = 0; slot < SLOTS; slot++) {
        const Object *object = &world->objects[slot];
        uint8_t bytes[] = {
            (uint8_t)slot, object->type, object->x, object->z, (uint8_t)standing_level(object),
            object->yaw};
        if (object->type != OBJECT_NONE)
            hash = fnv_bytes(hash, bytes, sizeof bytes);
        trees += object->type == OBJECT_TREE;
    }
    for (int slot = 0; slot < world->enemy_count; slot++)
        hash = fnv_byte(fnv_byte(hash, world->enemies[slot].turn_step),
                        world->enemies[slot].tactics_timer);
    expect_hash(table, "objects", hash);
    expect_int(table, "trees", trees);
}

static void check_stages(Table *table)
{
    Making making = make(table);
    const World *world = &making.world;
    expect_int(table, "scale", making.stages.scale);
    expect_grid_hash(table, "random", &making.stages.random, CORNERS);
    expect_grid_hash(table, "smooth", &making.stages.smooth, CORNERS);
    expect_grid_hash(table, "scaled", &making.stages.scaled, CORNERS);
    expect_grid_hash(table, "heights", &world->terrain.heights, CORNERS);
    expect_grid_hash(table, "shapes", &world->terrain.shapes, TILES);
    expect_int(table, "enemies", world->enemy_count);
    expect_int(table, "floor", world->floor);
    expect_objects_hash(table, world);
    int draws = 0;
    for (; making.after_terrain.bits != making.after_trees.bits && draws < 1000000; draws++)
        generator_draw(&making.after_terrain);
    expect_int(table, "draws", draws);
    expect_code(table, world->landscape);
    expect_generator(table, "state", world->generator);
}

static void expect_grid_row(Table *table, const char *column, const uint8_t *row, int size,
                            int digits)
{
    Joined text = {};
    for (int x = 0; x < size; x++)
        join(&text, "", line_of("%0*x", digits, row[x]));
    expect_text(table, column, text.text);
}

static void check_map(Table *table)
{
    Making making = make(table);
    int z = cell_int(table, "z", 0, CORNERS - 1);
    expect_grid_row(table, "random", making.stages.random.at[z], CORNERS, 2);
    expect_grid_row(table, "smooth", making.stages.smooth.at[z], CORNERS, 2);
    expect_grid_row(table, "scaled", making.stages.scaled.at[z], CORNERS, 1);
    expect_grid_row(table, "heights", making.world.terrain.heights.at[z], CORNERS, 1);
    expect_grid_row(table, "shapes", making.world.terrain.shapes.at[z], z < TILES ? TILES : 0, 1);
}

static Line placing(const Object *object)
{
    return line_of("%d,%d,%d,%d", object->x, object->z, standing_level(object), object->yaw);
}

static void check_objects(Table *table)
{
    Making making = make(table);
    const World *world = &making.world;
    Joined palette = {}, enemies = {}, trees = {};
    for (Ink ink = 0; ink < INK_COUNT; ink++)
        join(&palette, ",", line_of("%d", (int)ink_hue(ink, world->enemy_count)));
    for (int slot = 0; slot < world->enemy_count; slot++)
        join(&enemies, " ",
             line_of("%s,%d,%d", placing(&world->objects[slot]).text,
                     world->enemies[slot].turn_step, world->enemies[slot].tactics_timer));
    for (int slot = SLOTS - 1; slot >= 0; slot--)
        if (world->objects[slot].type == OBJECT_TREE)
            join(&trees, " ", placing(&world->objects[slot]));
    expect_text(table, "palette", palette.text);
    expect_text(table, "tower", placing(&world->objects[TOWER_SLOT]).text);
    expect_text(table, "enemies", enemies.text);
    expect_text(table, "player", placing(world_player(world)).text);
    expect_text(table, "trees", trees.text);
    expect_generator(table, "placed", making.after_trees);
    expect_code(table, world->landscape);
    expect_generator(table, "state", world->generator);
}

static uint32_t typed(Entry entry, const char *keys)
{
    while (*keys)
        entry_type(&entry, *keys++);
    return entry.value;
}

static void check_code(Table *table)
{
    uint32_t landscape = typed(entry_for_landscape(), cell_text(table, "number"));
    uint32_t code = typed(entry_for_code(), cell_text(table, "code"));
    expect_int(table, "accepted", landscape < LANDSCAPE_LIMIT && code_opens((int)landscape, code));
}

static void check_next(Table *table)
{
    int next = landscape_after(cell_landscape(table, "landscape"),
                               cell_int(table, "energy", 0, MAX_ENERGY));
    expect_text(table, "next", line_of("%04X", (unsigned)next).text);
    expect_code(table, next);
}

const Checker sentinel_world_checkers[] = {
    {"world-generator.tsv", check_generator},
    {"world-shapes.tsv", check_shape},
    {"world-stages.tsv", check_stages},
    {"world-hex.tsv", check_stages},
    {"world-maps.tsv", check_map},
    {"world-objects.tsv", check_objects},
    {"world-codes.tsv", check_code},
    {"world-next.tsv", check_next},
    {},
};
