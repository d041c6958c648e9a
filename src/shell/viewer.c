#include "shell/app.h"

#include "ui/hints.h"
#include "ui/shortcuts.h"
#include "ui/widgets.h"

#include <inttypes.h>

constexpr int SLOWEST = -3;
constexpr int FASTEST = 4;
constexpr int LEAP_SECONDS = 5;
constexpr int BAR_ROOM = 36;
constexpr int STRIP = 40;
constexpr int LABEL_WIDTH = 176;

static const Binding play_or_pause = {"Pause", {KEY_SPACE, PAD_A}},
                     step_back = {"", {KEY_COMMA, PAD_LEFT_BUMPER}},
                     step_on = {"Step", {KEY_PERIOD, PAD_RIGHT_BUMPER}},
                     take_over = {"Take over", {KEY_ENTER, KEY_PAD_ENTER, PAD_Y}},
                     pad_look = {"Look", {PAD_X}}, pad_xray = {"X-ray", {PAD_BACK}};

bool viewer_open(App *app, Replay *replay, bool near_end)
{
    viewer_close(&app->viewer);
    Projector *projector = app_projector(app, replay->game);
    speaker_silence(&app->speaker);
    if (!projector || !projector_load(projector, replay)) {
        if (app->menu == MENU_VIEWER)
            app_close_menu(app);
        return false;
    }
    if (near_end)
        projector_seek(projector, (int64_t)replay_length(replay) -
                                      (int64_t)2 * LEAP_SECONDS * replay->game->tick_rate);
    if (projector->timeline.departures > 0)
        notices_tell(
            &app->notices,
            line_of("This was played under other rules, so it jumps to its keyframes, first at %s.",
                    duration_text(replay->game, projector->timeline.first_departure).text));
    app->viewer = (Viewer){projector, .playing = true, .from_shelf = app->menu == MENU_SHELF};
    app->menu = MENU_VIEWER;
    return true;
}

void viewer_open_file(App *app, StoredFile file)
{
    Replay replay;
    bool opened = replay_read(&replay, app->host, file) && viewer_open(app, &replay, false);
    if (app_report_replay(app, &replay, file, opened)) {
        app->viewer.folder = file.folder;
        app->viewer.name = line_of("%s", file.name);
    }
    replay_free(&replay);
}

void viewer_close(Viewer *viewer)
{
    if (viewer->projector)
        timeline_free(&viewer->projector->timeline);
    viewer->projector = nullptr;
}

Line viewer_ending(const Viewer *viewer)
{
    const Projector *projector = viewer->projector;
    return projector->session.ticks == timeline_length(&projector->timeline)
               ? line_of(", hash %016" PRIx64, session_hash(&projector->session))
               : (Line){};
}

static void follow_keys(App *app, Viewer *viewer)
{
    Input *input = app->ui.input;
    Projector *projector = viewer->projector;
    int64_t now = projector->session.ticks, length = timeline_length(&projector->timeline);
    /* In a long replay, a held key must get somewhere. */
    int64_t leap = max_int(LEAP_SECONDS * projector->session.game->tick_rate, (int)(length / 200));
    int leaps = input_take(input, &ui_right) - input_take(input, &ui_left) + input->wheel,
        steps = input_take(input, &step_on) - input_take(input, &step_back);
    if (leaps || steps)
        projector_seek(projector, now + leaps * leap + steps);
    viewer->playing &= !steps;
    viewer->speed = clamp_int(
        viewer->speed + input_take(input, &ui_up) - input_take(input, &ui_down), SLOWEST, FASTEST);
    if (input_take(input, &play_or_pause)) {
        viewer->playing = !viewer->playing;
        if (now == length)
            projector_seek(projector, 0);
    }
    app->look ^= input_take(input, &pad_look);
    app->xray ^= input_take(input, &pad_xray);
}

static void run_bar(Ui *ui, Viewer *viewer, Box row)
{
    Projector *projector = viewer->projector;
    const Game *game = projector->session.game;
    uint32_t length = timeline_length(&projector->timeline);
    Box track = {row.x + LABEL_WIDTH, row.y, row.width - 1.7f * LABEL_WIDTH, row.height};
    if (ui_drag(ui, box_inset(track, -8), &viewer->dragging))
        projector_seek(projector,
                       llrint(length * (double)ramp(ui_pointer(ui).x, track.x, box_right(track))));
    uint32_t now = projector->session.ticks;
    ui_slider(ui, track, length ? (float)now / (float)length : 0, ui->accent);
    ui_text_in(
        ui, TEXT_STRONG, ALIGN_LEFT, row, UI_TEXT,
        line_of("%s / %s", duration_text(game, now).text, duration_text(game, length).text).text);
    ui_text_in(ui, TEXT_STRONG, ALIGN_RIGHT, row, viewer->playing ? ui->accent : UI_DIM,
               !viewer->playing    ? now == length ? "The end" : "Paused"
               : viewer->speed < 0 ? line_of("Speed 1/%d", 1 << -viewer->speed).text
                                   : line_of("Speed %d", 1 << viewer->speed).text);
}

void viewer_frame(App *app, int64_t nanoseconds)
{
    Ui *ui = &app->ui;
    Viewer *viewer = &app->viewer;
    Projector *projector = app_projector(app, viewer->projector->session.game);
    const Game *game = projector->session.game;
    ui->accent = rgb(game->accent);
    ui_widgets_begin(ui, &viewer->focus);
    follow_keys(app, viewer);
    bool running = viewer->playing && !viewer->dragging;
    if (running)
        viewer->playing =
            projector_run(projector, clock_scale(nanoseconds, ldexpf(1, viewer->speed)));

    /* The picture makes room for the bar, which also takes the place of the game's own hints. */
    Canvas picture = *ui->canvas;
    picture.height -= (int)(BAR_ROOM * ui->scale);
    canvas_clip(&picture, canvas_box(&picture));
    projector_draw(projector, &picture);
    if (projector->stage.xray)
        xray_panel(ui, &projector->session);
    if (!running || viewer->speed > 2)
        speaker_silence(&app->speaker);
    Box panel = {0, ui->screen.height - BAR_ROOM - STRIP, ui->screen.width, BAR_ROOM + STRIP};
    ui_fill(ui, panel, 0, UI_PANEL);
    run_bar(ui, viewer, (Box){UI_MARGIN, panel.y + 4, panel.width - 2 * UI_MARGIN, BAR_ROOM - 4});
    bool over = game->is_over(projector->session.state);
    const Hint hints[] = {{&play_or_pause, viewer->playing ? "Pause" : "Play"},
                          {&take_over, nullptr, over ? HINT_FADED : HINT_LIT},
                          {&ui_back},
                          {&ui_left, ""},
                          {&ui_right, "Seek"},
                          {&ui_down, ""},
                          {&ui_up, "Speed"},
                          {&step_back},
                          {&step_on},
                          {&shortcuts[SHORTCUT_LOOK], "Look"},
                          {&pad_look},
                          {&shortcuts[SHORTCUT_XRAY]},
                          {&pad_xray}};
    ui_hints_in_strip(ui, hints, ui_is_narrow(ui) ? 5 : COUNT_OF(hints), STRIP);

    if (input_take(ui->input, &take_over) && !over) {
        play_branch(app, &projector->timeline.replay, projector->session.ticks, AID_TAKE_OVER);
        viewer_close(viewer);
    } else if (input_take(ui->input, &ui_back)) {
        viewer_close(viewer);
        speaker_silence(&app->speaker);
        app->xray = false;
        if (viewer->from_shelf)
            app->menu = MENU_SHELF;
        else
            app_close_menu(app);
    }
}
