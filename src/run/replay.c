#include "run/replay.h"

#include "base/hash.h"

#include <string.h>

static const char kind[] = "replay";

constexpr int VERSION = 1;
constexpr int COMMAND_VALUES = 1 + COMMAND_ARGUMENTS;
constexpr int REPEATED = 1 << COMMAND_VALUES;

/* A chunk's checksum is of every byte before it in the file, so chunks cannot be moved or lost. */
static uint64_t append_chunk(Bytes *out, uint64_t sum, const Bytes *body)
{
    size_t start = out->size;
    bytes_append_varint(out, body->size);
    bytes_append(out, body->data, body->size);
    out->failed |= body->failed;
    if (out->failed)
        return sum;
    uint8_t checksum[CHECKSUM_SIZE];
    sum = hash_bytes(sum, out->data + start, out->size - start);
    record_checksum(sum, checksum);
    bytes_append(out, checksum, sizeof checksum);
    return hash_bytes(sum, checksum, sizeof checksum);
}

void replay_begin(Replay *replay, const Game *game, const Setup *setup)
{
    replay_free(replay);
    replay->game = game;
    replay->setup = *setup;
    Bytes head = {};
    record_save_kind(kind, VERSION, &replay->log);
    bytes_append_name(&head, game->id);
    bytes_append_varint(&head, game->state->version);
    bytes_append_varint(&head, setup->seed);
    bytes_append_varint(&head, setup->id);
    for (int i = 0; i < SETUP_VALUES; i++)
        bytes_append_signed(&head, setup->values[i]);
    record_save_layout(game->state, &head);
    replay->sum = append_chunk(&replay->log,
                               hash_bytes(HASH_START, replay->log.data, replay->log.size), &head);
    bytes_free(&head);
}

static int value_of(const Command *command, int place)
{
    return place == 0 ? command->verb : command->arguments[place - 1];
}

static unsigned differences(const Command *a, const Command *b)
{
    unsigned changed = 0;
    for (int place = 0; place < COMMAND_VALUES; place++)
        changed |= (unsigned)(value_of(a, place) != value_of(b, place)) << place;
    return changed;
}

/* A byte says which values changed, and whether a count of repeats follows the changes. */
static void encode_commands(const Command *commands, int count, Bytes *out)
{
    Command last = {};
    for (int start = 0, end = 0; start < count; last = commands[start], start = end) {
        while (end < count && !differences(&commands[start], &commands[end]))
            end++;
        uint8_t flags =
            (uint8_t)(differences(&last, &commands[start]) | (end - start > 1 ? REPEATED : 0));
        bytes_append(out, &flags, 1);
        for (int place = 0; place < COMMAND_VALUES; place++)
            if (flags >> place & 1)
                bytes_append_signed(out,
                                    value_of(&commands[start], place) - value_of(&last, place));
        if (flags & REPEATED)
            bytes_append_varint(out, (uint64_t)(end - start));
    }
}

static Reader part_of(const Replay *replay, uint32_t from, uint32_t to)
{
    return (Reader){replay->log.data + from, to - from};
}

bool replay_commands(const Replay *replay, const Stretch *stretch,
                     Command commands[LONGEST_STRETCH])
{
    Reader reader = part_of(replay, stretch->commands, stretch->keyframe);
    Command command = {};
    for (uint32_t done = 0, count = stretch->end - stretch->first; done < count;) {
        const uint8_t *flags = reader_take(&reader, 1);
        if (!flags)
            return false;
        if (*flags & 1)
            command.verb = (uint8_t)(command.verb + (uint64_t)reader_signed(&reader));
        for (int i = 0; i < COMMAND_ARGUMENTS; i++)
            if (*flags >> (1 + i) & 1)
                command.arguments[i] = (int16_t)wrap_signed(
                    command.arguments[i] + (uint16_t)reader_signed(&reader), 1 << 16);
        for (uint64_t run = *flags & REPEATED ? reader_varint(&reader) : 1; run > 0 && done < count;
             run--)
            commands[done++] = command;
    }
    return !reader.failed;
}

