#include "games/cookie/view/view.h"

#include "assets.h"
#include "games/cookie/rules/levels.h"
#include "games/cookie/view/cartoon.h"
#include "ui/hints.h"
#include "ui/shortcuts.h"
#include "ui/touch.h"

#include <stdlib.h>

static void destroy(void *opaque)
{
    CookieView *view = opaque;
    props_free(&view->props);
    free(view);
}

static void *create(void)
{
    CookieView *view = calloc(1, sizeof *view);
    if (!view || (spectrum_load(&view->spectrum) &&
                  bank_parse(&view->sounds, (const char *)asset_cookie_sounds)))
        return view;
    destroy(view);
    return nullptr;
}

static void enter(void *opaque, Stage *stage)
{
    CookieView *view = opaque;
    /* Coming back from an abandoned game, the setup is that game's. */
    view->seed = view->playing ? 0 : stage->setup.seed;
    view->playing = view->finished = false;
    view->focus = (Focus){};
    view->level = setup_count(&stage->setup, SETUP_LEVEL);
    view->players = setup_count(&stage->setup, SETUP_PLAYERS);
}

static void rejoin(void *opaque, Stage *)
{
    CookieView *view = opaque;
    view->keys_down = view->keys_tapped = 0;
}

static void begin(void *opaque, Stage *stage)
{
    static const float speeds[] = {[SPEED_FULL] = 1, [SPEED_SLOW] = 0.7f, [SPEED_SLOWER] = 0.45f};
    CookieView *view = opaque;
    view->playing = stage->running = true;
    view->speed = (Speed)max_int(stage->setup.values[SETUP_SPEED], SPEED_FULL);
    view->practice = view->speed != SPEED_FULL || setup_count(&stage->setup, SETUP_LEVEL) > 1;
    view->id = stage->setup.id;
    view->level = setup_count(&stage->setup, SETUP_LEVEL);
    view->players = setup_count(&stage->setup, SETUP_PLAYERS);
    stage->speed = speeds[view->speed];
    rejoin(view, stage);
    if (stage->ticks == 0)
        speaker_play(stage->speaker, &view->sounds, "start");
}

/* A tap that falls between two ticks still counts for one. */
static void steer(void *opaque, Stage *stage)
{
    CookieView *view = opaque;
    view->keys_down = 0;
    for (int key = 0; key < COOKIE_BINDINGS; key++) {
        const Binding *binding = &cookie_bindings(stage->options)[key];
        view->keys_tapped |= (unsigned)input_take(stage->ui->input, binding) << key;
        view->keys_down |= (unsigned)input_held(stage->ui->input, binding) << key;
    }
}

static Command command(void *opaque, Stage *)
{
    CookieView *view = opaque;
    unsigned keys = view->keys_down | view->keys_tapped;
    view->keys_tapped = 0;
    return command_of_keys(keys);
}

/* The table is kept up to date all through a game, so quitting loses nothing. */
static void observe(void *opaque, Stage *stage, const Events *events)
{
    CookieView *view = opaque;
    const Bake *bake = stage->state;
    Scores *scores = stage->profile;
    for (int player = 0; player < bake->kitchen.players && !view->practice && !stage->watching;
         player++) {
        const Chef *chef = &bake->kitchen.chefs[player];
        stage->profile_unsaved |=
            scores_enter(stage->aided ? scores->aided_rows : scores->rows,
                         (Score){chef->score, chef->level, view->id + (uint32_t)player});
    }
    for (int i = 0; i < events->count; i++) {
        Cue cue = events->list[i].kind;
        if (cue < CUE_OUT)
            speaker_play(stage->speaker, &view->sounds, cue_names[cue]);
        /* Nothing moves during a tune, so a wait for the disk goes unnoticed. */
        stage->profile_changed |= stage->profile_unsaved && (cue == CUE_DIRGE || cue == CUE_CAKE);
    }
}

