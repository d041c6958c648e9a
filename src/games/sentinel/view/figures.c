#include "games/sentinel/view/modern.h"

#include "games/sentinel/view/effects.h"
#include "gfx/dots.h"

/* A figure's vertices in the camera's space, and its faces that show. */
typedef struct {
    const Figure *figure;
    const Mesh *mesh;
    Vec3 points[MESH_VERTICES];
    const Face *faces[MESH_FACES];
    int face_count;
    float haze;
} Placed;

static bool glows(const Face *face)
{
    return face->material >= MATERIAL_VISOR;
}

static Color material_color(const Easel *easel, Material material)
{
    static const uint32_t colors[MATERIAL_COUNT] = {
        [MATERIAL_BARK] = 0x5A4044,   [MATERIAL_STONE] = 0xA9B4AE,
        [MATERIAL_SHELL] = 0xE8ECF1,  [MATERIAL_JOINT] = 0x4A5468,
        [MATERIAL_IRON] = 0x343A4E,   [MATERIAL_RUST] = 0x9A4A52,
        [MATERIAL_PLINTH] = 0x454C64, [MATERIAL_VISOR] = SENTINEL_ACCENT,
        [MATERIAL_EMBER] = 0xE04848,  [MATERIAL_EYE] = 0xFF5C5C,
    };
    return material == MATERIAL_LEAF ? color_mix(easel->tiles.deep, easel->tiles.middle, 0.55f)
                                     : rgb(colors[material]);
}

static Color face_color(const Easel *easel, const Placed *placed, const Face *face)
{
    Color color = material_color(easel, face->material);
    if (glows(face))
        return color;
    Color light = light_on(easel, pose_turn(&placed->figure->pose, face->normal));
    /* Robots have a light of their own, and the rest enough to stand out from a slope in shade. */
    light = color_mix(light, rgb(0xFFF6E8), face->material == MATERIAL_SHELL ? 0.5f : 0.14f);
    /* The sun would bleach pale faces. */
    color = color_lit(color, color_shade(light, 1 / max_float(0.5f + 0.7f * light.r * color.r, 1)));
    color = (Color){min_float(color.r, 1), min_float(color.g, 1), min_float(color.b, 1), 1};
    return placed->figure->marked ? color_mix(color, rgb(SENTINEL_ACCENT), 0.1f) : color;
}

static void paint_face(const Easel *easel, const Placed *placed, const Face *face)
{
    Color color = face_color(easel, placed, face);
    Vertex vertices[FACE_CORNERS];
    for (int i = 0; i < face->count; i++) {
        float height = placed->mesh->vertices[face->corners[i]].y / placed->mesh->height;
        vertices[i].position = placed->points[face->corners[i]];
        vertices[i].color = glows(face) ? color
                                        : color_mix(color_shade(color, 0.78f + 0.22f * height),
                                                    easel->haze, placed->haze);
    }
    /* Edges would swamp a figure that is only a few pixels across. */
    float size = easel->camera.focal * placed->figure->pose.scale /
                 max_float(placed->points[0].z, 0.1f) / easel->pixel;
    float edge = glows(face) ? 0
                             : (placed->figure->marked ? 0.55f : 0.13f) * ramp(size, 20, 120) *
                                   (1 - placed->haze);
    Border border = {
        glows(face) ? 0.15f : 0.4f,
        color_fade(placed->figure->marked ? rgb(SENTINEL_ACCENT) : easel->slopes.light, edge),
        0.7f * easel->pixel};
    camera_draw_polygon(easel->canvas, &easel->camera, vertices, face->count, border);
}

static void paint_wireframe(const Easel *easel, const Placed *placed)
{
    Color color = color_fade(rgb(SENTINEL_ACCENT), 0.22f * ramp(placed->figure->presence, 0, 0.1f));
    for (int i = 0; i < placed->face_count; i++) {
        const Face *face = placed->faces[i];
        for (int corner = 0, last = face->count - 1; corner < face->count; last = corner++)
            camera_draw_line(easel->canvas, &easel->camera, placed->points[face->corners[last]],
                             placed->points[face->corners[corner]], 0.8f * easel->pixel, color);
    }
}

static void paint_eye_light(const Easel *easel, const Placed *placed, const Face *face)
{
    const Figure *figure = placed->figure;
    Vec3 place = pose_to_world(&figure->pose, face->centre),
         seen = camera_view(&easel->camera, place);
    if (seen.z < 0.3f)
        return;
    float facing = vec3_dot(pose_turn(&figure->pose, face->normal),
                            vec3_unit(vec3_sub(easel->camera.eye, place)));
    float strength = ramp(facing, 0, 0.7f) * figure->presence;
    float size = max_float(0.55f * easel->camera.focal * figure->pose.scale / seen.z,
                           easel->from_afar ? 0 : 22 * easel->pixel);
    Vec2 centre = camera_project(&easel->camera, seen);
    draw_glow(easel->canvas, box_around(centre, size, size), color_light(EYE_RED, 0.8f * strength));
    if (figure->glaring) {
        draw_glow(easel->canvas,
                  box_around(centre, 3.6f * size, max_float(0.07f * size, 5 * easel->pixel)),
                  color_fade(EYE_RED, strength));
        draw_glow(easel->canvas, box_around(centre, 0.25f * size, 0.25f * size),
                  color_light(rgb(0xFFE0D0), 1.3f * strength));
    }
}

