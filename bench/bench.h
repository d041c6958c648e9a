/* Benchmarks. docs/performance.md gives each one's method and its latest figure. */
#pragma once

#include "games/game.h"

typedef struct {
    const char *name, *unit;
    double target; /* at least this for a rate, at most for a time */
    /* Negative if it could not be measured. */
    double (*measure)(int game);
} Benchmark;

constexpr int MAX_SAMPLES = 256;

/* Stretches of play to time ticks on. Each has its first state, and a command for every tick. */
typedef struct {
    Bytes states, commands;
    int lengths[MAX_SAMPLES];
    int count;
} Samples;

void samples_add(Samples *samples, const void *state, size_t size, const Command *commands,
                 int length);

/* A game's own benchmarks, ending with an empty entry, and the games that its frames are timed on.
 */
typedef struct {
    const char *game;
    const Benchmark *benchmarks;
    Setup (*setup)(int index);
    void (*gather)(Samples *samples);
} Suite;

extern const Suite sentinel_suite, elite_suite, cookie_suite;

double bench_seconds(void);
/* Calls `work` again and again for about a second, and returns the units of work that it
 * reports, per second. */
double bench_rate(int (*work)(void *context), void *context);

const Suite *bench_suite(int game);

/* For any game: its samples' ticks a second, in the rules and through the library. */
double bench_ticks(int game);
double bench_library_ticks(int game);

/* For any game, in milliseconds. */
double bench_frames(int game, int width, int height);
double bench_startup(int game);
double bench_seek_in_an_hour(int game);
double bench_seek_in_ten_hours(int game);
double bench_open_ten_hours(int game);

/* Nothing but a seed. */
Setup bench_seeded(int index);
