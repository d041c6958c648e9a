#include "games/elite/elite.h"

#include "games/elite/bot/captain.h"
#include "games/elite/logbook.h"
#include "games/elite/rules/career.h"
#include "games/elite/rules/practice.h"
#include "games/elite/rules/schema.h"
#include "games/elite/view/bridge.h"

static const char *const damping_keys[] = {"off", "on", "at_once", nullptr};
static const char *const damping_names[] = {"Never", "Slowly", "At once", nullptr};

static const Option options[ELITE_OPTIONS] = {
    [OPTION_MOUSE] = {"mouse", "Mouse steers",
                      "Move it sideways to roll, and up or down to pitch. The left button fires.",
                      off_on_keys, off_on_names, .initial = 1},
    [OPTION_GUIDE] = {"guide", "First-trip guide",
                      "Tells a new commander each step of one trading trip.", off_on_keys,
                      off_on_names, .initial = 1},
    [OPTION_DOCKING_AID] =
        {"docking_aid", "Docking aid",
         "Shows the way in to the slot, and which of the station's tests you would fail.",
         off_on_keys, off_on_names, .initial = 1},
    [OPTION_DAMPING] = {"damping", "Turns stop",
                        "When you let go of a key. The original's damping is slow: a full climb "
                        "takes eight seconds to die away.",
                        damping_keys, damping_names, .initial = DAMPING_AT_ONCE},
    [OPTION_RECENTRING] = {"recentring", "Recentring", "Pressing against a turn stops it at once.",
                           off_on_keys, off_on_names, .initial = 1},
};

const Binding elite_bindings[ELITE_BINDINGS] = {
    [FLY_LEFT] = {"Roll left",
                  {KEY_LEFT, KEY_A, KEY_COMMA, STICK_LEFT, RIGHT_STICK_LEFT},
                  "roll_left"},
    [FLY_RIGHT] = {"Roll right",
                   {KEY_RIGHT, KEY_D, KEY_PERIOD, STICK_RIGHT, RIGHT_STICK_RIGHT},
                   "roll_right"},
    [FLY_CLIMB] = {"Nose up", {KEY_UP, STICK_UP, RIGHT_STICK_UP}, "nose_up"},
    [FLY_DIVE] = {"Nose down", {KEY_DOWN, STICK_DOWN, RIGHT_STICK_DOWN}, "nose_down"},
    [FLY_FASTER] = {"Faster", {KEY_W, PAD_RIGHT_BUMPER}, "faster"},
    [FLY_SLOWER] = {"Slower", {KEY_S, PAD_LEFT_BUMPER}, "slower"},
    [FLY_FIRE] = {"Fire", {KEY_SPACE, MOUSE_LEFT, PAD_RIGHT_TRIGGER}, "fire"},
    [FLY_MISSILE] = {"Arm, fire missile", {KEY_M, KEY_T, MOUSE_RIGHT, PAD_LEFT_TRIGGER}, "missile"},
    [FLY_DISARM] = {"Disarm missile", {KEY_U, PAD_RIGHT_STICK}, "disarm"},
    [FLY_ECM] = {"E.C.M.", {KEY_E, MOUSE_MIDDLE, PAD_B}, "ecm"},
    [FLY_BOMB] = {"Energy bomb", {KEY_B, PAD_LEFT_STICK}, "bomb"},
    [FLY_POD] = {"Escape pod", {KEY_DELETE, PAD_LEFT}, "pod"},
    [FLY_JUMP] = {"Jump", {KEY_J, PAD_A}, "jump"},
    [FLY_HYPERSPACE] = {"Hyperspace", {KEY_H, PAD_X}, "hyperspace"},
    [FLY_AUTOPILOT] = {"Docking computer", {KEY_C, PAD_DOWN}, "docking_computer"},
    [FLY_TIME] = {"Fast time", {KEY_X, PAD_UP}, "fast_time"},
    [FLY_VIEW] = {"Next view", {KEY_Q, PAD_RIGHT}, "view"},
    [FLY_SCREENS] = {"Screens", {KEY_TAB, PAD_Y}, "screens"},
};

static const Binding *bindings(const int *)
{
    return elite_bindings;
}

static void start(void *state, const Setup *setup)
{
    int voyage = setup->values[SETUP_VOYAGE];
    const Page *page =
        voyage == VOYAGE_CAREER && setup->profile ? logbook_latest(setup->profile) : nullptr;
    Commander commander = page ? page->commander : commander_new();
    if (voyage == VOYAGE_DOCKING)
        practice_start_docking(state, setup->seed);
    else if (voyage == VOYAGE_COMBAT)
        practice_start_combat(state, setup->seed);
    else
        career_start(state, &commander, setup->seed);
}

