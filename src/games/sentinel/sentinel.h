/* The Sentinel, as the rest of the program sees it, and its options and keys. */
#pragma once

#include "games/game.h"
#include "games/sentinel/rules/play.h"

typedef enum {
    OPTION_PACE,
    OPTION_PORT,
    OPTION_GUIDE,
    OPTION_MARK,
    SENTINEL_OPTIONS
} SentinelOption;
typedef enum { GUIDE_UNTIL_WON, GUIDE_ALWAYS, GUIDE_NEVER } GuideChoice;

/* Bindings begin in the order of the bits of the original pace's keys. */
enum {
    BINDING_SIGHTS = PAN_NONE,
    BINDING_UNDO = BINDING_SIGHTS + ACTION_COUNT,
    BINDING_HINT,
    SENTINEL_BINDINGS
};

extern const Game sentinel_game;
extern const Protocol sentinel_protocol;
extern const Option sentinel_options[SENTINEL_OPTIONS];
extern const Binding sentinel_bindings[SENTINEL_BINDINGS];

static inline const Binding *action_binding(Action action)
{
    return &sentinel_bindings[BINDING_SIGHTS + action];
}

extern const Exhibit dissolve_exhibit, scanner_exhibit;

/* The landscape named, or else the one that the seed picks. */
int setup_landscape(const Setup *setup);
