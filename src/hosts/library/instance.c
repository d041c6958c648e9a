/* Making instances, and moving them from one state to another. */
#include "hosts/library/instance.h"

#include <stdlib.h>
#include <string.h>

const char *triptych_version(void)
{
    return TRIPTYCH_VERSION;
}

const char *triptych_game_id(int index)
{
    return index >= 0 && index < game_count ? games[index]->id : nullptr;
}

static Triptych *allocate(const Game *rules, Setup setup)
{
    Triptych *game = malloc(sizeof *game);
    void *state = calloc(1, rules->state->size);
    if (game && state) {
        *game = (Triptych){{rules, state}, rules->protocol, setup, setup};
        return game;
    }
    free(game);
    free(state);
    return nullptr;
}

int triptych_create(const char *id, Triptych **game)
{
    if (!id || !game)
        return library_refuse("the id and the place for the game must not be NULL");
    *game = nullptr;
    int index = game_find(id);
    if (index < 0)
        return library_fail(TRIPTYCH_BAD_ARGUMENT,
                            line_of("the game must be %s, not '%.60s'", game_ids().text, id));
    *game = allocate(games[index], setup_default());
    return *game ? triptych_reset(*game, 0) : library_out_of_memory();
}

static void stop_recording(Triptych *game)
{
    if (game->timeline)
        timeline_free(game->timeline);
    free(game->timeline);
    game->timeline = nullptr;
}

void triptych_destroy(Triptych *game)
{
    if (!game)
        return;
    stop_recording(game);
    studio_destroy(game->studio);
    session_close(&game->session);
    bytes_free(&game->bytes);
    free(game);
}

bool instance_animate(Triptych *game)
{
    Session *session = &game->session;
    if (game->animated)
        return true;
    session->effects = session->effects ? session->effects : calloc(1, session->game->effects_size);
    session->mind = session->mind ? session->mind : calloc(1, session->game->bot_size);
    game->animated = session->effects && session->mind;
    if (game->animated)
        session->game->effects_start(session->effects, session->state);
    return game->animated;
}

int triptych_record(Triptych *game)
{
    if (!game)
        return library_refuse("the game is NULL");
    game->timeline = game->timeline ? game->timeline : calloc(1, sizeof *game->timeline);
    if (game->timeline && instance_animate(game) &&
        timeline_start(game->timeline, &game->session, &game->setup))
        return TRIPTYCH_OK;
    stop_recording(game);
    return library_out_of_memory();
}

static int jumped(Triptych *game, uint32_t ticks)
{
    Session *session = &game->session;
    game->ticks = ticks;
    game->mind_started = false;
    session->events.count = 0;
    if (game->animated)
        session->game->effects_start(session->effects, session->state);
    studio_forget(game->studio);
    return game->timeline ? triptych_record(game) : TRIPTYCH_OK;
}

int triptych_set_option(Triptych *game, const char *name, const char *value)
{
    Line why;
    if (!game || !name || !value)
        return library_refuse("the game, the name and the value must not be NULL");
    if (text_equal_ignoring_case(name, "seed"))
        return library_refuse("the seed is given to triptych_reset");
    return setup_parse(&game->next_setup, game->session.game, name, value, &why)
               ? TRIPTYCH_OK
               : library_fail(TRIPTYCH_BAD_ARGUMENT, why);
}

int triptych_reset(Triptych *game, uint32_t seed)
{
    if (!game)
        return library_refuse("the game is NULL");
    game->setup = game->next_setup;
    game->setup.seed = seed;
    game->session.game->start(game->session.state, &game->setup);
    return jumped(game, 0);
}

int triptych_restore(Triptych *game, const Triptych *from)
{
    if (!game || !from || game->session.game != from->session.game)
        return library_refuse("restoring needs two instances of the same game");
    memmove(game->session.state, from->session.state, game->session.game->state->size);
    game->setup = from->setup;
    return jumped(game, from->ticks);
}

int triptych_clone(const Triptych *game, Triptych **clone)
{
    if (!game || !clone)
        return library_refuse("the game and the place for its clone must not be NULL");
    *clone = allocate(game->session.game, game->next_setup);
    return *clone ? triptych_restore(*clone, game) : library_out_of_memory();
}

static int lend_bytes(Triptych *game, const void **data, size_t *size)
{
    *data = game->bytes.data;
    *size = game->bytes.size;
    return game->bytes.failed ? library_out_of_memory() : TRIPTYCH_OK;
}

int triptych_save(Triptych *game, const void **data, size_t *size)
{
    if (!game || !data || !size)
        return library_refuse("the game, the data and the size must not be NULL");
    bytes_free(&game->bytes);
    record_save(game->session.game->state, game->session.state, &game->bytes);
    return lend_bytes(game, data, size);
}

int triptych_load(Triptych *game, const void *data, size_t size)
{
    if (!game || !data)
        return library_refuse("the game and the data must not be NULL");
    const Game *rules = game->session.game;
    void *state = malloc(rules->state->size);
    if (!state)
        return library_out_of_memory();
    RecordResult result = record_load(rules->state, state, data, size);
    if (result == RECORD_OK)
        memcpy(game->session.state, state, rules->state->size);
    free(state);
    if (result == RECORD_OK)
        return jumped(game, 0);
    return library_fail(TRIPTYCH_BAD_DATA,
                        result == RECORD_NEWER
                            ? line_of("the state is from a newer Triptych")
                            : line_of("the bytes are not a whole saved state of %s", rules->id));
}

int triptych_replay(Triptych *game, const void **data, size_t *size)
{
    if (!game || !data || !size)
        return library_refuse("the game, the data and the size must not be NULL");
    if (!game->timeline)
        return library_refuse("nothing is being recorded: call triptych_record first");
    timeline_seal(game->timeline);
    bytes_free(&game->bytes);
    replay_copy_log(&game->timeline->replay, 0, true, &game->bytes);
    return lend_bytes(game, data, size);
}
