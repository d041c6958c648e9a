/* Getting about: launching, docking, the pod, hyperspace and the in-system jump. */
#pragma once

#include "games/elite/rules/state.h"

constexpr int COUNTDOWN_TICKS = 85;
constexpr int LONGEST_SCENE = 82;

int scene_length(SetPiece scene);
void travel_play_scene(Elite *game, SetPiece scene);

/* In the station, with everything charged. */
void travel_berth(Elite *game);
void travel_launch(const Tick *tick);
void travel_dock(const Tick *tick);
Verdict travel_eject(const Tick *tick);

/* A misjump leaves the ship at its old place, with these bits of its y changed. */
constexpr int MISJUMP_BITS = 31;

/* Sets out the planet and the sun as an arrival finds them. */
void travel_enter_system(Elite *game, const System *system);
/* The markings of the classic planet. */
bool planet_has_crater(int tech);

/* Why hyperspace to the selected system cannot start. */
Verdict hyperspace_verdict(const Elite *game);
Verdict hyperspace_start(const Tick *tick);
Verdict hyperspace_start_galactic(const Tick *tick);
/* One tick of a countdown, and the jump at its end. */
void hyperspace_count_down(const Tick *tick);
/* From 15 down. */
int hyperspace_number_shown(const Elite *game);

/* Why the in-system jump cannot be made. */
Verdict jump_verdict(const Bubble *bubble);
Verdict jump_within_system(const Tick *tick);
