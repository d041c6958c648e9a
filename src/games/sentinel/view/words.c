#include "games/sentinel/view/words.h"

#include "games/sentinel/rules/enemies.h"
#include "games/sentinel/view/scene.h"

/* The nearest figure that the sights seem to be on, though the sight line passes through it. */
static ObjectType figure_in_sights(const World *world, Sight sight)
{
    Vec3 eye = object_eye(world_player(world)),
         ray = gaze_vector(gaze_of(aim_direction(action_aim(world))));
    float nearest = sight.steps < 0 ? 2 * TILES : (float)sight.steps / 16 + 0.5f;
    ObjectType found = OBJECT_NONE;
    for (const Object *object = world->objects; object < world->objects + SLOTS; object++) {
        if (object->type == OBJECT_NONE || object->type == OBJECT_BOULDER ||
            object->type == OBJECT_TOWER)
            continue;
        Vec3 way = vec3_sub(object_eye(object), eye);
        float along =
            (way.x * ray.x + way.z * ray.z) / max_float(ray.x * ray.x + ray.z * ray.z, 1e-6f);
        Vec3 miss = vec3_sub(vec3_scale(ray, along), way);
        float top = object->type == OBJECT_TREE ? 0.95f : 0.3f;
        if (along > 0.5f && along < nearest && hypotf(miss.x, miss.z) < 0.35f && miss.y > -0.9f &&
            miss.y < top) {
            nearest = along;
            found = object->type;
        }
    }
    return found;
}

static Line why_no_tile(const World *world, Sight sight)
{
    bool at_tower = tile_equal(sight.tile, world_tower_tile(world));
    switch (sight.end) {
    case SIGHT_SLOPE: return line_of("That is a slope. Only flat tiles can be used.");
    case SIGHT_FROM_BELOW: return line_of("Too high. You must see a surface from above to use it.");
    case SIGHT_SHADED:
        if (tile_equal(sight.tile, object_tile(world_player(world))))
            return line_of("You cannot use the tile that you stand on.");
        if (world_top(world, sight.tile) == NO_SLOT)
            return line_of("The ground is in the way.");
        return at_tower ? line_of("Aim at the top of the tower, from above.")
                        : line_of("Aim at the middle of the top boulder.");
    default: return line_of("No tile is in the sights.");
    }
}

Line words_for_refusal(const World *world, Action action, Refusal refusal)
{
    Sight sight = action_sight(world, action_aim(world));
    ObjectType figure = figure_in_sights(world, sight);
    bool missed = refusal == REFUSAL_NO_TILE || refusal == REFUSAL_NOTHING_THERE ||
                  refusal == REFUSAL_NOT_A_ROBOT;
    if (missed && figure != OBJECT_NONE &&
        (action == ACTION_ABSORB || (action == ACTION_TRANSFER && figure == OBJECT_ROBOT)))
        return line_of("Aim at what the %s stands on. You must be able to see it.",
                       object_name(figure));
    switch (refusal) {
    case REFUSAL_NO_ENERGY:
        return line_of("A %s costs %d, and you have %d.", object_name(action_creates(action)),
                       object_energy(action_creates(action)), world->energy);
    case REFUSAL_NO_ROOM:
        return line_of("Nothing can stand on the %s.",
                       object_name(world_top_type(world, sight.tile)));
    case REFUSAL_NOTHING_THERE: return line_of("There is nothing on that tile to absorb.");
    case REFUSAL_TOWER: return line_of("The tower cannot be absorbed.");
    case REFUSAL_SENTINEL_GONE:
        return line_of("With the Sentinel gone, nothing more can be absorbed.");
    case REFUSAL_NOT_A_ROBOT:
        return line_of("You can only transfer into a robot. Create one first.");
    default: return why_no_tile(world, sight);
    }
}

