/* Cookie's screens, and what they share. */
#pragma once

#include "games/cookie/bot/baker.h"
#include "games/cookie/cookie.h"
#include "games/cookie/scores.h"
#include "games/cookie/view/props.h"
#include "games/cookie/view/spectrum.h"

constexpr int STRIP_HEIGHT = 40; /* of the key hints, under the field */

/* The bot's game, behind the menu and in the launcher. */
typedef struct {
    Bake bake;
    Antics antics;
    Baker baker;
    float owed; /* ticks */
    uint32_t games;
    Vec2 gaze; /* the launcher's panel follows Charlie, from near the middle of the field */
} Attract;

typedef struct {
    SoundBank sounds;
    Spectrum spectrum;
    Props props;
    Attract attract;

    bool playing;
    Focus focus;
    int level, players;
    uint32_t seed; /* from the command line, for the first game; else 0 */

    /* The game in progress, or the last. */
    unsigned keys_down, keys_tapped;
    Speed speed;
    bool practice, finished;
    bool aided; /* which table is on show */
    uint32_t id;
} CookieView;

extern const GameView cookie_view;

/* Runs the bot's game on by a frame's time. */
Moment attract_advance(Attract *attract, float seconds);
/* The field in either look, fitted above the key hints. Returns its box, in the interface's units.
 */
Box field_paint(CookieView *view, Stage *stage, const Moment *moment, const char *note);
/* Over the field, whose box is in the interface's units. */
void cookie_xray_draw(Ui *ui, Box field, const Moment *moment);
void menu_frame(CookieView *view, Stage *stage);
