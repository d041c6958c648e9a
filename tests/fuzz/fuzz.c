#include "fuzz.h"

#include "base/hash.h"
#include "games/elite/archive/archive.h"
#include "games/elite/logbook.h"
#include "games/elite/rules/schema.h"
#include "run/projector.h"

#include <stdio.h>
#include <string.h>

constexpr int MOST_TICKS = 3000;

static Ui ui;
static Input input;
static Canvas canvas;
static Speaker speaker;

/* Making one takes far longer than a run, so they are kept. */
static Projector *projector_for(const Game *game)
{
    static Projector *projectors[MAX_GAMES];
    Projector **projector = &projectors[game_find(game->id)];
    if (!ui.type)
        REQUIRE((ui.type = type_create()) && canvas_resize(&canvas, 96, 54));
    *projector = *projector ? *projector : projector_create(game, &ui, &speaker);
    REQUIRE(*projector);
    ui_begin(&ui, &canvas, &input, 0.02f);
    speaker.count = 0;
    return *projector;
}

/* Whatever the rules make must load again, or a save would be lost. */
static void require_storable(const Session *session)
{
    const Schema *schema = session->game->state;
    Bytes values = {};
    void *copy = malloc(schema->size);
    const Field *stray = fields_out_of_range(schema, session->state);
    if (stray)
        fprintf(stderr, "%s: %s left its range\n", schema->kind, stray->name);
    record_save_values(schema, session->state, &values);
    REQUIRE(copy &&
            record_load_values(schema, &(Layout){}, copy, (Reader){values.data, values.size}));
    free(copy);
    bytes_free(&values);
}

void fuzz_replay(Bytes *contents, uint32_t choice)
{
    Replay replay;
    if (replay_parse(&replay, contents) && replay_length(&replay) <= MOST_TICKS) {
        Projector *projector = projector_for(replay.game);
        projector->stage.look = (Look)(choice % 2);
        if (projector_glimpse(projector, &replay, replay_length(&replay))) {
            replay.game->caption(projector->session.state);
            projector_draw(projector, &canvas);
        }
        if (projector_load(projector, &replay)) {
            Timeline *timeline = &projector->timeline;
            projector_seek(projector, UINT32_MAX);
            uint64_t hash = session_hash(&projector->session);
            require_storable(&projector->session);
            projector_seek(projector, choice / 2 % (timeline_length(timeline) + 1));
            projector_run(projector, BILLION / 7);
            projector_draw(projector, &canvas);
            projector_seek(projector, UINT32_MAX);
            REQUIRE(session_hash(&projector->session) == hash);
            if (choice % 8 == 0)
                timeline_record(timeline, session_ask_bot(&projector->session));
        }
    }
    replay_free(&replay);
}

void fuzz_profile(const Game *game, const void *profile, uint32_t choice)
{
    Projector *projector = projector_for(game);
    Stage *stage = &projector->stage;
    memcpy(stage->profile, profile, game->profile->size);
    game->view->summary(profile);
    stage->look = (Look)(choice % 2);
    stage->setup = setup_default();
    game->view->enter(projector->view, stage);
    projector_draw(projector, &canvas);

    stage->setup.values[0] = 0;
    stage->setup.profile = profile;
    session_start(&projector->session, &stage->setup);
    game->view->begin(projector->view, stage);
    for (uint32_t tick = 0; tick < choice / 2 % 300; tick++)
        session_tick(&projector->session, session_ask_bot(&projector->session));
    projector_draw(projector, &canvas);
    require_storable(&projector->session);
}

void fuzz_commanders(const char *name, const uint8_t *data, size_t size)
{
    static Logbook logbook;
    static Finds finds;
    Parcel file = {line_of("%s", name)};
    Line why;
    uint32_t choice = (uint32_t)hash_bytes(HASH_START, data, size);
    bytes_append(&file.contents, data, size);
    if (choice % 4 == 0)
        bytes_append(&file.sidecar, data + size - size % 40, size % 40);
    archive_read(&file, &finds, &why);
    archive_choose(&finds, nullptr, &why);
    const Find *find = &finds.list[finds.count ? choice % (uint32_t)finds.count : 0];
    if (finds.count > 0 && find_is_usable(find)) {
        REQUIRE(!fields_out_of_range(&commander_schema, &find->commander));
        Parcel copy = archive_write((Form)(choice % FORMS_WRITTEN), find->name, &find->commander);
        archive_losses(&copy, find->name, &find->commander);
        parcel_free(&copy);
        logbook = (Logbook){};
        logbook.latest = logbook.pages[logbook_import(&logbook, find, 0)].id;
        REQUIRE(choice % 64 || !fields_out_of_range(&logbook_schema, &logbook));
        fuzz_profile(games[game_find("elite")], &logbook, choice >> 8);
    }
    parcel_free(&file);
}
