/* The same stretches of play, timed in the rules and through the library. */
#include "bench.h"

#include "hosts/library/instance.h"

#include <string.h>

void samples_add(Samples *samples, const void *state, size_t size, const Command *commands,
                 int length)
{
    bytes_append(&samples->states, state, size);
    bytes_append(&samples->commands, commands, (size_t)length * sizeof *commands);
    samples->lengths[samples->count++] = length;
}

typedef struct {
    const Game *rules;
    Samples samples;
    const Command *commands;
    Bytes actions;
    Triptych *starts[MAX_SAMPLES], *game;
    int ticks;
} Course;

static int run_rules(void *context)
{
    const Course *course = context;
    const Command *command = course->commands;
    void *state = course->game->session.state;
    for (int i = 0; i < course->samples.count; i++) {
        memcpy(state, course->starts[i]->session.state, course->rules->state->size);
        for (const Command *end = command + course->samples.lengths[i]; command < end; command++) {
            Events events;
            events.count = 0;
            course->rules->tick(state, *command, &events);
        }
    }
    return course->ticks;
}

static int run_library(void *context)
{
    const Course *course = context;
    const TriptychAction *action = (const void *)course->actions.data;
    int stepped = 0;
    for (int i = 0; i < course->samples.count; i++) {
        triptych_restore(course->game, course->starts[i]);
        for (const TriptychAction *end = action + course->samples.lengths[i]; action < end;
             action++)
            stepped += triptych_step(course->game, action) == TRIPTYCH_OK;
    }
    return stepped;
}

static double measure(int game, int (*run)(void *context))
{
    Course course = {games[game]};
    Samples *samples = &course.samples;
    size_t size = course.rules->state->size;
    bench_suite(game)->gather(samples);
    bool ready = !samples->states.failed && !samples->commands.failed &&
                 triptych_create(course.rules->id, &course.game) == TRIPTYCH_OK;
    for (int i = 0; ready && i < samples->count; i++) {
        memcpy(course.game->session.state, samples->states.data + (size_t)i * size, size);
        ready = triptych_clone(course.game, &course.starts[i]) == TRIPTYCH_OK;
        course.ticks += samples->lengths[i];
    }
    course.commands = (const void *)samples->commands.data;
    for (int i = 0; ready && i < course.ticks; i++) {
        TriptychAction action = action_of(course.rules->protocol, course.commands[i]);
        bytes_append(&course.actions, &action, sizeof action);
    }
    double rate = ready && !course.actions.failed ? bench_rate(run, &course) : -1;
    for (int i = 0; i < samples->count; i++)
        triptych_destroy(course.starts[i]);
    triptych_destroy(course.game);
    bytes_free(&course.actions);
    bytes_free(&samples->states);
    bytes_free(&samples->commands);
    return rate;
}

double bench_ticks(int game)
{
    return measure(game, run_rules);
}

double bench_library_ticks(int game)
{
    return measure(game, run_library);
}
