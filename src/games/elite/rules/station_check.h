/* The station check: how a station comes to be there.
 *
 * The bubble has one slot for the sun or the station, so a station exists only while the player is
 * near it. Its place is never stored. It is wherever the tumbling planet's nose points, two radii
 * out, at the moment that this spot happens to come within range. */
#pragma once

#include "games/elite/rules/state.h"

/* Both are cubes about the player. The second is "at most 192 in 256ths", so not 49151. */
constexpr int STATION_PLANET_REACH = 65535;
constexpr int STATION_SPOT_REACH = 49407;
constexpr int STATION_CHECK_TICKS = 32;

/* It tumbles for ever, which is what brings the station round. */
Ship planet_new(Vector position);
/* Where the station would be put now. */
Vector station_spot(const Ship *planet);
/* Calm, and spinning for ever about its nose, which is the way that its slot faces. */
Ship station_new(Vector position, Axes axes);
/* Runs every tick, and looks every 32nd. True if the station has replaced the sun. */
bool station_check(Bubble *bubble, int counter);
