/* Where the pilot means to end up, which may be many jumps away. The drive is kept set to the next
 * of them. */
#pragma once

#include "games/elite/planner.h"
#include "games/elite/rules/state.h"

typedef struct {
    int goal;
    RouteWish wish;
    Route route;
    struct {
        int galaxy, from, goal;
        RouteWish wish;
    } planned;
} Course;

void course_start(Course *course, const Elite *game);
/* Plans afresh if anything has changed. Returns the system to select. */
int course_follow(Course *course, const Elite *game);