Moment attract_advance(Attract *attract, float seconds)
{
    /* It opens on a busy kitchen, and skips everything but the action. */
    attract->owed += (attract->games == 0 ? 6 : seconds) * COOKIE_TICK_RATE;
    while (attract->owed >= 1) {
        const Kitchen *kitchen = &attract->bake.kitchen;
        if (attract->games == 0 || kitchen->over || kitchen_chef(kitchen)->level > 4 * STAGES) {
            bake_start(&attract->bake, 1, 2 * STAGES + 4, ++attract->games);
            antics_start(&attract->antics, &attract->bake);
        }
        do {
            Events events = {};
            bake_tick(&attract->bake, baker_keys(&attract->baker, &attract->bake), &events);
            antics_tick(&attract->antics, &attract->bake, &events);
        } while (!kitchen->over && (!attract->antics.in_kitchen || kitchen->ready > 0));
        attract->owed = max_float(attract->owed - 1, 0);
    }
    return (Moment){&attract->bake, &attract->antics, attract->owed};
}

Box field_paint(CookieView *view, Stage *stage, const Moment *moment, const char *note)
{
    Ui *ui = stage->ui;
    Box room = ui_pixels(ui, (Box){0, 0, ui->screen.width, ui->screen.height - STRIP_HEIGHT}),
        field;
    if (stage->look == LOOK_CLASSIC) {
        canvas_clear(ui->canvas, rgb(0));
        field = bitmap_fit(room, FIELD_WIDTH, FIELD_HEIGHT);
        spectrum_paint(&view->spectrum, ui->canvas, field, moment);
    } else {
        float scale =
            min_float(room.width / (FIELD_WIDTH + 4), room.height / (FIELD_HEIGHT + 2.3f));
        field = box_around(box_centre(room), FIELD_WIDTH * scale, (FIELD_HEIGHT + 2.3f) * scale);
        Set set = {ui->canvas, ui->type, &view->props, {field.x, field.y}, scale};
        cartoon_paint(&set, room, moment);
        if (note)
            cartoon_paint_boards(&set, room, moment, note);
    }
    ui_fill(ui, (Box){0, ui->screen.height - STRIP_HEIGHT, ui->screen.width, STRIP_HEIGHT}, 0,
            UI_BACKGROUND);
    return box_scale(field, 1 / ui->scale);
}

/* The classic screen has only the number on the bowl, so the rest is said beside it. */
static void draw_goal(Ui *ui, Box field, const Moment *moment, const char *note)
{
    Line wanted = line_of("%s: %d more", ingredient_name(level_stage(moment->antics->level)),
                          moment->antics->in_kitchen ? moment_needed(moment)
                                                     : level_needs(moment->antics->level));
    const char *goal = "Knock them into the bowl with flour. Touch nothing.";
    Box side = {box_right(field) + 20, field.y + 56,
                min_float(ui->screen.width - box_right(field) - 32, 200), 0};
    if (side.width < 150) {
        ui_text(ui, TEXT_BODY, ALIGN_CENTRE,
                (Vec2){ui->screen.width / 2, max_float(field.y - 12, 14)}, UI_TEXT,
                line_of("%s. %s %s", wanted.text, goal, note).text);
        return;
    }
    ui_text(ui, TEXT_LABEL, ALIGN_LEFT, (Vec2){side.x, side.y}, UI_DIM, "WANTED");
    ui_text(ui, TEXT_STRONG, ALIGN_LEFT, (Vec2){side.x, side.y + 24}, ui->accent, wanted.text);
    side.y += 36;
    side.y += ui_paragraph(ui, ALIGN_LEFT, side, UI_DIM, goal) + 24;
    ui_text(ui, TEXT_LABEL, ALIGN_LEFT, (Vec2){side.x, side.y}, ui->accent, note);
}

