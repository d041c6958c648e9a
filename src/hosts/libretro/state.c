/* The front end's save states. Each begins with the game in progress as a replay of no ticks, which
 * any later version loads. A snapshot follows, for rewinding and running ahead in this run alone.
 */
#include "hosts/libretro/core.h"

#include "base/hash.h"
#include "shell/snapshot.h"

#include <string.h>

constexpr int STATE_VERSION = 1;
constexpr int LASTING_SIZE = 32 << 10;

static const char kind[] = "libretro.state";

/* The voices and captions point to sounds, so a twin does without them. */
typedef struct {
    uint64_t checksum, token;
    Input input;
    Synth synth;
    Overlays overlays;
} Fleeting;

size_t retro_serialize_size(void)
{
    return core.app ? LASTING_SIZE + sizeof(Fleeting) + snapshot_size(core.app) : 0;
}

/* Of all that follows the checksum. It takes a word at a time, since it runs in every frame. */
static uint64_t checksum_of(const uint8_t *state)
{
    uint64_t sums[4] = {}, words[COUNT_OF(sums)];
    const uint8_t *at = state + LASTING_SIZE + sizeof *words, *end = state + retro_serialize_size();
    for (; at + sizeof words <= end; at += sizeof words) {
        memcpy(words, at, sizeof words);
        for (int i = 0; i < COUNT_OF(sums); i++)
            sums[i] = sums[i] * 3 + words[i];
    }
    return hash_bytes(hash_bytes(HASH_START, (const uint8_t *)sums, sizeof sums), at,
                      (size_t)(end - at));
}

static void save_lasting(Bytes *out)
{
    Bytes keyframe = {}, file = {};
    Replay replay = {};
    const Timeline *timeline = &core.app->play.timeline;
    if (core.app->play.active) {
        const Session *session = timeline->session;
        record_save_values(session->game->state, session->state, &keyframe);
        replay_begin(&replay, session->game, &timeline->replay.setup);
        replay.aids = timeline->replay.aids;
        replay_append(&replay, nullptr, 0, &keyframe);
        replay_copy_log(&replay, 0, true, &file);
    }
    record_save_kind(kind, STATE_VERSION, out);
    bytes_append_varint(out, file.size);
    bytes_append(out, file.data, file.size);
    out->failed |= file.failed || out->size > LASTING_SIZE;
    replay_free(&replay);
    bytes_free(&keyframe);
    bytes_free(&file);
}

static bool load_lasting(const uint8_t *state, size_t size)
{
    Reader reader = {state, size};
    bool known = record_load_kind(kind, STATE_VERSION, &reader) == RECORD_OK;
    uint64_t length = reader_varint(&reader);
    const uint8_t *contents = reader_take(&reader, length);
    if (!known || reader.failed)
        return false;
    if (length == 0) {
        app_leave(core.app);
        return true;
    }
    Bytes file = {};
    Replay replay;
    bytes_append(&file, contents, (size_t)length);
    bool loaded = replay_parse(&replay, &file) && replay.soundness == REPLAY_WHOLE &&
                  play_branch(core.app, &replay, UINT32_MAX, AID_SAVE);
    replay_free(&replay);
    return loaded;
}

bool retro_serialize(void *data, size_t size)
{
    if (!core.app || !data || size < retro_serialize_size())
        return false;
    uint8_t *state = data;
    Bytes lasting = {};
    save_lasting(&lasting);
    bool saved = !lasting.failed;
    if (saved) {
        memset(state, 0, LASTING_SIZE);
        memcpy(state, lasting.data, lasting.size);
        Fleeting fleeting = {0, core.token, core.input, core.synth, core.app->overlays};
        memcpy(state + LASTING_SIZE, &fleeting, sizeof fleeting);
        snapshot_take(core.app, state + LASTING_SIZE + sizeof fleeting);
        fleeting.checksum = checksum_of(state);
        memcpy(state + LASTING_SIZE, &fleeting.checksum, sizeof fleeting.checksum);
    }
    bytes_free(&lasting);
    return saved;
}

static Restore reason_to_restore(void)
{
    int context = RETRO_SAVESTATE_CONTEXT_UNKNOWN;
    front_end.environment(RETRO_ENVIRONMENT_GET_SAVESTATE_CONTEXT, &context);
    switch (context) {
    case RETRO_SAVESTATE_CONTEXT_NORMAL: return RESTORE_FOR_PLAYER;
    case RETRO_SAVESTATE_CONTEXT_RUNAHEAD_SAME_INSTANCE:
    case RETRO_SAVESTATE_CONTEXT_RUNAHEAD_SAME_BINARY: return RESTORE_AFTER_GUESS;
    default: return RESTORE_UNEXPLAINED;
    }
}

bool retro_unserialize(const void *data, size_t size)
{
    if (!core.app || !data)
        return false;
    const uint8_t *state = data;
    Restore reason = reason_to_restore();
    bool ahead = reason == RESTORE_AFTER_GUESS;
    Fleeting fleeting = {};
    if (size >= retro_serialize_size())
        memcpy(&fleeting, state + LASTING_SIZE, sizeof fleeting);
    bool own = fleeting.token == core.token;
    core.frames_since_restore = 0;

    if (!fleeting.token || !(ahead || (own && fleeting.checksum == checksum_of(state))))
        return load_lasting(state, size);
    if (own) {
        core.synth = fleeting.synth;
        core.app->overlays = fleeting.overlays;
    } else {
        storage_stop_writing();
    }
    core.input = fleeting.input;
    core.input.keymap = &core.app->keymap;
    snapshot_restore(core.app, state + LASTING_SIZE + sizeof fleeting, reason);
    return true;
}
