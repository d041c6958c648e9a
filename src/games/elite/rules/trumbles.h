/* The merchant's pet, from the NES: it breeds, eats the food, fills the hold, and hates heat. */
#pragma once

#include "base/dice.h"
#include "games/elite/rules/commander.h"

constexpr int TRUMBLE_CURING_HEAT = 240;

void trumbles_on_arrival(Commander *commander, Dice dice);
void trumbles_on_tick(Commander *commander, Dice dice);
void trumbles_on_ejecting(Commander *commander, Dice dice);
void trumbles_on_heat_check(Commander *commander, int cabin_heat);
