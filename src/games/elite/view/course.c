#include "games/elite/view/course.h"

void course_start(Course *course, const Elite *game)
{
    *course = (Course){game->selected, course->wish, .planned = {game->commander.galaxy, -1}};
}

int course_follow(Course *course, const Elite *game)
{
    const Commander *commander = &game->commander;
    if (course->planned.galaxy != commander->galaxy)
        course_start(course, game);
    if (course->planned.from != commander->system || course->planned.goal != course->goal ||
        course->planned.wish.safe != course->wish.safe ||
        course->planned.wish.least_fuel != course->wish.least_fuel) {
        System chart[SYSTEMS];
        galaxy_chart(commander->galaxy, chart);
        course->route = planner_route(chart, commander->system, course->goal, course->wish);
        course->planned.from = commander->system;
        course->planned.goal = course->goal;
        course->planned.wish = course->wish;
    }
    /* Witchspace lies off the chart, and any system in range is a way out of it. */
    bool direct =
        course->route.jumps == 0 ||
        (game->bubble.witchspace &&
         place_distance(commander_place(commander),
                        galaxy_system(commander->galaxy, course->goal).place) <= commander->fuel);
    return direct ? course->goal : course->route.stops[0];
}
