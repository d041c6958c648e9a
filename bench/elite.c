#include "bench.h"

#include "games/elite/view/bridge.h"

#include <stdlib.h>

enum { SAMPLES = 64, SAMPLE_TICKS = 64, RECORDED_TICKS = 12000, FOUR_SHIPS = 4 };

static Setup setup_of(int index)
{
    Setup setup = setup_default();
    setup.seed = (uint32_t)index;
    return setup;
}

/* A stretch of the bot's career, all of it against four ships or more. */
typedef struct {
    Elite start;
    Command commands[SAMPLE_TICKS];
} Sample;

static void tick(Elite *game, Command command, Events *events)
{
    events->count = 0;
    career_tick(game, command, events);
}

static int count_enemies(const Bubble *bubble)
{
    int count = 0;
    for (int slot = 0; slot < bubble->count; slot++)
        count += ship_is_hostile(&bubble->ships[slot]);
    return bubble->witchspace ? 0 : count;
}

static void gather_samples(Sample *samples)
{
    Elite game;
    Events events;
    Captain captain = {0};
    Commander novice = commander_new();
    career_start(&game, &novice, 1);
    for (int found = 0, length = 0; found < SAMPLES;) {
        if (length == 0)
            samples[found].start = game;
        samples[found].commands[length] = captain_command(&captain, &game);
        tick(&game, samples[found].commands[length], &events);
        length = count_enemies(&game.bubble) >= FOUR_SHIPS && game.phase == PHASE_FLYING
                     ? length + 1
                     : 0;
        found += length / SAMPLE_TICKS;
        length %= SAMPLE_TICKS;
    }
}

static int replay_samples(void *context)
{
    Events events;
    for (const Sample *sample = context, *end = sample + SAMPLES; sample < end; sample++) {
        Elite game = sample->start;
        for (int i = 0; i < SAMPLE_TICKS; i++)
            tick(&game, sample->commands[i], &events);
    }
    return SAMPLES * SAMPLE_TICKS;
}

static double ticks(int game)
{
    (void)game;
    Sample *samples = calloc(SAMPLES, sizeof *samples);
    if (!samples)
        return -1;
    gather_samples(samples);
    double rate = bench_rate(replay_samples, samples);
    free(samples);
    return rate;
}

typedef struct {
    Elite start;
    Command commands[RECORDED_TICKS];
    Spectacle spectacle;
    Vista vista;
    Shipyard shipyard;
    Monitor monitor;
    Canvas canvas;
} Recording;

static int replay_drawing(void *context)
{
    Recording *recording = context;
    Elite game = recording->start;
    Events events;
    spectacle_start(&recording->spectacle, &game);
    for (int i = 0; i < RECORDED_TICKS; i++) {
        tick(&game, recording->commands[i], &events);
        spectacle_tick(&recording->spectacle, &game, recording->commands[i], &events);
        vista_of_flight(&recording->vista, &game, &recording->spectacle, (Hands){0}, 0);
        bitmap_present(
            &recording->canvas, canvas_box(&recording->canvas),
            monitor_paint(&recording->monitor, &recording->shipyard, &recording->vista, &game),
            &beeb_palette);
    }
    return RECORDED_TICKS;
}

static double classic(int index)
{
    (void)index;
    Recording *recording = calloc(1, sizeof *recording);
    if (!recording)
        return -1;
    Commander novice = commander_new();
    career_start(&recording->start, &novice, 1);
    Elite game = recording->start;
    Events events;
    Captain captain = {0};
    for (int i = 0; i < RECORDED_TICKS; i++) {
        recording->commands[i] = captain_command(&captain, &game);
        tick(&game, recording->commands[i], &events);
    }
    bool ready = shipyard_load(&recording->shipyard) && monitor_load(&recording->monitor) &&
                 canvas_resize(&recording->canvas, SPACE_WIDTH, MONITOR_HEIGHT);
    double rate = ready ? bench_rate(replay_drawing, recording) : -1;
    canvas_free(&recording->canvas);
    free(recording);
    return rate;
}

static const Benchmark benchmarks[] = {
    {"ticks", "/s", 2e6, ticks},
    {"classic", "/s", 50000, classic},
    {0},
};

const Suite elite_suite = {"elite", benchmarks, setup_of};
