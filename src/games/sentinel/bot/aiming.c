#include "games/sentinel/bot/aiming.h"

/* In 1/256 of a tile, from the middle of the surface. */
typedef struct {
    int x, y, z;
} Spot;

constexpr int SPOTS = 5;

static const Spot on_ground[SPOTS] = {
    {0, 0, 0}, {-70, 0, -70}, {70, 0, -70}, {70, 0, 70}, {-70, 0, 70}};
static const Spot on_boulder[SPOTS] = {
    {0, -48, 0}, {0, -8, 0}, {0, -96, 0}, {-48, -24, -48}, {48, -24, 48}};

/* The top of the highest boulder or tower, or else the ground. */
static int surface_height(const World *world, Tile tile, bool *is_boulder)
{
    int top = world_top(world, tile);
    bool covered = !world_has_room(world, tile);
    int platform = covered ? world->objects[top].below : top;
    *is_boulder = platform != NO_SLOT && world->objects[platform].type == OBJECT_BOULDER;
    return covered ? world->objects[top].y - EYE_HEIGHT : world_platform(world, tile);
}

bool aim_at_tile(const World *world, const Object *viewer, Tile tile, Aim *aim)
{
    if (!terrain_is_flat(&world->terrain, tile))
        return false;
    bool is_boulder;
    int rise = surface_height(world, tile, &is_boulder) - viewer->y;
    for (int i = 0; i < SPOTS && (is_boulder || rise < 0); i++) {
        Spot spot = is_boulder ? on_boulder[i] : on_ground[i];
        Polar way =
            angle_polar(256 * (tile.x - viewer->x) + spot.x, 256 * (tile.z - viewer->z) + spot.z);
        int pitch = wrap_signed(angle_polar(rise + spot.y, way.length).angle, FINE_TURN);
        *aim = aim_nearest((Direction){way.angle, pitch});
        Sight sight = sight_follow(world, viewer, aim_direction(*aim));
        if (sight.end == SIGHT_HIT && tile_equal(sight.tile, tile))
            return true;
    }
    return false;
}
