#include "shell/app.h"

#include "base/hash.h"
#include "ui/shortcuts.h"

/* A career has no end, so a recording gives way to another after half a day, or when it fills its
 * share of the room for replays. */
constexpr int STORE_SECONDS = 30;
constexpr int LONGEST_RECORDING_SECONDS = 12 * 3600;
constexpr int SHARES = 12;
constexpr int GLIMPSE_SECONDS = 2;

static const char *const rate_names[] = {"Frozen", "Quarter",    "Half", "Normal",
                                         "Double", "Four times", nullptr};
const Option rate_option = {
    .label = "Speed", .choice_keys = rate_names, .choice_names = rate_names};

static Seat *seat_of(App *app)
{
    return &app->seats[app->game];
}

static void follow_clock(App *app, float blend)
{
    Seat *seat = seat_of(app);
    stage_set_time(&seat->stage, seat->session.game, play_ticks(&app->play), blend);
    seat->stage.aided = app->play.timeline.replay.aids;
}

static void open_recorders(App *app)
{
    Recorder *recorders = app->play.recorders;
    if (seat_of(app)->stage.watching)
        return;
    recorder_open(&recorders[0], app->host,
                  (StoredFile){FOLDER_RECENT,
                               library_new_name(app->host, games[app->game]->id, "replay").text});
    if (app->record_path)
        recorder_open(&recorders[1], app->host, (StoredFile){FOLDER_NONE, app->record_path});
}

static void close_recorders(App *app)
{
    Playthrough *play = &app->play;
    bool recording = play->recorders[0].host;
    timeline_seal(&play->timeline);
    for (int i = 0; i < COUNT_OF(play->recorders); i++)
        recorder_close(&play->recorders[i], &play->timeline.replay, &app->notices);
    if (recording)
        library_prune(app->host);
    app->suspensions_known = false;
}

static void begin(App *app)
{
    Seat *seat = seat_of(app);
    app->play.active = true;
    app->play.rate = RATE_NORMAL;
    seat->stage.setup = app->play.timeline.replay.setup;
    open_recorders(app);
    follow_clock(app, 0);
    seat->session.game->view->begin(seat->view, &seat->stage);
}

uint32_t play_ticks(const Playthrough *play)
{
    return play->active ? play->earlier_ticks + play->timeline.session->ticks : 0;
}

uint64_t play_hash(const Playthrough *play)
{
    return play->active ? session_hash(play->timeline.session) : 0;
}

/* A front end that rewinds through a game passes many moments. None of those is a game to keep. */
static bool was_only_glimpsed(const Playthrough *play)
{
    return play->adopted && play->recorders[0].wanted == 0 &&
           timeline_length(&play->timeline) <
               (uint32_t)(GLIMPSE_SECONDS * play->timeline.session->game->tick_rate);
}

void play_end(App *app)
{
    if (app->play.active && !was_only_glimpsed(&app->play))
        close_recorders(app);
    timeline_free(&app->play.timeline);
    app->play = (Playthrough){};
    /* A new game is never aided unasked. */
    app->xray = false;
}

/* Even, since a game for two may number its players' scores from it. The seed is often the entropy
 * itself, and must not cancel it. */
static uint32_t new_id(App *app, uint32_t seed)
{
    Stage *stage = &seat_of(app)->stage;
    stage->entropy = hash_scatter(hash_scatter(stage->entropy) + seed);
    return (stage->entropy | 2) & ~1U;
}

void play_new(App *app, Setup setup)
{
    play_end(app);
    Seat *seat = seat_of(app);
    setup.id = new_id(app, setup.seed);
    setup.profile = seat->profile.data;
    session_start(&seat->session, &setup);
    if (timeline_start(&app->play.timeline, &seat->session, &setup))
        begin(app);
    else
        notices_add(&app->notices, line_of("There is not the memory to start a game."));
}

