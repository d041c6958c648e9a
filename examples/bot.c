/* A Cookie player that looks ahead: it tries each action on a clone, and keeps the best.
 *
 *     cc bot.c $(pkg-config --cflags --libs triptych) -o bot && ./bot > bot.replay */
#include <stdio.h>
#include <stdlib.h>
#include <triptych/triptych.h>

enum { TICKS = 3000, HELD = 4, LOOK_AHEAD = 60, CHARLIE_UNHURT = 1 };

static void check(int result)
{
    if (result < 0) {
        fprintf(stderr, "%s\n", triptych_error());
        exit(1);
    }
}

static int64_t worth(Triptych *trial, const Triptych *game, int kind)
{
    TriptychStatus status;
    int64_t kinds[9];
    check(triptych_restore(trial, game));
    for (int tick = 0; tick < LOOK_AHEAD; tick++)
        check(triptych_step(trial, &(TriptychAction){tick < 4 * HELD ? kind : 0}));
    check(triptych_status(trial, &status));
    check(triptych_read(trial, "kitchen.actors.kind", kinds, 9));
    return status.score + (kinds[0] == CHARLIE_UNHURT ? 1000 : 0);
}

int main(void)
{
    Triptych *game, *trial;
    TriptychInfo info;
    TriptychStatus status = {0};
    check(triptych_create("cookie", &game));
    check(triptych_reset(game, 7));
    check(triptych_info(game, &info));
    check(triptych_clone(game, &trial));
    check(triptych_record(game));

    while (status.ticks < TICKS && status.outcome == TRIPTYCH_PLAYING) {
        TriptychAction best = {0};
        int64_t most = -1;
        for (int kind = 0; kind < info.action_count; kind++) {
            int64_t value = worth(trial, game, kind);
            if (value > most) {
                most = value;
                best.kind = kind;
            }
        }
        for (int tick = 0; tick < HELD; tick++)
            check(triptych_step(game, &best));
        check(triptych_status(game, &status));
    }

    const void *replay;
    size_t size;
    check(triptych_replay(game, &replay, &size));
    fwrite(replay, 1, size, stdout);
    fprintf(stderr, "score %lld\n", (long long)status.score);
    triptych_destroy(trial);
    triptych_destroy(game);
    return 0;
}
