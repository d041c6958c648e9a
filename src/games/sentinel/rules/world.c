#include "games/sentinel/rules/world.h"

#include <string.h>

static const Object no_object = {.type = OBJECT_NONE, .below = NO_SLOT};

static const struct {
    const char *name;
    int energy;
} kinds[] = {
    [OBJECT_ROBOT] = {"robot", 3},   [OBJECT_SENTRY] = {"sentry", 3},
    [OBJECT_TREE] = {"tree", 1},     [OBJECT_BOULDER] = {"boulder", 2},
    [OBJECT_MEANIE] = {"meanie", 1}, [OBJECT_SENTINEL] = {"Sentinel", 4},
    [OBJECT_TOWER] = {"tower", 0},   [OBJECT_NONE] = {"nothing", 0},
};

int object_energy(ObjectType type)
{
    return kinds[type].energy;
}

const char *object_name(ObjectType type)
{
    return kinds[type].name;
}

void world_clear(World *world)
{
    memset(&world->tops, NO_SLOT, sizeof world->tops);
    for (int slot = 0; slot < SLOTS; slot++)
        world->objects[slot] = no_object;
}

bool world_has_room(const World *world, Tile tile)
{
    ObjectType top = world_top_type(world, tile);
    return top == OBJECT_NONE || top == OBJECT_BOULDER || top == OBJECT_TOWER;
}

int world_platform(const World *world, Tile tile)
{
    int top = world_top(world, tile);
    if (top == NO_SLOT)
        return LEVEL_HEIGHT * terrain_level(&world->terrain, tile);
    const Object *under = &world->objects[top];
    return under->y - EYE_HEIGHT + (under->type == OBJECT_TOWER ? TOWER_HEIGHT : BOULDER_HEIGHT);
}

/* [GetObjectNumber] */
int world_free_slot(const World *world)
{
    for (int slot = SLOTS - 1; slot >= 0; slot--)
        if (world->objects[slot].type == OBJECT_NONE)
            return slot;
    return NO_SLOT;
}

/* [SpawnObjectOnTile] */
void world_put_in_slot(World *world, int slot, ObjectType type, Tile tile)
{
    world->objects[slot] = (Object){
        .type = type,
        .x = (uint8_t)tile.x,
        .z = (uint8_t)tile.z,
        .y = (int16_t)(world_platform(world, tile) + EYE_HEIGHT),
        .yaw = (uint8_t)((generator_draw(&world->generator) & 248) + 96),
        .pitch = PITCH_AT_REST,
        .below = (uint8_t)world_top(world, tile),
    };
    world->tops.at[tile.z][tile.x] = (uint8_t)slot;
}

int world_put(World *world, ObjectType type, Tile tile)
{
    int slot = world_free_slot(world);
    if (slot == NO_SLOT || !world_has_room(world, tile))
        return NO_SLOT;
    world_put_in_slot(world, slot, type, tile);
    return slot;
}

static bool find_bare_tile(World *world, int below_level, int tries, Tile *tile)
{
    while (tries-- > 0) {
        tile->x = generator_below(&world->generator, TILES, 31);
        tile->z = generator_below(&world->generator, TILES, 31);
        if (terrain_is_flat(&world->terrain, *tile) && world_top(world, *tile) == NO_SLOT &&
            terrain_level(&world->terrain, *tile) < below_level)
            return true;
    }
    return false;
}

/* When low ground is hard to find, the search settles for higher. */
int world_put_at_random(World *world, ObjectType type, int below_level)
{
    if (world_free_slot(world) == NO_SLOT)
        return NO_SLOT;
    Tile tile;
    for (int tries = 255; !find_bare_tile(world, below_level, tries, &tile); tries = 256)
        if (++below_level > HIGHEST_LEVEL)
            return NO_SLOT;
    return world_put(world, type, tile);
}

void world_remove(World *world, int slot)
{
    Object *object = &world->objects[slot];
    world->tops.at[object->z][object->x] = object->below;
    *object = no_object;
}
