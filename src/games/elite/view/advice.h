/* What a pilot should be told: dangers, and the steps of a first trip. */
#pragma once

#include "games/elite/elite.h"
#include "games/elite/rules/state.h"

constexpr int DOCKING_RANGE =
    9000; /* within it the docking aid shows, and time runs at its own pace */

/* Why time must not run fast, or null. */
const char *advice_danger(const Elite *game);
/* In witchspace, with no drive that can reach anywhere. */
bool advice_is_stranded(const Elite *game);

typedef struct {
    Line text;
    const Binding *key; /* or null */
} Step;

/* The next step of a trip from Lave, worked out from the state and whether time runs fast. */
Step advice_step(const Elite *game, bool fast);
/* After an event in a station: the last step is taken, or the pilot has begun another trip. */
bool advice_trip_is_done(const Elite *game, Event event);
