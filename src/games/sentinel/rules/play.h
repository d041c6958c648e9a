/* A game from its start, tick by tick. */
#pragma once

#include "games/sentinel/rules/keys.h"

constexpr int SENTINEL_TICK_RATE = 50;
constexpr int VERB_KEYS = ACTION_COUNT;

/* The places of a Setup's values. */
enum { SETUP_LANDSCAPE, SETUP_PACE };

/* The free pace's command. The rules ignore the gaze: it is there for whoever watches. */
Command command_aimed(Action action, Aim aim, Direction gaze);
Direction command_gaze(Command command);
/* The original pace's command. */
Command command_keys(unsigned keys);

void play_start(World *world, int landscape, Pace pace);
/* Whether the next tick will read its command. */
bool play_is_ready(const World *world);
/* Appends to the events. A command that is not valid at the game's pace counts as none. */
void play_tick(World *world, Command command, Events *events);
