#include "shell/app.h"

#include "assets.h"
#include "base/hash.h"
#include "shell/screens.h"
#include "ui/shortcuts.h"
#include "ui/widgets.h"

#include <stdlib.h>

static Store store_of(App *app)
{
    return (Store){app->host, &app->notices};
}

static bool open_seat(App *app, int game)
{
    Seat *seat = &app->seats[game];
    seat->view = games[game]->view->create();
    if (!seat->view || !session_open(&seat->session, games[game]) ||
        !profile_open(&seat->profile, games[game]))
        return false;
    store_load(store_of(app), profile_document(&seat->profile));
    seat->stage = (Stage){
        .ui = &app->ui,
        .speaker = &app->speaker,
        .state = seat->session.state,
        .effects = seat->session.effects,
        .options = app->settings.values.at[1 + game],
        .profile = seat->profile.data,
        .speed = 1,
    };
    return true;
}

App *app_create(const Host *host)
{
    App *app = calloc(1, sizeof *app);
    if (!app)
        return NULL;
    app->host = host;
    app->game = NO_GAME;
    app->settings = settings_make(host);
    store_load(store_of(app), settings_document(&app->settings));
    app->saved = app->settings.values;
    app->look = *app_setting(app, SETTING_LOOK);
    app->ui.type = type_create();
    bool ready = app->ui.type && bank_parse(&app->sounds, (const char *)asset_menu_sounds);
    for (int game = 0; ready && game < game_count; game++)
        ready = open_seat(app, game);
    if (ready)
        return app;
    app_destroy(app);
    return NULL;
}

void app_destroy(App *app)
{
    for (int game = 0; game < game_count; game++) {
        Seat *seat = &app->seats[game];
        if (seat->view)
            games[game]->view->destroy(seat->view);
        session_close(&seat->session);
        profile_close(&seat->profile);
    }
    picker_close(&app->picker);
    parcel_free(&app->dropped);
    type_destroy(app->ui.type);
    free(app);
}

static void close_menus(App *app)
{
    picker_close(&app->picker);
    app->menu = MENU_NONE;
    app->paused = false;
    speaker_silence(&app->speaker);
}

void app_enter(App *app, int game, Setup setup)
{
    Seat *seat = &app->seats[game];
    close_menus(app);
    app->game = game;
    seat->stage.setup = setup;
    seat->stage.running = seat->stage.pausable = seat->stage.wants_mouse = seat->stage.typing =
        false;
    games[game]->view->enter(seat->view, &seat->stage);
}

void app_start(App *app, Setup setup)
{
    Seat *seat = &app->seats[app->game];
    close_menus(app);
    app->clock = (Clock){0};
    setup.profile = seat->profile.data;
    seat->started = seat->stage.setup = setup;
    session_start(&seat->session, &setup);
    games[app->game]->view->begin(seat->view, &seat->stage);
}

void app_leave(App *app)
{
    close_menus(app);
    app->game = NO_GAME;
}

void app_pause(App *app)
{
    if (app->game == NO_GAME || !app->seats[app->game].stage.pausable || app->paused)
        return;
    app->paused = true;
    app->menu = MENU_PAUSE;
    app->pause_focus = (Focus){0};
    app->quiet_seconds = 0;
    speaker_silence(&app->speaker);
}

static void run_due_ticks(App *app, Seat *seat, int64_t nanoseconds)
{
    const Game *game = seat->session.game;
    Stage *stage = &seat->stage;
    int due = clock_advance(&app->clock, llrint((double)nanoseconds * (double)stage->speed),
                            game->tick_rate);
    for (; due > 0 && stage->running; due--) {
        session_tick(&seat->session, stage->watching ? session_ask_bot(&seat->session)
                                                     : game->view->command(seat->view, stage));
        game->view->observe(seat->view, stage, &seat->session.events);
    }
    stage->blend = clock_blend(&app->clock);
}

static void grant_request(App *app, Stage *stage)
{
    switch (stage->request) {
    case REQUEST_NONE: break;
    case REQUEST_START: app_start(app, stage->setup); break;
    case REQUEST_SETTINGS: settings_open(app); break;
    case REQUEST_LEAVE: app_leave(app); break;
    case REQUEST_IMPORT:
    case REQUEST_EXPORT:
        picker_open(&app->picker, app->host,
                    stage->request == REQUEST_EXPORT ? &stage->parcel : NULL);
        app->menu = MENU_PICKER;
        break;
    }
    stage->request = REQUEST_NONE;
}

