#include "games/sentinel/bot/judge.h"

#include "base/hash.h"
#include "games/sentinel/rules/enemies.h"

#include <limits.h>
#include <stdlib.h>

constexpr int MOST_BOULDERS = 7;
constexpr int WELL_FED = 10;
constexpr int HORIZON_TICKS = 600;

/* In units of height. */
constexpr int SPARE_HEIGHT = 128;
constexpr int GAZE_MARGIN = 60;

/* Points, of which a boulder's height is worth 100. They were fitted by playing many landscapes. */
constexpr int TOWER_WORTH = 300; /* looking down on it */
constexpr int VIEW_WORTH = 60;   /* a level of the highest tile in view */
constexpr int SURPLUS_WORTH = 3; /* a unit of energy beyond plenty */
constexpr int POVERTY_COST = 60; /* a unit short of a boulder and a robot */
constexpr int ENEMY_COST = 60;   /* each one left */
constexpr int VISIT_COST = 10;   /* standing where the search has been */
constexpr int RETURN_COST = 80;  /* hopping there */
constexpr int EATEN_COST = 300;  /* building under a gaze */
constexpr int TIME_COST = 8;     /* a hundred ticks */
constexpr int TURNING_COST = 10; /* a hundred ticks of panning */
constexpr int UNDERFOOT_TENTHS = 8;
constexpr int HOP_THREAT_TENTHS = 25;

static int height_at(const Heights *heights, Tile tile)
{
    return heights->at[tile.z][tile.x];
}

void judge_prepare(Judge *judge, const World *world)
{
    const Object *tower = &world->objects[TOWER_SLOT];
    int platform = tower->y - EYE_HEIGHT + TOWER_HEIGHT;
    shadow_ground(&world->terrain, &judge->ground);
    shadow_cast(&judge->ground, object_tile(tower), platform, &judge->from_tower);
    judge->summit = platform + EYE_HEIGHT - BOULDER_HEIGHT;
    for (int slot = 0; slot < world->enemy_count; slot++)
        if (object_is_enemy(&world->objects[slot]))
            shadow_cast(&judge->ground, object_tile(&world->objects[slot]), world->objects[slot].y,
                        &judge->from_enemies[slot]);
}

int judge_random(Judge *judge, int limit)
{
    return (int)(hash_scatter(judge->random++) % (uint32_t)limit);
}

static bool sees_tower(const Judge *judge, Tile tile, int eye)
{
    return eye >= judge->summit && eye > height_at(&judge->from_tower, tile);
}

/* Ground is seen from above, and a tile's far side may show when its middle does not. */
static bool sees_ground(const Outpost *outpost, int eye, Tile tile, int height)
{
    return height < eye && height + outpost->slack > height_at(&outpost->shadow, tile);
}

void judge_survey(const Judge *judge, const World *world, Outpost *outpost)
{
    const Object *player = world_player(world);
    shadow_cast(&judge->ground, object_tile(player), player->y, &outpost->shadow);
    outpost->tower_in_view = sees_tower(judge, object_tile(player), player->y);
    outpost->highest = 0;
    outpost->slack = judge->slack;
    for (int z = 0; z < TILES; z++)
        for (int x = 0; x < TILES; x++) {
            int height = judge->ground.at[z][x];
            bool usable = terrain_is_flat(&world->terrain, (Tile){x, z}) & (height < player->y) &
                          (height > outpost->shadow.at[z][x]);
            outpost->highest = max_int(outpost->highest, usable ? height : 0);
        }
    for (int slot = 0; slot < world->enemy_count; slot++)
        outpost->lines[slot] =
            object_is_enemy(&world->objects[slot])
                ? glimpse_exposure(sight_look(world, &world->objects[slot], player, TURN))
                : EXPOSURE_NONE;
}

/* The ticks that an action takes, with the time to think of it. */
static int ticks_for(const Trial *trial, int busy)
{
    return max_int(busy, trial->thinking);
}

/* From 0, for a gaze that is far off, to about 100 for one that is draining. */
static int threat_of(const Trial *trial, int ticks_left, Exposure line)
{
    int horizon = HORIZON_TICKS + 2 * trial->thinking +
                  (trial->world.pace == PACE_ORIGINAL ? HORIZON_TICKS : 0);
    return max_int(horizon - ticks_left, 0) *
           (line == EXPOSURE_FULL ? 100
            : line                ? 40
                                  : 0) /
           (horizon + 360);
}

