/* The high-score tables, which are all that is remembered of a player of Cookie. */
#pragma once

#include "base/fields.h"

constexpr int TABLE_ROWS = 10;

typedef struct {
    int32_t score; /* 0 in an empty row */
    int16_t level;
    uint32_t game; /* tells one player's game from every other */
} Score;

/* The best come first. Scores made with aids have their own table, so they displace no others. */
typedef struct {
    Score rows[TABLE_ROWS], aided_rows[TABLE_ROWS];
} Scores;

extern const Schema scores_schema;

/* Adds a game's score, or raises the one that it has. True if the table changed. */
bool scores_enter(Score rows[TABLE_ROWS], Score score);
void scores_merge(Scores *scores, const Scores *other);