static void game_frame(App *app, int64_t nanoseconds)
{
    Seat *seat = &app->seats[app->game];
    const GameView *view = games[app->game]->view;

    if (seat->stage.running && !app->ui.covered) {
        view->steer(seat->view, &seat->stage);
        run_due_ticks(app, seat, nanoseconds);
    }
    view->draw(seat->view, &seat->stage);
    grant_request(app, &seat->stage);
}

static bool is_in_progress(const App *app)
{
    return app->game != NO_GAME && app->seats[app->game].stage.pausable;
}

void app_drop(App *app, const char *path)
{
    Line why;
    parcel_free(&app->dropped);
    if (!parcel_read(app->host, path, &app->dropped, &why)) {
        notices_add(&app->notices,
                    line_of("%.200s cannot be read: %s.", app->dropped.name.text, why.text));
        parcel_free(&app->dropped);
    } else if (is_in_progress(app)) {
        notices_add(&app->notices, line_of("%.200s will be opened when you leave this game.",
                                           app->dropped.name.text));
    }
}

static void deliver_dropped_file(App *app)
{
    if (!*app->dropped.name.text || is_in_progress(app))
        return;
    int game = 0;
    while (game + 1 < game_count && !games[game]->view->receive)
        game++;
    Seat *seat = &app->seats[game];
    if (app->game != game)
        app_enter(app, game, setup_default());
    close_menus(app);
    games[game]->view->receive(seat->view, &seat->stage, &app->dropped);
    parcel_free(&app->dropped);
}

static void pick_file(App *app)
{
    Picker *picker = &app->picker;
    Picked picked = picker_frame(picker, &app->ui);
    if (picked == PICKER_WROTE)
        notices_add(&app->notices,
                    line_of("Saved %s%s", picker->folder.text, picker->parcel.name.text));
    if (picked == PICKER_READ) {
        app->dropped = picker->parcel;
        picker->parcel = (Parcel){0};
    }
    if (picked != PICKER_OPEN)
        close_menus(app);
}

static void take_shortcuts(App *app, Input *input)
{
    if (app->menu == MENU_PICKER ||
        (app->game != NO_GAME && app->seats[app->game].stage.typing && app->menu == MENU_NONE))
        return;
    if (input_take(input, &shortcut_look))
        app->look = app->look == LOOK_MODERN ? LOOK_CLASSIC : LOOK_MODERN;
    if (input_take(input, &shortcut_full_screen))
        *app_setting(app, SETTING_FULL_SCREEN) ^= 1;
    int louder = input_take(input, &shortcut_louder) - input_take(input, &shortcut_quieter);
    if (louder) {
        int *volume = app_setting(app, SETTING_VOLUME);
        *volume = clamp_int(*volume + louder, 0, shell_options[SETTING_VOLUME].max);
        app->volume_shown = 1.5f;
    }
    if (is_in_progress(app) && !app->paused && input_take(input, &shortcut_pause))
        app_pause(app);
}

static void draw_volume(App *app)
{
    Ui *ui = &app->ui;
    app->volume_shown -= ui->seconds;
    if (app->volume_shown <= 0)
        return;
    Box panel = box_around((Vec2){ui->screen.width / 2, 112}, 280, UI_ROW);
    ui_fill(ui, panel, UI_PANEL_RADIUS, UI_PANEL);
    ui_text_in(ui, TEXT_LABEL, ALIGN_LEFT, box_inset(panel, 16), UI_DIM, "VOLUME");
    Box steps = {panel.x + 96, panel.y + 14, 168, 12};
    for (int i = 0, count = shell_options[SETTING_VOLUME].max; i < count; i++)
        ui_fill(ui, ui_cell(steps, i, count, 3), 1,
                i < *app_setting(app, SETTING_VOLUME) ? ui->accent : UI_RAISED);
}

