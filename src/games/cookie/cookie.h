/* Cookie, as the rest of the program sees it, and its options and keys. */
#pragma once

#include "games/game.h"

constexpr int COOKIE_ACCENT = 0xFFB454;
constexpr int LAST_PRACTICE_LEVEL = 99;

/* The places of a Setup's values. */
enum { SETUP_LEVEL, SETUP_PLAYERS, SETUP_SPEED };

typedef enum { OPTION_SPEED, OPTION_KEYS, COOKIE_OPTIONS } CookieOption;
typedef enum { SPEED_FULL, SPEED_SLOW, SPEED_SLOWER } Speed;

/* Bindings are in the order of the bits of the rules' keys. */
enum { BIND_RIGHT, BIND_LEFT, BIND_DOWN, BIND_UP, BIND_THROW, COOKIE_BINDINGS };

extern const Game cookie_game;
extern const Protocol cookie_protocol;
extern const Exhibit flour_exhibit;
extern const Option cookie_options[COOKIE_OPTIONS], level_option, players_option;

const Binding *cookie_bindings(const int *options);

/* Either of a setup's values; both are 1 unless given. */
static inline int setup_count(const Setup *setup, int place)
{
    return max_int(setup->values[place], 1);
}