Line words_for_goal(const World *world)
{
    const Object *player = world_player(world);
    int short_by = world->objects[TOWER_SLOT].y - EYE_HEIGHT + TOWER_HEIGHT - player->y;
    int halves = short_by / BOULDER_HEIGHT + 1;
    if (tile_equal(object_tile(player), world_tower_tile(world)))
        return line_of("Hyperspace to win");
    if (world->objects[SENTINEL_SLOT].type != OBJECT_SENTINEL)
        return line_of("Put a robot on the tower, and transfer");
    if (short_by < 0)
        return line_of("Absorb the Sentinel: aim at the tower's top");
    if (halves == 1)
        return line_of("Climb ½ level to look down on the tower");
    return line_of("Climb %d%s level%s to look down on the tower", halves / 2,
                   halves % 2 ? "½" : "", halves > 2 ? "s" : "");
}

Line words_for_defeat(const World *world)
{
    switch (world->victor) {
    case OBJECT_SENTINEL: return line_of("The Sentinel drained the last of your energy.");
    case OBJECT_SENTRY: return line_of("A sentry drained the last of your energy.");
    case OBJECT_MEANIE: return line_of("A meanie forced a hyperspace that you could not pay for.");
    default: return line_of("You hyperspaced without the 3 units that it costs.");
    }
}

Lesson words_for_advice(const World *world, Advice advice)
{
    static const Lesson lessons[] = {
        [STEP_STUCK] = {"No way on from here",
                        "There is too little energy in reach. Undo, or pause and start again."},
        [STEP_GATHER] =
            {"Absorb a tree",
             "Everything is energy, and a tree is worth 1. Aim at the tile that it stands on."},
        [STEP_RECLAIM] = {"Take back your energy",
                          "The way on needs this energy elsewhere: 3 for a robot, 2 for a boulder. "
                          "Aim at what it stands on, or at the boulder."},
        [STEP_STRIKE] = {"Absorb the meanie",
                         "It is turning to throw you into hyperspace. Aim at the tile under it."},
        [STEP_BOULDER] = {"Stack a boulder", "You cannot walk, but you can build. Each boulder "
                                             "costs 2, and raises the next robot by half a level."},
        [STEP_ROBOT] = {"Create a robot", "It costs 3, and will be your next body."},
        [STEP_TRANSFER] = {"Transfer into the robot",
                           "Aim at what it stands on. From higher up, you can reach higher tiles."},
        [STEP_JUMP] = {"Hyperspace", "There is nowhere better to build from here. A jump costs 3, "
                                     "and lands you on a random tile, no higher."},
        [STEP_SENTINEL] = {"Absorb the Sentinel",
                           "You can see the top of its tower. Aim there, at its feet."},
        [STEP_CLAIM_TOWER] = {"Create a robot on the tower", "Take the Sentinel's place."},
        [STEP_ENTER_TOWER] = {"Transfer to the tower", "Aim at the tower's top, under the robot."},
        [STEP_WAKE] = {"Turn round", "Any action wakes the enemies, who then turn away."},
        [STEP_WIN] = {"Hyperspace to win",
                      "The jump costs 3. Each unit left after that takes you one landscape on."},
    };
    Lesson lesson = lessons[advice.step];
    if (advice.step == STEP_STRIKE && world_top_type(world, advice.tile) == OBJECT_SENTRY)
        lesson = (Lesson){
            "Absorb the sentry",
            "It is worth 3, and its gaze is then gone for good. Aim at the tile under it."};
    bool seen = enemies_exposure(world) != EXPOSURE_NONE;
    if (seen && (advice.step == STEP_ROBOT || advice.step == STEP_TRANSFER))
        lesson.reason =
            "You are seen, and draining follows within 7 seconds. Move to another body.";
    else if (seen && (advice.step == STEP_GATHER || advice.step == STEP_RECLAIM))
        lesson.reason = "You are seen, but your best chance needs this energy. Be quick: aim at "
                        "what it stands on.";
    return lesson;
}
