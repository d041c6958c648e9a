/* Benchmarks of the whole program, for any game. */
#include "bench.h"

#include "hosts/posix/host.h"
#include "shell/app.h"

#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>

constexpr int GAMES_PLAYED = 8;
constexpr int FRAMES_EACH = 400;
constexpr int FRAMES = GAMES_PLAYED * FRAMES_EACH;
constexpr int STARTS = 9;

/* Frames are this far apart, so that a few hundred of them cover most of a game. */
static const int64_t frame_nanoseconds = 150000000;

static int compare_doubles(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double percentile(double *values, int count, int percent)
{
    qsort(values, (size_t)count, sizeof *values, compare_doubles);
    return values[count * percent / 100];
}

static ReadResult read_nothing(StoredFile, Bytes *, Line *)
{
    return READ_MISSING;
}

/* Whole frames, with their ticks, instruments and text, while the bot plays. */
double bench_frames(int game, int width, int height)
{
    const Host blank = {posix_host.recent_megabytes, .read = read_nothing};
    App *app = app_create(&blank);
    Canvas canvas = {};
    Input input = {};
    double times[FRAMES];
    int count = 0;
    for (int played = 0; app && count < FRAMES && canvas_resize(&canvas, width, height); played++) {
        Stage *stage = &app->seats[game].stage;
        app_enter(app, game, bench_suite(game)->setup(played));
        stage->watching = true;
        app_start(app, bench_suite(game)->setup(played));
        for (int frame = 0; frame < FRAMES_EACH && count < FRAMES && stage->running; frame++) {
            double start = bench_seconds();
            app_frame(app, &canvas, &input, frame_nanoseconds);
            times[count++] = 1000 * (bench_seconds() - start);
        }
    }
    canvas_free(&canvas);
    if (app)
        app_destroy(app);
    return count ? percentile(times, count, 99) : -1;
}

/* A new process, from before it is spawned until it has shown a frame of play and gone. */
double bench_startup(int game)
{
    char program[] = "/proc/self/exe", play[] = "play", first_frame[] = "--first-frame";
    char driver[] = "SDL_VIDEODRIVER=dummy", home[] = "TRIPTYCH_HOME=/nonexistent";
    Line id = line_of("%s", games[game]->id);
    char *arguments[] = {program, play, id.text, first_frame, nullptr},
         *environment[] = {driver, home, nullptr};
    double times[STARTS];
    for (int i = 0; i < STARTS; i++) {
        double start = bench_seconds();
        pid_t child;
        int status;
        if (posix_spawn(&child, program, nullptr, nullptr, arguments, environment) != 0 ||
            waitpid(child, &status, 0) < 0 || status != 0)
            return -1;
        times[i] = 1000 * (bench_seconds() - start);
    }
    return percentile(times, STARTS, 50);
}