bool play_branch(App *app, Replay *replay, uint32_t until, Aid aid)
{
    app_enter(app, game_find(replay->game->id), setup_default());
    Seat *seat = seat_of(app);
    Setup setup = replay->setup;
    replay->setup.id = aid || setup.id == SHARED_ID ? new_id(app, setup.id) : setup.id;
    bool loaded = timeline_load(&app->play.timeline, &seat->session, replay, until);
    replay->setup = setup;
    if (loaded) {
        timeline_note_aid(&app->play.timeline, aid);
        begin(app);
        seat->stage.pausable = true;
        app_pause(app);
    }
    return loaded;
}

void play_adopt(App *app, uint32_t ticks)
{
    Seat *seat = seat_of(app);
    app->play = (Playthrough){.earlier_ticks = ticks, .adopted = true};
    app->play.active = timeline_start(&app->play.timeline, &seat->session, &seat->stage.setup);
    open_recorders(app);
}

void play_continue(App *app, const Item *item)
{
    Replay replay;
    Item old = *item, later;
    bool read = replay_read(&replay, app->host, item_file(&old));
    /* To take up a game that has gone on since is to load an old save. */
    bool stale = read && library_find(app->host, replay.game, replay.setup.id, old.changed, &later);
    bool usable = read && play_branch(app, &replay, UINT32_MAX, stale ? AID_SAVE : 0);
    old.size = replay.log.size;
    /* What lies past any damage might yet be rescued, so that file stays, as a kept one does. */
    if (app_report_replay(app, &replay, item_file(&old), usable) &&
        replay.soundness != REPLAY_DAMAGED && old.folder == FOLDER_RECENT)
        app->play.recorders[0].replaced = old;
    replay_free(&replay);
}

bool play_resume(App *app, uint32_t id)
{
    Session *session = &seat_of(app)->session;
    Item item;
    if (!library_find(app->host, session->game, id, 0, &item))
        return false;
    Replay replay;
    bool under_way = replay_read(&replay, app->host, item_file(&item)) &&
                     replay_glimpse(&replay, session, replay_length(&replay)) &&
                     session->game->is_under_way(session->state);
    replay_free(&replay);
    if (under_way)
        play_continue(app, &item);
    return under_way;
}

void play_store(App *app, bool urgent)
{
    Playthrough *play = &app->play;
    if (!play->active)
        return;
    bool due = play->unstored_seconds >= STORE_SECONDS || (urgent && play->unstored_seconds > 0);
    if (due) {
        timeline_seal(&play->timeline);
        play->unstored_seconds = 0;
    }
    for (int i = 0; i < COUNT_OF(play->recorders); i++) {
        play->recorders[i].due |= due;
        recorder_run(&play->recorders[i], &play->timeline.replay, &app->notices);
    }
}

void play_save(App *app)
{
    Bytes contents = {};
    Line name = library_new_name(app->host, games[app->game]->id, "replay"), why;
    timeline_seal(&app->play.timeline);
    replay_copy_log(&app->play.timeline.replay, 0, true, &contents);
    if (!app->host->write((StoredFile){FOLDER_SAVES, name.text}, &contents, &why))
        notices_add(
            &app->notices,
            line_of("The game could not be saved (%s). Your other saves are unchanged.", why.text));
    bytes_free(&contents);
}

static void renew_if_long(App *app)
{
    Timeline *timeline = &app->play.timeline;
    Session *session = &seat_of(app)->session;
    if (session->ticks < (uint32_t)(LONGEST_RECORDING_SECONDS * session->game->tick_rate) &&
        timeline->replay.log.size < ((size_t)app->host->recent_megabytes << 20) / SHARES)
        return;
    Setup setup = timeline->replay.setup;
    Aid aids = timeline->replay.aids;
    close_recorders(app);
    app->play.earlier_ticks += session->ticks;
    app->play.active = timeline_start(timeline, session, &setup);
    timeline_note_aid(timeline, aids);
    open_recorders(app);
}

static void note_jump(App *app, float blend)
{
    Seat *seat = seat_of(app);
    timeline_note_aid(&app->play.timeline, AID_REWIND);
    app->play.clock = (Clock){};
    follow_clock(app, blend);
    seat->session.game->view->rejoin(seat->view, &seat->stage);
    speaker_silence(&app->speaker);
}

