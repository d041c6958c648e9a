/* Carrying out a piece of advice through a person's commands, at either pace. */
#pragma once

#include "games/sentinel/bot/advice.h"
#include "games/sentinel/rules/play.h"

/* The next tick's command, for a world that is ready. True if it is the one that acts. */
bool hands_command(const World *world, const Advice *advice, Direction gaze, Command *command);
/* About how many ticks it takes to bring the sights to an aim. */
int hands_ticks(const World *world, Aim aim);
/* Of the views that hold an aim's direction, the one soonest reached. */
Aim hands_quickest(const World *world, Aim aim);
