#include "games/elite/rules/contact.h"

#include "games/elite/rules/market.h"
#include "games/elite/rules/vitals.h"

/* The good that it yields, or -1. */
static int salvage_of(const Tick *tick, const Ship *ship)
{
    switch (ship->kind) {
    case SHIP_CANISTER: return dice_roll(tick->dice) & 7;
    case SHIP_POD: return GOOD_SLAVES;
    case SHIP_PLATE: return GOOD_ALLOYS;
    case SHIP_SPLINTER: return GOOD_MINERALS;
    case SHIP_THARGON: return GOOD_ALIEN_ITEMS;
    default: return -1;
    }
}

/* Size plays no part. [Main flight loop parts 7, 8, 10] */
Contact contact_meet(const Tick *tick, Ship *ship)
{
    if (vector_reach(ship->position) > CONTACT_REACH || ship->kind == SHIP_MISSILE ||
        ship->fate != FATE_WHOLE)
        return CONTACT_NONE;
    Commander *commander = &tick->game->commander;
    int good = commander->scoops && ship->position.y < 0 ? salvage_of(tick, ship) : -1;
    if (good >= 0 && hold_room_for(commander, good) > 0) {
        commander->cargo[good]++;
        tick_say(tick, MESSAGE_SCOOPED, good);
        return CONTACT_SCOOPED;
    }
    ship->fate = FATE_KILLED;
    tick_report(tick, ELITE_CRASHED, ship->serial);
    if (good >= 0)
        return CONTACT_LOST;
    vitals_take_blow(tick, ship, 129 + ship->energy / 2 - ship->energy % 2, DEATH_COLLISION);
    return CONTACT_COLLISION;
}
