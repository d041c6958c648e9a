#include "shell/snapshot.h"

#include <string.h>

/* What decides which files and recordings must be open. */
typedef struct {
    Stage stages[MAX_GAMES];
    SettingValues settings;
    int game;
    Menu menu;
    bool playing;
    uint32_t ticks;
    uint64_t hash;
    Folder shelf_folder;
    Line picker_folder;
    bool exporting;
    Viewer viewer;
    uint32_t viewer_ticks;
    Clock viewer_clock;
} Outline;

/* One walk over the app measures, takes and restores. */
typedef struct {
    const uint8_t *from;
    uint8_t *to;
    size_t at;
} Walk;

static void pass(Walk *walk, void *part, size_t size)
{
    if (walk->to)
        memcpy(walk->to + walk->at, part, size);
    if (walk->from)
        memcpy(part, walk->from + walk->at, size);
    walk->at += size;
}

#define PASS(part) pass(&walk, &(part), sizeof(part))

static size_t walk_states(App *app, Walk walk)
{
    for (Seat *seat = app->seats; seat < app->seats + game_count; seat++)
        pass(&walk, seat->session.state, seat->session.game->state->size);
    return walk.at;
}

static size_t walk_profiles(App *app, Walk walk)
{
    for (Seat *seat = app->seats; seat < app->seats + game_count; seat++)
        pass(&walk, seat->profile.data, seat->session.game->profile->size);
    return walk.at;
}

static size_t walk_the_rest(App *app, Walk walk)
{
    for (Seat *seat = app->seats; seat < app->seats + game_count; seat++) {
        const Game *game = seat->session.game;
        pass(&walk, seat->session.effects, game->effects_size);
        pass(&walk, (char *)seat->view + game->view->changing,
             game->view->size - game->view->changing);
    }
    PASS(app->menu), PASS(app->under_picker), PASS(app->paused);
    PASS(app->look), PASS(app->xray), PASS(app->notices), PASS(app->overlays.volume_shown);
    PASS(app->launcher_focus), PASS(app->pause_focus), PASS(app->settings_focus);
    PASS(app->settings_page), PASS(app->rebinder), PASS(app->gallery);
    PASS(app->shelf.chosen), PASS(app->picker.list), PASS(app->picker.focus);
    PASS(app->ui.repeat_delay);
    PASS(app->play.clock), PASS(app->play.rate), PASS(app->play.unstored_seconds);
    PASS(app->play.rewinding), PASS(app->play.rewound_seconds), PASS(app->play.position);
    return walk.at;
}

static size_t walk_all(App *app, Walk walk)
{
    walk.at = walk_states(app, walk);
    walk.at = walk_the_rest(app, walk);
    return walk_profiles(app, walk);
}

size_t snapshot_size(App *app)
{
    return walk_all(app, (Walk){.at = sizeof(Outline)});
}

void snapshot_take(App *app, uint8_t *snapshot)
{
    Outline outline;
    memset(&outline, 0, sizeof outline);
    for (int game = 0; game < game_count; game++)
        outline.stages[game] = app->seats[game].stage;
    outline.settings = app->settings.values;
    outline.game = app->game;
    outline.menu = app->menu;
    outline.playing = app->play.active;
    outline.ticks = play_ticks(&app->play);
    outline.hash = play_hash(&app->play);
    outline.shelf_folder = app->shelf.folder;
    outline.picker_folder = app->picker.folder;
    outline.exporting = app->picker.saving;
    outline.viewer = app->viewer;
    if (app->menu == MENU_VIEWER) {
        outline.viewer_ticks = app->viewer.projector->session.ticks;
        outline.viewer_clock = app->viewer.projector->clock;
    }
    memcpy(snapshot, &outline, sizeof outline);
    walk_all(app, (Walk){.to = snapshot, .at = sizeof outline});
}

/* True if the moment lies in the recording that is being made, which is then taken back to it. */
static bool go_back_in_recording(App *app, const Outline *outline, bool unseen)
{
    Timeline *timeline = &app->play.timeline;
    uint32_t tick = outline->ticks - app->play.earlier_ticks;
    if (!app->play.active || !outline->playing || app->game != outline->game ||
        timeline->replay.setup.id != outline->stages[outline->game].setup.id ||
        outline->ticks < app->play.earlier_ticks || tick > timeline_length(timeline))
        return false;
    if (unseen) {
        timeline_retract(timeline, tick);
        return true;
    }
    uint32_t now = timeline->session->ticks;
    timeline_seek(timeline, tick);
    if (session_hash(timeline->session) == outline->hash)
        return true;
    timeline_seek(timeline, now);
    return false;
}

