#include "games/sentinel/bot/coach.h"

#include "games/sentinel/bot/aiming.h"
#include "games/sentinel/rules/enemies.h"

#include <limits.h>
#include <stdlib.h>

constexpr int MOST_BOULDERS = 2;
constexpr int ENOUGH_ENERGY = 8;
constexpr int WINNING_ENERGY = 5;
constexpr int SAFE_ROTATIONS = 10; /* most of a circle, since a newcomer takes minutes to move on */

static bool advise_on(Advice *advice, const World *world, Tile tile, Step step, Action action)
{
    *advice = (Advice){step, action, tile};
    return aim_at_tile(world, world_player(world), tile, &advice->aim);
}

static int tiles_away(const World *world, Tile tile)
{
    return abs(tile.x - world_player(world)->x) + abs(tile.z - world_player(world)->z);
}

static bool advise_ending(Advice *advice, const World *world)
{
    Tile tower = world_tower_tile(world);
    if (tile_equal(object_tile(world_player(world)), tower)) {
        *advice = world->energy >= ROBOT_COST ? (Advice){STEP_WIN, ACTION_HYPERSPACE}
                                              : (Advice){STEP_STUCK};
        return true;
    }

    if (world_top_type(world, tower) == OBJECT_ROBOT)
        return advise_on(advice, world, tower, STEP_ENTER_TOWER, ACTION_TRANSFER);
    return world_has_room(world, tower) && world->energy >= ROBOT_COST &&
           advise_on(advice, world, tower, STEP_CLAIM_TOWER, ACTION_ROBOT);
}

static bool is_site(const Coach *coach, Tile tile)
{
    return coach->building && tile_equal(coach->site, tile);
}

/* What to do about an object that tops its stack. Steps later in the list are more urgent. */
static Step step_for(const Coach *coach, const World *world, const Object *object)
{
    bool can_absorb = world->objects[SENTINEL_SLOT].type == OBJECT_SENTINEL;
    bool at_leisure =
        can_absorb && (enemies_exposure(world) == EXPOSURE_NONE || world->energy < ROBOT_COST);
    bool on_site = is_site(coach, object_tile(object));
    switch (object->type) {
    case OBJECT_SENTINEL:
        if (world->energy + object_energy(OBJECT_SENTINEL) < 2 * ROBOT_COST)
            return STEP_STUCK;
        return STEP_SENTINEL;
    case OBJECT_SENTRY:
    case OBJECT_MEANIE: return can_absorb ? STEP_STRIKE : STEP_STUCK;
    case OBJECT_ROBOT:
        if (on_site || object->y > world_player(world)->y)
            return STEP_TRANSFER;
        return at_leisure ? STEP_RECLAIM : STEP_STUCK;
    case OBJECT_BOULDER:
        return at_leisure && (!on_site || world->energy < ROBOT_COST) ? STEP_RECLAIM : STEP_STUCK;
    case OBJECT_TREE:
        return at_leisure && !coach->building && world->energy < ENOUGH_ENERGY ? STEP_GATHER
                                                                               : STEP_STUCK;
    default: return STEP_STUCK;
    }
}

static bool advise_on_objects(Advice *advice, const Coach *coach, const World *world)
{
    int best = 0;
    for (int slot = 0; slot < SLOTS; slot++) {
        const Object *object = &world->objects[slot];
        Tile tile = object_tile(object);
        if (slot == world->player || world_top(world, tile) != slot)
            continue;
        Step step = step_for(coach, world, object);
        /* Nothing can be absorbed after the Sentinel, and only energy left over wins new
         * landscapes. */
        bool premature = step == STEP_SENTINEL && world->energy < WINNING_ENERGY &&
                         (!enemies_exposure(world) || world->energy <= ROBOT_COST);
        int worth = premature ? 1 : 100 * (int)step - tiles_away(world, tile);
        Advice found;
        if (worth > best && advise_on(&found, world, tile, step,
                                      step == STEP_TRANSFER ? ACTION_TRANSFER : ACTION_ABSORB)) {
            *advice = found;
            best = worth;
        }
    }
    return best > 0;
}

/* Greater the sooner that an enemy with a line to the robot will turn to face it. */
static int danger_to(const World *world, const Object *robot)
{
    int danger = 0;
    for (int slot = 0; slot < world->enemy_count; slot++) {
        const Object *enemy = &world->objects[slot];
        if (!object_is_enemy(enemy) || !glimpse_exposure(sight_look(world, enemy, robot, TURN)))
            continue;
        int bearing = angle_to_tile(robot->x - enemy->x, robot->z - enemy->z).angle, turns = 0;
        while (
            turns < SAFE_ROTATIONS &&
            !sight_in_arc(bearing, enemy->yaw + turns * world->enemies[slot].turn_step, GAZE_ARC))
            turns++;
        danger += 60 + (SAFE_ROTATIONS - turns) * (SAFE_ROTATIONS - turns);
    }
    return danger;
}

