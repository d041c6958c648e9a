/* A session and its whole past, in which it can move to any tick.
 *
 * Files hold no effects. Loading plays a replay through once, which rebuilds them and leaves
 * snapshots along the way; a seek plays on from the nearest. So every tick looks as it first did.
 */
#pragma once

#include "run/replay.h"
#include "run/session.h"

/* Starts as all zeros. */
typedef struct {
    Session *session;
    Replay replay;
    /* Those given since the last chunk; or, while looking back, those of the stretch `decoded`. */
    Command commands[LONGEST_STRETCH];
    int unsealed, decoded;
    bool dirty; /* the last chunk does not describe the present */

    uint8_t *snapshots; /* a fixed amount of memory, thinned when it is full */
    uint32_t snapshot_count, snapshot_spacing;
    int departures;
    uint32_t first_departure;
} Timeline;

/* Begins recording from the session's present state, as tick 0. False without the memory. */
bool timeline_start(Timeline *timeline, Session *session, const Setup *setup);
/* Plays the source up to a tick, or its end, and records that afresh. Where today's rules depart
 * from a keyframe, the keyframe wins. It stops at nonsense, and condemns the source.
 * False if there was nothing to load. */
bool timeline_load(Timeline *timeline, Session *session, Replay *source, uint32_t until);
void timeline_free(Timeline *timeline);

/* Runs a tick. Any future that the timeline had is forgotten. */
void timeline_record(Timeline *timeline, Command command);
void timeline_note_aid(Timeline *timeline, Aid aid);
/* Makes the present the end, and brings the replay up to it. */
void timeline_seal(Timeline *timeline);

uint32_t timeline_length(const Timeline *timeline);
/* Runs the next recorded tick. False at the end. */
bool timeline_advance(Timeline *timeline);
void timeline_seek(Timeline *timeline, int64_t tick);
/* Sets the count of ticks to one within the timeline, as if the later had never run. The caller
 * then puts back the state and the effects. */
void timeline_retract(Timeline *timeline, uint32_t tick);
/* Goes back to just before the player's last action. False if there has been none. */
bool timeline_undo(Timeline *timeline);

/* Shows a tick of a replay, from the few seconds before it alone. False if they hold nonsense. */
bool replay_glimpse(Replay *replay, Session *session, uint32_t tick);
