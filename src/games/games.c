#include "games/game.h"

#define GAMES(X) X(sentinel_game) X(elite_game) X(cookie_game)

#define DECLARE(game) extern const Game game;
#define LIST(game) &(game),

GAMES(DECLARE)
const Game *const games[] = {GAMES(LIST)};
const int game_count = COUNT_OF(games);

static_assert(COUNT_OF(games) <= MAX_GAMES, "raise MAX_GAMES");

int game_find(const char *id)
{
    for (int i = 0; i < game_count; i++)
        if (text_equal_ignoring_case(games[i]->id, id))
            return i;
    return -1;
}

Setup setup_default(void)
{
    Setup setup = {};
    for (int i = 0; i < SETUP_VALUES; i++)
        setup.values[i] = SETUP_UNSET;
    return setup;
}

bool setup_parse(Setup *setup, const Game *game, const char *name, const char *text, Line *why)
{
    const char *expects = nullptr;
    int64_t seed;
    if (text_equal_ignoring_case(name, "seed")) {
        expects = "a number from 0 to 4294967295";
        if (text_to_number(text, 0, UINT32_MAX, &seed)) {
            setup->seed = (uint32_t)seed;
            return true;
        }
    }
    for (int i = 0; i < SETUP_VALUES; i++) {
        const SetupOption *option = &game->setup_options[i];
        int32_t value;
        if (!option->name || !text_equal_ignoring_case(option->name, name))
            continue;
        expects = option->expects;
        if (option->parse(text, &value)) {
            setup->values[i] = value;
            return true;
        }
    }
    *why = expects ? line_of("%s must be %s, not '%.60s'", name, expects, text)
                   : line_of("%.60s is not an option of %s", name, game->id);
    return false;
}

Line game_ids(void)
{
    const char *ids[MAX_GAMES + 1] = {nullptr};
    for (int game = 0; game < game_count; game++)
        ids[game] = games[game]->id;
    return text_alternatives(ids);
}

Stage stage_make(Ui *ui, Speaker *speaker, const void *state, const void *effects)
{
    return (Stage){
        ui, speaker, .steering = {1, 1}, .zoom = 1, .state = state, .effects = effects, .speed = 1};
}

void stage_set_time(Stage *stage, const Game *game, uint32_t ticks, float blend)
{
    stage->ticks = ticks;
    stage->blend = blend;
    stage->seconds = ((float)ticks + blend) / (float)game->tick_rate;
}
