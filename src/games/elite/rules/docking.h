/* Meeting the station, and the docking computer, which other ships use too. */
#pragma once

#include "games/elite/rules/state.h"

constexpr int DOCKING_REACH = 127;
constexpr int SLOT_FACING = 22016; /* of the station's nose along -z: within 26 degrees */
constexpr int SLOT_LEVEL = 20480;  /* of its roof along x: within 34 degrees */
constexpr int SAFE_SPEED = 4;      /* up to this, a failed docking is only a bump */
constexpr int HIRE_PRICE = 50;
constexpr int AUTOPILOT_SPEED = 22;

/* Behind, or within 22 degrees of dead ahead. */
bool planet_allows_docking(Vector planet);

static inline bool slot_is_level(const Ship *station)
{
    return abs(station->axes.roof.x) >= SLOT_LEVEL;
}

/* The first test that docking would fail now, or DEATH_NONE. */
Death docking_fault(const Elite *game);
/* Docks, bumps or dies if the station is close enough. */
void docking_meet_station(const Tick *tick);

typedef enum { LEG_PLANET, LEG_APPROACH, LEG_TURN, LEG_FINAL } Leg;

/* Sets a ship's turn counters, acceleration and speed. */
Leg autopilot_decide(const Bubble *bubble, Ship *ship, bool is_player);
/* The player's ship as the computer sees it. */
Ship autopilot_player(const Helm *helm);
/* It flies by the player's own controls: returns the keys that it holds. */
unsigned autopilot_fly(Elite *game);
/* Without one fitted, this hires the station's. */
Verdict autopilot_engage(Elite *game);
