/* The player's lasers, missiles, E.C.M. and energy bomb. */
#pragma once

#include "games/elite/rules/state.h"

constexpr int OVERHEATED = 242;
constexpr int ECM_TICKS = 32;
constexpr int BOMB_TICKS = 7;
constexpr int LONGEST_LASER_WAIT = 50;

/* The laser that fired, or LASER_NONE. */
Laser weapons_fire_laser(const Tick *tick);
void weapons_cool_laser(Cockpit *cockpit);
/* The beam is a cylinder, so range makes no difference, and nothing shields what is behind it. */
bool weapons_in_sights(const Bubble *bubble, const Ship *ship, Facing facing);
void weapons_strike(const Tick *tick, Ship *ship, Laser laser);

void weapons_launch_missile(const Tick *tick);
/* There is one E.C.M. timer for everyone. */
void weapons_start_ecm(const Tick *tick, bool own);
void weapons_run_ecm(Elite *game);
bool bomb_destroys(ShipKind kind);