bool replay_keyframe(const Replay *replay, const Stretch *stretch, void *state)
{
    return record_load_values(replay->game->state, &replay->layout, state,
                              part_of(replay, stretch->keyframe, stretch->stop));
}

uint32_t replay_length(const Replay *replay)
{
    return replay_count(replay) ? replay_stretch(replay, replay_count(replay) - 1)->end : 0;
}

int replay_find(const Replay *replay, uint32_t tick)
{
    int low = 0;
    for (int high = replay_count(replay) - 1; low < high;) {
        int middle = (low + high) / 2;
        if (replay_stretch(replay, middle)->end > tick)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

void replay_cut(Replay *replay, uint32_t tick)
{
    if (tick >= replay_length(replay))
        return;
    int index = replay_find(replay, tick);
    Stretch *last = replay_stretch(replay, index);
    last->end = tick;
    last->cut = true;
    replay->stretches.size = sizeof *last * (size_t)(last->first < tick ? index + 1 : index);
}

/* False if it does not follow on from those before it. */
static bool index_stretch(Replay *replay, Reader body)
{
    uint64_t first = reader_varint(&body), count = reader_varint(&body),
             aids = reader_varint(&body);
    const uint8_t *commands = reader_take(&body, reader_varint(&body));
    if (!commands || first > replay_length(replay) || aids > ALL_AIDS ||
        count > (replay_count(replay) ? LONGEST_STRETCH : 0) ||
        first + count > (uint64_t)LONGEST_REPLAY_SECONDS * (uint64_t)replay->game->tick_rate)
        return false;
    replay_cut(replay, (uint32_t)first);
    uint32_t keyframe = (uint32_t)(body.at - replay->log.data);
    Stretch stretch = {(uint32_t)first, (uint32_t)(first + count),
                       (uint32_t)(commands - replay->log.data), keyframe,
                       keyframe + (uint32_t)body.left};
    bytes_append(&replay->stretches, &stretch, sizeof stretch);
    replay->aids |= (unsigned)aids;
    return !replay->stretches.failed;
}

void replay_append(Replay *replay, const Command *commands, int count, const Bytes *keyframe)
{
    Bytes body = {}, encoded = {};
    encode_commands(commands, count, &encoded);
    bytes_append_varint(&body, replay_length(replay));
    bytes_append_varint(&body, (uint64_t)count);
    bytes_append_varint(&body, replay->aids);
    bytes_append_varint(&body, encoded.size);
    bytes_append(&body, encoded.data, encoded.size);
    bytes_append(&body, keyframe->data, keyframe->size);
    body.failed |= encoded.failed || keyframe->failed;
    replay->sum = append_chunk(&replay->log, replay->sum, &body);
    if (!replay->log.failed)
        replay->log.failed = !index_stretch(
            replay,
            (Reader){replay->log.data + replay->log.size - CHECKSUM_SIZE - body.size, body.size});
    bytes_free(&encoded);
    bytes_free(&body);
}

void replay_copy_log(const Replay *replay, size_t from, bool ended, Bytes *out)
{
    out->failed |= replay->log.failed;
    if (out->failed)
        return;
    bytes_append(out, replay->log.data + from, replay->log.size - from);
    if (ended)
        append_chunk(out, replay->sum, &(Bytes){});
}

void replay_free(Replay *replay)
{
    bytes_free(&replay->log);
    bytes_free(&replay->stretches);
    *replay = (Replay){};
}

static bool fail(Replay *replay, Soundness soundness, Line fault)
{
    replay->soundness = soundness;
    replay->fault = fault;
    return false;
}

static bool fail_as_newer(Replay *replay)
{
    return fail(replay, REPLAY_NEWER, line_of("it is from a newer Triptych"));
}

static bool fail_after(Replay *replay, Soundness soundness, const char *what, uint32_t tick)
{
    return fail(replay, soundness,
                tick > 0
                    ? line_of("it is %s after %s", what, duration_text(replay->game, tick).text)
                    : line_of("it is %s", what));
}

void replay_condemn(Replay *replay, const Stretch *stretch)
{
    fail_after(replay, REPLAY_DAMAGED, "damaged", stretch->first);
}

static bool take_chunk(Replay *replay, Reader *file, Reader *body)
{
    const uint8_t *start = file->at;
    bool nothing_left = file->left == 0;
    uint64_t size = reader_varint(file);
    *body = (Reader){reader_take(file, size), (size_t)size};
    const uint8_t *found = reader_take(file, CHECKSUM_SIZE);
    if (!found)
        return fail_after(replay, nothing_left ? REPLAY_UNENDED : REPLAY_DAMAGED, "cut short",
                          replay_length(replay));
    uint8_t checksum[CHECKSUM_SIZE];
    replay->sum = hash_bytes(replay->sum, start, (size_t)(found - start));
    record_checksum(replay->sum, checksum);
    replay->sum = hash_bytes(replay->sum, found, CHECKSUM_SIZE);
    return memcmp(checksum, found, CHECKSUM_SIZE) == 0 ||
           fail_after(replay, REPLAY_DAMAGED, "damaged", replay_length(replay));
}

static bool parse_head(Replay *replay, Reader head)
{
    for (int game = 0; game < game_count && !replay->game; game++)
        replay->game = reader_take_name(&head, games[game]->id) ? games[game] : nullptr;
    if (!replay->game || reader_varint(&head) > replay->game->state->version)
        return fail_as_newer(replay);
    replay->setup.seed = (uint32_t)reader_varint(&head);
    replay->setup.id = (uint32_t)reader_varint(&head);
    for (int i = 0; i < SETUP_VALUES; i++) {
        int64_t value = reader_signed(&head);
        head.failed |= value < SETUP_UNSET || value > replay->game->setup_options[i].max;
        replay->setup.values[i] = (int32_t)value;
    }
    replay->layout = record_load_layout(replay->game->state, &head);
    /* Fields that are left over are ones that a later version added. */
    return head.failed ? fail_after(replay, REPLAY_DAMAGED, "damaged", 0)
                       : head.left == 0 || fail_as_newer(replay);
}

bool replay_parse(Replay *replay, Bytes *contents)
{
    *replay = (Replay){.log = *contents};
    *contents = (Bytes){};
    Reader file = {replay->log.data, replay->log.size}, body;
    RecordResult result = record_load_kind(kind, VERSION, &file);
    if (result == RECORD_DAMAGED)
        return fail(replay, REPLAY_DAMAGED, line_of("it is not a Triptych replay"));
    replay->sum = hash_bytes(HASH_START, replay->log.data, replay->log.size - file.left);
    if (!take_chunk(replay, &file, &body) ||
        !(result == RECORD_NEWER ? fail_as_newer(replay) : parse_head(replay, body)))
        return false;
    while (take_chunk(replay, &file, &body)) {
        if (body.left == 0 && file.left == 0 && replay_count(replay) > 0)
            break;
        if (!index_stretch(replay, body)) {
            fail_after(replay, REPLAY_DAMAGED, "damaged", replay_length(replay));
            break;
        }
    }
    return replay_count(replay) > 0;
}

bool replay_read(Replay *replay, const Host *host, StoredFile file)
{
    Bytes contents = {};
    Line why;
    if (host->read(file, &contents, &why) == READ_OK)
        return replay_parse(replay, &contents);
    bytes_free(&contents);
    *replay = (Replay){};
    return fail(replay, REPLAY_DAMAGED, line_of("it cannot be read (%s)", why.text));
}

Line aids_text(unsigned aids)
{
    static const char *const names[] = {
        "rewind", "slowed or frozen time", "a saved game", "taking over", "hints", "the X-ray"};
    Line text = {};
    for (int i = 0; i < COUNT_OF(names); i++)
        if (aids >> i & 1)
            text = line_of("%s%s%s", text.text, *text.text ? ", " : "", names[i]);
    return text;
}

Line duration_text(const Game *game, uint32_t ticks)
{
    uint32_t seconds = ticks / (uint32_t)game->tick_rate;
    return seconds < 3600
               ? line_of("%u:%02u", seconds / 60, seconds % 60)
               : line_of("%u:%02u:%02u", seconds / 3600, seconds / 60 % 60, seconds % 60);
}
