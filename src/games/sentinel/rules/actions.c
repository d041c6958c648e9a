#include "games/sentinel/rules/actions.h"

constexpr int REFUSAL_TICKS = 7;

ObjectType action_creates(Action action)
{
    switch (action) {
    case ACTION_ROBOT: return OBJECT_ROBOT;
    case ACTION_TREE: return OBJECT_TREE;
    case ACTION_BOULDER: return OBJECT_BOULDER;
    default: return OBJECT_NONE;
    }
}

Aim action_aim(const World *world)
{
    const Object *robot = world_player(world);
    return (Aim){robot->yaw, robot->pitch, world->controls.sights_x, world->controls.sights_y};
}

Sight action_sight(const World *world, Aim aim)
{
    return sight_follow(world, world_player(world), aim_direction(aim));
}

Refusal action_refusal(const World *world, Action action, Sight sight)
{
    if (action == ACTION_ABSORB && world->objects[SENTINEL_SLOT].type != OBJECT_SENTINEL)
        return REFUSAL_SENTINEL_GONE;
    if (sight.end != SIGHT_HIT)
        return REFUSAL_NO_TILE;
    ObjectType top = world_top_type(world, sight.tile);
    if (action == ACTION_TRANSFER)
        return top == OBJECT_ROBOT ? REFUSAL_NONE : REFUSAL_NOT_A_ROBOT;
    if (action == ACTION_ABSORB && top == OBJECT_TOWER)
        return REFUSAL_TOWER;
    if (action == ACTION_ABSORB)
        return top == OBJECT_NONE ? REFUSAL_NOTHING_THERE : REFUSAL_NONE;
    if (!world_has_room(world, sight.tile) || world_free_slot(world) == NO_SLOT)
        return REFUSAL_NO_ROOM;
    return world->energy < object_energy(action_creates(action)) ? REFUSAL_NO_ENERGY : REFUSAL_NONE;
}

static void add_energy(World *world, int units)
{
    world->energy = (uint8_t)(world->energy + units);
}

static void create(World *world, ObjectType type, Tile tile, Events *events)
{
    int slot = world_put(world, type, tile);
    add_energy(world, -object_energy(type));
    if (type == OBJECT_ROBOT)
        world->objects[slot].yaw = (uint8_t)(world_player(world)->yaw + TURN / 2);
    events_add(events, EVENT_CREATED, slot);
}

static void absorb(World *world, int slot, Events *events)
{
    for (int owner = 0; owner < world->enemy_count; owner++)
        if (world->enemies[owner].meanie == slot)
            world->enemies[owner].meanie = NO_SLOT;
    add_energy(world, object_energy(world->objects[slot].type));
    world_remove(world, slot);
    events_add(events, EVENT_ABSORBED, slot);
}

static void move_player(World *world, int slot, SentinelEvent how, Events *events)
{
    events_add(events, (int)how, world->player);
    world->player = (uint8_t)slot;
    world->controls.sights_on = false;
}

void action_end_game(World *world, Outcome outcome, ObjectType victor, Events *events)
{
    world->outcome = outcome;
    world->victor = victor;
    events_add(events, EVENT_ENDED, (int)outcome);
}

/* [PerformHyperspace] */
void action_hyperspace(World *world, ObjectType cause, Events *events)
{
    const Object *left = world_player(world);
    world->controls.sights_on = false;
    int slot = world_put_at_random(world, OBJECT_ROBOT, left->y / LEVEL_HEIGHT + 1);
    if (slot == NO_SLOT)
        return;
    if (world->energy < object_energy(OBJECT_ROBOT)) {
        world_remove(world, slot);
        action_end_game(world, OUTCOME_STRANDED, cause, events);
        return;
    }
    add_energy(world, -object_energy(OBJECT_ROBOT));
    move_player(world, slot, EVENT_HYPERSPACED, events);
    if (tile_equal(object_tile(left), world_tower_tile(world)))
        action_end_game(world, OUTCOME_WON, OBJECT_ROBOT, events);
}

static void uturn(World *world, Events *events)
{
    Object *robot = &world->objects[world->player];
    robot->yaw = (uint8_t)(robot->yaw + TURN / 2);
    world->controls.sights_on = false;
    events_add(events, EVENT_UTURNED, world->player);
}

static int act_on_tile(World *world, Action action, Events *events)
{
    Sight sight = action_sight(world, action_aim(world));
    Refusal refusal = action_refusal(world, action, sight);
    if (refusal != REFUSAL_NONE) {
        events_add(events, EVENT_REFUSED, (int)refusal);
        return REFUSAL_TICKS;
    }
    switch (action) {
    case ACTION_ABSORB: absorb(world, world_top(world, sight.tile), events); return ABSORB_TICKS;
    case ACTION_TRANSFER:
        move_player(world, world_top(world, sight.tile), EVENT_TRANSFERRED, events);
        return TRANSFER_TICKS;
    default: create(world, action_creates(action), sight.tile, events); return CREATE_TICKS;
    }
}

/* [ProcessActionKeys] */
int action_take(World *world, Action action, Events *events)
{
    world->awake = true;
    events_add(events, EVENT_ACTED, (int)action);
    switch (action) {
    case ACTION_HYPERSPACE: action_hyperspace(world, OBJECT_ROBOT, events); return HYPERSPACE_TICKS;
    case ACTION_UTURN: uturn(world, events); return UTURN_TICKS;
    default: return act_on_tile(world, action, events);
    }
}

int action_take_aimed(World *world, Action action, Aim aim, Events *events)
{
    if (action_needs_sights(action)) {
        world->objects[world->player].yaw = (uint8_t)aim.yaw;
        world->objects[world->player].pitch = (int8_t)aim.pitch;
        world->controls.sights_x = (uint8_t)aim.sights_x;
        world->controls.sights_y = (uint8_t)aim.sights_y;
    }
    return action_take(world, action, events);
}

bool action_was_taken(const Events *events)
{
    bool taken = false;
    for (const Event *event = events->list; event < events->list + events->count; event++)
        taken = event->kind == EVENT_ACTED || (taken && event->kind != EVENT_REFUSED);
    return taken;
}
