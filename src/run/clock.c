#include "run/clock.h"

enum { BILLION = 1000000000, LONGEST_FRAME = BILLION / 4 };

int clock_advance(Clock *clock, int64_t nanoseconds, int tick_rate)
{
    clock->owed += (nanoseconds < LONGEST_FRAME ? nanoseconds : LONGEST_FRAME) * tick_rate;
    int ticks = (int)(clock->owed / BILLION);
    clock->owed %= BILLION;
    return ticks;
}

float clock_blend(const Clock *clock)
{
    return (float)clock->owed / (float)BILLION;
}
