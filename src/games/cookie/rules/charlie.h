/* Charlie and his bags of flour, which move on every tick, and what touches them. */
#pragma once

#include "games/cookie/rules/kitchen.h"

#include <stdlib.h>

/* These update one slot of their kinds. */
void charlie_update(const Play *play, unsigned keys);
void flour_update(Actor *flour);
void flour_burst(Actor *flour);

/* A new Charlie, who waits a moment before he appears. */
void charlie_renew(Kitchen *kitchen);

constexpr int CHARLIE_SPEED = 2;
constexpr int FLOUR_SPEEDUP = 3;
constexpr int TOUCH_REACH = 11;
constexpr int FLOUR_NEAR = 9;
constexpr int FLOUR_FAR = 17;

/* By where Charlie or the bag is, less where the actor is. Both axes are always tested: the
 * first alone is too unpredictable to branch on. */
static inline bool charlie_is_touched(int dx, int dy)
{
    return max_int(abs(dx), abs(dy)) <= TOUCH_REACH;
}

static inline bool flour_is_on_target(int dx, int dy)
{
    return max_int(max_int(dx, -dy) - FLOUR_FAR, max_int(-dx, dy) - FLOUR_NEAR) <= 0;
}
