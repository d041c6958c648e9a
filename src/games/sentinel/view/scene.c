#include "games/sentinel/view/scene.h"

#include "assets.h"

#include <assert.h>
#include <string.h>

bool models_load(Models *models)
{
    static const char *const materials[] = {"bark", "leaf",   "stone", "shell", "joint", "iron",
                                            "rust", "plinth", "visor", "ember", "eye",   nullptr};
    for (ObjectType type = 0; type < OBJECT_NONE; type++)
        if (!mesh_parse(&models->meshes[type], (const char *)asset_sentinel_objects,
                        object_name(type), materials))
            return false;
    return true;
}

Vec3 object_eye(const Object *object)
{
    return (Vec3){(float)object->x + 0.5f, (float)object->y / LEVEL_HEIGHT,
                  (float)object->z + 0.5f};
}

Figure figure_make(ObjectType type, Vec3 base, float yaw_units)
{
    return (Figure){
        .type = type, .pose = pose_make(base, yaw_units * RADIANS_PER_UNIT, 1), .presence = 1};
}

void scene_begin(Scene *scene, const Models *models, const World *world)
{
    scene->models = models;
    scene->terrain = &world->terrain;
    scene->figure_count = 0;
    scene->mark = (Mark){};
    memset(&scene->lowest, NO_FIGURE, sizeof scene->lowest);
}

Figure *scene_add(Scene *scene, const Object *object)
{
    assert(scene->figure_count < MAX_FIGURES);
    Vec3 base = object_eye(object);
    base.y -= (float)EYE_HEIGHT / LEVEL_HEIGHT;
    uint8_t *link = &scene->lowest.at[object->z][object->x];
    while (*link != NO_FIGURE && scene->figures[*link].pose.origin.y <= base.y)
        link = &scene->figures[*link].next;
    Figure *figure = &scene->figures[scene->figure_count];
    *figure = figure_make(object->type, base, object->yaw);
    figure->next = *link;
    *link = (uint8_t)scene->figure_count++;
    return figure;
}

void scene_add_preview(Scene *scene, const World *world, bool facing_eye)
{
    scene_add(scene, &world->objects[TOWER_SLOT]);
    for (int slot = 0; slot < world->enemy_count; slot++) {
        Object enemy = world->objects[slot];
        enemy.yaw = facing_eye ? TURN / 2 : enemy.yaw;
        scene_add(scene, &enemy)->pose.scale = 2;
    }
}

void scene_mark(Scene *scene, const World *world, Tile tile)
{
    Mark mark = {.shown = true,
                 .tile = tile,
                 .height = (float)terrain_level(&world->terrain, tile),
                 .half_width = 0.48f};
    for (int slot = world_top(world, tile); slot != NO_SLOT; slot = world->objects[slot].below) {
        const Object *object = &world->objects[slot];
        if (object->type == OBJECT_BOULDER || object->type == OBJECT_TOWER) {
            bool tower = object->type == OBJECT_TOWER;
            mark.height =
                (float)(object->y - EYE_HEIGHT + (tower ? TOWER_HEIGHT : BOULDER_HEIGHT)) /
                LEVEL_HEIGHT;
            mark.half_width = tower ? 0.39f : 0.3f;
            mark.on_boulder = !tower;
            break;
        }
    }
    scene->mark = mark;
    Figure *top = nullptr;
    for (int i = scene->lowest.at[tile.z][tile.x]; i != NO_FIGURE; i = scene->figures[i].next)
        top = scene->figures[i].leaving ? top : &scene->figures[i];
    if (top)
        top->marked = true;
}

Vec3 mark_corner(const Mark *mark, int corner)
{
    corner %= 4;
    return (Vec3){
        (float)mark->tile.x + 0.5f + (corner == 1 || corner == 2 ? 1.0f : -1.0f) * mark->half_width,
        mark->height, (float)mark->tile.z + 0.5f + (corner >= 2 ? 1.0f : -1.0f) * mark->half_width};
}

void scene_order(float eye, int order[TILES])
{
    int nearest = clamp_int((int)floorf(eye), 0, TILES - 1), count = 0;
    for (int i = 0; i < nearest; i++)
        order[count++] = i;
    for (int i = TILES - 1; i >= nearest; i--)
        order[count++] = i;
}

/* Those wholly below the eye go upwards, then the rest downwards. */
int scene_stack(const Scene *scene, Tile tile, float eye_height, const Figure *stack[MAX_FIGURES])
{
    int count = 0, below = 0;
    for (int i = scene->lowest.at[tile.z][tile.x]; i != NO_FIGURE; i = scene->figures[i].next) {
        const Figure *figure = &scene->figures[i];
        if (count > 0 && figure->pose.origin.y < eye_height)
            below = count;
        stack[count++] = figure;
    }
    for (int low = below, high = count - 1; low < high; low++, high--) {
        const Figure *swapped = stack[low];
        stack[low] = stack[high];
        stack[high] = swapped;
    }
    return count;
}
