/* Long replays of the bot's play. */
#include "bench.h"

#include "base/hash.h"
#include "run/timeline.h"

constexpr int SEEKS = 1000;
constexpr int HOUR = 3600;

typedef struct {
    double open, seek;
} Figures;

static void record(Session *session, Timeline *timeline, int hours, Bytes *file)
{
    Setup setup = setup_default();
    setup.seed = (uint32_t)hours;
    session_start(session, &setup);
    if (!timeline_start(timeline, session, &setup))
        return;
    while (session->ticks < (uint32_t)(hours * HOUR * session->game->tick_rate))
        timeline_record(timeline, session_ask_bot(session));
    timeline_seal(timeline);
    replay_copy_log(&timeline->replay, 0, true, file);
}

static Figures measure(int game, int hours)
{
    Figures figures = {-1, -1};
    Session session;
    Timeline timeline = {};
    Replay replay;
    Bytes file = {};
    if (session_open(&session, games[game]))
        record(&session, &timeline, hours, &file);
    double start = bench_seconds();
    if (replay_parse(&replay, &file) && timeline_load(&timeline, &session, &replay, UINT32_MAX)) {
        figures = (Figures){1000 * (bench_seconds() - start), 0};
        for (uint32_t i = 0; i < SEEKS; i++) {
            start = bench_seconds();
            timeline_seek(&timeline, hash_scatter(i) % timeline_length(&timeline));
            figures.seek = fmax(figures.seek, 1000 * (bench_seconds() - start));
        }
    }
    replay_free(&replay);
    timeline_free(&timeline);
    session_close(&session);
    return figures;
}

double bench_seek_in_an_hour(int game)
{
    return measure(game, 1).seek;
}

double bench_seek_in_ten_hours(int game)
{
    return measure(game, 10).seek;
}

double bench_open_ten_hours(int game)
{
    return measure(game, 10).open;
}
