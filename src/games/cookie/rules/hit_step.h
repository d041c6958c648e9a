/* The hit step: how an actor flies once flour has knocked it, and where it ends up.
 *
 * It keeps the bag's velocity, with no gravity and no friction, and bounces off the walls, the
 * ceiling and the rims until it recovers or drops into the bowl or a bin. Rubbish comes here too
 * while it is below the rims. */
#pragma once

#include "games/cookie/rules/kitchen.h"

constexpr int FLOURED_STEPS = 64;

typedef enum { ZONE_BIN, ZONE_RIM, ZONE_BOWL } Zone;

/* What lies under an actor whose left edge is at x. */
Zone zone_at(int x);
void hit_step(const Play *play, Actor *actor);
