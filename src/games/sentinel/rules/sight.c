#include "games/sentinel/rules/sight.h"

#include <limits.h>
#include <stdlib.h>

constexpr int FINE_TILE = 65536;
constexpr int CEILING = 16384;
/* How far from the middle of its tile each thing reaches. */
constexpr int BOULDER_REACH = 64;
constexpr int TOWER_REACH = 100;
constexpr int FOLIAGE_REACH = 64;
/* How far below a surface a point may be and still select it. */
constexpr int GROUND_BAND = 128;
constexpr int TOWER_BAND = 16;

static const Tile nowhere = {-1, -1};

/* What a point over a flat tile has under it. */
typedef struct {
    int height, band;
    bool has_side, shaded, in_foliage;
} Surface;

static int from_middle(int fraction)
{
    return fraction >= 128 ? fraction - 128 : 127 - fraction;
}

/* Foliage is a cone that widens downwards from above the tree's eye. */
static bool in_foliage(const Object *tree, int height, int off_middle)
{
    int below_tip = tree->y + 224 - height;
    return off_middle < FOLIAGE_REACH && below_tip >= 0 && below_tip < 1024 &&
           below_tip / 4 >= off_middle;
}

/* [GetTileAltitude] */
static Surface surface_under(const World *world, Tile tile, int height, int off_middle)
{
    Surface surface = {LEVEL_HEIGHT * terrain_level(&world->terrain, tile), .band = GROUND_BAND};
    for (int slot = world_top(world, tile); slot != NO_SLOT; slot = world->objects[slot].below) {
        const Object *object = &world->objects[slot];
        if (object->type == OBJECT_BOULDER && off_middle < BOULDER_REACH) {
            surface.height = object->y - EYE_HEIGHT + BOULDER_HEIGHT;
            surface.has_side = true;
            break;
        }
        if (object->type == OBJECT_TOWER && off_middle < TOWER_REACH) {
            surface.height = object->y - EYE_HEIGHT + TOWER_HEIGHT;
            surface.band = TOWER_BAND;
            break;
        }
        surface.shaded |= object->type == OBJECT_BOULDER || object->type == OBJECT_TOWER;
        surface.in_foliage |= object->type == OBJECT_TREE && in_foliage(object, height, off_middle);
    }
    return surface;
}

static SightEnd meet_surface(Surface surface, int height, bool descending)
{
    int depth = surface.height - height;
    if (depth < 0)
        return SIGHT_CLEAR;
    if (depth >= surface.band || surface.shaded)
        return SIGHT_SHADED;
    return descending || surface.has_side ? SIGHT_HIT : SIGHT_FROM_BELOW;
}

/* A slope takes the height of one of its edges, numbered clockwise from the one at low x. */
int sight_slope_height(const Terrain *terrain, Tile tile, int fx, int fz)
{
    const uint8_t *near = &terrain->heights.at[tile.z][tile.x];
    const uint8_t *far = &terrain->heights.at[tile.z + 1][tile.x];
    const int corners[] = {near[0], far[0], far[1], near[1], near[0]};
    int edge;
    switch (terrain_shape(terrain, tile)) {
    case SHAPE_FALLS_WITH_Z:
    case SHAPE_RISES_WITH_Z: edge = 0; break;
    case SHAPE_FALLS_WITH_X:
    case SHAPE_RISES_WITH_X: edge = 1; break;
    case SHAPE_A_LOW:
    case SHAPE_A_HIGH: edge = fx >= fz ? 3 : 0; break;
    case SHAPE_C_LOW:
    case SHAPE_C_HIGH: edge = fx >= fz ? 2 : 1; break;
    case SHAPE_D_LOW:
    case SHAPE_D_HIGH: edge = 255 - fx >= fz ? 0 : 1; break;
    case SHAPE_B_LOW:
    case SHAPE_B_HIGH: edge = 255 - fx >= fz ? 3 : 2; break;
    default: /* Lines pass through the faces of a twisted tile, as in the original. */
        return LEVEL_HEIGHT * min_int(min_int(near[0], near[1]), min_int(far[0], far[1]));
    }
    const int along[] = {fz, fx, 255 - fz, 255 - fx};
    return LEVEL_HEIGHT * corners[edge] + (corners[edge + 1] - corners[edge]) * along[edge];
}

/* A height above which nothing on the tile can touch a line. */
static int clearance(const World *world, Tile tile)
{
    int top = world_top(world, tile);
    if (top != NO_SLOT)
        return world->objects[top].y + (world->objects[top].type == OBJECT_TREE ? 224 : 32);
    const uint8_t *near = &world->terrain.heights.at[tile.z][tile.x];
    const uint8_t *far = &world->terrain.heights.at[tile.z + 1][tile.x];
    return LEVEL_HEIGHT * max_int(max_int(near[0], near[1]), max_int(far[0], far[1]));
}

