/* A level from its parade to its last ingredient, and the cake after every fifth. */
#pragma once

#include "games/cookie/rules/kitchen.h"

typedef enum { PARADE_WAITING, PARADE_STARTING, PARADE_RUNNING } ParadeMode;

constexpr int DRAWER_X = 218;
constexpr int FIRST_DRAWER_Y = 47;
constexpr int DRAWER_SPACING = 24;

void level_begin(Kitchen *kitchen);
/* One update of a WAIT, RUNNER, CHASER or CAKE. */
void interlude_update(const Play *play, Actor *actor);
/* Ends a world pass that counted so many actors: the level may end, or something new come out. */
void level_end_pass(const Play *play, int count);