static void share_settings(App *app)
{
    /* Three steps of the setting make half as much again. */
    float speed = powf(1.5f, (float)(*app_setting(app, SETTING_SENSITIVITY) -
                                     shell_options[SETTING_SENSITIVITY].initial) /
                                 3);
    for (int game = 0; game < game_count; game++) {
        app->seats[game].stage.look = (Look)app->look;
        app->seats[game].stage.steering =
            (Vec2){speed, *app_setting(app, SETTING_INVERT) ? -speed : speed};
    }
    app->speaker.volume =
        (float)*app_setting(app, SETTING_VOLUME) / (float)shell_options[SETTING_VOLUME].max;
}

static void draw_screens(App *app, Input *input, int64_t nanoseconds)
{
    Ui *ui = &app->ui;
    Input deaf = input_deaf(input);
    Menu menu = app->menu;
    ui->covered = menu != MENU_NONE;
    ui->input = ui->covered ? &deaf : input;
    if (app->game == NO_GAME)
        launcher_frame(app);
    else
        game_frame(app, nanoseconds);
    ui->covered = false;
    ui->input = input;
    switch (menu) {
    case MENU_NONE: break;
    case MENU_PAUSE: pause_frame(app); break;
    case MENU_SETTINGS: settings_frame(app); break;
    case MENU_CONTROLS: controls_frame(app); break;
    case MENU_PICKER: pick_file(app); break;
    }
    draw_volume(app);
    notices_draw(&app->notices, ui);
}

static void tell_host(App *app)
{
    const Stage *stage = app->game == NO_GAME ? NULL : &app->seats[app->game].stage;
    app->wants_mouse = stage && stage->wants_mouse && app->menu == MENU_NONE;
    app->still = app->paused && app->quiet_seconds > 2 && app->notices.count == 0;
    app->title = stage ? line_of("%s%s - %s - Triptych", app->paused ? "Paused: " : "",
                                 stage->status.text, games[app->game]->title)
                       : line_of("Triptych");
}

void app_frame(App *app, Canvas *canvas, Input *input, int64_t nanoseconds)
{
    float seconds = (float)nanoseconds / 1e9f;
    bool stirred = input->pressed || input->pointer_moved || input_held(input, &ui_up) ||
                   input_held(input, &ui_down);
    app->quiet_seconds = stirred ? 0 : app->quiet_seconds + seconds;
    for (Seat *seat = app->seats; seat < app->seats + game_count; seat++)
        seat->stage.entropy = hash_scatter(seat->stage.entropy + (uint32_t)nanoseconds + 1);
    int look = app->look, volume = *app_setting(app, SETTING_VOLUME);

    ui_begin(&app->ui, canvas, input, min_float(seconds, 0.1f));
    deliver_dropped_file(app);
    take_shortcuts(app, input);
    share_settings(app);
    if (app->game != NO_GAME)
        app->ui.accent = rgb(games[app->game]->accent);
    draw_screens(app, input, nanoseconds);

    if (app->look != look)
        *app_setting(app, SETTING_LOOK) = app->look;
    if (*app_setting(app, SETTING_VOLUME) != volume)
        speaker_play(&app->speaker, &app->sounds, "volume");
    else if (app->ui.chose || app->ui.moved)
        speaker_play(&app->speaker, &app->sounds, app->ui.chose ? "choose" : "move");
    tell_host(app);
}

void app_store(App *app)
{
    /* Waiting for the disk would be felt in play, and a slider would write at every step. */
    bool playing = app->game != NO_GAME && app->seats[app->game].stage.running && !app->paused;
    bool at_rest = app->quitting || (!playing && app->menu != MENU_SETTINGS);
    for (int game = 0; game < game_count; game++) {
        Seat *seat = &app->seats[game];
        Stage *stage = &seat->stage;
        if (stage->profile_changed || (stage->profile_unsaved && at_rest) ||
            (seat->save_failed && app->quitting)) {
            seat->save_failed = !store_save(store_of(app), profile_document(&seat->profile));
            stage->profile_changed = stage->profile_unsaved = false;
        }
    }
    if (at_rest && settings_differ(&app->settings.values, &app->saved)) {
        if (store_save(store_of(app), settings_document(&app->settings)))
            app->settings.stored = app->settings.values;
        app->saved = app->settings.values;
    }
}
