/* Hints for a person, who is slower than a plan and never keeps to one exactly.
 *
 * It plans with time to aim and no luck, and tries its plan again from the present whenever things
 * change. It keeps a plan for as long as that still wins, so hints do not flit. */
#pragma once

#include "games/sentinel/bot/solver.h"

typedef enum { PROSPECT_UNSURE, PROSPECT_WIN, PROSPECT_NONE } Prospect;

/* Starts as all zeros. */
typedef struct {
    Plan plan;       /* the first move is the hint */
    int hinted_slot; /* on top of its tile */
    Prospect prospect;
    uint32_t shown_at, reviewed_at;
    bool reviewed;

    bool searching;
    bool anchored; /* the search's first moves are given */
    int effort;
    Solver solver;
} Adviser;

/* After the game has jumped to another tick. */
void adviser_reset(Adviser *adviser);
/* After each tick. */
void adviser_notice(Adviser *adviser, const World *world, const Events *events);
/* Each frame. It takes a few milliseconds at most. */
void adviser_think(Adviser *adviser, const World *world);
/* null while there is none. */
const Advice *adviser_hint(const Adviser *adviser);
