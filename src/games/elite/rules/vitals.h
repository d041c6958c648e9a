/* What keeps the player alive, and what does not: energy, shields, altitude, heat and damage. */
#pragma once

#include "games/elite/rules/state.h"

constexpr int LOW_ENERGY = 50;
constexpr int SCOOPING_HEAT = 224;

void vitals_recharge(Elite *game);
void vitals_check_altitude(const Tick *tick);
void vitals_check_heat(const Tick *tick);
void vitals_update_condition(Elite *game);

/* A blow from an object, on the shield that faces it. */
void vitals_take_blow(const Tick *tick, const Ship *from, int damage, Death cause);
void vitals_die(const Tick *tick, Death cause, const Ship *killer);
