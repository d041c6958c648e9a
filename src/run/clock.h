/* Turns the time between frames into whole ticks. */
#pragma once

#include <stdint.h>

/* Starts as all zeros. */
typedef struct {
    int64_t owed; /* in billionths of a tick */
} Clock;

/* The ticks now due. After a stall the game waits for the player rather than catch up. */
int clock_advance(Clock *clock, int64_t nanoseconds, int tick_rate);
/* How far time has gone towards the next tick, from 0 to 1. */
float clock_blend(const Clock *clock);
