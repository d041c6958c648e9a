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
    /* Witchspace lies off the chart, and any system in range is a way out of it. */
    if (game->bubble.witchspace) {
        int distance = place_distance(commander_place(commander),
                                      galaxy_system(commander->galaxy, course->goal).place);
        bool near = distance <= commander->fuel;
        course->route = (Route){
            .found = near, .jumps = near, .fuel = distance, .stops = {(uint8_t)course->goal}};
        course->planned.from = -1;
    } else if (course->planned.from != commander->system || course->planned.goal != course->goal ||
               course->planned.wish.safe != course->wish.safe ||
               course->planned.wish.least_fuel != course->wish.least_fuel) {
        System chart[SYSTEMS];
        galaxy_chart(commander->galaxy, chart);
        course->route = planner_route(chart, commander->system, course->goal, course->wish);
        course->planned.from = commander->system;
        course->planned.goal = course->goal;
        course->planned.wish = course->wish;
    }
    return course->route.jumps == 0 ? course->goal : course->route.stops[0];
}
