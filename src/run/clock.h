/* Turns the time between frames into whole ticks. */
#pragma once

#include <math.h>
#include <stdint.h>

constexpr int BILLION = 1000000000;

/* Starts as all zeros. */
typedef struct {
    int64_t owed; /* in billionths of a tick */
} Clock;

/* After a stall the game waits for the player rather than catch up. */
static inline int64_t clock_scale(int64_t nanoseconds, float speed)
{
    return llrint((double)(nanoseconds < BILLION / 4 ? nanoseconds : BILLION / 4) * (double)speed);
}

/* The ticks now due. */
int clock_advance(Clock *clock, int64_t nanoseconds, int tick_rate);
/* How far time has gone towards the next tick, from 0 to 1. */
float clock_blend(const Clock *clock);