static void play_frame(CookieView *view, Stage *stage)
{
    Ui *ui = stage->ui;
    const Bake *bake = stage->state;
    const Scores *scores = stage->profile;
    const Chef *chef = kitchen_chef(&bake->kitchen);
    bool counts = !view->practice && !stage->aided;
    int best = max_int(scores->rows[0].score, counts ? kitchen_leader(&bake->kitchen)->score : 0);
    Moment moment = {bake, stage->effects, stage->blend, best, ui->calm};
    const char *note = view->speed != SPEED_FULL ? "SLOW MOTION"
                       : view->practice          ? "PRACTICE"
                       : stage->aided            ? "WITH AIDS"
                                                 : "";
    Box field = field_paint(view, stage, &moment, note);
    if (stage->look == LOOK_CLASSIC && !bake->kitchen.over && bake->hold != HOLD_OUT)
        draw_goal(ui, field, &moment, note);
    if (stage->xray)
        cookie_xray_draw(ui, field, &moment);
    const Binding *keys = cookie_bindings(stage->options);
    const Hint hints[] = {{&keys[BIND_LEFT], ""},      {&keys[BIND_RIGHT], ""},
                          {&keys[BIND_DOWN], ""},      {&keys[BIND_UP], "Move and aim"},
                          {&keys[BIND_THROW]},         {&shortcuts[SHORTCUT_REWIND]},
                          {&shortcuts[SHORTCUT_LOOK]}, {&shortcuts[SHORTCUT_PAUSE]}};
    if (!ui_touch_controls(ui, SWIPE_STEERS, ui->screen.height, hints, COUNT_OF(hints)))
        ui_hints_in_strip(ui, hints, COUNT_OF(hints), STRIP_HEIGHT);
    bool waiting = !moment.antics->in_kitchen || bake->kitchen.ready > 0;
    stage->status = line_of("Level %d, score %d, lives %d%s", chef->level, chef->score, chef->lives,
                            waiting ? ", get ready" : "");
    if (bake->kitchen.over && bake->hold == HOLD_NONE && !stage->watching) {
        view->playing = false;
        view->finished = true;
        view->aided = stage->aided;
        view->focus = (Focus){};
    }
}

static void draw(void *opaque, Stage *stage)
{
    CookieView *view = opaque;
    (view->playing ? play_frame : menu_frame)(view, stage);
    stage->running = stage->pausable = view->playing;
}

/* Where the field's corner goes, for a box to show the part of it round a point. */
static Vec2 corner_for(Box box, Vec2 point, float scale)
{
    Vec2 corner = vec2_sub(box_centre(box), vec2_scale(point, scale));
    return (Vec2){
        rintf(clamp_float(corner.x, box_right(box) - FIELD_WIDTH * scale, box.x)),
        rintf(clamp_float(corner.y, box_bottom(box) - FIELD_HEIGHT * scale, box.y - 16 * scale))};
}

/* A close view of Charlie, and of what is under him. */
static void poster(void *opaque, Stage *stage, Box box)
{
    CookieView *view = opaque;
    Ui *ui = stage->ui;
    const Vec2 middle = {MIDDLE_X, FIELD_HEIGHT / 2.5f};
    Moment moment = attract_advance(&view->attract, ui_live_seconds(ui));
    float scale = ceilf(max_float(box.height / 144, box.width / FIELD_WIDTH));
    Vec2 wanted = {(float)moment.antics->standing.x + ACTOR_WIDTH,
                   (float)moment.antics->standing.y - 28 + 0.4f * box.height / scale};
    view->attract.gaze = vec2_lerp(view->attract.gaze, vec2_sub(wanted, middle),
                                   min_float(2 * ui_live_seconds(ui), 1));
    Vec2 corner = corner_for(box, vec2_add(middle, view->attract.gaze), scale);
    Box field = {corner.x, corner.y, FIELD_WIDTH * scale, FIELD_HEIGHT * scale};
    if (stage->look == LOOK_CLASSIC)
        spectrum_paint(&view->spectrum, ui->canvas, field, &moment);
    else
        cartoon_paint(&(Set){ui->canvas, ui->type, &view->props, corner, scale}, field, &moment);
}

static Line summary(const void *profile)
{
    const Scores *scores = profile;
    int best = scores->rows[0].score, aided = scores->aided_rows[0].score;
    return best    ? line_of("Best %06d", best)
           : aided ? line_of("Best %06d, with aids", aided)
                   : line_of("No score yet");
}

static void paint_original(void *opaque, Stage *stage)
{
    CookieView *view = opaque;
    spectrum_paint(&view->spectrum, stage->ui->canvas, canvas_box(stage->ui->canvas),
                   &(Moment){stage->state, stage->effects, 1});
}

const GameView cookie_view = {
    .create = create,
    .destroy = destroy,
    .enter = enter,
    .begin = begin,
    .rejoin = rejoin,
    .steer = steer,
    .command = command,
    .observe = observe,
    .draw = draw,
    .poster = poster,
    .summary = summary,
    .size = sizeof(CookieView),
    .changing = offsetof(CookieView, attract),
    .original = {FIELD_WIDTH, FIELD_HEIGHT, paint_original},
};
