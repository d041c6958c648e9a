/* What the game says to the player. */
#pragma once

#include "base/text.h"
#include "games/sentinel/bot/advice.h"

/* Why the action just taken along the world's aim was refused. */
Line words_for_refusal(const World *world, Action action, Refusal refusal);
/* What must be done next to win, in a few words. */
Line words_for_goal(const World *world);
/* Why a lost game was lost. */
Line words_for_defeat(const World *world);

typedef struct {
    const char *title, *reason;
} Lesson;

Lesson words_for_advice(const World *world, Advice advice);
