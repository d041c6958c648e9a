/* The game in progress: its clock, the player's power over time, and its recording. */
#pragma once

#include "run/clock.h"
#include "run/timeline.h"
#include "shell/recorder.h"

typedef struct App App;

typedef enum { RATE_FROZEN, RATE_QUARTER, RATE_HALF, RATE_NORMAL, RATE_DOUBLE, RATE_FASTEST } Rate;

extern const Option rate_option;

typedef struct {
    bool active;
    bool adopted;
    uint32_t earlier_ticks; /* of the game, before its timeline began */
    Timeline timeline;
    Recorder recorders[2]; /* among the recent replays, and wherever the command line said */
    float unstored_seconds;

    Clock clock;
    int rate;
    bool rewinding;
    float rewound_seconds;
    double position; /* in ticks, while rewinding */
} Playthrough;

/* Each of these first ends any game in progress, and leaves the app in the new one's game. */
void play_new(App *app, Setup setup);
/* As a new game with that aid, at the replay's tick `until`, and paused. */
bool play_branch(App *app, Replay *replay, uint32_t until, Aid aid);
/* The same game goes on, with no aid, and its new recording replaces the old. */
void play_continue(App *app, const Item *item);
/* From a game's own menu: continues the game with that id, if it was left under way. */
bool play_resume(App *app, uint32_t id);
/* Ends the recording. An unfinished game can be continued from it. */
void play_end(App *app);

/* With none in progress, records from the state that the app's game now has, that far into it. */
void play_adopt(App *app, uint32_t ticks);
/* Both are 0 with no game in progress. */
uint32_t play_ticks(const Playthrough *play);
uint64_t play_hash(const Playthrough *play);

/* One frame of the app's game, in progress or not. */
void play_run(App *app, int64_t nanoseconds);
/* Brings the recording up to date: every half minute, or now if that is urgent. */
void play_store(App *app, bool urgent);
void play_save(App *app);
