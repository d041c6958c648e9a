#include "run/clock.h"

int clock_advance(Clock *clock, int64_t nanoseconds, int tick_rate)
{
    clock->owed += nanoseconds * tick_rate;
    int ticks = (int)(clock->owed / BILLION);
    clock->owed %= BILLION;
    return ticks;
}

float clock_blend(const Clock *clock)
{
    return (float)clock->owed / (float)BILLION;
}
