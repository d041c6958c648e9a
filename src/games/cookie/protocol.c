#include "games/cookie/cookie.h"
#include "games/cookie/rules/schedule.h"

/* clang-format off */
#define WITH_AND_WITHOUT_THROW(name, keys) {name, {keys}}, {name "+throw", {(keys) | THROW}}
/* clang-format on */

static const Verb verbs[] = {
    {"none"},
    {"throw", {THROW}},
    WITH_AND_WITHOUT_THROW("right", MOVE_RIGHT),
    WITH_AND_WITHOUT_THROW("left", MOVE_LEFT),
    WITH_AND_WITHOUT_THROW("down", MOVE_DOWN),
    WITH_AND_WITHOUT_THROW("up", MOVE_UP),
    WITH_AND_WITHOUT_THROW("down+right", MOVE_DOWN | MOVE_RIGHT),
    WITH_AND_WITHOUT_THROW("down+left", MOVE_DOWN | MOVE_LEFT),
    WITH_AND_WITHOUT_THROW("up+right", MOVE_UP | MOVE_RIGHT),
    WITH_AND_WITHOUT_THROW("up+left", MOVE_UP | MOVE_LEFT),
};

static Tally tally(const void *state)
{
    const Kitchen *kitchen = &((const Bake *)state)->kitchen;
    return (Tally){max_int(kitchen->chefs[0].score, kitchen->chefs[1].score),
                   kitchen->over ? FORTUNE_LOST : FORTUNE_PLAYING};
}

const Protocol cookie_protocol = {verbs, COUNT_OF(verbs), cue_names, .tally = tally};
