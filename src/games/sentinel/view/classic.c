#include "games/sentinel/view/classic.h"

#include "games/sentinel/view/faces.h"

#include <string.h>

/* A viewpoint, ready to project many points. */
typedef struct {
    Pose frame;
    float horizon; /* the row of level sight */
} Lens;

typedef struct {
    Bitmap bitmap;
    const Scene *scene;
    Lens lens;
    Vec2 corners[CORNERS][CORNERS];
    bool projected[CORNERS][CORNERS];
} Painter;

Viewpoint classic_preview_viewpoint(void)
{
    return (Viewpoint){{15.5f, 33, -61.5f}, gaze_of((Direction){0, -22 * FINE + VIEW_MIDDLE})};
}

static Lens lens_at(Viewpoint viewpoint)
{
    return (Lens){pose_make(viewpoint.eye, viewpoint.gaze.yaw * RADIANS_PER_UNIT, 1),
                  VIEW_HEIGHT / 2.0f + PIXELS_PER_PITCH * viewpoint.gaze.pitch};
}

/* atan2 in units of TURN, good to a hundredth of a pixel and several times faster than the
 * library's. */
static float angle_of(float y, float x)
{
    float big = max_float(max_float(fabsf(x), fabsf(y)), 1e-6f),
          t = min_float(fabsf(x), fabsf(y)) / big, s = t * t;
    float angle =
        t * (0.999866f + s * (-0.3302995f + s * (0.180141f + s * (-0.085133f + s * 0.0208351f))));
    angle = fabsf(y) > fabsf(x) ? PI / 2 - angle : angle;
    return copysignf(x < 0 ? PI - angle : angle, y) / RADIANS_PER_UNIT;
}

/* [GetTileViewAngles] */
static Vec2 project(const Lens *lens, Vec3 point)
{
    Vec3 seen = pose_from_world(&lens->frame, point);
    return (Vec2){VIEW_WIDTH / 2.0f + PIXELS_PER_YAW * angle_of(seen.x, seen.z),
                  lens->horizon - PIXELS_PER_PITCH *
                                      angle_of(seen.y, sqrtf(seen.x * seen.x + seen.z * seen.z))};
}

Vec2 classic_project(Viewpoint viewpoint, Vec3 point)
{
    Lens lens = lens_at(viewpoint);
    return project(&lens, point);
}

void classic_background(Picture *picture, RedrawMode mode)
{
    for (int y = 0; y < VIEW_HEIGHT; y++)
        memset(picture->at[y], y % 2 || mode == REDRAW_GAME_OVER ? INK_BLACK : INK_BLUE,
               VIEW_WIDTH);
}

/* Faces take a material's two inks in turn, which shows the facets with no lighting. */
static void paint_figure(Bitmap bitmap, const Lens *lens, const Mesh *mesh, const Figure *figure)
{
    static const struct {
        Ink first, second, edge;
    } inks[MATERIAL_COUNT] = {
        [MATERIAL_BARK] = {INK_SLOPE, INK_BLACK, INK_BLACK},
        [MATERIAL_LEAF] = {INK_TILE, INK_SLOPE, INK_SLOPE},
        [MATERIAL_STONE] = {INK_SLOPE, INK_BLACK, INK_BLUE},
        [MATERIAL_SHELL] = {INK_SLOPE, INK_BLUE, INK_SLOPE},
        [MATERIAL_JOINT] = {INK_TILE, INK_TILE, INK_TILE},
        [MATERIAL_IRON] = {INK_SLOPE, INK_BLACK, INK_BLACK},
        [MATERIAL_RUST] = {INK_SLOPE, INK_BLACK, INK_TILE},
        [MATERIAL_PLINTH] = {INK_TILE, INK_SLOPE, INK_BLACK},
        [MATERIAL_VISOR] = {INK_TILE, INK_TILE, INK_TILE},
        [MATERIAL_EMBER] = {INK_TILE, INK_TILE, INK_TILE},
        [MATERIAL_EYE] = {INK_TILE, INK_TILE, INK_TILE},
    };
    Vec3 top = vec3_add(figure->pose.origin, (Vec3){0, mesh->height * figure->pose.scale, 0});
    float margin = VIEW_HEIGHT / 2.0f;
    if (project(lens, figure->pose.origin).y < -margin ||
        project(lens, top).y > VIEW_HEIGHT + 2 * margin)
        return;
    Vec2 points[MESH_VERTICES];
    for (int i = 0; i < mesh->vertex_count; i++)
        points[i] = project(lens, pose_to_world(&figure->pose, mesh->vertices[i]));
    const Face *faces[MESH_FACES];
    int count = mesh_visible_faces(mesh, pose_from_world(&figure->pose, lens->frame.origin), faces);
    for (int i = 0; i < count; i++) {
        const Face *face = faces[i];
        Vec2 corners[FACE_CORNERS];
        for (int corner = 0; corner < face->count; corner++)
            corners[corner] = points[face->corners[corner]];
        bool second = (face - mesh->faces) % 2;
        Ink ink = second ? inks[face->material].second : inks[face->material].first;
        bitmap_polygon(bitmap, corners, face->count, (int)ink,
                       (int)(second ? inks[face->material].edge : ink));
    }
}

