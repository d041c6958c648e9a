/* Everything that comes out of the pantry and the bins. */
#pragma once

#include "games/cookie/rules/kitchen.h"

typedef enum { MONSTER_RISING, MONSTER_LOOKING, MONSTER_DUCKING, MONSTER_HIDDEN } MonsterMode;

/* One update of an ingredient, a nasty, rubbish, the monster or a splash. */
void mover_update(const Play *play, Actor *actor);
