/* What other ships decide: when to attack, launch, shoot and steer. */
#pragma once

#include "games/elite/rules/state.h"

/* What a decision came to. */
typedef struct {
    bool spun, fired, hit, attacked, steered;
    bool docked;      /* the caller removes it */
    Vector direction; /* steered for, in 96ths */
} Decision;

/* For an active, whole ship. A missile decides on every tick, and the rest on every eighth. */
Decision tactics_decide(const Tick *tick, Ship *ship);
/* After a hit by the player's laser, or the launch of a missile at it. */
void tactics_provoke(Bubble *bubble, Ship *ship);
