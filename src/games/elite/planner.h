/* Routes and cargoes, from what a pilot can know: the chart, this market, and usual prices
 * elsewhere. */
#pragma once

#include "games/elite/rules/commander.h"

typedef struct {
    bool least_fuel; /* or else the fewest jumps */
    bool safe;       /* no stop on the way is dangerous */
} RouteWish;

typedef struct {
    bool found;
    int jumps, fuel;
    uint8_t stops[SYSTEMS]; /* where each jump ends */
} Route;

/* Anarchies and feudal states. */
static inline bool system_is_dangerous(const System *system)
{
    return system->government < 2;
}

/* Whether a full tank makes the jump. The drive refuses one of no distance. */
bool planner_can_jump(const System *from, const System *to);
/* The least fuel that gets a ship from a place to any system. */
int planner_fuel_to_leave(const System chart[SYSTEMS], Place place);
/* With a full tank at every stop. Ties go to less fuel, or to fewer jumps. */
Route planner_route(const System chart[SYSTEMS], int from, int to, RouteWish wish);

/* What can be bought, with what, and in how much room. */
typedef struct {
    int prices[GOODS], stock[GOODS];
    uint32_t cash;
    int tonnes;
} Purse;

typedef struct {
    int amounts[GOODS];
    int cost, profit;
} Manifest;

/* In the commander's present market. Contraband is left out, and the fee for hiring a docking
 * computer is kept back. */
Purse planner_purse(const Commander *commander);
/* In a market not yet seen. */
Purse planner_usual_purse(const System *system, uint32_t cash, int tonnes, bool contraband);
/* The mix of goods with the greatest profit at the usual prices there. */
Manifest planner_cargo(const Purse *purse, const System *there);
