#include "games/sentinel/view/outlook.h"

#include "games/sentinel/rules/enemies.h"
#include "games/sentinel/view/modern.h"
#include "gfx/dots.h"

/* In ticks: the glide or the wait before a journey's cut, and the dots either side of it. */
static const float cut_age = 23, wipe_out = 9, wipe_in = 12;

static float age_of(const Outlook *outlook, int ticks)
{
    return (float)ticks + outlook->blend;
}

/* 68 degrees across a wide window, and no less than 50 across a tall one. */
static float focal_for(const Canvas *canvas, float widening)
{
    float focal = min_float(1.32f * (float)canvas->height, 1.07f * (float)canvas->width);
    return focal * tanf(30 * DEGREE) / tanf(30 * DEGREE + widening / 2);
}

static void add_figures(Scene *scene, const Outlook *outlook, int hidden)
{
    const World *world = outlook->world;
    const Effects *effects = outlook->effects;
    for (int slot = 0; slot < SLOTS; slot++) {
        const Object *object = &world->objects[slot];
        const Presence *presence = &effects->presences[slot];
        if (object->type == OBJECT_NONE || slot == hidden)
            continue;
        Figure *figure = scene_add(scene, object);
        float swing = ease(age_of(outlook, presence->swing_age), 0, SWING_TICKS);
        Gaze facing = gaze_lerp((Gaze){presence->swung_from, 0}, (Gaze){object->yaw, 0}, swing);
        figure->pose = pose_make(figure->pose.origin, facing.yaw * RADIANS_PER_UNIT, 1);
        figure->presence = ramp(age_of(outlook, presence->age), 0, FADE_TICKS);
        figure->glaring = object->type == OBJECT_MEANIE ||
                          (slot < MAX_ENEMIES && enemy_watches_player(world, slot));
    }
    for (const Ghost *ghost = effects->ghosts; ghost < effects->ghosts + MAX_GHOSTS; ghost++)
        if (ghost->age < FADE_TICKS && ghost->object.type != OBJECT_NONE) {
            Figure *figure = scene_add(scene, &ghost->object);
            figure->presence = ramp(age_of(outlook, ghost->age), FADE_TICKS, 0);
            figure->leaving = true;
        }
}

typedef struct {
    Viewpoint viewpoint;
    float widening;
    int hidden;    /* the robot that the eye is in */
    float covered; /* the share of the screen under dots */
} Shot;

static Shot shot_of(const Outlook *outlook)
{
    const Journey *journey = &outlook->effects->journey;
    float age = age_of(outlook, journey->age);
    Shot shot = {outlook->viewpoint, .hidden = outlook->world->player};
    if (journey->kind == EVENT_UTURNED) {
        shot.viewpoint.gaze.yaw -= TURN / 2.0f * ease(age, cut_age, 0);
    } else if (age < cut_age) {
        float glide = journey->kind == EVENT_TRANSFERRED ? ease(age, 0, cut_age + 3) : 0;
        Vec3 from = object_eye(&journey->from);
        shot.viewpoint =
            (Viewpoint){vec3_lerp(from, shot.viewpoint.eye, glide), gaze_of(journey->gaze)};
        shot.widening =
            DEGREE * (journey->kind == EVENT_TRANSFERRED ? 8 * sinf(PI * glide)
                                                         : 24 * ease(age, 0, 2 * cut_age));
        shot.hidden =
            vec3_length(vec3_sub(shot.viewpoint.eye, from)) < 0.5f ? journey->from_slot : NO_SLOT;
        shot.covered =
            ramp(age, journey->kind == EVENT_TRANSFERRED ? cut_age - wipe_out : 0, cut_age - 1);
    } else {
        shot.covered =
            outlook->world->outcome == OUTCOME_WON ? 1 : ramp(age, cut_age + wipe_in, cut_age);
    }
    shot.covered = max_float(shot.covered, outlook->arriving);
    return shot;
}

typedef struct {
    const Ranks *ranks;
    int below;
} Wipe;

static void choose_by_rank(const void *context, int row, uint8_t *states, int count)
{
    const Wipe *wipe = context;
    for (int first = 0; first < count; first += RANKS_WIDTH) {
        /* Each repeat starts on another row, so that no pattern shows. */
        const uint8_t *ranks = wipe->ranks->at[(row + first) * 5 % VIEW_HEIGHT];
        for (int i = 0; i < min_int(RANKS_WIDTH, count - first); i++)
            states[first + i] = ranks[i] < wipe->below ? DOT_HIDDEN : DOT_SHOWN;
    }
}

