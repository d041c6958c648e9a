#include "games/sentinel/sentinel.h"

#include "base/hash.h"
#include "games/sentinel/bot/pilot.h"
#include "games/sentinel/progress.h"
#include "games/sentinel/rules/codes.h"
#include "games/sentinel/rules/schema.h"
#include "games/sentinel/view/view.h"

static const char *const pace_keys[] = {"free", "original", nullptr};
static const char *const pace_names[] = {"Free", "Original", nullptr};
static const char *const guide_keys[] = {"until_won", "always", "never", nullptr};
static const char *const guide_names[] = {"Until won", "Always", "Never", nullptr};

const Option sentinel_options[SENTINEL_OPTIONS] = {
    [OPTION_PACE] = {"pace", "Pace",
                     "Free: looking round costs no time. Original: the view pans in slow steps, by "
                     "keys alone, which is much harder. It applies from the next start.",
                     pace_keys, pace_names},
    [OPTION_PORT] = {"codes", "Codes shown",
                     "Each version of the original had its own codes. All of them are accepted.",
                     port_keys, port_names},
    [OPTION_GUIDE] = {"guide", "Guide on 0000",
                      "Marks each step of the first landscape, and says why.", guide_keys,
                      guide_names},
    [OPTION_MARK] = {"win_mark", "Mark if winnable",
                     "Shows all the time whether a win is still known from where you stand. It "
                     "counts as an aid.",
                     off_on_keys, off_on_names},
};

const Binding sentinel_bindings[SENTINEL_BINDINGS] = {
    [PAN_LEFT] = {"Look left", {KEY_LEFT, KEY_S, PAD_LEFT, STICK_LEFT, RIGHT_STICK_LEFT}, "left"},
    [PAN_RIGHT] = {"Look right",
                   {KEY_RIGHT, KEY_D, PAD_RIGHT, STICK_RIGHT, RIGHT_STICK_RIGHT},
                   "right"},
    [PAN_UP] = {"Look up", {KEY_UP, KEY_L, PAD_UP, STICK_UP, RIGHT_STICK_UP}, "up"},
    [PAN_DOWN] = {"Look down",
                  {KEY_DOWN, KEY_COMMA, PAD_DOWN, STICK_DOWN, RIGHT_STICK_DOWN},
                  "down"},
    [BINDING_SIGHTS] = {"Sights (original pace)", {KEY_SPACE, PAD_LEFT_TRIGGER}, "sights"},
    [BINDING_SIGHTS + ACTION_ABSORB] = {"Absorb", {KEY_A, MOUSE_LEFT, PAD_A}, "absorb"},
    [BINDING_SIGHTS + ACTION_TRANSFER] = {"Transfer", {KEY_Q, PAD_RIGHT_TRIGGER}, "transfer"},
    [BINDING_SIGHTS + ACTION_ROBOT] = {"Robot", {KEY_R, MOUSE_MIDDLE, PAD_Y}, "robot"},
    [BINDING_SIGHTS + ACTION_TREE] = {"Tree", {KEY_T, PAD_B}, "tree"},
    [BINDING_SIGHTS + ACTION_BOULDER] = {"Boulder", {KEY_B, MOUSE_RIGHT, PAD_X}, "boulder"},
    [BINDING_SIGHTS + ACTION_HYPERSPACE] = {"Hyperspace", {KEY_H, PAD_RIGHT_BUMPER}, "hyperspace"},
    [BINDING_SIGHTS + ACTION_UTURN] = {"U-turn", {KEY_U, PAD_LEFT_BUMPER}, "u_turn"},
    [BINDING_UNDO] = {"Undo", {KEY_Z, PAD_LEFT_STICK}, "undo"},
    [BINDING_HINT] = {"Hint", {KEY_G, PAD_RIGHT_STICK}, "hint"},
};

static bool parse_pace(const char *text, int32_t *pace)
{
    *pace = text_find(pace_keys, text);
    return *pace >= 0;
}

int setup_landscape(const Setup *setup)
{
    if (setup->values[SETUP_LANDSCAPE] != SETUP_UNSET)
        return setup->values[SETUP_LANDSCAPE];
    return setup->seed ? landscape_from_count((int)(hash_scatter(setup->seed) % DECIMAL_LANDSCAPES))
                       : 0;
}

static void start(void *state, const Setup *setup)
{
    play_start(state, setup_landscape(setup),
               setup->values[SETUP_PACE] == PACE_ORIGINAL ? PACE_ORIGINAL : PACE_FREE);
}

static void tick(void *state, Command command, Events *events)
{
    play_tick(state, command, events);
}

static bool is_over(const void *state)
{
    return ((const World *)state)->outcome != OUTCOME_PLAYING;
}

static Results results(const void *state)
{
    const World *world = state;
    return (Results){{{"won", world->outcome == OUTCOME_WON, true}, {"energy", world->energy}}};
}

static Line caption(const void *state)
{
    const World *world = state;
    return world->outcome == OUTCOME_PLAYING
               ? line_of("Landscape %04X, energy %d", world->landscape, world->energy)
               : line_of("Landscape %04X, %s", world->landscape,
                         world->outcome == OUTCOME_WON ? "won" : "lost");
}

static const Binding *bindings(const int *)
{
    return sentinel_bindings;
}

static void start_effects(void *effects, const void *state)
{
    effects_start(effects, state);
}

static void tick_effects(void *effects, const void *state, Command command, const Events *events)
{
    effects_tick(effects, state, command, events);
}

static Command bot_command(void *mind, const void *state)
{
    return pilot_command(mind, state);
}

static void merge_profile(void *profile, const void *stored)
{
    progress_merge(profile, stored);
}

const Game sentinel_game = {
    .id = "sentinel",
    .title = "The Sentinel",
    .year = "1986",
    .tagline = "Climb unseen. Absorb the watcher.",
    .accent = SENTINEL_ACCENT,
    .tick_rate = SENTINEL_TICK_RATE,
    .state = &world_schema,
    .setup_options =
        {
            [SETUP_LANDSCAPE] = {"landscape", "N",
                                 "a number from 0000 to 9999, or in hex up to DFFF",
                                 landscape_parse, LANDSCAPE_LIMIT - 1},
            [SETUP_PACE] = {"pace", "PACE", "free or original", parse_pace, PACE_COUNT - 1},
        },
    .start = start,
    .tick = tick,
    .is_over = is_over,
    .results = results,
    .caption = caption,
    .protocol = &sentinel_protocol,
    .acted = action_was_taken,
    .effects_size = sizeof(Effects),
    .effects_start = start_effects,
    .effects_tick = tick_effects,
    .bot_size = sizeof(Pilot),
    .bot_command = bot_command,
    .profile = &progress_schema,
    .merge_profile = merge_profile,
    .options = sentinel_options,
    .option_count = SENTINEL_OPTIONS,
    .bindings = bindings,
    .binding_count = SENTINEL_BINDINGS,
    .view = &sentinel_view,
    .xray_fields =
        (const char *const[]){"enemies.tactics_timer", "enemies.turn_timer", "enemies.drain_timer",
                              "enemies.target", "enemies.exposure", "enemies.spare",
                              "enemies.meanie", "player", "energy", "awake", "busy", nullptr},
    .exhibits = {&dissolve_exhibit, &scanner_exhibit},
};