/* How many more steps stay within the tile, along one axis. */
static int steps_left_in_tile(int position, int step)
{
    int within = position % FINE_TILE;
    return step == 0 ? INT_MAX : (step > 0 ? FINE_TILE - 1 - within : within) / abs(step);
}

typedef struct {
    FineVector point, step;
    Tile home;
    Sight sight;
} Walk;

static void advance(Walk *walk, int steps)
{
    walk->point.x += steps * walk->step.x;
    walk->point.y += steps * walk->step.y;
    walk->point.z += steps * walk->step.z;
    walk->sight.steps += steps;
}

static SightEnd test_point(const World *world, Walk *walk)
{
    Tile tile = walk->sight.tile;
    int fx = (walk->point.x >> 8) & 255, fz = (walk->point.z >> 8) & 255;
    int height = walk->point.y >> 8;
    if (!terrain_is_flat(&world->terrain, tile))
        return height < sight_slope_height(&world->terrain, tile, fx, fz) ? SIGHT_SLOPE
                                                                          : SIGHT_CLEAR;
    Surface surface = surface_under(world, tile, height, max_int(from_middle(fx), from_middle(fz)));
    walk->sight.in_foliage |= surface.in_foliage;
    SightEnd end = meet_surface(surface, height, walk->step.y < 0);
    return end == SIGHT_HIT && tile_equal(tile, walk->home) ? SIGHT_CLEAR : end;
}

/* Tests the points from this one to the last over its tile. Most lines pass high above most
 * tiles, and cross those in one stride. */
static void cross_tile(const World *world, Walk *walk)
{
    constexpr int LONGEST_STRIDE = 32;
    int steps = min_int(min_int(steps_left_in_tile(walk->point.x, walk->step.x),
                                steps_left_in_tile(walk->point.z, walk->step.z)),
                        LONGEST_STRIDE);
    int lowest = walk->point.y + steps * min_int(walk->step.y, 0);
    if (lowest / 256 > clearance(world, walk->sight.tile)) {
        advance(walk, steps);
        return;
    }
    while ((walk->sight.end = test_point(world, walk)) == SIGHT_CLEAR && steps-- > 0)
        advance(walk, 1);
}

/* Stops early on the first point over the tile sought. [FollowGazeVector] */
static Sight walk_towards(const World *world, const Object *viewer, Direction direction,
                          Tile sought)
{
    Walk walk = {
        .point = {FINE_TILE * viewer->x + FINE_TILE / 2, 256 * viewer->y,
                  FINE_TILE * viewer->z + FINE_TILE / 2},
        .step = angle_step(direction),
        .home = object_tile(viewer),
    };
    while (walk.sight.end == SIGHT_CLEAR) {
        if (walk.point.y >= 256 * CEILING)
            return (Sight){.tile = nowhere, .steps = -1};
        advance(&walk, 1);
        walk.sight.tile =
            (Tile){floor_div(walk.point.x, FINE_TILE), floor_div(walk.point.z, FINE_TILE)};
        if (!tile_is_on_map(walk.sight.tile) || tile_equal(walk.sight.tile, sought))
            break;
        cross_tile(world, &walk);
    }
    return walk.sight;
}

Sight sight_follow(const World *world, const Object *viewer, Direction direction)
{
    return walk_towards(world, viewer, direction, nowhere);
}

bool sight_in_arc(int bearing, int yaw, int arc)
{
    return floor_mod(bearing / FINE - yaw + arc / 2, TURN) < arc;
}

/* A part is seen if its line gets over the target's tile at all. [CheckEnemyGaze] */
Glimpse sight_look(const World *world, const Object *viewer, const Object *target, int arc)
{
    Polar way = angle_to_tile(target->x - viewer->x, target->z - viewer->z);
    Glimpse glimpse = {.in_arc = sight_in_arc(way.angle, viewer->yaw, arc)};
    if (!glimpse.in_arc)
        return glimpse;
    Tile tile = object_tile(target);
    int rise = target->y - viewer->y;
    Direction to_base = {way.angle, angle_polar(rise - EYE_HEIGHT, way.length).angle};
    glimpse.base = tile_equal(walk_towards(world, viewer, to_base, tile).tile, tile);
    if (target->type == OBJECT_ROBOT) {
        Direction to_head = {way.angle, angle_polar(rise, way.length).angle};
        Sight head = walk_towards(world, viewer, to_head, tile);
        glimpse.head = tile_equal(head.tile, tile);
        glimpse.screened = head.in_foliage;
    }
    return glimpse;
}
