/* Pointing the ship's nose, with the two sticks that a mouse or a pad gives a person. */
#pragma once

#include "games/elite/rules/flight.h"

/* Rolls the target above or below the nose, and pitches towards it. */
Hands aim_at(Vector target);
/* The sticks that give these rates of turn, to the left and upwards. */
Hands aim_rates(int roll_rate, int pitch_rate);
