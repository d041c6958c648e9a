#include "games/sentinel/view/overview.h"

#include "games/sentinel/rules/landscape.h"
#include "games/sentinel/view/classic.h"
#include "games/sentinel/view/modern.h"

static Vec3 above_sentinel(const World *world)
{
    return vec3_add(object_eye(&world->objects[SENTINEL_SLOT]), (Vec3){0, 1.8f, 0});
}

/* The arc that an enemy sees, as a short beam. */
static void paint_gaze(const Easel *easel, const Object *enemy)
{
    Vec3 eye =
        vec3_add(object_eye(enemy), (Vec3){0, enemy->type == OBJECT_SENTINEL ? 0.9f : 0.6f, 0});
    Vertex beam[3] = {{camera_view(&easel->camera, eye), color_fade(rgb(0xFF6A60), 0.9f)}};
    for (int side = 1; side <= 2; side++) {
        Vec3 edge = gaze_vector((Gaze){(float)enemy->yaw + (side == 1 ? -10.0f : 10.0f), 0});
        beam[side].position = camera_view(&easel->camera, vec3_add(eye, vec3_scale(edge, 5)));
    }
    camera_draw_polygon(easel->canvas, &easel->camera, beam, 3, (Border){});
}

/* From here the Sentinel stands at the back, against the glow. */
static float best_bearing(const World *world)
{
    const float askew = -22 * DEGREE;
    Vec3 tower = object_eye(&world->objects[TOWER_SLOT]);
    float bearing = atan2f(tower.x - TILES / 2.0f, tower.z - TILES / 2.0f);
    return askew + PI / 2 * rintf((bearing - askew) / (PI / 2));
}

static Vec2 paint_modern(Canvas *canvas, Art *art, const World *world, Box box, float orbit)
{
    const float pitch = -23 * DEGREE, distance = 74;
    orbit += best_bearing(world);
    Vec3 eye = vec3_sub((Vec3){TILES / 2.0f, 5.8f, TILES / 2.0f},
                        vec3_scale(vec3_towards(orbit, pitch), distance));
    float focal = distance * min_float(box.width / 46, box.height / 25);
    Easel easel = easel_make(canvas, art, camera_make(eye, orbit, pitch, canvas_box(canvas), focal),
                             world->enemy_count);
    easel.camera.centre = box_centre(box);
    easel.from_afar = true;
    easel.sun = vec3_towards(orbit - 72 * DEGREE, 1.6f * SUN_ELEVATION);
    sky_paint_backdrop(&easel, easel.camera.centre.y - 0.105f * focal);

    Scene scene;
    scene_begin(&scene, &art->models, world);
    scene_add_preview(&scene, world, false);
    land_paint(&easel, &scene);
    for (int slot = 0; slot < world->enemy_count; slot++)
        paint_gaze(&easel, &world->objects[slot]);
    return camera_project(&easel.camera, camera_view(&easel.camera, above_sentinel(world)));
}

/* [DrawTitleView] */
static Vec2 paint_classic(Canvas *canvas, Art *art, const World *world, Box box)
{
    Scene scene;
    scene_begin(&scene, &art->models, world);
    scene_add_preview(&scene, world, true);
    Picture picture = art->stars;
    classic_paint_scene(&picture, &scene, classic_preview_viewpoint());
    Box fitted = bitmap_fit(box, 2 * VIEW_WIDTH, VIEW_HEIGHT);
    if (fitted.height <= box.height)
        pixel_text_centred(picture_bitmap(&picture), (PixelFont){&art->sheet, 4, 2}, VIEW_WIDTH / 2,
                           8, INK_TILE, line_of("LANDSCAPE %04X", world->landscape).text);
    else
        fitted.y -= 12; /* the land lies below the picture's middle */
    canvas_clear(canvas, rgb(0));
    classic_present(canvas, fitted, picture_bitmap(&picture), world->enemy_count);
    Vec2 place = classic_project(classic_preview_viewpoint(), above_sentinel(world));
    return (Vec2){fitted.x + place.x * fitted.width / VIEW_WIDTH,
                  fitted.y + place.y * fitted.height / VIEW_HEIGHT};
}

