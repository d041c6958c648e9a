/* Finding where to point the sights. */
#pragma once

#include "games/sentinel/rules/actions.h"

/* An aim from the viewer that the exact sight line confirms selects the tile, as near its middle
 * as can be found. */
bool aim_at_tile(const World *world, const Object *viewer, Tile tile, Aim *aim);
