#include "games/cookie/cookie.h"

#include "games/cookie/rules/schema.h"
#include "games/cookie/view/view.h"

static const char *const speed_keys[] = {"full", "slow", "slower", nullptr};
static const char *const speed_names[] = {"Full", "Slow", "Slower", nullptr};
static const char *const keys_keys[] = {"wasd", "original", nullptr};
static const char *const keys_names[] = {"W A S D", "Q W E R T", nullptr};

const Option cookie_options[COOKIE_OPTIONS] = {
    [OPTION_SPEED] = {"speed", "Speed",
                      "Slow motion keeps the rules, but its scores do not enter the table. A "
                      "change applies from the next game.",
                      speed_keys, speed_names},
    [OPTION_KEYS] = {"keys", "Letter keys",
                     "The original's are Q left, W right, E down, R up and T to throw. The arrows, "
                     "Space and its cursor keys, 5 to 8 and 0, always work.",
                     keys_keys, keys_names},
};
const Option level_option = {
    .label = "Level", .min = 1, .max = LAST_PRACTICE_LEVEL, .counted = true};
const Option players_option = {.label = "Players", .min = 1, .max = 2, .counted = true};

/* W means up in one set and right in the other. */
const Binding *cookie_bindings(const int *options)
{
    static const Binding sets[][COOKIE_BINDINGS] = {
        {{"Right", {KEY_RIGHT, KEY_D, KEY_8, PAD_RIGHT, STICK_RIGHT}, "right"},
         {"Left", {KEY_LEFT, KEY_A, KEY_5, PAD_LEFT, STICK_LEFT}, "left"},
         {"Down", {KEY_DOWN, KEY_S, KEY_6, PAD_DOWN, STICK_DOWN}, "down"},
         {"Up", {KEY_UP, KEY_W, KEY_7, PAD_UP, STICK_UP}, "up"},
         {"Throw", {KEY_SPACE, KEY_T, KEY_0, PAD_A, PAD_X, PAD_RIGHT_TRIGGER}, "throw"}},
        {{"Right", {KEY_W, KEY_RIGHT, KEY_8, PAD_RIGHT, STICK_RIGHT}, "right"},
         {"Left", {KEY_Q, KEY_LEFT, KEY_5, PAD_LEFT, STICK_LEFT}, "left"},
         {"Down", {KEY_E, KEY_DOWN, KEY_6, PAD_DOWN, STICK_DOWN}, "down"},
         {"Up", {KEY_R, KEY_UP, KEY_7, PAD_UP, STICK_UP}, "up"},
         {"Throw", {KEY_T, KEY_SPACE, KEY_0, PAD_A, PAD_X, PAD_RIGHT_TRIGGER}, "throw"}},
    };
    return sets[options[OPTION_KEYS]];
}

static bool parse_level(const char *text, int32_t *level)
{
    return option_parse(&level_option, text, level);
}

static bool parse_players(const char *text, int32_t *players)
{
    return option_parse(&players_option, text, players);
}

static void start(void *state, const Setup *setup)
{
    bake_start(state, setup_count(setup, SETUP_PLAYERS), setup_count(setup, SETUP_LEVEL),
               setup->seed);
}

static void tick(void *state, Command command, Events *events)
{
    bake_tick(state, command.verb, events);
}

static bool is_over(const void *state)
{
    return ((const Bake *)state)->kitchen.over;
}

/* Of the better player. */
static Results results(const void *state)
{
    const Chef *best = kitchen_leader(&((const Bake *)state)->kitchen);
    return (Results){{{"level", best->level}, {"score", best->score}, {"lives", best->lives}}};
}

static Line caption(const void *state)
{
    const Kitchen *kitchen = &((const Bake *)state)->kitchen;
    const Chef *chef = kitchen_leader(kitchen);
    return line_of("Level %d, score %d%s", max_int(chef->level, 1), chef->score,
                   kitchen->over ? ", over" : "");
}

static void start_effects(void *effects, const void *state)
{
    antics_start(effects, state);
}

static void tick_effects(void *effects, const void *state, Command, const Events *events)
{
    antics_tick(effects, state, events);
}

static Command bot_command(void *mind, const void *state)
{
    return command_of_keys(baker_keys(mind, state));
}

static void merge_profile(void *profile, const void *stored)
{
    scores_merge(profile, stored);
}

const Game cookie_game = {
    .id = "cookie",
    .title = "Cookie",
    .year = "1983",
    .tagline = "Flour the ingredients into the bowl.",
    .accent = COOKIE_ACCENT,
    .tick_rate = COOKIE_TICK_RATE,
    .state = &bake_schema,
    .setup_options =
        {
            [SETUP_LEVEL] = {"level", "N", "a number from 1 to 99", parse_level,
                             LAST_PRACTICE_LEVEL},
            [SETUP_PLAYERS] = {"players", "N", "1 or 2", parse_players, 2},
            [SETUP_SPEED] = {.max = SPEED_SLOWER},
        },
    .start = start,
    .tick = tick,
    .is_over = is_over,
    .results = results,
    .caption = caption,
    .protocol = &cookie_protocol,
    .effects_size = sizeof(Antics),
    .effects_start = start_effects,
    .effects_tick = tick_effects,
    .bot_size = sizeof(Baker),
    .bot_command = bot_command,
    .profile = &scores_schema,
    .merge_profile = merge_profile,
    .options = cookie_options,
    .option_count = COOKIE_OPTIONS,
    .bindings = cookie_bindings,
    .binding_count = COOKIE_BINDINGS,
    .view = &cookie_view,
    .xray_fields = (const char *const[]){"kitchen.credit", "kitchen.passes", "kitchen.live",
                                         "kitchen.aim_x", "kitchen.aim_y", "kitchen.actors.kind",
                                         "kitchen.actors.mode", "kitchen.actors.timer", nullptr},
    .exhibits = {&flour_exhibit},
    .xray_low = true,
};
