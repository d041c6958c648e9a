/* What is remembered of a player of The Sentinel. */
#pragma once

#include "base/fields.h"
#include "games/sentinel/rules/landscape.h"

typedef struct {
    uint16_t latest; /* the landscape last played or reached */
    uint32_t visits; /* counts changes of `latest`, so that a merge can keep the newer */
    bool reached[LANDSCAPE_LIMIT];
    /* One more than the most energy left after a win at each pace; 0 if there has been none. */
    uint8_t free_wins[LANDSCAPE_LIMIT];
    uint8_t original_wins[LANDSCAPE_LIMIT];
    uint8_t aided_wins[LANDSCAPE_LIMIT];     /* at either */
    uint8_t fewest_actions[LANDSCAPE_LIMIT]; /* in a win with no aids; 0 if there has been none */
} Progress;

extern const Schema progress_schema;

void progress_reach(Progress *progress, int landscape);
/* Records a world that has been won, and returns the landscape that it leads to. */
int progress_win(Progress *progress, const World *world, bool aided, int actions);
void progress_merge(Progress *progress, const Progress *other);

/* The most energy left after a win at that pace, or -1. */
int progress_best(const Progress *progress, int landscape, Pace pace);
/* Whether it has been won with energy to move on by. */
bool progress_has_passed(const Progress *progress, int landscape);
bool progress_has_won(const Progress *progress, int landscape);
/* Landscape 0000 is always open. */
bool progress_is_open(const Progress *progress, int landscape);
