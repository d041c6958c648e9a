/* What the rules report. Unless it says otherwise, an event's subject is an object's slot. */
#pragma once

#include "base/tick.h"

typedef enum {
    EVENT_ACTED,   /* an action key was taken; subject: the Action */
    EVENT_REFUSED, /* subject: the Refusal */
    EVENT_PANNED,  /* subject: the Pan */
    EVENT_CREATED,
    EVENT_ABSORBED,
    EVENT_TRANSFERRED, /* the robot left behind */
    EVENT_HYPERSPACED, /* likewise */
    EVENT_UTURNED,
    EVENT_ROTATED,
    EVENT_SWIVELLED,
    EVENT_ALTERED, /* an enemy drained or planted it, or made or unmade a meanie of it */
    EVENT_DRAINED, /* the enemy that took a unit from the player */
    EVENT_ENDED,   /* subject: the Outcome */
} SentinelEvent;