static int threat_to_player(const Trial *trial, const Outpost *outpost)
{
    const World *world = &trial->world;
    int threat = 0;
    for (int slot = 0; slot < world->enemy_count; slot++) {
        const Enemy *mind = &world->enemies[slot];
        if (!outpost->lines[slot] || !object_is_enemy(&world->objects[slot]))
            continue;
        bool locked = enemy_watches_player(world, slot);
        int ticks = locked ? TICKS_PER_TIMER_STEP * (mind->drain_timer - WAIT_AFTER_LOCK)
                           : enemy_ticks_to_face(world, slot, object_tile(world_player(world)));
        threat += threat_of(trial, ticks - ticks_for(trial, world->busy), outpost->lines[slot]) +
                  100 * (locked && mind->meanie != NO_SLOT);
    }
    return threat;
}

static int height_score(const Judge *judge, int eye)
{
    return 100 * min_int(eye, judge->summit + SPARE_HEIGHT) / BOULDER_HEIGHT;
}

/* In tenths. Boulders underfoot can be taken back after the next hop. */
static int wealth(const World *world)
{
    int tenths = 10 * world->energy;
    for (int slot = world_player(world)->below; slot != NO_SLOT; slot = world->objects[slot].below)
        tenths += UNDERFOOT_TENTHS * object_energy(world->objects[slot].type);
    return tenths;
}

int judge_score(const Judge *judge, const Trial *trial, const Outpost *outpost)
{
    const World *world = &trial->world;
    const Object *player = world_player(world);
    int tenths = wealth(world), enemies = 0, plenty = judge->plenty;
    for (int slot = 0; slot < world->enemy_count; slot++)
        enemies += object_is_enemy(&world->objects[slot]);
    return height_score(judge, player->y) +
           judge->grounding * terrain_level(&world->terrain, object_tile(player)) +
           judge->thrift * min_int(tenths, plenty) / 10 +
           SURPLUS_WORTH * max_int(tenths - plenty, 0) / 10 -
           POVERTY_COST * max_int(ROBOT_COST + BOULDER_COST - world->energy, 0) * judge->caution /
               100 +
           VIEW_WORTH * outpost->highest / LEVEL_HEIGHT + TOWER_WORTH * outpost->tower_in_view -
           ENEMY_COST * enemies * judge->caution / 100 -
           VISIT_COST * judge->visits[player->z][player->x] -
           TIME_COST * (int)(world->ticks % (1U << 24)) / 100 -
           judge->caution * threat_to_player(trial, outpost) / 50 -
           judge->action_cost * trial->actions;
}

static int ticks_to_turn_to(const World *world, Tile tile, int height)
{
    if (world->pace == PACE_FREE || !world->awake)
        return 0;
    const Object *player = world_player(world);
    Polar way = angle_to_tile(tile.x - player->x, tile.z - player->z);
    return hands_ticks(
        world,
        aim_nearest((Direction){
            way.angle, wrap_signed(angle_polar(height - player->y, way.length).angle, FINE_TURN)}));
}

/* What a gaze does to a hop: it eats what is being built, and then threatens whoever arrives. */
static int danger_of(const Judge *judge, const Trial *trial, Hop hop, int platform, int ticks,
                     const int *arrivals)
{
    const World *world = &trial->world;
    int danger = 0;
    for (int slot = 0; slot < world->enemy_count; slot++) {
        if (arrivals[slot] == INT_MAX)
            continue;
        int above = platform + GAZE_MARGIN - height_at(&judge->from_enemies[slot], hop.tile);
        Exposure line = above > 0             ? EXPOSURE_FULL
                        : above > -EYE_HEIGHT ? EXPOSURE_HALF
                                              : EXPOSURE_NONE;
        danger +=
            HOP_THREAT_TENTHS * threat_of(trial, arrivals[slot] - ticks, line) / 10 +
            (hop.boulders > 0 && above > BOULDER_HEIGHT && arrivals[slot] < ticks - TRANSFER_TICKS
                 ? EATEN_COST
                 : 0);
    }
    return danger;
}

