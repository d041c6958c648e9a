#include "games/sentinel/view/view.h"

#include "games/sentinel/view/classic.h"
#include "games/sentinel/view/cues.h"
#include "games/sentinel/view/outlook.h"
#include "games/sentinel/view/overview.h"
#include "games/sentinel/view/player.h"

#include <stdlib.h>
#include <string.h>

void view_show(View *view, Screen screen)
{
    view->screen = screen;
    view->focus = (Focus){};
    view->seconds = 0;
    view->list.page = -1;
    view->list.keypad = false;
    memset(view->list.search, 0, sizeof view->list.search);
}

void view_choose(View *view, int landscape)
{
    landscape_generate(&view->chosen, landscape);
    view->victory.fresh = false;
    view->orbit = 0;
    view_show(view, SCREEN_PREVIEW);
}

int view_pace(const View *view, const Stage *stage)
{
    return view->forced_pace != SETUP_UNSET ? view->forced_pace : stage->options[OPTION_PACE];
}

void view_play(View *view, Stage *stage)
{
    stage->setup = setup_default();
    stage->setup.values[SETUP_LANDSCAPE] = view->chosen.landscape;
    stage->setup.values[SETUP_PACE] = view_pace(view, stage);
    stage->request = REQUEST_START;
}

Line code_text(uint32_t code)
{
    return line_of("%04X %04X", code >> 16, code & 0xFFFF);
}

static void destroy(void *opaque)
{
    View *view = opaque;
    for (int i = 0; i < MAX_THUMBNAILS; i++)
        canvas_free(&view->thumbnails[i].picture);
    canvas_free(&view->poster);
    art_free(&view->art);
    free(view);
}

static void *create(void)
{
    View *view = calloc(1, sizeof *view);
    if (!view || (atlas_load(&view->atlas) && art_load(&view->art)))
        return view;
    destroy(view);
    return nullptr;
}

static void enter(void *opaque, Stage *stage)
{
    View *view = opaque;
    const Setup *setup = &stage->setup;
    const Progress *progress = stage->profile;
    int pace = setup->values[SETUP_PACE];
    view->forced_pace = pace == stage->options[OPTION_PACE] ? SETUP_UNSET : pace;
    bool named = setup->seed || setup->values[SETUP_LANDSCAPE] != SETUP_UNSET;
    view_choose(view, named ? setup_landscape(setup) : progress->latest);
}

static void begin(void *opaque, Stage *stage)
{
    View *view = opaque;
    const World *world = stage->state;
    view_choose(view, world->landscape);
    view_show(view, SCREEN_PLAY);
    progress_reach(stage->profile, world->landscape);
    stage->profile_changed = stage->running = true;
    stage->advising = false;
    player_begin(&view->player, stage);
    helper_begin(&view->helper);
}

static void rejoin(void *opaque, Stage *stage)
{
    View *view = opaque;
    player_begin(&view->player, stage);
    helper_rejoin(&view->helper);
}

static void steer(void *opaque, Stage *stage)
{
    View *view = opaque;
    helper_steer(&view->helper, stage, view->player.gaze);
    view->player.led = view->helper.help == HELP_SHOWING;
    player_steer(&view->player, stage);
}

static Command command(void *opaque, Stage *stage)
{
    View *view = opaque;
    return view->player.led ? pilot_command(&view->helper.pilot, stage->state)
                            : player_command(&view->player, stage);
}

static void observe(void *opaque, Stage *stage, const Events *events)
{
    View *view = opaque;
    const World *world = stage->state;
    for (int i = 0; i < events->count; i++) {
        Event event = events->list[i];
        if (event.kind == EVENT_ENDED && event.subject == OUTCOME_WON && !stage->watching) {
            progress_win(stage->profile, world, stage->aided, effects_all_actions(stage->effects));
            stage->profile_changed = true;
        }
    }
    adviser_notice(&view->helper.adviser, world, events);
    cues_play(stage->speaker, &view->art.sounds, stage->effects, events);
    if (!stage->watching)
        player_observe(&view->player, stage, events);
}

static void draw(void *opaque, Stage *stage)
{
    static void (*const frames[])(View *, Stage *) = {
        [SCREEN_PREVIEW] = preview_frame, [SCREEN_LANDSCAPES] = landscapes_frame,
        [SCREEN_CODE] = code_frame,       [SCREEN_HELP] = help_frame,
        [SCREEN_PLAY] = play_frame,
    };
    View *view = opaque;
    const World *world = stage->state;
    view->seconds += ui_live_seconds(stage->ui);
    view->player.message_seconds -= ui_live_seconds(stage->ui);
    frames[view->screen](view, stage);
    stage->running = view->screen == SCREEN_PLAY;
    /* A lost game waits to be undone or left, with no dead time to rewind through. */
    stage->speed =
        ((const Effects *)stage->effects)->rot == ROT_OVER || view->helper.retreating ? 0.0f : 1.0f;
    stage->pausable = stage->wants_mouse = stage->running && world->outcome == OUTCOME_PLAYING;
}

static void poster(void *view, Stage *stage, Box box)
{
    attract_paint(view, stage, box);
}

static Line summary(const void *profile)
{
    const Progress *progress = profile;
    return line_of("Landscape %04X", progress->latest);
}

static void paint_original(void *opaque, Stage *stage)
{
    View *view = opaque;
    Outlook outlook = outlook_make(view, stage);
    ClassicScreen screen;
    outlook_paint_classic(&outlook, &view->art, &screen, false);
    classic_present(stage->ui->canvas, canvas_box(stage->ui->canvas),
                    classic_screen_bitmap(&screen), outlook.world->enemy_count);
}

const GameView sentinel_view = {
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
    .size = sizeof(View),
    .changing = offsetof(View, screen),
    .original = {VIEW_WIDTH, STATUS_HEIGHT + VIEW_HEIGHT, paint_original},
};
