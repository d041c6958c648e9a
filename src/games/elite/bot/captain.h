/* A bot that makes a career: it trades between safe neighbours, fights what attacks it, and spends
 * its profits on the ship. */
#pragma once

#include "games/elite/rules/state.h"

typedef struct {
    enum { CHORE_SELL, CHORE_EQUIP, CHORE_PLAN, CHORE_BUY } chore; /* in the station */
    int autopilot_ticks;
} Captain;

Command captain_command(Captain *captain, const Elite *game);
