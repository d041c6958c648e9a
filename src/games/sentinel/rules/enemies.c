#include "games/sentinel/rules/enemies.h"

#include <stdlib.h>

constexpr int MEANIE_ARC = 40;
constexpr int MEANIE_RANGE = 10;
constexpr int SWIVEL_STEP = 8;
constexpr int MEANIE_SEARCHES = 2;
constexpr int READY = 1;

/* One enemy's turn. Its steps return true when they end it. */
typedef struct {
    World *world;
    Events *events;
    int slot;
    Enemy *mind;
    bool forced_hyperspace;
} Turn;

static void count_down(uint8_t *timer)
{
    if (*timer > READY)
        --*timer;
}

/* [UpdateEnemyTimers] */
void enemies_run_timers(World *world)
{
    if (!world->awake)
        return;
    if (world->timer_delay > 0) {
        world->timer_delay--;
        return;
    }
    world->timer_delay = TICKS_PER_TIMER_STEP - 1;
    for (Enemy *mind = world->enemies; mind < world->enemies + world->enemy_count; mind++) {
        count_down(&mind->tactics_timer);
        count_down(&mind->turn_timer);
        count_down(&mind->drain_timer);
    }
}

static Glimpse look_at(const Turn *turn, int slot, int arc)
{
    const Object *objects = turn->world->objects;
    return sight_look(turn->world, &objects[turn->slot], &objects[slot], arc);
}

static bool holds(const Turn *turn, int slot, ObjectType type)
{
    return turn->world->objects[slot].type == type;
}

static void turn_into(Turn *turn, int slot, ObjectType type)
{
    if (type == OBJECT_NONE)
        world_remove(turn->world, slot);
    else
        turn->world->objects[slot].type = type;
    events_add(turn->events, EVENT_ALTERED, slot);
}

/* [ResetMeanieScan] */
static void forget_search(Enemy *mind)
{
    mind->cursor = SLOTS;
    mind->failures = 0;
    mind->given_up = NO_SLOT;
}

static void drain(Turn *turn, int slot)
{
    World *world = turn->world;
    if (slot == world->player && world->energy == 0) {
        action_end_game(world, OUTCOME_DRAINED, world->objects[turn->slot].type, turn->events);
        return;
    }
    if (slot == world->player) {
        world->energy--;
        events_add(turn->events, EVENT_DRAINED, turn->slot);
    } else if (holds(turn, slot, OBJECT_ROBOT)) {
        turn->mind->drain_timer = 0;
        turn_into(turn, slot, OBJECT_BOULDER);
    } else {
        turn_into(turn, slot, holds(turn, slot, OBJECT_BOULDER) ? OBJECT_TREE : OBJECT_NONE);
    }
    turn->mind->spare++;
    turn->mind->tactics_timer = WAIT_AFTER_DRAIN;
}

static bool plant_tree(Turn *turn)
{
    if (turn->mind->spare == 0)
        return false;
    int slot = world_put_at_random(turn->world, OBJECT_TREE, turn->world->floor);
    if (slot == NO_SLOT)
        return false;
    turn->mind->spare--;
    events_add(turn->events, EVENT_ALTERED, slot);
    return true;
}

/* Boulders, and trees that stand on something, are food. A tree on bare ground is safe. */
static bool drain_scenery(Turn *turn)
{
    for (int slot = SLOTS - 1; slot >= 0; slot--) {
        const Object *object = &turn->world->objects[slot];
        if (object->type != OBJECT_BOULDER && object->below == NO_SLOT)
            continue;
        int top = world_top(turn->world, object_tile(object));
        if ((holds(turn, top, OBJECT_TREE) || holds(turn, top, OBJECT_BOULDER)) &&
            look_at(turn, top, GAZE_ARC).base) {
            drain(turn, top);
            return true;
        }
    }
    return false;
}

static bool would_make_a_meanie(const Turn *turn, int slot)
{
    const Object *tree = &turn->world->objects[slot];
    const Object *target = &turn->world->objects[turn->mind->target];
    return tree->type == OBJECT_TREE && abs(tree->x - target->x) < MEANIE_RANGE &&
           abs(tree->z - target->z) < MEANIE_RANGE && look_at(turn, slot, MEANIE_ARC).base;
}

/* [ScanForMeanieTree] */
static void search_for_meanie(Turn *turn)
{
    Enemy *mind = turn->mind;
    while (mind->cursor > 0)
        if (would_make_a_meanie(turn, --mind->cursor)) {
            mind->meanie = mind->cursor;
            mind->tactics_timer = WAIT_AFTER_MEANIE;
            turn_into(turn, mind->meanie, OBJECT_MEANIE);
            return;
        }
    mind->given_up = mind->target;
    if (++mind->failures >= MEANIE_SEARCHES)
        mind->drain_timer = 0;
    else
        mind->rescan = true;
}

static void engage(Turn *turn, int slot, Exposure exposure)
{
    Enemy *mind = turn->mind;
    mind->target = (uint8_t)slot;
    mind->exposure = exposure;
    if (mind->drain_timer == 0)
        mind->drain_timer = WAIT_AFTER_LOCK;
    else if (mind->drain_timer == READY && exposure == EXPOSURE_FULL)
        drain(turn, slot);
    else if (mind->drain_timer == READY)
        search_for_meanie(turn);
}

static bool rescan_scenery(Turn *turn)
{
    if (turn->mind->rescan && drain_scenery(turn)) {
        turn->mind->cursor = SLOTS;
        return true;
    }
    turn->mind->rescan = false;
    return false;
}

