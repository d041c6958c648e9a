#include "bench.h"

#include "hosts/cli/cli.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

static const Suite *const suites[] = {&sentinel_suite, &elite_suite, &cookie_suite};

double bench_seconds(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

double bench_rate(int (*work)(void *context), void *context)
{
    double start = bench_seconds(), elapsed, done = 0;
    do {
        done += work(context);
        elapsed = bench_seconds() - start;
    } while (elapsed < 1);
    return done / elapsed;
}

Setup bench_seeded(int index)
{
    Setup setup = setup_default();
    setup.seed = (uint32_t)index;
    return setup;
}

const Suite *bench_suite(int game)
{
    int i = 0;
    while (i + 1 < COUNT_OF(suites) && game_find(suites[i]->game) != game)
        i++;
    return suites[i];
}

static double frames_at_1080(int game)
{
    return bench_frames(game, 1920, 1080);
}

static double frames_at_2160(int game)
{
    return bench_frames(game, 3840, 2160);
}

static const Benchmark shared[] = {
    {"modern.1080", "ms", 4, frames_at_1080},
    {"modern.2160", "ms", 16, frames_at_2160},
    {"startup", "ms", 100, bench_startup},
    {},
};

static Status report(const Call *call, const char *name, const Benchmark *benchmark, double value)
{
    if (value < 0)
        return cli_fail(STATUS_FAILED, line_of("%s could not be measured", name));
    bool rate = strcmp(benchmark->unit, "/s") == 0;
    value = rate ? round(value) : round(100 * value) / 100;
    bool met = rate ? value >= benchmark->target : value <= benchmark->target;
    if (!cli_flag(call, "json")) {
        printf("%-22s %12.*f %-3s target %s %.0f%s\n", name, rate ? 0 : 2, value, benchmark->unit,
               rate ? ">=" : "<=", benchmark->target, met ? "" : "  MISSED");
        return STATUS_OK;
    }
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "name", name);
    cJSON_AddNumberToObject(json, "value", value);
    cJSON_AddStringToObject(json, "unit", benchmark->unit);
    cJSON_AddNumberToObject(json, "target", benchmark->target);
    cJSON_AddBoolToObject(json, "met", met);
    return cli_print_json(json);
}

static Status bench(const Call *call)
{
    const char *only = cli_flag(call, "only");
    int ran = 0, failed = 0;
    for (int i = 0; i < 2 * COUNT_OF(suites); i++) {
        const Suite *suite = suites[i / 2];
        for (const Benchmark *benchmark = i % 2 ? shared : suite->benchmarks; benchmark->name;
             benchmark++) {
            Line name = line_of("%s.%s", suite->game, benchmark->name);
            if (only && !strstr(name.text, only))
                continue;
            failed += report(call, name.text, benchmark,
                             benchmark->measure(game_find(suite->game))) != STATUS_OK;
            fflush(stdout);
            ran++;
        }
    }
    if (ran == 0)
        return cli_refuse_value("--only", only, "part of a benchmark's name");
    return failed ? STATUS_FAILED : STATUS_OK;
}

const Subcommand bench_command = {
    .words = "bench",
    .operands = "",
    .summary = "Times the rules, the pictures and starting up, on one core and with no display.",
    .example = "bench --only modern --json",
    .flags = {{"json", nullptr, "print one JSON object for each figure"},
              {"only", "TEXT", "run those whose names contain the text"}},
    .run = bench,
};