void classic_paint_figure(Picture *picture, const Models *models, const Figure *figure,
                          Viewpoint viewpoint)
{
    Lens lens = lens_at(viewpoint);
    paint_figure(picture_bitmap(picture), &lens, &models->meshes[figure->type], figure);
}

static Vec2 project_corner(Painter *painter, Tile corner)
{
    if (!painter->projected[corner.z][corner.x]) {
        painter->projected[corner.z][corner.x] = true;
        painter->corners[corner.z][corner.x] =
            project(&painter->lens, corner_position(painter->scene->terrain, corner));
    }
    return painter->corners[corner.z][corner.x];
}

static void paint_tile(Painter *painter, Tile tile)
{
    const Scene *scene = painter->scene;
    Vec3 eye = painter->lens.frame.origin;
    TileFace faces[2];
    int count = tile_faces(terrain_shape(scene->terrain, tile), tile_is_odd(tile), faces);
    for (const TileFace *face = faces; face < faces + count; face++) {
        Vec3 on_face = corner_position(scene->terrain, tile_corner(tile, face->corners[0]));
        if (vec3_dot(face_normal(scene->terrain, tile, face), vec3_sub(eye, on_face)) <= 0)
            continue;
        Vec2 corners[4];
        for (int i = 0; i < face->count; i++)
            corners[i] = project_corner(painter, tile_corner(tile, face->corners[i]));
        bitmap_polygon(painter->bitmap, corners, face->count, (int)face->ink, (int)face->edge_ink);
    }
    const Figure *stack[MAX_FIGURES];
    count = scene_stack(scene, tile, eye.y, stack);
    for (int i = 0; i < count; i++)
        paint_figure(painter->bitmap, &painter->lens, &scene->models->meshes[stack[i]->type],
                     stack[i]);
}

/* The tile underfoot lies all round the eye, so it fills the view below its corners. */
static void paint_own_tile(Painter *painter, Tile tile)
{
    TileFace faces[2];
    tile_faces(SHAPE_FLAT, tile_is_odd(tile), faces);
    int top = round_to_int(project_corner(painter, tile).y);
    bitmap_fill(painter->bitmap, (Region){0, top, VIEW_WIDTH, VIEW_HEIGHT}, (int)faces[0].ink);
}

void classic_paint_scene(Picture *picture, const Scene *scene, Viewpoint viewpoint)
{
    const float half_view_slope = 0.251f, tile_reach = 0.73f;
    Painter painter;
    painter.bitmap = picture_bitmap(picture);
    painter.scene = scene;
    painter.lens = lens_at(viewpoint);
    memset(painter.projected, false, sizeof painter.projected);
    int xs[TILES], zs[TILES];
    scene_order(viewpoint.eye.x, xs);
    scene_order(viewpoint.eye.z, zs);
    Tile own = {(int)floorf(viewpoint.eye.x), (int)floorf(viewpoint.eye.z)};
    for (int row = 0; row < TILES; row++)
        for (int column = 0; column < TILES; column++) {
            Tile tile = {xs[column], zs[row]};
            Vec3 seen = pose_from_world(&painter.lens.frame,
                                        (Vec3){(float)tile.x + 0.5f, 0, (float)tile.z + 0.5f});
            if (seen.z > 0.1f && fabsf(seen.x) < seen.z * half_view_slope + tile_reach)
                paint_tile(&painter, tile);
        }
    if (tile_is_on_map(own))
        paint_own_tile(&painter, own);
}

/* A light line under a dark one shows on every ink. */
void classic_paint_mark(Picture *picture, const Mark *mark, Viewpoint viewpoint, bool blink)
{
    Lens lens = lens_at(viewpoint);
    for (int pass = 0; pass < 2 && mark->shown; pass++)
        for (int corner = 0; corner < 4; corner++) {
            Vec2 shift = {0, (float)(1 - pass)};
            bitmap_line(picture_bitmap(picture),
                        vec2_add(project(&lens, mark_corner(mark, corner)), shift),
                        vec2_add(project(&lens, mark_corner(mark, corner + 1)), shift),
                        pass == blink ? INK_BLACK : INK_SLOPE);
        }
}

void classic_present(Canvas *canvas, Box box, Bitmap bitmap, int enemy_count)
{
    Palette palette = {};
    for (Ink ink = 0; ink < INK_COUNT; ink++) {
        Hue hue = ink_hue(ink, enemy_count);
        palette.colors[ink] = (hue & HUE_RED ? 0xFF0000U : 0) | (hue & HUE_GREEN ? 0xFF00U : 0) |
                              (hue & HUE_BLUE ? 0xFFU : 0);
    }
    bitmap_present(canvas, box, bitmap, &palette);
}
