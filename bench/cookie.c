#include "bench.h"

#include "games/cookie/view/view.h"

#include <stdlib.h>

constexpr int SAMPLE_TICKS = 40;
constexpr int RECORDED_TICKS = 9000;

static Setup setup_of(int index)
{
    Setup setup = bench_seeded(index);
    setup.values[SETUP_LEVEL] = 1 + 3 * index;
    return setup;
}

/* Stretches of the bot's play in which every pass counts six actors. */
static void gather(Samples *samples)
{
    Bake bake = {.kitchen.over = true}, start;
    Baker baker = {};
    Command commands[SAMPLE_TICKS];
    for (int length = 0, game = 0; samples->count < MAX_SAMPLES; length %= SAMPLE_TICKS) {
        if (bake.kitchen.over || kitchen_chef(&bake.kitchen)->level > 30)
            bake_start(&bake, 1, 16, (uint32_t)game++);
        if (length == 0)
            start = bake;
        commands[length] = command_of_keys(baker_keys(&baker, &bake));
        bake_tick(&bake, commands[length].verb, &(Events){});
        bool full = bake.kitchen.live == WORLD_SLOTS &&
                    bake.kitchen.actors[CHARLIE_SLOT].kind == KIND_CHARLIE;
        length = full ? length + 1 : 0;
        if (length == SAMPLE_TICKS)
            samples_add(samples, &start, sizeof start, commands, length);
    }
}

typedef struct {
    Bake start;
    uint8_t keys[RECORDED_TICKS];
    Antics antics;
    Spectrum spectrum;
    Canvas canvas;
} Recording;

static int replay_drawing(void *context)
{
    Recording *recording = context;
    Bake bake = recording->start;
    antics_start(&recording->antics, &bake);
    for (int tick = 0; tick < RECORDED_TICKS; tick++) {
        Events events = {};
        bake_tick(&bake, recording->keys[tick], &events);
        antics_tick(&recording->antics, &bake, &events);
        spectrum_paint(&recording->spectrum, &recording->canvas, canvas_box(&recording->canvas),
                       &(Moment){&bake, &recording->antics, 1});
    }
    return RECORDED_TICKS;
}

static double classic(int)
{
    Recording *recording = calloc(1, sizeof *recording);
    if (!recording)
        return -1;
    bake_start(&recording->start, 1, 13, 1);
    Bake bake = recording->start;
    Baker baker = {};
    for (int tick = 0; tick < RECORDED_TICKS; tick++) {
        recording->keys[tick] = (uint8_t)baker_keys(&baker, &bake);
        bake_tick(&bake, recording->keys[tick], &(Events){});
    }
    bool ready = spectrum_load(&recording->spectrum) &&
                 canvas_resize(&recording->canvas, FIELD_WIDTH, FIELD_HEIGHT);
    double rate = ready ? bench_rate(replay_drawing, recording) : -1;
    canvas_free(&recording->canvas);
    free(recording);
    return rate;
}

static const Benchmark benchmarks[] = {
    {"ticks", "/s", 20e6, bench_ticks},
    {"library", "/s", 18e6, bench_library_ticks},
    {"classic", "/s", 100000, classic},
    {},
};

const Suite cookie_suite = {"cookie", benchmarks, setup_of, gather};
