/* Plays the solver's plans through a person's commands, at either pace. */
#pragma once

#include "games/sentinel/bot/solver.h"

/* Starts as all zeros. */
typedef struct {
    int next; /* move */
    bool placed;
    uint8_t robot; /* the slot from which it last looked */
    Direction gaze;
} Follower;

/* The world must have come by this plan from the one that it was made for. At the free pace the
 * view turns while the last action takes its time, for whoever watches. */
Command follower_command(Follower *follower, const Plan *plan, const World *world);

/* Starts as all zeros. */
typedef struct {
    Follower follower;
    int lead;     /* the ticks that it has given itself to think; 0 before it has begun */
    uint32_t due; /* the tick at which they run out */
    Plan opening; /* what it tries first */
    Solver solver;
} Pilot;

/* From any position. It plans for a little way ahead, and thinks in slices until then. */
Command pilot_command(Pilot *pilot, const World *world);
/* Makes it begin afresh, looking in that direction. */
void pilot_reset(Pilot *pilot, const World *world, Direction gaze);
/* After that: it keeps to this plan as far as the next body, if it soon finds a win from there. */
void pilot_open_with(Pilot *pilot, const Plan *plan);
