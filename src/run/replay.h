/* A replay as it is stored: a log of checksummed chunks that only ever grows. Each holds a few
 * seconds of commands and the state that they led to. See docs/formats.md. */
#pragma once

#include "base/record.h"
#include "games/game.h"

constexpr int LONGEST_STRETCH = 512;
constexpr int LONGEST_REPLAY_SECONDS = 24 * 3600;
constexpr int LARGEST_REPLAY = 64 << 20;

typedef enum {
    AID_REWIND = 1,
    AID_SLOW = 2,
    AID_SAVE = 4,
    AID_TAKE_OVER = 8,
    AID_HINTS = 16,
    AID_XRAY = 32,
    ALL_AIDS = 255
} Aid;

/* The ticks of one chunk, and where its parts lie in the log. */
typedef struct {
    uint32_t first, end;
    uint32_t commands, keyframe, stop;
    bool cut;     /* a rewind took the last ticks, so the keyframe is of a future that never was */
    bool departs; /* today's rules do not lead to the keyframe */
} Stretch;

typedef enum {
    REPLAY_WHOLE,
    REPLAY_UNENDED, /* still being recorded, or cut off between two chunks */
    REPLAY_DAMAGED,
    REPLAY_NEWER,
} Soundness;

/* Starts as all zeros. */
typedef struct {
    const Game *game;
    Setup setup;
    unsigned aids;
    Layout layout;
    Bytes log;
    uint64_t sum;    /* of the log */
    Bytes stretches; /* those that no rewind has undone; the first has no ticks */
    Soundness soundness;
    Line fault;
} Replay;

void replay_begin(Replay *replay, const Game *game, const Setup *setup);
/* The keyframe is the state after the commands, from record_save_values. */
void replay_append(Replay *replay, const Command *commands, int count, const Bytes *keyframe);
/* Forgets whatever came after that tick. */
void replay_cut(Replay *replay, uint32_t tick);
/* Copies the log from an offset on, and may add the chunk that says that the file is complete. */
void replay_copy_log(const Replay *replay, size_t from, bool ended, Bytes *out);
void replay_free(Replay *replay);

/* Takes over the contents, and uses them up to the first fault. False if that leaves nothing.
 * The replay is to be freed either way. */
bool replay_parse(Replay *replay, Bytes *contents);
/* Reads and parses a file. */
bool replay_read(Replay *replay, const Host *host, StoredFile file);
/* Notes that a stretch, though its checksum is right, holds nonsense. */
void replay_condemn(Replay *replay, const Stretch *stretch);

static inline int replay_count(const Replay *replay)
{
    return (int)(replay->stretches.size / sizeof(Stretch));
}

static inline Stretch *replay_stretch(const Replay *replay, int index)
{
    return (Stretch *)(void *)replay->stretches.data + index;
}

uint32_t replay_length(const Replay *replay);
/* The stretch that holds the command given at a tick, which is less than the length. */
int replay_find(const Replay *replay, uint32_t tick);
bool replay_commands(const Replay *replay, const Stretch *stretch,
                     Command commands[LONGEST_STRETCH]);
/* Checks every field. On failure the state is fit for nothing. */
bool replay_keyframe(const Replay *replay, const Stretch *stretch, void *state);

/* Such as "rewind, hints". */
Line aids_text(unsigned aids);
/* As m:ss or h:mm:ss. */
Line duration_text(const Game *game, uint32_t ticks);