/* It gathers pace, so that both a slip and ten minutes are within easy reach. */
static void rewind_on(App *app, float seconds)
{
    Playthrough *play = &app->play;
    const Session *session = &seat_of(app)->session;
    if (!play->rewinding) {
        play->position = session->ticks + (double)clock_blend(&play->clock);
        play->rewound_seconds = 0;
    }
    play->rewinding = true;
    play->rewound_seconds += seconds;
    float speed = min_float(1.5f + 0.6f * play->rewound_seconds * play->rewound_seconds, 60);
    play->position = fmax(play->position - (double)(speed * seconds) * session->game->tick_rate, 0);
    timeline_seek(&play->timeline, (int64_t)play->position);
    note_jump(app, (float)(play->position - session->ticks));
}

/* Returns whether to run one tick of a frozen game. */
static bool change_rate(Playthrough *play, Input *input)
{
    bool frozen = play->rate == RATE_FROZEN;
    if (input_take(input, &shortcuts[SHORTCUT_SLOWER]))
        play->rate = max_int(play->rate - 1, RATE_QUARTER);
    if (input_take(input, &shortcuts[SHORTCUT_FASTER]))
        play->rate = frozen ? RATE_NORMAL : min_int(play->rate + 1, RATE_FASTEST);
    if (!input_take(input, &shortcuts[SHORTCUT_STEP]))
        return false;
    play->rate = RATE_FROZEN;
    return frozen;
}

static void run_forwards(App *app, int64_t nanoseconds)
{
    Playthrough *play = &app->play;
    Seat *seat = seat_of(app);
    const Game *game = seat->session.game;
    Stage *stage = &seat->stage;
    play->rewinding = false;
    bool step = !stage->typing && change_rate(play, app->ui.input);
    if (play->rate < RATE_NORMAL)
        timeline_note_aid(&play->timeline, AID_SLOW);
    if (stage->advising || stage->xray)
        timeline_note_aid(&play->timeline, stage->xray ? AID_XRAY : AID_HINTS);
    stage->aided = play->timeline.replay.aids;
    game->view->steer(seat->view, stage);
    step |= play->rate == RATE_FROZEN && stage->urgent;
    float speed = play->rate == RATE_FROZEN ? 0 : ldexpf(stage->speed, play->rate - RATE_NORMAL);
    for (int due =
             step + clock_advance(&play->clock, clock_scale(nanoseconds, speed), game->tick_rate);
         due > 0; due--) {
        timeline_record(&play->timeline, stage->watching ? session_ask_bot(&seat->session)
                                                         : game->view->command(seat->view, stage));
        game->view->observe(seat->view, stage, &seat->session.events);
    }
    if (stage->request == REQUEST_UNDO && timeline_undo(&play->timeline))
        note_jump(app, 0);
    follow_clock(app, clock_blend(&play->clock));
}

void play_run(App *app, int64_t nanoseconds)
{
    Playthrough *play = &app->play;
    Seat *seat = seat_of(app);
    Stage *stage = &seat->stage;
    bool live = play->active && !app->ui.covered;
    if (live)
        renew_if_long(app);
    if (live && play->active) {
        play->unstored_seconds += max_float(app->ui.seconds, 1e-6f);
        if (!stage->typing && input_held(app->ui.input, &shortcuts[SHORTCUT_REWIND]))
            rewind_on(app, app->ui.seconds);
        else
            run_forwards(app, nanoseconds);
    }
    bool watching = stage->watching, wanted_mouse = stage->wants_mouse;
    Input *input = app->ui.input, deaf = input_deaf(input);
    if (play->rewinding) {
        stage->watching = true;
        app->ui.input = &deaf;
    }
    stage->scenery = (Box){};
    seat->session.game->view->draw(seat->view, stage);
    if (play->rewinding) {
        stage->watching = watching;
        stage->wants_mouse = wanted_mouse;
        app->ui.input = input;
        speaker_silence(&app->speaker);
    }
    if (play->active && stage->xray && !app->ui.covered)
        xray_panel(&app->ui, &seat->session);
    if (play->active && !stage->running)
        play_end(app);
}
