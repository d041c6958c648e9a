#include "bench.h"

#include "games/elite/rules/bubble.h"
#include "games/elite/rules/market.h"
#include "games/elite/rules/travel.h"
#include "games/elite/view/bridge.h"

#include <stdlib.h>

constexpr int SAMPLES = 64;
constexpr int SAMPLE_TICKS = 160;
constexpr int RECORDED_TICKS = 12000;
constexpr int FOUR_SHIPS = 4;

static void tick(Elite *game, Command command, Events *events)
{
    events->count = 0;
    career_tick(game, command, events);
}

/* Four pirates at fighting range, in Lave's space. */
static void start_fight(Elite *game, uint32_t seed)
{
    Commander novice = commander_new();
    System lave = commander_system(&novice);
    career_start(game, &novice, seed);
    travel_enter_system(game, &lave);
    game->phase = PHASE_FLYING;
    for (int i = 0; i < FOUR_SHIPS; i++) {
        Vec3 at = vec3_scale(scatter_in_cube(seed, i), 3000);
        Ship pirate =
            ship_new((ShipKind)(SHIP_SIDEWINDER + i), (Vector){(int)at.x, (int)at.y, (int)at.z});
        pirate.active = true;
        pirate.boldness = 100;
        bubble_add(&game->bubble, pirate);
    }
}

/* Stretches of the bot's fighting, all of it against four ships. */
static void gather(Samples *samples)
{
    Events events;
    for (uint32_t seed = 0; samples->count < SAMPLES; seed++) {
        Captain captain = {};
        Command commands[SAMPLE_TICKS];
        Elite start;
        start_fight(&start, seed);
        Elite game = start;
        for (int i = 0; i < SAMPLE_TICKS; i++) {
            commands[i] = captain_command(&captain, &game);
            tick(&game, commands[i], &events);
        }
        if (game.phase == PHASE_FLYING && bubble_count_hostile(&game.bubble) >= FOUR_SHIPS)
            samples_add(samples, &start, sizeof start, commands, SAMPLE_TICKS);
    }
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
        vista_of_flight(&recording->vista, &game, &recording->spectacle, (Hands){}, 0);
        bitmap_present(
            &recording->canvas, canvas_box(&recording->canvas),
            monitor_paint(&recording->monitor, &recording->shipyard, &recording->vista, &game),
            &beeb_palette);
    }
    return RECORDED_TICKS;
}

static double classic(int)
{
    Recording *recording = calloc(1, sizeof *recording);
    if (!recording)
        return -1;
    Commander novice = commander_new();
    career_start(&recording->start, &novice, 1);
    Elite game = recording->start;
    Events events;
    Captain captain = {};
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

constexpr int QUERIES = 4000;

/* In microseconds. Each query is timed by the best of three, to leave out the machine's own pauses.
 */
static double slowest_query(void (*query)(const System *chart, int galaxy, uint32_t seed))
{
    double slowest = 0;
    for (uint32_t seed = 0; seed < QUERIES; seed++) {
        System chart[SYSTEMS];
        double best = HUGE_VAL;
        galaxy_chart((int)(seed % GALAXIES), chart);
        for (int run = 0; run < 3; run++) {
            double start = bench_seconds();
            query(chart, (int)(seed % GALAXIES), hash_scatter(seed));
            best = fmin(best, bench_seconds() - start);
        }
        slowest = fmax(slowest, 1e6 * best);
    }
    return slowest;
}

static void plan_route(const System *chart, int, uint32_t seed)
{
    planner_route(chart, (uint8_t)seed, (uint8_t)(seed >> 8),
                  (RouteWish){seed >> 16 & 1, seed >> 17 & 1});
}

static void plan_trade(const System *chart, int galaxy, uint32_t seed)
{
    const System *here = &chart[seed % SYSTEMS];
    Commander commander = {(uint8_t)galaxy, (uint8_t)seed, .cash = (seed >> 16) >> (seed >> 8) % 7,
                           .large_bay = seed % 3};
    market_renew(&commander, here->economy, (uint8_t)(seed >> 8));
    Purse purse = planner_purse(&commander);
    for (const System *there = chart; there < chart + SYSTEMS; there++)
        if (planner_can_jump(here, there))
            planner_cargo(&purse, there);
}

static double route(int)
{
    return slowest_query(plan_route);
}

static double trade(int)
{
    return slowest_query(plan_trade);
}

static const Benchmark benchmarks[] = {
    {"ticks", "/s", 2e6, bench_ticks},
    {"library", "/s", 1.8e6, bench_library_ticks},
    {"classic", "/s", 50000, classic},
    {"route", "us", 1000, route},
    {"trade", "us", 1000, trade},
    {"seek.1h", "ms", 16, bench_seek_in_an_hour},
    {"seek.10h", "ms", 16, bench_seek_in_ten_hours},
    {"open.10h", "ms", 1000, bench_open_ten_hours},
    {},
};

const Suite elite_suite = {"elite", benchmarks, bench_seeded, gather};
