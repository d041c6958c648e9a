/* One tick of flight, and the schedule of jobs that the counter spreads over the ticks. */
#pragma once

#include "games/elite/rules/helm.h"

/* The player's hands on the controls, for one tick. */
typedef struct {
    unsigned held;
    bool analogue; /* the two sticks are set outright */
    int roll, pitch;
} Hands;

typedef struct {
    bool recharge, altitude, autopilot_message, heat, encounters;
} Jobs;

/* Outside witchspace. The station check keeps its own time. */
Jobs flight_jobs(int counter);

static inline bool flight_tidies(int counter, int slot)
{
    return counter % 16 == slot;
}

static inline bool flight_decides(int counter, int slot)
{
    return counter % 8 == slot % 8;
}

/* Docking, the pod and death end it at once. */
void flight_tick(const Tick *tick, Hands hands);
