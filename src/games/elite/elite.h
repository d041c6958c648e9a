/* Elite's place in the program: its setup, options and controls. */
#pragma once

#include "games/game.h"

constexpr int ELITE_ACCENT = 0x5CC8FF;

/* A career is that of the logbook's latest commander. Left unset, it is a new one, never saved.
 * The id of its page is for finding that again when the game is loaded. */
enum { SETUP_VOYAGE, SETUP_PAGE };
typedef enum { VOYAGE_CAREER, VOYAGE_DOCKING, VOYAGE_COMBAT } Voyage;

enum {
    OPTION_MOUSE,
    OPTION_GUIDE,
    OPTION_DOCKING_AID,
    OPTION_DAMPING,
    OPTION_RECENTRING,
    ELITE_OPTIONS
};

enum { DAMPING_OFF, DAMPING_SLOW, DAMPING_AT_ONCE };

typedef enum {
    FLY_LEFT,
    FLY_RIGHT,
    FLY_CLIMB,
    FLY_DIVE,
    FLY_FASTER,
    FLY_SLOWER,
    FLY_FIRE,
    FLY_MISSILE,
    FLY_DISARM,
    FLY_ECM,
    FLY_BOMB,
    FLY_POD,
    FLY_JUMP,
    FLY_HYPERSPACE,
    FLY_AUTOPILOT,
    FLY_TIME,
    FLY_VIEW,
    FLY_SCREENS,
    ELITE_BINDINGS,
} Fly;

extern const Binding elite_bindings[ELITE_BINDINGS];
extern const Game elite_game;
extern const Protocol elite_protocol;
extern const Exhibit explosion_exhibit, station_exhibit;
