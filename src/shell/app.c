#include "shell/app.h"

#include "assets.h"
#include "base/hash.h"
#include "shell/comfort.h"
#include "shell/screens.h"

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
    seat->stage = stage_make(&app->ui, &app->speaker, seat->session.state, seat->session.effects);
    seat->stage.options = app->settings.values.at[1 + game];
    seat->stage.profile = seat->profile.data;
    return true;
}

App *app_create(const Host *host)
{
    App *app = calloc(1, sizeof *app);
    if (!app)
        return nullptr;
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
    return nullptr;
}

void app_destroy(App *app)
{
    play_end(app);
    capture_collect(&app->capture, true, &app->notices);
    shelf_close(&app->shelf);
    for (int game = 0; game < game_count; game++) {
        Seat *seat = &app->seats[game];
        if (seat->view)
            games[game]->view->destroy(seat->view);
        projector_destroy(seat->projector);
        session_close(&seat->session);
        profile_close(&seat->profile);
    }
    picker_close(&app->picker);
    parcel_free(&app->dropped);
    type_destroy(app->ui.type);
    free(app);
}

void app_close_menus(App *app)
{
    picker_close(&app->picker);
    app->menu = MENU_NONE;
    app->paused = false;
    speaker_silence(&app->speaker);
}

void app_close_menu(App *app)
{
    app->menu = app->paused ? MENU_PAUSE : MENU_NONE;
}

void app_enter(App *app, int game, Setup setup)
{
    Seat *seat = &app->seats[game];
    play_end(app);
    app_close_menus(app);
    app->game = app->launcher_focus.index = game;
    seat->stage.setup = setup;
    seat->stage.running = seat->stage.pausable = seat->stage.wants_mouse = seat->stage.typing =
        false;
    games[game]->view->enter(seat->view, &seat->stage);
}

void app_start(App *app, Setup setup)
{
    app_close_menus(app);
    play_new(app, setup);
}

void app_leave(App *app)
{
    play_end(app);
    app_close_menus(app);
    app->game = NO_GAME;
}

void app_pause(App *app)
{
    app->viewer.playing = false;
    if (!app_is_in_progress(app) || app->paused)
        return;
    app->paused = true;
    app->menu = MENU_PAUSE;
    app->pause_focus = (Focus){};
    app->stillness = (Stillness){};
    speaker_silence(&app->speaker);
}

void app_set_focus(App *app, bool focused)
{
    app->unfocused = !focused;
    app->stillness = (Stillness){};
    if (!focused)
        app_pause(app);
}

bool app_report_replay(App *app, const Replay *replay, StoredFile file, bool usable)
{
    if (!usable || replay->soundness == REPLAY_DAMAGED)
        notices_add(&app->notices,
                    line_of("%s %s: %s. It is left as it is.", app->host->locate(file).text,
                            usable ? "opens only in part" : "cannot be opened",
                            *replay->fault.text ? replay->fault.text : "out of memory"));
    return usable;
}

Line app_caption(const App *app, const Session *session, const Setup *setup)
{
    const Game *game = session->game;
    const void *profile = app->seats[game_find(game->id)].profile.data;
    const char *name = game->player ? game->player(session->state, setup, profile) : nullptr;
    Line caption = game->caption(session->state);
    return name ? line_of("%s: %s", name, caption.text) : caption;
}

Projector *app_projector(App *app, const Game *game)
{
    Seat *seat = &app->seats[game_find(game->id)];
    if (!seat->projector)
        seat->projector = projector_create(game, &app->ui, &app->speaker);
    if (seat->projector)
        comfort_dress(app, &seat->projector->stage);
    return seat->projector;
}

static void grant_request(App *app, Stage *stage)
{
    switch (stage->request) {
    case REQUEST_NONE:
    case REQUEST_UNDO: break;
    case REQUEST_START: app_start(app, stage->setup); break;
    case REQUEST_RESUME:
        if (!play_resume(app, stage->setup.id))
            app_start(app, stage->setup);
        break;
    case REQUEST_SETTINGS: settings_open(app); break;
    case REQUEST_LEAVE: app_leave(app); break;
    case REQUEST_IMPORT: app_pick(app, nullptr); break;
    case REQUEST_EXPORT: app_pick(app, &stage->parcel); break;
    }
    stage->request = REQUEST_NONE;
}

static void take_picture(App *app)
{
    if (app->capture.wants_picture && !region_is_empty(app->ui.canvas->clip))
        capture_picture(&app->capture, app->host, app->ui.canvas,
                        app->game == NO_GAME ? "triptych" : games[app->game]->id);
}

static void draw_screens(App *app, Input *input, int64_t nanoseconds)
{
    Ui *ui = &app->ui;
    Input deaf = input_deaf(input);
    Menu menu = app->menu;
    ui->covered = menu != MENU_NONE;
    ui->input = ui->covered ? &deaf : input;
    if (menu == MENU_PICKER && app->under_picker == MENU_SHELF) {
        canvas_clear(ui->canvas, UI_BACKGROUND);
    } else if (menu < MENU_SHELF && app->game == NO_GAME) {
        launcher_frame(app);
    } else if (menu < MENU_SHELF) {
        play_run(app, nanoseconds);
        grant_request(app, &app->seats[app->game].stage);
    }
    /* A screenshot of a paused game is of the game, and not of the menu. */
    if (menu == MENU_PAUSE)
        take_picture(app);
    ui->covered = false;
    ui->input = input;
    switch (menu) {
    case MENU_NONE: break;
    case MENU_PAUSE: pause_frame(app); break;
    case MENU_SETTINGS: settings_frame(app); break;
    case MENU_CONTROLS: controls_frame(app); break;
    case MENU_PICKER: drops_run_picker(app); break;
    case MENU_SHELF: shelf_frame(app); break;
    case MENU_VIEWER: viewer_frame(app, nanoseconds); break;
    case MENU_GALLERY:
        if (!gallery_frame(&app->gallery, ui, app->seats[gallery_game(app->gallery.shown)].view))
            app_close_menu(app);
        break;
    }
    take_picture(app);
    overlays_draw(app);
    bool over_picture = menu == MENU_VIEWER ||
                        (menu == MENU_NONE && (app->game == NO_GAME || app_is_in_progress(app)));
    notices_draw(&app->notices, ui, !over_picture);
}

