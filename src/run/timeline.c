#include "run/timeline.h"

#include <stdlib.h>
#include <string.h>

constexpr int SNAPSHOT_MEMORY = 6 << 20;
constexpr int MOST_SNAPSHOTS = 384;
constexpr int CLOSEST_SNAPSHOTS = 64;
constexpr int KEYFRAME_SECONDS = 5;
constexpr int NOT_DECODED = 0;

static size_t snapshot_size(const Timeline *timeline)
{
    const Game *game = timeline->session->game;
    return game->state->size + game->effects_size;
}

/* An even number. */
static uint32_t snapshot_capacity(const Timeline *timeline)
{
    return (uint32_t)min_int((int)(SNAPSHOT_MEMORY / snapshot_size(timeline) / 2 * 2),
                             MOST_SNAPSHOTS);
}

static uint8_t *snapshot_at(const Timeline *timeline, uint32_t index)
{
    return timeline->snapshots + index * snapshot_size(timeline);
}

static void snapshot_if_due(Timeline *timeline)
{
    const Session *session = timeline->session;
    if (session->ticks != timeline->snapshot_count * timeline->snapshot_spacing)
        return;
    if (timeline->snapshot_count == snapshot_capacity(timeline)) {
        timeline->snapshot_count /= 2;
        timeline->snapshot_spacing *= 2;
        for (uint32_t i = 1; i < timeline->snapshot_count; i++)
            memcpy(snapshot_at(timeline, i), snapshot_at(timeline, 2 * i), snapshot_size(timeline));
    }
    uint8_t *snapshot = snapshot_at(timeline, timeline->snapshot_count++);
    memcpy(snapshot, session->state, session->game->state->size);
    memcpy(snapshot + session->game->state->size, session->effects, session->game->effects_size);
}

static void restore_snapshot(Timeline *timeline, uint32_t index)
{
    Session *session = timeline->session;
    const uint8_t *snapshot = snapshot_at(timeline, index);
    memcpy(session->state, snapshot, session->game->state->size);
    memcpy(session->effects, snapshot + session->game->state->size, session->game->effects_size);
    memset(session->mind, 0, session->game->bot_size);
    session->ticks = index * timeline->snapshot_spacing;
    session->events.count = 0;
}

static void append_present(Timeline *timeline)
{
    Bytes keyframe = {};
    record_save_values(timeline->session->game->state, timeline->session->state, &keyframe);
    replay_append(&timeline->replay, timeline->commands, timeline->unsealed, &keyframe);
    bytes_free(&keyframe);
    timeline->unsealed = 0;
    timeline->dirty = false;
}

bool timeline_start(Timeline *timeline, Session *session, const Setup *setup)
{
    timeline_free(timeline);
    *timeline = (Timeline){session, .snapshot_spacing = CLOSEST_SNAPSHOTS};
    timeline->snapshots = malloc(snapshot_capacity(timeline) * snapshot_size(timeline));
    if (!timeline->snapshots)
        return false;
    session_settle(session);
    session->ticks = 0;
    replay_begin(&timeline->replay, session->game, setup);
    append_present(timeline);
    snapshot_if_due(timeline);
    return true;
}

void timeline_free(Timeline *timeline)
{
    replay_free(&timeline->replay);
    free(timeline->snapshots);
    *timeline = (Timeline){};
}

uint32_t timeline_length(const Timeline *timeline)
{
    return replay_length(&timeline->replay) + (uint32_t)timeline->unsealed;
}

static void forget_snapshots_after(Timeline *timeline, uint32_t tick)
{
    if (timeline->snapshot_count > tick / timeline->snapshot_spacing)
        timeline->snapshot_count = tick / timeline->snapshot_spacing + 1;
}

static void forget_future(Timeline *timeline)
{
    uint32_t now = timeline->session->ticks;
    timeline->decoded = NOT_DECODED;
    if (now >= timeline_length(timeline))
        return;
    replay_cut(&timeline->replay, now);
    forget_snapshots_after(timeline, now);
    timeline->dirty = true;
}

void timeline_record(Timeline *timeline, Command command)
{
    forget_future(timeline);
    if (timeline->unsealed >=
        min_int(KEYFRAME_SECONDS * timeline->session->game->tick_rate, LONGEST_STRETCH))
        append_present(timeline);
    snapshot_if_due(timeline);
    timeline->commands[timeline->unsealed++] = command;
    timeline->dirty = true;
    session_tick(timeline->session, command);
}

void timeline_note_aid(Timeline *timeline, Aid aid)
{
    timeline->dirty |= !(timeline->replay.aids & aid);
    timeline->replay.aids |= aid;
}

void timeline_seal(Timeline *timeline)
{
    forget_future(timeline);
    if (timeline->dirty)
        append_present(timeline);
}