Vec2 overview_paint(Canvas *canvas, Art *art, const World *world, Look look, Box box, float orbit)
{
    return look == LOOK_CLASSIC ? paint_classic(canvas, art, world, box)
                                : paint_modern(canvas, art, world, box, orbit);
}

void poster_paint(Canvas *canvas, Art *art, Look look, Box box, float seconds)
{
    World world;
    landscape_generate(&world, 0);
    Scene scene;
    scene_begin(&scene, &art->models, &world);
    for (int slot = 0; slot < SLOTS; slot++) {
        Object object = world.objects[slot];
        object.yaw = slot == SENTINEL_SLOT ? 182 : object.yaw;
        if (object.type != OBJECT_NONE && slot != world.player)
            scene_add(&scene, &object)->glaring = true;
    }
    /* From here the Sentinel stands before the sun. */
    float drift = sinf(seconds / 9);
    Vec3 eye = {1.5f + 0.3f * cosf(seconds / 13), 7.95f, 1.5f + 0.25f * drift};
    float bearing = atan2f(12.5f - eye.x, 4.5f - eye.z);
    if (look == LOOK_CLASSIC) {
        Picture picture;
        classic_background(&picture, REDRAW_INSTANT);
        classic_paint_scene(&picture, &scene, (Viewpoint){eye, {bearing / RADIANS_PER_UNIT, 3.6f}});
        classic_present(canvas, bitmap_cover(box, 2 * VIEW_WIDTH, VIEW_HEIGHT),
                        picture_bitmap(&picture), world.enemy_count);
        return;
    }
    Camera camera =
        camera_make(eye, bearing, 2 * DEGREE, box, max_float(2.1f * box.height, 0.9f * box.width));
    camera.centre.y += max_float(camera.focal * 0.215f - box.height / 2, 0);
    Easel easel = easel_make(canvas, art, camera, world.enemy_count);
    sky_paint(&easel);
    land_paint(&easel, &scene);
}

void portrait_paint(Canvas *canvas, Art *art, ObjectType type, Look look, Box box, float yaw)
{
    const Mesh *mesh = &art->models.meshes[type];
    float size = max_float(mesh->height, 2.1f * mesh->radius * box.height / box.width) * 1.14f;
    Figure figure = figure_make(type, (Vec3){}, yaw);
    if (look == LOOK_CLASSIC) {
        float scale = max_float(floorf(box.height / 64), 1);
        float distance = size * scale / box.height * PIXELS_PER_PITCH / RADIANS_PER_UNIT;
        Picture picture;
        classic_background(&picture, REDRAW_INSTANT);
        classic_paint_figure(&picture, &art->models, &figure,
                             (Viewpoint){{0, mesh->height / 2, -distance}, {0, 0}});
        classic_present(canvas,
                        box_around(box_centre(box), 2 * VIEW_WIDTH * scale, VIEW_HEIGHT * scale),
                        picture_bitmap(&picture), 1);
        return;
    }
    const float pitch = -10 * DEGREE, distance = 3;
    Vec3 eye = vec3_sub((Vec3){0, mesh->height / 2, 0},
                        vec3_scale(vec3_towards(0, pitch), distance * size));
    Easel easel =
        easel_make(canvas, art, camera_make(eye, 0, pitch, box, distance * box.height), 1);
    easel.sun = vec3_towards(-125 * DEGREE, 25 * DEGREE);
    draw_glow(canvas, box_around(box_centre(box), 2.2f * box.width, 1.9f * box.height),
              color_light(rgb(0x6C80A8), 1.1f));
    figure_paint(&easel, &figure);
}
