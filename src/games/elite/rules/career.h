/* A game from its start, tick by tick: in the station, in flight, and after a death. */
#pragma once

#include "games/elite/rules/flight.h"

/* What can be asked for once, beside the controls that are held. */
typedef enum {
    ORDER_NONE,
    ORDER_BUY,   /* a good, and how many */
    ORDER_SELL,  /* likewise */
    ORDER_EQUIP, /* a Gear, and a mount */
    ORDER_LAUNCH,
    ORDER_SELECT, /* a system */
    ORDER_HYPERSPACE,
    ORDER_GALACTIC,
    ORDER_FACE,    /* a Facing; this also uncovers the view */
    ORDER_COVER,   /* whether a screen hides the view */
    ORDER_GO_ON,   /* cuts a set piece short; after a death, goes back to the last docking */
    ORDER_OPTIONS, /* whether damping is off, and whether recentring is */
    ORDER_ANSWER,  /* to the dispatch that is waiting: whether an offer is accepted */
} OrderKind;

typedef struct {
    OrderKind kind;
    int subject, amount;
} Order;

Command elite_command(Hands hands, Order order);
Hands command_hands(Command command);
Order command_order(Command command);

void career_start(Elite *game, const Commander *commander, uint32_t seed);
void career_tick(Elite *game, Command command, Events *events);