static Box bounds_of(const Easel *easel, const Figure *figure)
{
    const Mesh *mesh = &easel->art->models.meshes[figure->type];
    Vec2 points[MESH_VERTICES];
    for (int i = 0; i < mesh->vertex_count; i++) {
        Vec3 seen = camera_view(&easel->camera, pose_to_world(&figure->pose, mesh->vertices[i]));
        seen.z = max_float(seen.z, 0.05f);
        points[i] = camera_project(&easel->camera, seen);
    }
    return box_inset(bounds_of_points(points, mesh->vertex_count), -2);
}

Region figure_region(const Easel *easel, const Figure *figure)
{
    return canvas_touched(easel->canvas, bounds_of(easel, figure));
}

typedef struct {
    const Ranks *ranks;
    float presence, rows;
    int shift;
} Fading;

/* A dot comes when the original's dither would pick it, but sooner the lower it is. */
static void choose_dots(const void *context, int row, uint8_t *states, int count)
{
    const float flash = 4.0f / FADE_TICKS;
    const Fading *fading = context;
    float height = ramp((float)row, fading->rows, 0);
    float due = (fading->presence * (1 + flash) - 0.45f * height) / 0.55f;
    int shown_below = (int)(256 * due), settled_below = (int)(256 * (due - flash / 0.55f));
    const uint8_t *ranks = fading->ranks->at[(row + fading->shift) % VIEW_HEIGHT];
    for (int i = 0; i < count; i++) {
        int rank = ranks[i % RANKS_WIDTH];
        states[i] = rank < settled_below ? DOT_SHOWN
                    : rank < shown_below ? DOT_FLASHING
                                         : DOT_HIDDEN;
    }
}

static void paint_solid_faces(const Easel *easel, const Placed *placed)
{
    for (int i = 0; i < placed->face_count; i++)
        paint_face(easel, placed, placed->faces[i]);
}

static void paint_dissolving(const Easel *easel, const Placed *placed)
{
    const Figure *figure = placed->figure;
    Box bounds = bounds_of(easel, figure);
    Region region = canvas_touched(easel->canvas, bounds);
    int size = max_int(
        round_to_int(easel->pixel * lerp(1.4f, 3, ramp(bounds.height / easel->pixel, 30, 200))), 1);
    /* The dots hold to the figure's corner, unless that is far off the screen. */
    int x = max_int((int)floorf(bounds.x), region.left - easel->canvas->width),
        y = (int)floorf(bounds.y);
    Fading fading = {&easel->art->ranks, figure->presence, bounds.height / (float)size,
                     37 * (int)figure->type};
    paint_wireframe(easel, placed);
    dots_save(&easel->art->scratch, easel->canvas, region);
    paint_solid_faces(easel, placed);
    dots_reveal(easel->canvas, &easel->art->scratch, region,
                &(Dots){size, x, y, choose_dots, &fading, rgb(SENTINEL_ACCENT)});
    for (int i = 0; i < placed->face_count && figure->presence > 0.08f; i++)
        if (glows(placed->faces[i]) && placed->faces[i]->centre.y > 0.8f * placed->mesh->height)
            paint_face(easel, placed, placed->faces[i]);
}

void figure_paint(const Easel *easel, const Figure *figure)
{
    Placed placed;
    placed.figure = figure;
    placed.mesh = &easel->art->models.meshes[figure->type];
    Vec3 middle = pose_to_world(&figure->pose, (Vec3){0, placed.mesh->height / 2, 0});
    if (!camera_sees(&easel->camera, camera_view(&easel->camera, middle), figure->pose.scale))
        return;
    for (int i = 0; i < placed.mesh->vertex_count; i++)
        placed.points[i] =
            camera_view(&easel->camera, pose_to_world(&figure->pose, placed.mesh->vertices[i]));
    placed.face_count = mesh_visible_faces(
        placed.mesh, pose_from_world(&figure->pose, easel->camera.eye), placed.faces);
    /* Whatever can harm the player must be readable from across the map. */
    bool scenery = figure->type == OBJECT_TREE || figure->type == OBJECT_BOULDER;
    placed.haze = haze_at(easel, middle) * (scenery ? 0.8f : 0.25f);

    /* An enemy in a preview would be lost among the tiles without a halo. */
    if (figure->pose.scale > 1) {
        Vec3 seen = camera_view(&easel->camera, middle);
        float size = 7 * easel->camera.focal / seen.z;
        draw_glow(easel->canvas, box_around(camera_project(&easel->camera, seen), size, size),
                  color_fade(rgb(0xFF9A80), 1));
    }
    if (figure->presence < 1)
        paint_dissolving(easel, &placed);
    else
        paint_solid_faces(easel, &placed);
    for (int i = 0; i < placed.face_count; i++)
        if (placed.faces[i]->material == MATERIAL_EYE)
            paint_eye_light(easel, &placed, placed.faces[i]);
}