/* The usual case, that the keyframe is just what the rules have made, needs no decoding. */
static bool meet_keyframe(Timeline *timeline, const Replay *source, const Stretch *stretch,
                          void *spare)
{
    Session *session = timeline->session;
    const Schema *schema = session->game->state;
    Bytes made = {};
    record_save_values(schema, session->state, &made);
    bool same = made.size == stretch->stop - stretch->keyframe && made.data &&
                memcmp(made.data, source->log.data + stretch->keyframe, made.size) == 0,
         sound = same || replay_keyframe(source, stretch, spare),
         departs = !same && sound && fields_hash(schema, spare) != session_hash(session);
    if (departs) {
        memcpy(session->state, spare, schema->size);
        session_settle(session);
        append_present(timeline);
        replay_stretch(&timeline->replay, replay_count(&timeline->replay) - 1)->departs = true;
        if (timeline->departures++ == 0)
            timeline->first_departure = stretch->end;
    } else if (sound) {
        replay_append(&timeline->replay, timeline->commands, timeline->unsealed, &made);
        timeline->unsealed = 0;
        timeline->dirty = false;
    }
    bytes_free(&made);
    return sound;
}

static bool load_stretch(Timeline *timeline, const Replay *source, const Stretch *stretch,
                         uint32_t until, void *spare)
{
    Command commands[LONGEST_STRETCH];
    if (!replay_commands(source, stretch, commands))
        return false;
    for (uint32_t tick = stretch->first; tick < stretch->end && tick < until; tick++)
        timeline_record(timeline, commands[tick - stretch->first]);
    return stretch->cut || stretch->end > until || timeline->unsealed == 0 ||
           meet_keyframe(timeline, source, stretch, spare);
}

bool timeline_load(Timeline *timeline, Session *session, Replay *source, uint32_t until)
{
    void *spare = malloc(source->game->state->size);
    const Stretch *stretch = replay_stretch(source, 0), *end = stretch + replay_count(source);
    bool sound = spare && replay_keyframe(source, stretch, spare), started = false;
    if (sound) {
        memcpy(session->state, spare, source->game->state->size);
        started = timeline_start(timeline, session, &source->setup);
        timeline_note_aid(timeline, source->aids);
    }
    while (started && sound && ++stretch < end && stretch->first <= until)
        sound = load_stretch(timeline, source, stretch, until, spare);
    if (!sound)
        replay_condemn(source, stretch);
    free(spare);
    return started;
}

bool timeline_advance(Timeline *timeline)
{
    Session *session = timeline->session;
    const Replay *replay = &timeline->replay;
    if (session->ticks >= replay_length(replay))
        return false;
    const Stretch *stretch = replay_stretch(replay, timeline->decoded);
    if (session->ticks < stretch->first || session->ticks >= stretch->end) {
        timeline->decoded = replay_find(replay, session->ticks);
        stretch = replay_stretch(replay, timeline->decoded);
        replay_commands(replay, stretch, timeline->commands);
    }
    session_tick(session, timeline->commands[session->ticks - stretch->first]);
    if (session->ticks == stretch->end && stretch->departs && !stretch->cut) {
        replay_keyframe(replay, stretch, session->state);
        session_settle(session);
    }
    return true;
}

void timeline_seek(Timeline *timeline, int64_t tick)
{
    if (timeline->unsealed > 0)
        append_present(timeline);
    uint32_t length = timeline_length(timeline), now = timeline->session->ticks,
             goal = tick < 0        ? 0
                    : tick < length ? (uint32_t)tick
                                    : length,
             nearest = goal / timeline->snapshot_spacing;
    nearest = nearest < timeline->snapshot_count ? nearest : timeline->snapshot_count - 1;
    if (goal < now || now < nearest * timeline->snapshot_spacing)
        restore_snapshot(timeline, nearest);
    while (timeline->session->ticks < goal && timeline_advance(timeline))
        continue;
}

void timeline_retract(Timeline *timeline, uint32_t tick)
{
    uint32_t sealed = replay_length(&timeline->replay);
    if (tick < sealed) {
        timeline_seek(timeline, tick);
        return;
    }
    timeline->unsealed = (int)(tick - sealed);
    timeline->session->ticks = tick;
    forget_snapshots_after(timeline, tick);
}

bool timeline_undo(Timeline *timeline)
{
    const Session *session = timeline->session;
    int64_t now = session->ticks, acted = -1;
    for (int64_t end = now, start; end > 0 && acted < 0; end = start) {
        start = (end - 1) / timeline->snapshot_spacing * timeline->snapshot_spacing;
        timeline_seek(timeline, start);
        while (session->ticks < end && timeline_advance(timeline))
            acted = session->game->acted(&session->events) ? session->ticks - 1 : acted;
    }
    timeline_seek(timeline, acted < 0 ? now : acted);
    return acted >= 0;
}

bool replay_glimpse(Replay *replay, Session *session, uint32_t tick)
{
    uint32_t lead = 2 * (uint32_t)replay->game->tick_rate;
    const Stretch *stretch = replay_stretch(replay, 0), *last = stretch + replay_count(replay) - 1;
    for (const Stretch *later = stretch; later < last && later->end + lead <= tick; later++)
        stretch = later->cut ? stretch : later;
    bool sound = replay_keyframe(replay, stretch, session->state);
    if (sound)
        session_settle(session);
    session->ticks = stretch->end;
    while (sound && stretch < last && session->ticks < tick) {
        Command commands[LONGEST_STRETCH];
        sound = replay_commands(replay, ++stretch, commands);
        while (sound && session->ticks < stretch->end && session->ticks < tick)
            session_tick(session, commands[session->ticks - stretch->first]);
    }
    if (!sound)
        replay_condemn(replay, stretch);
    return sound;
}
