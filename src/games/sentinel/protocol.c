#include "games/sentinel/sentinel.h"

static const Argument aimed[] = {{"yaw", 0, TURN - 1},
                                 {"pitch", PITCH_MIN, PITCH_MAX},
                                 {"sights_x", 0, SIGHTS_RIGHT},
                                 {"sights_y", 0, SIGHTS_TOP},
                                 {"camera_yaw", INT16_MIN, INT16_MAX},
                                 {"camera_pitch", INT16_MIN, INT16_MAX},
                                 {}},
                      held[] = {{"held", 0, (KEYS_SIGHTS << ACTION_COUNT) - 1}, {}};

static const Verb verbs[] = {
    {"none", {ACTION_NONE}, aimed},
    {"absorb", {ACTION_ABSORB}, aimed},
    {"transfer", {ACTION_TRANSFER}, aimed},
    {"robot", {ACTION_ROBOT}, aimed},
    {"tree", {ACTION_TREE}, aimed},
    {"boulder", {ACTION_BOULDER}, aimed},
    {"hyperspace", {ACTION_HYPERSPACE}, aimed},
    {"u_turn", {ACTION_UTURN}, aimed},
    {"keys", {VERB_KEYS}, held},
};

static const char *const event_names[] = {
    [EVENT_ACTED] = "acted",
    [EVENT_REFUSED] = "refused",
    [EVENT_PANNED] = "panned",
    [EVENT_CREATED] = "created",
    [EVENT_ABSORBED] = "absorbed",
    [EVENT_TRANSFERRED] = "transferred",
    [EVENT_HYPERSPACED] = "hyperspaced",
    [EVENT_UTURNED] = "u_turned",
    [EVENT_ROTATED] = "rotated",
    [EVENT_SWIVELLED] = "swivelled",
    [EVENT_ALTERED] = "altered",
    [EVENT_DRAINED] = "drained",
    [EVENT_ENDED] = "ended",
};

static int corner_height(const void *state, int index)
{
    return ((const World *)state)->terrain.heights.at[index / CORNERS][index % CORNERS];
}

static int tile_shape(const void *state, int index)
{
    return (int)terrain_shape(&((const World *)state)->terrain,
                              (Tile){index % TILES, index / TILES});
}

static int tile_top(const void *state, int index)
{
    return world_top(state, (Tile){index % TILES, index / TILES});
}

static const Derived derived[] = {
    {"corners.height", CORNERS * CORNERS, LOWEST_LEVEL, HIGHEST_LEVEL, corner_height},
    {"tiles.shape", TILES * TILES, SHAPE_FLAT, SHAPE_D_LOW, tile_shape},
    {"tiles.top", TILES * TILES, 0, NO_SLOT, tile_top},
};

static Tally tally(const void *state)
{
    const World *world = state;
    return (Tally){world->energy, world->outcome == OUTCOME_PLAYING ? FORTUNE_PLAYING
                                  : world->outcome == OUTCOME_WON   ? FORTUNE_WON
                                                                    : FORTUNE_LOST};
}

const Protocol sentinel_protocol = {verbs,   COUNT_OF(verbs),   event_names,
                                    derived, COUNT_OF(derived), tally};
