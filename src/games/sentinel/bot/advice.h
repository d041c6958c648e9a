/* One action, with where it is aimed and why it is taken. */
#pragma once

#include "games/sentinel/rules/actions.h"

constexpr int ROBOT_COST = 3;
constexpr int BOULDER_COST = 2;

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
    STEP_WAKE, /* so that the enemies start to turn */
} Step;

typedef struct {
    Step step;
    Action action;
    Tile tile; /* with the aim, if the action needs the sights */
    Aim aim;
} Advice;
