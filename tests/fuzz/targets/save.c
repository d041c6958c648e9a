/* A saved game that is well formed, but holds any values and any commands. The input picks a moment
 * in the bot's play, and then is eight bytes to each change of a field, or sixteen to a command. */
#include "fuzz.h"

#include "base/hash.h"
#include "run/session.h"

#include <string.h>

constexpr int MOMENTS = 16;
constexpr int CHANGE_SIZE = 8;
constexpr int COMMAND_SIZE = 16;

static const void *moment_of(int game, int index)
{
    static Session sessions[MAX_GAMES][MOMENTS];
    Session *session = &sessions[game][index];
    if (!session->game) {
        /* Elite takes long to reach a fight, and Cookie's bot is slow under the sanitisers. */
        uint32_t ticks = (uint32_t)index * (strcmp(games[game]->id, "elite") == 0 ? 997 : 97);
        Setup setup = setup_default();
        setup.seed = (uint32_t)index / 4;
        setup.values[1] = index % 2;
        REQUIRE(session_open(session, games[game]));
        session_start(session, &setup);
        while (session->ticks < ticks)
            session_tick(session, strcmp(games[game]->id, "cookie") == 0
                                      ? (Command){(uint8_t)hash_scatter(session->ticks / 16)}
                                      : session_ask_bot(session));
    }
    return session->state;
}

static void change_field(const Schema *schema, void *state, const uint8_t *change)
{
    const Field *field = &schema->fields[change[1] % schema->field_count];
    uint32_t value;
    memcpy(&value, change + 4, sizeof value);
    int64_t step = (int64_t)(value % ((uint64_t)(field->max - field->min) + 1));
    field_set(field, state, change[2] % field->count,
              change[3] % 2 ? field->max - step : field->min + step);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Reader reader = {data, size};
    const uint8_t *head = reader_take(&reader, 4), *part;
    if (!head)
        return 0;
    const Game *game = games[head[0] % game_count];
    void *state = malloc(game->state->size);
    REQUIRE(state);
    memcpy(state, moment_of(head[0] % game_count, head[1] % MOMENTS), game->state->size);
    Command commands[LONGEST_STRETCH];
    int count = 0;
    while (reader.left > 0 &&
           (part = reader_take(&reader, *reader.at % 2 ? COMMAND_SIZE : CHANGE_SIZE))) {
        Command command = {part[1]};
        if (*part % 2)
            memcpy(command.arguments, part + 4, sizeof command.arguments);
        else
            change_field(game->state, state, part);
        for (int repeat = 0; *part % 2 && repeat <= part[2] && count < LONGEST_STRETCH; repeat++)
            commands[count++] = command;
    }
    Replay replay = {};
    Bytes keyframe = {}, contents = {};
    Setup setup = setup_default();
    record_save_values(game->state, state, &keyframe);
    replay_begin(&replay, game, &setup);
    replay_append(&replay, commands, 0, &keyframe);
    replay_append(&replay, commands, count, &keyframe);
    /* Cutting it keeps the last keyframe from undoing what the commands did. */
    replay_cut(&replay, (uint32_t)max_int(count - head[3] % 2, 0));
    replay_append(&replay, commands, 0, &(Bytes){});
    replay_copy_log(&replay, 0, true, &contents);
    fuzz_replay(&contents, (uint32_t)(head[2] | head[3] << 8));
    replay_free(&replay);
    bytes_free(&keyframe);
    free(state);
    return 0;
}
