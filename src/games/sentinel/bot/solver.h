/* Finds a win from any position. It keeps a pool of promising lines of play, one for each place,
 * and extends the best by whole hops; a line tires each time that it is picked, so the search
 * backs out of dead ends. It works in slices, and the same slices always give the same answer. */
#pragma once

#include "games/sentinel/bot/judge.h"

constexpr int POOL_SIZE = 48;

typedef struct {
    bool shortest; /* a win does not end the search, but sets the count of actions to beat */
    bool no_luck;  /* it never counts on where a hyperspace lands, or on waiting */
} Wish;

typedef struct {
    Wish wish;
    Judge judge;
    Trial root;
    Trial best; /* the win; or, until there is one, the most promising line */
    bool won;

    Trial pool[POOL_SIZE];
    int count;
    int restarts, picks; /* the latter since the last restart */
} Solver;

/* The trial may have moves already. */
void solver_begin(Solver *solver, const Trial *root, Wish wish);
/* Tries about that many moves, each of which takes some microseconds. True if it has a win. */
bool solver_work(Solver *solver, int moves);