/* Foliage prevents a lock but does not break one. */
static bool keep_lock(Turn *turn)
{
    int target = turn->mind->target;
    if (turn->mind->drain_timer != 0 && holds(turn, target, OBJECT_ROBOT)) {
        Exposure exposure = glimpse_exposure(look_at(turn, target, GAZE_ARC));
        if (exposure != EXPOSURE_NONE) {
            engage(turn, target, exposure);
            return true;
        }
    }
    turn->mind->drain_timer = 0;
    return false;
}

/* Any robot in full view will do, so an empty one is a decoy. */
static bool find_robot(Turn *turn)
{
    int player = turn->world->player;
    bool player_half_seen = false;
    for (int slot = SLOTS - 1; slot >= 0; slot--) {
        if (!holds(turn, slot, OBJECT_ROBOT))
            continue;
        Glimpse glimpse = look_at(turn, slot, GAZE_ARC);
        if (glimpse.base && !glimpse.screened) {
            engage(turn, slot, EXPOSURE_FULL);
            return true;
        }
        player_half_seen |= slot == player && glimpse.head && !glimpse.screened;
    }
    if (!player_half_seen || turn->mind->given_up == player)
        return false;
    forget_search(turn->mind);
    engage(turn, player, EXPOSURE_HALF);
    return true;
}

static void rotate_if_due(Turn *turn)
{
    if (turn->mind->turn_timer > READY)
        return;
    Object *body = &turn->world->objects[turn->slot];
    body->yaw = (uint8_t)(body->yaw + turn->mind->turn_step);
    turn->mind->turn_timer = WAIT_AFTER_ROTATION;
    forget_search(turn->mind);
    events_add(turn->events, EVENT_ROTATED, turn->slot);
}

static void revert_meanie(Turn *turn)
{
    turn_into(turn, turn->mind->meanie, OBJECT_TREE);
    turn->mind->meanie = NO_SLOT;
}

static bool swivel_meanie(Turn *turn, Object *meanie, const Object *target)
{
    int bearing = angle_to_tile(target->x - meanie->x, target->z - meanie->z).angle;
    int side = floor_mod(bearing / FINE - meanie->yaw + GAZE_ARC / 2, TURN);
    if (side < GAZE_ARC)
        return false;
    meanie->yaw = (uint8_t)(meanie->yaw + (side < TURN / 2 ? SWIVEL_STEP : -SWIVEL_STEP));
    turn->mind->tactics_timer = WAIT_AFTER_SWIVEL;
    events_add(turn->events, EVENT_SWIVELLED, turn->mind->meanie);
    return true;
}

static void play_meanie(Turn *turn)
{
    World *world = turn->world;
    Object *meanie = &world->objects[turn->mind->meanie];
    const Object *target = &world->objects[turn->mind->target];
    if (target->type == OBJECT_ROBOT && swivel_meanie(turn, meanie, target))
        return;
    if (turn->mind->target != world->player) {
        turn->mind->drain_timer = 0;
        revert_meanie(turn);
    } else if (glimpse_exposure(sight_look(world, meanie, target, GAZE_ARC)) == EXPOSURE_NONE) {
        revert_meanie(turn);
    } else {
        action_hyperspace(world, OBJECT_MEANIE, turn->events);
        turn->forced_hyperspace = true;
    }
}

/* [ApplyTactics] */
static void play_turn(Turn *turn)
{
    if (!object_is_enemy(&turn->world->objects[turn->slot])) {
        plant_tree(turn);
        return;
    }
    if (turn->mind->tactics_timer > READY)
        return;
    turn->mind->tactics_timer = WAIT_AFTER_LOOK;
    if (turn->mind->meanie != NO_SLOT)
        play_meanie(turn);
    else if (!(plant_tree(turn) || rescan_scenery(turn) || keep_lock(turn) || find_robot(turn) ||
               drain_scenery(turn)))
        rotate_if_due(turn);
}

/* The Sentinel goes first, then the sentries from the last. Even an empty turn stirs the generator.
 */
bool enemies_play_round(World *world, Events *events)
{
    Turn turn = {.world = world, .events = events};
    for (int i = MAX_ENEMIES; i > 0 && world->outcome == OUTCOME_PLAYING; i--) {
        turn.slot = i % MAX_ENEMIES;
        turn.mind = &world->enemies[turn.slot];
        play_turn(&turn);
        generator_draw(&world->generator);
    }
    return turn.forced_hyperspace;
}

/* Each turn is as wide as the gaze, so no bearing is ever stepped over. */
int enemy_ticks_to_face(const World *world, int slot, Tile tile)
{
    Tile from = object_tile(&world->objects[slot]);
    int bearing = angle_to_tile(tile.x - from.x, tile.z - from.z).angle;
    const Enemy *mind = &world->enemies[slot];
    int side = bearing / FINE - world->objects[slot].yaw + GAZE_ARC / 2,
        turns = floor_mod(mind->turn_step > 0 ? side : GAZE_ARC - 1 - side, TURN) / GAZE_ARC;
    return turns == 0 ? 0
                      : TICKS_PER_TIMER_STEP * (max_int(mind->turn_timer, mind->tactics_timer) +
                                                (turns - 1) * (WAIT_AFTER_ROTATION + 1));
}

bool enemy_watches_player(const World *world, int slot)
{
    const Enemy *mind = &world->enemies[slot];
    return object_is_enemy(&world->objects[slot]) && mind->drain_timer != 0 &&
           mind->target == world->player;
}

/* [GetPlayerDrain] */
Exposure enemies_exposure(const World *world)
{
    Exposure best = EXPOSURE_NONE;
    for (int slot = 0; slot < world->enemy_count; slot++)
        if (enemy_watches_player(world, slot) && best != EXPOSURE_FULL)
            best = world->enemies[slot].exposure == EXPOSURE_FULL ? EXPOSURE_FULL : EXPOSURE_HALF;
    return best;
}
