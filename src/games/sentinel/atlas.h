/* What is known of each of the 10,000 landscapes without making it. */
#pragma once

#include "games/sentinel/rules/landscape.h"

/* Both are 0 for a hex landscape. Par is the fewest actions in which the solver has won. */
typedef struct {
    uint8_t enemies[LANDSCAPE_LIMIT], par[LANDSCAPE_LIMIT];
} Atlas;

/* Give it zeros to start from. */
bool atlas_load(Atlas *atlas);