/* The best number of boulders for a tile. It gives up early on one that cannot beat `enough`. */
static Hop appraise(Judge *judge, const Trial *trial, Tile tile, int base, int most_boulders,
                    int enough)
{
    const World *world = &trial->world;
    int arrivals[MAX_ENEMIES],
        turning = -1,
        worth = judge->grounding * terrain_level(&world->terrain, tile) +
                judge_random(judge, judge->noise) - RETURN_COST * judge->visits[tile.z][tile.x];
    Hop best = {tile, 0, enough};
    for (int boulders = most_boulders; boulders >= 0; boulders--) {
        int platform = base + BOULDER_HEIGHT * boulders, eye = platform + EYE_HEIGHT,
            ticks = (boulders + 1) * ticks_for(trial, CREATE_TICKS) +
                    ticks_for(trial, TRANSFER_TICKS) + ticks_for(trial, world->busy);
        Hop hop = {tile, boulders,
                   worth + height_score(judge, eye) + TOWER_WORTH * sees_tower(judge, tile, eye) -
                       judge->boulder_cost * boulders};
        if (hop.worth <= best.worth)
            continue;
        for (int slot = 0; slot < world->enemy_count && turning < 0; slot++)
            arrivals[slot] = object_is_enemy(&world->objects[slot]) &&
                                     eye + GAZE_MARGIN > height_at(&judge->from_enemies[slot], tile)
                                 ? enemy_ticks_to_face(world, slot, tile)
                                 : INT_MAX;
        turning = turning < 0 ? ticks_to_turn_to(world, tile, base) : turning;
        hop.worth -= danger_of(judge, trial, hop, platform, ticks + turning, arrivals) +
                     TURNING_COST * turning / 100;
        best = hop.worth > best.worth ? hop : best;
    }
    return best;
}

/* Where a hop's robot would stand with no more boulders, and how many can be paid for: -1 if the
 * tile is no use. A tree is absorbed first. */
static int room_on(const World *world, Tile tile, int *base)
{
    ObjectType top = world_top_type(world, tile);
    bool clearable = top == OBJECT_TREE && world->objects[SENTINEL_SLOT].type == OBJECT_SENTINEL;
    if (top == OBJECT_ROBOT || clearable)
        *base = world->objects[world_top(world, tile)].y - EYE_HEIGHT;
    else if (top == OBJECT_NONE || top == OBJECT_BOULDER)
        *base = world_platform(world, tile);
    else
        return -1;
    return top == OBJECT_ROBOT
               ? 0
               : min_int(floor_div(world->energy + clearable - ROBOT_COST, BOULDER_COST),
                         MOST_BOULDERS);
}

/* A boulder can be aimed at from the side, even from below. */
static bool sees_platform(const World *world, const Outpost *outpost, Tile tile, int height)
{
    bool stacked = height > LEVEL_HEIGHT * terrain_level(&world->terrain, tile);
    return sees_ground(outpost, stacked ? INT_MAX : world_player(world)->y, tile, height);
}

int judge_hops(Judge *judge, const Trial *trial, const Outpost *outpost, Hop *hops, int most)
{
    const World *world = &trial->world;
    int count = 0, eye = world_player(world)->y;
    for (int z = 0; z < TILES; z++)
        for (int x = 0; x < TILES; x++) {
            Tile tile = {x, z};
            if (!terrain_is_flat(&world->terrain, tile) ||
                (world_top(world, tile) == NO_SLOT &&
                 !sees_ground(outpost, eye, tile, judge->ground.at[z][x])))
                continue;
            int base, boulders = room_on(world, tile, &base),
                      enough = count == most ? hops[most - 1].worth : INT_MIN;
            if (boulders < 0 || !sees_platform(world, outpost, tile, base))
                continue;
            Hop hop = appraise(judge, trial, tile, base, boulders, enough);
            if (hop.worth <= enough)
                continue;
            int place = count < most ? count++ : most - 1;
            for (; place > 0 && hops[place - 1].worth < hop.worth; place--)
                hops[place] = hops[place - 1];
            hops[place] = hop;
        }
    return count;
}

int judge_morsel(const Trial *trial, const Outpost *outpost, uint64_t passed_over)
{
    const World *world = &trial->world;
    int best = NO_SLOT, most = 0;
    for (int slot = SENTINEL_SLOT + 1; slot < TOWER_SLOT; slot++) {
        const Object *object = &world->objects[slot];
        Tile tile = object_tile(object);
        int base = object->y - EYE_HEIGHT + (object->type == OBJECT_BOULDER ? BOULDER_HEIGHT : 0);
        if (object->type == OBJECT_NONE || passed_over >> slot & 1 ||
            world_top(world, tile) != slot ||
            (object->type == OBJECT_TREE && world->energy >= WELL_FED) ||
            !sees_platform(world, outpost, tile, base))
            continue;
        int value = object->type == OBJECT_SENTRY || object->type == OBJECT_MEANIE
                        ? 6
                        : object_energy(object->type),
            rate = 10000 * value /
                   (ticks_for(trial, ABSORB_TICKS) + ticks_to_turn_to(world, tile, base));
        if (rate > most) {
            most = rate;
            best = slot;
        }
    }
    return best;
}
