#include "games/game.h"

#define GAMES(X) X(sentinel_game) X(elite_game) X(cookie_game)

#define DECLARE(game) extern const Game game;
#define LIST(game) &(game),

GAMES(DECLARE)
const Game *const games[] = {GAMES(LIST)};
const int game_count = COUNT_OF(games);

_Static_assert(COUNT_OF(games) <= MAX_GAMES, "raise MAX_GAMES");

int game_find(const char *id)
{
    for (int i = 0; i < game_count; i++)
        if (text_equal_ignoring_case(games[i]->id, id))
            return i;
    return -1;
}

Setup setup_default(void)
{
    Setup setup = {0};
    for (int i = 0; i < SETUP_VALUES; i++)
        setup.values[i] = SETUP_UNSET;
    return setup;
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
