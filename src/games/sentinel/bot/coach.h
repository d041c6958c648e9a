/* A sensible next step from any position, by rules of thumb and with no search ahead.
 * It guides newcomers through the first landscape. */
#pragma once

#include "games/sentinel/rules/actions.h"

typedef enum {
    STEP_STUCK,
    STEP_GATHER,
    STEP_RECLAIM,
    STEP_STRIKE, /* a sentry or a meanie */
    STEP_BOULDER,
    STEP_ROBOT,
    STEP_TRANSFER,
    STEP_JUMP,
    STEP_SENTINEL,
    STEP_CLAIM_TOWER,
    STEP_ENTER_TOWER,
    STEP_WIN,
} Step;

typedef struct {
    Step step;
    Action action;
    Tile tile; /* with the aim, if the action needs the sights */
    Aim aim;
} Advice;

/* Where it means to build. Starts as all zeros. */
typedef struct {
    bool building;
    Tile site;
    int platform; /* the height from which the robot should stand */
} Coach;

Advice coach_advise(Coach *coach, const World *world);
