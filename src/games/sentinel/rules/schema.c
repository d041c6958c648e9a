#include "games/sentinel/rules/schema.h"

#include "games/sentinel/rules/enemies.h"
#include "games/sentinel/rules/keys.h"
#include "games/sentinel/rules/landscape.h"

#include <string.h>

constexpr int HIGHEST_EYE =
    (HIGHEST_LEVEL + 1) * LEVEL_HEIGHT + MAX_ENERGY / 2 * BOULDER_HEIGHT + EYE_HEIGHT;

static const Field fields[] = {
    FIELD(World, landscape, 0, LANDSCAPE_LIMIT - 1),
    FIELD(World, pace, 0, PACE_COUNT - 1),
    FIELD(World, generator.bits, 1, GENERATOR_MASK),
    FIELD_EACH(World, objects, type, 0, OBJECT_NONE),
    FIELD_EACH(World, objects, x, 0, TILES - 1),
    FIELD_EACH(World, objects, z, 0, TILES - 1),
    FIELD_EACH(World, objects, y, 0, HIGHEST_EYE),
    FIELD_EACH(World, objects, yaw, 0, TURN - 1),
    FIELD_EACH(World, objects, pitch, PITCH_MIN, PITCH_MAX),
    FIELD_EACH(World, objects, below, 0, NO_SLOT),
    FIELD_EACH(World, enemies, turn_step, -20, 20),
    FIELD_EACH(World, enemies, tactics_timer, 0, 63),
    FIELD_EACH(World, enemies, turn_timer, 0, WAIT_AFTER_ROTATION),
    FIELD_EACH(World, enemies, drain_timer, 0, WAIT_AFTER_LOCK),
    FIELD_EACH(World, enemies, target, 0, SLOTS - 1),
    FIELD_EACH(World, enemies, exposure, 0, EXPOSURE_FULL),
    FIELD_EACH(World, enemies, spare, 0, MAX_ENERGY),
    FIELD_EACH(World, enemies, meanie, 0, NO_SLOT),
    FIELD_EACH(World, enemies, cursor, 0, SLOTS),
    FIELD_EACH(World, enemies, failures, 0, UINT8_MAX),
    FIELD_EACH(World, enemies, given_up, 0, NO_SLOT),
    FIELD_EACH(World, enemies, rescan, false, true),
    FIELD(World, player, 0, SLOTS - 1),
    FIELD(World, energy, 0, MAX_ENERGY),
    FIELD(World, outcome, 0, OUTCOME_STRANDED),
    FIELD(World, victor, 0, OBJECT_SENTINEL),
    FIELD(World, awake, false, true),
    FIELD(World, timer_delay, 0, TICKS_PER_TIMER_STEP - 1),
    FIELD(World, busy, 0, TRANSFER_TICKS),
    FIELD(World, controls.sights_on, false, true),
    FIELD(World, controls.sights_x, SIGHTS_LEFT, SIGHTS_RIGHT),
    FIELD(World, controls.sights_y, SIGHTS_BOTTOM, SIGHTS_TOP),
    FIELD(World, controls.held, 0, KEYS_HELD_LIMIT),
    FIELD(World, controls.sights_key_down, false, true),
    FIELD(World, controls.uturn_blocked, false, true),
    FIELD(World, ticks, 0, UINT32_MAX),
};

static int total_energy(const World *world)
{
    int total = world->energy;
    for (int slot = 0; slot < SLOTS; slot++)
        total += object_energy(world->objects[slot].type);
    for (int slot = 0; slot < MAX_ENEMIES; slot++)
        total += world->enemies[slot].spare;
    return total;
}

static bool fits_on_its_stack(const World *world, const Object *object)
{
    Tile tile = object_tile(object);
    return terrain_is_flat(&world->terrain, tile) && world_has_room(world, tile) &&
           object->below == world_top(world, tile) &&
           object->y == world_platform(world, tile) + EYE_HEIGHT;
}

/* Each pass lays down the objects whose support is in place. */
static bool rebuild_stacks(World *world)
{
    memset(&world->tops, NO_SLOT, sizeof world->tops);
    bool laid[SLOTS] = {false}, progress = true, complete = false;
    while (progress) {
        progress = false;
        complete = true;
        for (int slot = 0; slot < SLOTS; slot++) {
            const Object *object = &world->objects[slot];
            if (laid[slot])
                continue;
            if (object->type == OBJECT_NONE) {
                complete &= object->below == NO_SLOT;
            } else if (fits_on_its_stack(world, object)) {
                world->tops.at[object->z][object->x] = (uint8_t)slot;
                laid[slot] = progress = true;
            } else {
                complete = false;
            }
        }
    }
    return complete;
}

/* Enemies and the tower are never made or moved. */
static bool object_is_possible(const Object *object, const Object *at_start)
{
    if (object->type == OBJECT_ROBOT && !aim_view_is_valid(object->yaw, object->pitch))
        return false;
    if (!object_is_enemy(object) && object->type != OBJECT_TOWER)
        return at_start->type != OBJECT_TOWER;
    return object->type == at_start->type && tile_equal(object_tile(object), object_tile(at_start));
}

static bool meanies_are_owned_once(const World *world)
{
    bool owned[SLOTS] = {false};
    for (int slot = 0; slot < MAX_ENEMIES; slot++) {
        int meanie = world->enemies[slot].meanie;
        if (meanie == NO_SLOT)
            continue;
        if (meanie >= SLOTS || world->objects[meanie].type != OBJECT_MEANIE || owned[meanie])
            return false;
        owned[meanie] = true;
    }
    return true;
}

static bool restore(void *object)
{
    World *world = object, start;
    landscape_generate(&start, world->landscape);
    world->terrain = start.terrain;
    world->enemy_count = start.enemy_count;
    world->floor = start.floor;
    for (int slot = 0; slot < SLOTS; slot++)
        if (!object_is_possible(&world->objects[slot], &start.objects[slot]))
            return false;
    return world_player(world)->type == OBJECT_ROBOT &&
           total_energy(world) == total_energy(&start) && meanies_are_owned_once(world) &&
           rebuild_stacks(world);
}

const Schema world_schema = {
    .kind = "sentinel.state",
    .version = 1,
    .size = sizeof(World),
    .fields = fields,
    .field_count = COUNT_OF(fields),
    .restore = restore,
};
