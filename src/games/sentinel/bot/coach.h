/* A sensible next step from any position, by rules of thumb and with no search ahead.
 * It guides newcomers through the first landscape. */
#pragma once

#include "games/sentinel/bot/advice.h"

/* Where it means to build. Starts as all zeros. */
typedef struct {
    bool building;
    Tile site;
    int platform; /* the height from which the robot should stand */
} Coach;

Advice coach_advise(Coach *coach, const World *world);
