#include "games/sentinel/view/shadows.h"

#include <string.h>

static const float length_per_height = 2.4f, furthest = 20;

static void cast_part(Shadow *shadow, const Easel *easel, const Figure *figure, const Mesh *mesh,
                      const Part *part)
{
    Vec2 points[MAX_CORNERS];
    bool used[MESH_VERTICES] = {false};
    int count = 0;
    for (const Face *face = &mesh->faces[part->first_face], *end = face + part->face_count;
         face < end; face++)
        for (int i = 0;
             i < face->count && face->material < MATERIAL_VISOR && count < SHADOW_CORNERS + 4;
             i++) {
            if (used[face->corners[i]])
                continue;
            used[face->corners[i]] = true;
            Vec3 point = pose_to_world(&figure->pose, mesh->vertices[face->corners[i]]);
            float reach = (point.y - (float)shadow->level) * length_per_height;
            points[count++] =
                (Vec2){point.x - easel->sun.x * reach, point.z - easel->sun.z * reach};
        }
    shadow->count = min_int(convex_hull(points, count), SHADOW_CORNERS);
    shadow->tiles = (Region){TILES, TILES, 0, 0};
    for (int i = 0; i < shadow->count; i++) {
        shadow->corners[i] = points[i];
        int x = (int)floorf(points[i].x), z = (int)floorf(points[i].y);
        Region *tiles = &shadow->tiles;
        *tiles = (Region){min_int(tiles->left, x), min_int(tiles->top, z),
                          max_int(tiles->right, x + 1), max_int(tiles->bottom, z + 1)};
    }
    shadow->tiles = region_overlap(shadow->tiles, (Region){0, 0, TILES, TILES});
}

void shadows_cast(Shadows *shadows, const Easel *easel, const Scene *scene)
{
    shadows->count = 0;
    memset(shadows->shaded, 0, sizeof shadows->shaded);
    for (const Figure *figure = scene->figures; figure < scene->figures + scene->figure_count;
         figure++) {
        const Mesh *mesh = &scene->models->meshes[figure->type];
        Vec3 base = figure->pose.origin, seen = camera_view(&easel->camera, base);
        int level = terrain_level(scene->terrain, (Tile){(int)base.x, (int)base.z});
        float nearness = easel->from_afar ? 0.7f : ramp(vec3_length(seen), furthest, furthest - 6);
        float reach =
            (base.y + mesh->height * figure->pose.scale - (float)level) * length_per_height + 1;
        if (nearness == 0 || (float)level > easel->camera.eye.y ||
            !camera_sees(&easel->camera, seen, reach))
            continue;
        for (int part = 0; part < mesh->part_count && shadows->count < MAX_SHADOWS; part++) {
            Shadow *shadow = &shadows->list[shadows->count++];
            shadow->level = level;
            shadow->darkness = 0.5f * nearness * figure->presence;
            cast_part(shadow, easel, figure, mesh, &mesh->parts[part]);
            for (int z = shadow->tiles.top; z < shadow->tiles.bottom; z++)
                for (int x = shadow->tiles.left; x < shadow->tiles.right; x++)
                    shadows->shaded[z] |= 1U << x;
        }
    }
}

int shadow_on_tile(const Shadow *shadow, Tile tile, int level, Vertex vertices[MAX_CORNERS])
{
    if (level != shadow->level ||
        region_is_empty(
            region_overlap(shadow->tiles, (Region){tile.x, tile.z, tile.x + 1, tile.z + 1})))
        return 0;
    int count = shadow->count;
    for (int i = 0; i < count; i++)
        vertices[i] = (Vertex){{shadow->corners[i].x, (float)level, shadow->corners[i].y}};
    float x = (float)tile.x, z = (float)tile.z;
    const HalfSpace sides[] = {
        {{1, 0, 0}, -x}, {{-1, 0, 0}, x + 1}, {{0, 0, 1}, -z}, {{0, 0, -1}, z + 1}};
    for (int i = 0; i < COUNT_OF(sides); i++)
        count = clip_polygon(vertices, count, sides[i]);
    return count;
}