/* The stencil's pixels, repeated to cover the screen: those of a span that hold one mark show. */
typedef struct {
    const Picture *stencil;
    Span span;
    int shown;
} Rotting;

static void choose_by_stencil(const void *context, int row, uint8_t *states, int count)
{
    const Rotting *rotting = context;
    int left = COLUMN_WIDTH * rotting->span.first, width = COLUMN_WIDTH * rotting->span.width;
    for (int first = 0; first < count; first += width) {
        const uint8_t *marks =
            &rotting->stencil->at[(row + first / width * 67) % VIEW_HEIGHT][left];
        for (int i = 0; i < min_int(width, count - first); i++)
            states[first + i] = marks[i] == rotting->shown ? DOT_SHOWN : DOT_HIDDEN;
    }
}

static void paint_victor(const Easel *world_easel, const Outlook *outlook, Dots dots)
{
    const Dissolve *dissolve = &outlook->effects->dissolve;
    Easel easel = *world_easel;
    Box screen = canvas_box(easel.canvas);
    float height = easel.art->models.meshes[outlook->world->victor].height;
    easel.camera = camera_make((Vec3){0, 0.56f * height, -3}, 0, 0, screen,
                               2.2f * min_float(screen.height, 1.4f * screen.width) / height);
    easel.camera.centre.y *= 0.86f;
    easel.sun = vec3_towards(-140 * DEGREE, 20 * DEGREE);
    easel.from_afar = true;
    easel.slopes.light =
        color_shade(easel.slopes.light, outlook->world->victor == OBJECT_ROBOT ? 1 : 3);
    Figure figure = figure_make(outlook->world->victor, (Vec3){}, TURN / 2.0f);
    figure.glaring = true;
    Region region = figure_region(&easel, &figure), clip = easel.canvas->clip;
    easel.canvas->clip = region;
    dots_save(&easel.art->scratch, easel.canvas, region);
    figure_paint(&easel, &figure);
    dots.context = &(Rotting){&dissolve->stencil, dissolve->span, STENCIL_NEW};
    dots_reveal(easel.canvas, &easel.art->scratch, region, &dots);
    easel.canvas->clip = clip;
}

static void paint_rot(const Easel *easel, const Outlook *outlook)
{
    const Effects *effects = outlook->effects;
    bool stars = outlook->world->outcome == OUTCOME_STRANDED;
    Rotting rotting = {
        &effects->dissolve.stencil, {0, VIEW_COLUMNS}, stars ? INK_SLOPE : STENCIL_OLD};
    Dots dots = {max_int(round_to_int(3 * easel->pixel), 1),
                 0,
                 0,
                 choose_by_stencil,
                 &rotting,
                 rgb(0x030408)};
    if (stars)
        canvas_clear(easel->canvas, easel->slopes.light);
    dots_cover(easel->canvas, easel->canvas->clip, &dots);
    if (effects->rot > ROT_VICTOR || (effects->rot == ROT_VICTOR && effects->rot_age > 0))
        paint_victor(easel, outlook, dots);
}

void outlook_paint_modern(Outlook *outlook, Art *art, Canvas *canvas)
{
    Shot shot = shot_of(outlook);
    outlook->camera = camera_make(shot.viewpoint.eye, shot.viewpoint.gaze.yaw * RADIANS_PER_UNIT,
                                  shot.viewpoint.gaze.pitch * RADIANS_PER_UNIT, canvas_box(canvas),
                                  outlook->zoom * focal_for(canvas, shot.widening));
    Easel easel = easel_make(canvas, art, outlook->camera, outlook->world->enemy_count);
    if (outlook->world->outcome != OUTCOME_STRANDED && shot.covered < 1) {
        Scene scene;
        scene_begin(&scene, &art->models, outlook->world);
        add_figures(&scene, outlook, shot.hidden);
        outlook_mark(outlook, &scene);
        sky_paint(&easel);
        land_paint(&easel, &scene);
        /* Sight lines pass through some slopes, so the tile may be hidden. */
        mark_paint_corners(&easel, &scene.mark, 0.3f);
    }
    if (outlook->effects->rot != ROT_NONE) {
        paint_rot(&easel, outlook);
    } else if (shot.covered > 0) {
        Wipe wipe = {&art->ranks, round_to_int(256 * shot.covered)};
        dots_cover(canvas, canvas->clip,
                   &(Dots){max_int(round_to_int(4 * easel.pixel), 1), 0, 0, choose_by_rank, &wipe,
                           UI_BACKGROUND});
    }
}