static void restore_stage(Stage *stage, Stage taken)
{
    taken.ui = stage->ui;
    taken.speaker = stage->speaker;
    taken.state = stage->state;
    taken.effects = stage->effects;
    taken.options = stage->options;
    taken.profile = stage->profile;
    taken.parcel = stage->parcel;
    taken.profile_changed = stage->profile_changed;
    taken.profile_unsaved = stage->profile_unsaved;
    taken.setup.profile = nullptr;
    *stage = taken;
}

static void restore_viewer(App *app, const Outline *outline)
{
    Viewer *viewer = &app->viewer, taken = outline->viewer;
    bool open = viewer->projector && strcmp(viewer->name.text, taken.name.text) == 0;
    if (!open || outline->menu != MENU_VIEWER)
        viewer_close(viewer);
    if (outline->menu != MENU_VIEWER)
        return;
    if (!open && *taken.name.text) {
        viewer_open_file(app, (StoredFile){taken.folder, taken.name.text});
    } else if (!open && app->play.active) {
        timeline_seal(&app->play.timeline);
        viewer_open(app, &app->play.timeline.replay, false);
    }
    taken.projector = viewer->projector;
    *viewer = taken;
    if (viewer->projector) {
        projector_seek(viewer->projector, outline->viewer_ticks);
        viewer->projector->clock = outline->viewer_clock;
    }
}

static void restore_lists(App *app, const Outline *outline)
{
    if (outline->menu == MENU_PICKER &&
        (app->menu != MENU_PICKER ||
         strcmp(app->picker.folder.text, outline->picker_folder.text) != 0)) {
        picker_close(&app->picker);
        app->picker.folder = outline->picker_folder;
        picker_open(&app->picker, app->host, nullptr);
    }
    if (outline->menu == MENU_SHELF &&
        (app->menu != MENU_SHELF || app->shelf.folder != outline->shelf_folder))
        shelf_open(app, outline->shelf_folder);
}

/* The view begins as for a loaded game, so that an old career cannot overwrite a newer one. */
static void meet_profile(Seat *seat)
{
    Stage *stage = &seat->stage;
    bool changed = stage->profile_changed;
    seat->session.game->view->begin(seat->view, stage);
    stage->profile_unsaved |= stage->profile_changed;
    stage->profile_changed = changed;
}

void snapshot_restore(App *app, const uint8_t *snapshot, Restore reason)
{
    bool unseen = reason == RESTORE_AFTER_GUESS;
    Outline outline;
    memcpy(&outline, snapshot, sizeof outline);
    bool goes_on = go_back_in_recording(app, &outline, unseen);
    if (!goes_on)
        play_end(app);
    app->game = outline.game;
    for (int game = 0; game < game_count; game++)
        restore_stage(&app->seats[game].stage, outline.stages[game]);
    size_t at = walk_states(app, (Walk){snapshot, .at = sizeof outline});
    if (outline.playing && !goes_on)
        play_adopt(app, outline.ticks);
    if (outline.playing &&
        (reason == RESTORE_FOR_PLAYER || (!goes_on && app->seats[app->game].stage.aided)))
        timeline_note_aid(&app->play.timeline, AID_REWIND);

    restore_lists(app, &outline);
    restore_viewer(app, &outline);
    at = walk_the_rest(app, (Walk){snapshot, .at = at});
    /* What the player has really earned or chosen is never taken back. */
    if (unseen) {
        walk_profiles(app, (Walk){snapshot, .at = at});
        app->settings.values = outline.settings;
    } else if (outline.playing && !goes_on) {
        meet_profile(&app->seats[app->game]);
    }
    if (app->menu == MENU_PICKER && outline.exporting && !app->picker.saving && !unseen)
        app->menu = app->under_picker;
    if (app->menu == MENU_VIEWER && !app->viewer.projector)
        app_close_menu(app);
    app->speaker.count = 0;
}
