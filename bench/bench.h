/* Benchmarks. docs/performance.md gives each one's method and its latest figure. */
#pragma once

#include "games/game.h"

typedef struct {
    const char *name, *unit;
    double target; /* at least this for a rate, at most for a time */
    /* Negative if it could not be measured. */
    double (*measure)(int game);
} Benchmark;

/* A game's own benchmarks, ending with an empty entry, and the games that its frames are timed on.
 */
typedef struct {
    const char *game;
    const Benchmark *benchmarks;
    Setup (*setup)(int index);
} Suite;

extern const Suite sentinel_suite, elite_suite, cookie_suite;

double bench_seconds(void);
/* Calls `work` again and again for about a second, and returns the units of work that it
 * reports, per second. */
double bench_rate(int (*work)(void *context), void *context);

/* For any game, in milliseconds. */
double bench_frames(int game, Setup (*setup)(int index), int width, int height);
double bench_startup(int game);
double bench_seek_in_an_hour(int game);
double bench_seek_in_ten_hours(int game);
double bench_open_ten_hours(int game);
