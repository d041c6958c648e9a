/* Charlie and his bags of flour, which move on every tick, and what touches them. */
#pragma once

#include "games/cookie/rules/kitchen.h"

/* These update one slot of their kinds. */
void charlie_update(const Play *play, unsigned keys);
void flour_update(Actor *flour);

/* A new Charlie, who waits a moment before he appears. */
void charlie_renew(Kitchen *kitchen);

enum { CHARLIE_SPEED = 2, FLOUR_SPEEDUP = 3, TOUCH_REACH = 11, FLOUR_NEAR = 9, FLOUR_FAR = 17 };

/* By where Charlie or the bag is, less where the actor is. */
bool charlie_is_touched(int dx, int dy);
bool flour_is_on_target(int dx, int dy);

/* Both are tested by a world actor, before it moves, and return whether they happened. */
bool actor_kills_charlie(const Play *play, const Actor *actor);
bool actor_takes_flour(const Play *play, Actor *actor);
