/* How things move. The player stays at the origin, so the player's flight moves everything else. */
#pragma once

#include "games/elite/rules/state.h"

/* One tick: its own flight, then the player's turn and flight, then its own turn. */
void ship_move(Ship *ship, const Helm *helm);
/* Makes the axes square and of full length again. The side may flip. */
Axes axes_tidy(Axes axes);
/* As seen from one of the four views: x to the right, z ahead. */
Vector vector_facing(Vector v, Facing facing);
