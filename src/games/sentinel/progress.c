#include "games/sentinel/progress.h"

static const Field fields[] = {
    FIELD(Progress, latest, 0, LANDSCAPE_LIMIT - 1),
    FIELD(Progress, visits, 0, UINT32_MAX),
    FIELD_ARRAY(Progress, reached, false, true),
    FIELD_ARRAY(Progress, free_wins, 0, MAX_ENERGY + 1),
    FIELD_ARRAY(Progress, original_wins, 0, MAX_ENERGY + 1),
    FIELD_ARRAY(Progress, aided_wins, 0, MAX_ENERGY + 1),
    FIELD_ARRAY(Progress, fewest_actions, 0, UINT8_MAX),
};

const Schema progress_schema = {
    .kind = "sentinel.progress",
    .version = 3,
    .size = sizeof(Progress),
    .fields = fields,
    .field_count = COUNT_OF(fields),
};

static void keep_greater(uint8_t *kept, int other)
{
    *kept = (uint8_t)max_int(*kept, other);
}

static void keep_fewer(uint8_t *kept, int other)
{
    *kept = (uint8_t)(*kept && other ? min_int(*kept, other) : *kept + other);
}

void progress_reach(Progress *progress, int landscape)
{
    progress->visits += progress->latest != landscape;
    progress->latest = (uint16_t)landscape;
    progress->reached[landscape] = true;
}

int progress_win(Progress *progress, const World *world, bool aided, int actions)
{
    keep_fewer(&progress->fewest_actions[world->landscape],
               aided ? 0 : min_int(actions, UINT8_MAX));
    uint8_t *wins = aided                      ? progress->aided_wins
                    : world->pace == PACE_FREE ? progress->free_wins
                                               : progress->original_wins;
    keep_greater(&wins[world->landscape], world->energy + 1);
    progress_reach(progress, landscape_after(world->landscape, world->energy));
    return progress->latest;
}

void progress_merge(Progress *progress, const Progress *other)
{
    if (other->visits > progress->visits) {
        progress->latest = other->latest;
        progress->visits = other->visits;
    }
    for (int landscape = 0; landscape < LANDSCAPE_LIMIT; landscape++) {
        progress->reached[landscape] |= other->reached[landscape];
        keep_greater(&progress->free_wins[landscape], other->free_wins[landscape]);
        keep_greater(&progress->original_wins[landscape], other->original_wins[landscape]);
        keep_greater(&progress->aided_wins[landscape], other->aided_wins[landscape]);
        keep_fewer(&progress->fewest_actions[landscape], other->fewest_actions[landscape]);
    }
}

int progress_best(const Progress *progress, int landscape, Pace pace)
{
    return (pace == PACE_FREE ? progress->free_wins : progress->original_wins)[landscape] - 1;
}

/* The most energy left after a win of any kind, or -1. */
static int best_of_all(const Progress *progress, int landscape)
{
    return max_int(max_int(progress->free_wins[landscape], progress->original_wins[landscape]),
                   progress->aided_wins[landscape]) -
           1;
}

bool progress_has_passed(const Progress *progress, int landscape)
{
    return best_of_all(progress, landscape) > 0;
}

bool progress_has_won(const Progress *progress, int landscape)
{
    return best_of_all(progress, landscape) >= 0;
}

bool progress_is_open(const Progress *progress, int landscape)
{
    return landscape == 0 || progress->reached[landscape];
}
