/* The solver at the player's elbow: hints, playing on, and the way back to a winnable moment. */
#pragma once

#include "games/game.h"
#include "games/sentinel/bot/adviser.h"
#include "games/sentinel/bot/pilot.h"
#include "games/sentinel/view/scene.h"

/* One key goes through these in turn. */
typedef enum { HELP_NONE, HELP_HINTS, HELP_SHOWING, HELP_KINDS } Help;

typedef struct {
    Help help;
    bool retreating;    /* it undoes one action after another, until a win is known */
    uint32_t undone_at; /* the tick from which it last asked for an undo */
    Adviser adviser;
    Pilot pilot;
} Helper;

void helper_begin(Helper *helper);
/* After the game has jumped to another tick. */
void helper_rejoin(Helper *helper);
/* Each frame, before the player's own controls are read. */
void helper_steer(Helper *helper, Stage *stage, Gaze gaze);
/* Whether it has looked, and knows no win. */
bool helper_despairs(const Helper *helper);
