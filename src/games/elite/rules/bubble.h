/* Adding, finding and removing the ships near the player. */
#pragma once

#include "games/elite/rules/state.h"

constexpr int BUBBLE_REACH = 57600;

static inline bool ship_is_too_far(const Ship *ship)
{
    return vector_reach(ship->position) >= BUBBLE_REACH;
}

static inline int bubble_first_ship(const Bubble *bubble)
{
    return bubble->witchspace ? 0 : SUN_SLOT + 1;
}

/* Which is what "the safe zone" means. */
static inline bool bubble_has_station(const Bubble *bubble)
{
    return bubble->ships[SUN_SLOT].kind == SHIP_STATION;
}

/* The class that gives a ship its shape and size: a station may be a Dodo. */
static inline ShipKind bubble_shape_of(const Bubble *bubble, const Ship *ship)
{
    return ship->kind == SHIP_STATION && bubble->dodo ? SHIP_DODO : ship->kind;
}

/* Wrecks count until they are removed. */
int bubble_count(const Bubble *bubble, ShipKind kind);
int bubble_count_junk(const Bubble *bubble);
/* Whether it holds any ship but junk. */
bool bubble_has_company(const Bubble *bubble);
bool bubble_has_incoming_missile(const Bubble *bubble);
/* null if it has gone. */
const Ship *bubble_find(const Bubble *bubble, int serial);

/* Puts an object in a slot, replacing any that is there. */
Ship *bubble_place(Bubble *bubble, int slot, Ship ship);
/* null if there is no room, and then it simply does not appear. */
Ship *bubble_add(Bubble *bubble, Ship ship);
/* Something launched or dropped by a ship. With a boldness above 0, it is active. */
Ship *bubble_add_child(const Tick *tick, const Ship *parent, ShipKind kind, int boldness);
void bubble_remove(const Tick *tick, int slot);
int bubble_count_hostile(const Bubble *bubble);