static bool adopt(void *profile, Setup *setup, const Parcel *file, const char *entry, Line *why)
{
    Logbook *logbook = profile;
    Finds finds;
    const Find *find =
        archive_read(file, &finds, why) ? archive_choose(&finds, entry, why) : nullptr;
    if (find) {
        logbook->latest = logbook->pages[logbook_import(logbook, find, 0)].id;
        setup->values[SETUP_VOYAGE] = VOYAGE_CAREER;
        setup->values[SETUP_PAGE] = (int32_t)logbook->latest;
    }
    return find;
}

static void tick(void *state, Command command, Events *events)
{
    career_tick(state, command, events);
}

/* A career goes on for ever. */
static bool is_over(const void *state)
{
    return practice_is_over(state);
}

static bool is_aside(const void *state)
{
    return ((const Elite *)state)->practice;
}

static bool is_under_way(const void *state)
{
    return ((const Elite *)state)->phase == PHASE_FLYING;
}

static Results results(const void *state)
{
    const Elite *game = state;
    return (Results){{{"cash_tenths", game->commander.cash},
                      {"kills", game->kills},
                      {"dockings", game->dockings},
                      {"deaths", game->deaths}}};
}

static Line caption(const void *state)
{
    const Elite *game = state;
    if (game->practice)
        return line_of("%s practice", game->practice == PRACTICE_COMBAT ? "Combat" : "Docking");
    return line_of("%s %s, %u Cr",
                   game->phase == PHASE_DOCKED ? "At"
                   : game->phase == PHASE_DEAD ? "Lost near"
                                               : "Near",
                   commander_system(&game->commander).name, game->commander.cash / 10);
}

static const char *player(const void *state, const Setup *setup, const void *profile)
{
    const Elite *game = state;
    const Logbook *logbook = profile;
    uint32_t page = (uint32_t)setup->values[SETUP_PAGE];
    int place = logbook_find_for(logbook, setup->id, page, &game->saved);
    if (place < 0)
        place = logbook_find(logbook, page);
    return place < 0 || game->practice ? nullptr : logbook->pages[place].name;
}

static void start_effects(void *effects, const void *state)
{
    spectacle_start(effects, state);
}

static void tick_effects(void *effects, const void *state, Command command, const Events *events)
{
    spectacle_tick(effects, state, command, events);
}

static Command bot_command(void *mind, const void *state)
{
    return captain_command(mind, state);
}

static void merge_profile(void *profile, const void *stored)
{
    logbook_merge(profile, stored);
}

const Game elite_game = {
    .id = "elite",
    .title = "Elite",
    .year = "1984",
    .tagline = "One ship, 100 credits, eight galaxies.",
    .accent = ELITE_ACCENT,
    .tick_rate = ELITE_TICK_RATE,
    .state = &elite_schema,
    .setup_options = {[SETUP_VOYAGE] = {.max = VOYAGE_COMBAT}, [SETUP_PAGE] = {.max = INT32_MAX}},
    .file_option = {"commander", "FILE", "a commander from another Elite"},
    .adopt = adopt,
    .start = start,
    .tick = tick,
    .is_over = is_over,
    .is_aside = is_aside,
    .is_under_way = is_under_way,
    .results = results,
    .restart = "the last station, with what you had there",
    .caption = caption,
    .player = player,
    .protocol = &elite_protocol,
    .effects_size = sizeof(Spectacle),
    .effects_start = start_effects,
    .effects_tick = tick_effects,
    .bot_size = sizeof(Captain),
    .bot_command = bot_command,
    .profile = &logbook_schema,
    .merge_profile = merge_profile,
    .options = options,
    .option_count = ELITE_OPTIONS,
    .bindings = bindings,
    .binding_count = ELITE_BINDINGS,
    .view = &elite_view,
    .xray_fields =
        (const char *const[]){"commander.legal", "bubble.ships.boldness", "bubble.ships.missiles",
                              "helm.roll_rate", "helm.pitch_rate", "helm.speed", "cockpit.counter",
                              "cockpit.raid_delay", "cockpit.laser_heat", "cockpit.cabin_heat",
                              "energy", "fore_shield", "aft_shield", "altitude", nullptr},
    .exhibits = {&explosion_exhibit, &station_exhibit},
};