static Line title_of(const App *app)
{
    if (app->menu == MENU_VIEWER) {
        const Session *session = &app->viewer.projector->session;
        return line_of("Replay at %s: %s%s - %s - Triptych",
                       duration_text(session->game, session->ticks).text,
                       session->game->caption(session->state).text,
                       viewer_ending(&app->viewer).text, session->game->title);
    }
    if (app->menu == MENU_GALLERY)
        return line_of("%s, step %d - Triptych", gallery_exhibit(app->gallery.shown)->title,
                       (int)app->gallery.step);
    if (app->game == NO_GAME)
        return line_of("Triptych");
    return line_of("%s%s - %s - Triptych", app->paused ? "Paused: " : "",
                   app->seats[app->game].stage.status.text, games[app->game]->title);
}

/* With something that goes on unseen. */
static bool is_busy(const App *app)
{
    return app->capture.picture.errand.busy || app->capture.clip.errand.busy ||
           app->play.recorders[0].errand.busy || app->notices.count > 0 ||
           app->rebinder.listening > 0 || (app->menu == MENU_VIEWER && app->viewer.playing) ||
           (app->menu == MENU_GALLERY && app->gallery.playing && !app->unfocused);
}

static void tell_host(App *app, const Canvas *canvas)
{
    Stillness *stillness = &app->stillness;
    if (stillness_wants_glance(stillness) && !region_is_empty(canvas->clip))
        stillness_glance(stillness, canvas, play_hash(&app->play));
    app->wants_mouse =
        app->game != NO_GAME && app->seats[app->game].stage.wants_mouse && app->menu == MENU_NONE;
    app->still = (stillness_is_complete(stillness) ||
                  ((app->unfocused || app->menu == MENU_PAUSE) && stillness->quiet_seconds > 1)) &&
                 !is_busy(app);
    app->title = title_of(app);
}

void app_frame(App *app, Canvas *canvas, Input *input, int64_t nanoseconds)
{
    float seconds = (float)nanoseconds / 1e9f;
    stillness_note_time(&app->stillness, input_is_stirring(input) || is_busy(app), seconds);
    for (Seat *seat = app->seats; seat < app->seats + game_count; seat++)
        seat->stage.entropy = hash_scatter(seat->stage.entropy + (uint32_t)nanoseconds + 1);
    int look = app->look, volume = *app_setting(app, SETTING_VOLUME);

    ui_begin(&app->ui, canvas, input, min_float(seconds, 0.1f));
    drops_deliver(app);
    comfort_apply(app);
    hotkeys_take(app, input);
    if (app->game != NO_GAME) {
        app->ui.accent = rgb(games[app->game]->accent);
        comfort_dress(app, &app->seats[app->game].stage);
    }
    draw_screens(app, input, nanoseconds);
    comfort_recolour(app, canvas);

    if (app->look != look)
        *app_setting(app, SETTING_LOOK) = app->look;
    if (*app_setting(app, SETTING_VOLUME) != volume)
        speaker_play(&app->speaker, &app->sounds, "volume");
    else if (app->ui.chose || app->ui.moved)
        speaker_play(&app->speaker, &app->sounds, app->ui.chose ? "choose" : "move");
    tell_host(app, canvas);
}

void app_take_press(App *app, Canvas *canvas, Input *input)
{
    if (!input->pressed && !input->typed && !app->ui.clicked_hint)
        return;
    Region whole = canvas->clip;
    canvas->clip = (Region){};
    app_frame(app, canvas, input, 0);
    input_next_frame(input);
    canvas->clip = whole;
}

static void store_changes(App *app, bool closing)
{
    /* Waiting for the disk would be felt in play, and a slider would write at every step. */
    bool playing = app->game != NO_GAME && app->seats[app->game].stage.running && !app->paused;
    bool at_rest = closing || (!playing && app->menu != MENU_SETTINGS);
    /* Progress and the game that earned it are stored together, so neither falls behind. */
    play_store(app, closing || !playing || app->seats[app->game].stage.profile_changed);
    if (app->quitting)
        play_end(app);
    capture_collect(&app->capture, app->quitting, &app->notices);
    for (int game = 0; game < game_count; game++) {
        Seat *seat = &app->seats[game];
        Stage *stage = &seat->stage;
        if (stage->profile_changed || (stage->profile_unsaved && at_rest) ||
            (seat->save_failed && closing)) {
            seat->save_failed = !store_save(store_of(app), profile_document(&seat->profile));
            stage->profile_changed = stage->profile_unsaved = false;
        }
    }
    if (at_rest &&
        settings_differ(&app->settings.values, closing ? &app->settings.stored : &app->saved)) {
        if (store_save(store_of(app), settings_document(&app->settings)))
            app->settings.stored = app->settings.values;
        app->saved = app->settings.values;
    }
}

void app_store(App *app)
{
    store_changes(app, app->quitting);
}

void app_store_all(App *app)
{
    store_changes(app, true);
}
