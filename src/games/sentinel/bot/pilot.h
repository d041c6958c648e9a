/* Plays the coach's advice at the free pace, turning the view as fast as a practised person. */
#pragma once

#include "games/sentinel/bot/coach.h"
#include "games/sentinel/rules/play.h"

/* Starts as all zeros. */
typedef struct {
    Coach coach;
    Advice advice;
    bool advised, placed;
    uint8_t robot; /* the slot from which it last looked */
    Direction gaze;
} Pilot;

Command pilot_command(Pilot *pilot, const World *world);