/* The weights are those that best saw slow players through landscape 0000. */
static int site_worth(const World *world, const Object *robot, int boulders)
{
    const Object *tower = &world->objects[TOWER_SLOT];
    int useful_height = min_int(robot->y, tower->y + 2 * BOULDER_HEIGHT);
    Aim aim;
    bool sees_tower = aim_at_tile(world, robot, object_tile(tower), &aim);
    return 40 * useful_height / BOULDER_HEIGHT + 160 * sees_tower - danger_to(world, robot) -
           50 * boulders - tiles_away(world, object_tile(robot));
}

/* A newcomer cannot see what happens behind a tree, at a grazing angle, or right underfoot. */
static bool is_easy_to_see(const World *world, Tile tile, Aim aim)
{
    int pitch = aim_direction(aim).pitch;
    return !action_sight(world, aim).in_foliage && pitch < -FINE && tiles_away(world, tile) > 2;
}

static void choose_site(Coach *coach, const World *world)
{
    bool fleeing = enemies_exposure(world) != EXPOSURE_NONE;
    int most =
        min_int(floor_div(world->energy - ROBOT_COST, BOULDER_COST), fleeing ? 0 : MOST_BOULDERS);
    int best = INT_MIN;
    for (int i = 0; i < TILES * TILES; i++) {
        Tile tile = {i % TILES, i / TILES};
        Aim aim;
        if (!world_has_room(world, tile) || !aim_at_tile(world, world_player(world), tile, &aim))
            continue;
        for (int boulders = 0; boulders <= most; boulders++) {
            int platform = world_platform(world, tile) + boulders * BOULDER_HEIGHT;
            Object robot = {OBJECT_ROBOT, (uint8_t)tile.x, (uint8_t)tile.z,
                            .y = (int16_t)(platform + EYE_HEIGHT)};
            if (robot.y <= world_player(world)->y && !fleeing &&
                robot.y < world->objects[TOWER_SLOT].y)
                continue;
            int worth =
                site_worth(world, &robot, boulders) + 1000 * is_easy_to_see(world, tile, aim);
            if (worth > best) {
                best = worth;
                *coach = (Coach){true, tile, platform};
            }
        }
    }
}

/* A stack that the player has raised to a useful height is better than any plan. */
static void review_site(Coach *coach, const World *world)
{
    const Object *player = world_player(world);
    Aim aim;
    if (coach->building) {
        ObjectType top = world_top_type(world, coach->site);
        bool begun = top == OBJECT_BOULDER || top == OBJECT_ROBOT;
        coach->building = begun && aim_at_tile(world, player, coach->site, &aim);
    }
    for (int slot = 0; slot < SLOTS && !coach->building; slot++) {
        const Object *boulder = &world->objects[slot];
        Tile tile = object_tile(boulder);
        if (boulder->type == OBJECT_BOULDER && world_top(world, tile) == slot &&
            boulder->y + BOULDER_HEIGHT > player->y && aim_at_tile(world, player, tile, &aim))
            *coach = (Coach){true, tile, world_platform(world, tile)};
    }
}

static bool advise_building(Advice *advice, Coach *coach, const World *world)
{
    if (!coach->building)
        choose_site(coach, world);
    if (!coach->building || world->energy < ROBOT_COST)
        return false;
    bool higher = world_platform(world, coach->site) < coach->platform &&
                  world->energy >= ROBOT_COST + BOULDER_COST &&
                  enemies_exposure(world) == EXPOSURE_NONE;
    return higher ? advise_on(advice, world, coach->site, STEP_BOULDER, ACTION_BOULDER)
                  : advise_on(advice, world, coach->site, STEP_ROBOT, ACTION_ROBOT);
}

Advice coach_advise(Coach *coach, const World *world)
{
    Advice advice;
    review_site(coach, world);
    if (advise_ending(&advice, world) || advise_on_objects(&advice, coach, world) ||
        advise_building(&advice, coach, world))
        return advice;
    return world->energy >= ROBOT_COST ? (Advice){STEP_JUMP, ACTION_HYPERSPACE}
                                       : (Advice){STEP_STUCK};
}
