/* The rough sense of direction by which ships aim and steer. Its errors are their inaccuracy. */
#pragma once

#include "games/elite/rules/ships.h"

/* About 96 long. */
Vector rough_direction(Vector v);
/* About 9216 when a rough direction lies along an axis. */
int rough_alignment(Vector direction, Vector axis);
/* Sets the turn counters and the acceleration. */
void steer_for(Ship *ship, Vector direction, bool heading_for_planet);
