/* A line of play, tried out on the exact rules with every tick paid for. */
#pragma once

#include "games/sentinel/bot/hands.h"

constexpr int MAX_MOVES = 200;

typedef struct {
    uint32_t tick; /* its first command is given once the world's count has reached this */
    Advice advice;
} Move;

typedef struct {
    int count;
    Move moves[MAX_MOVES];
} Plan;

typedef struct {
    World world;
    int thinking;       /* the least ticks from one action to the next */
    uint32_t next_tick; /* the soonest that the next move may begin */
    int actions;        /* the moves, and any U-turns that they took */
    int score, picks;   /* for the solver */
    Plan plan;          /* last, so that a copy can stop at its end */
} Trial;

void trial_copy(Trial *to, const Trial *from);

/* A trial is spoilt if an action is refused, or if on the way the game is lost, a meanie forces a
 * jump, or a meanie's target stops being a robot, where the original is unpredictable. With no aim,
 * it is unchanged. */
typedef enum { TRIED_WELL, TRIED_NO_AIM, TRIED_SPOILT } Tried;

Tried trial_act(Trial *trial, Step step, Action action, Tile tile);
Tried trial_wait(Trial *trial, int ticks);
/* From wherever it has got to: the Sentinel, a robot on the tower, the transfer and the jump. */
Tried trial_finish(Trial *trial);
