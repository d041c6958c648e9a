#include "games/sentinel/view/outlook.h"

#include "games/sentinel/rules/enemies.h"
#include "games/sentinel/view/classic.h"
#include "games/sentinel/view/player.h"

constexpr int TRAVEL_TICKS = 24;

const char *const compass_points[] = {"N", "NE", "E", "SE", "S", "SW", "W", "NW"};

Outlook outlook_make(const View *view, const Stage *stage)
{
    const World *world = stage->state;
    const Effects *effects = stage->effects;
    Outlook outlook = {
        .world = world,
        .effects = effects,
        .blend = stage->blend,
        .look = stage->look,
        .viewpoint = {object_eye(world_player(world)), player_gaze(&view->player, stage)},
        .travelling = effects->journey.age < TRAVEL_TICKS || world->outcome == OUTCOME_WON,
        .refused = view->player.refused && view->player.message_seconds > 3,
        .calm = stage->ui->calm,
        .zoom = stage->zoom,
        .seconds = stage->seconds,
        .arriving = stage->watching ? 0 : ramp(stage->seconds, 0.3f, -0.1f),
    };
    outlook.aiming = player_aim(&view->player, stage, &outlook.aim) && !outlook.travelling &&
                     world->outcome == OUTCOME_PLAYING;
    if (outlook.aiming)
        outlook.sight = action_sight(world, outlook.aim);
    return outlook;
}

void outlook_mark(const Outlook *outlook, Scene *scene)
{
    if (outlook->sight.end != SIGHT_HIT)
        return;
    scene_mark(scene, outlook->world, outlook->sight.tile);
    scene->mark.refused = outlook->refused;
}

Scanner outlook_scanner(const Outlook *outlook, bool paused)
{
    Scanner scanner = outlook->effects->scanners[0];
    Noise noise = outlook->effects->noise;
    if (paused || (outlook->calm && outlook->effects->warning))
        scanner_paint(&scanner, &noise, SCANNER_SOLID,
                      enemies_exposure(outlook->world) == EXPOSURE_HALF);
    return scanner;
}

Vec2 outlook_place(const Outlook *outlook, Gaze direction)
{
    Vec3 way = gaze_vector(direction);
    if (outlook->look == LOOK_CLASSIC) {
        Vec2 pixel = classic_project(outlook->viewpoint, vec3_add(outlook->viewpoint.eye, way));
        Box box = outlook->picture;
        return (Vec2){box.x + pixel.x * box.width / VIEW_WIDTH,
                      box.y + pixel.y * box.height / VIEW_HEIGHT};
    }
    Vec3 seen = camera_turn(&outlook->camera, way);
    if (seen.z > 0.4f)
        return camera_project(&outlook->camera, seen);
    Gaze gaze = outlook->viewpoint.gaze;
    Vec2 turn = {wrap_float(direction.yaw - gaze.yaw, TURN), gaze.pitch - direction.pitch};
    return vec2_add(outlook->camera.centre, vec2_scale(turn, outlook->camera.focal / 10));
}
