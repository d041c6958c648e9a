/* The program in a window, through SDL2. */
#pragma once

#include "games/game.h"

typedef struct {
    int game; /* NO_GAME for the launcher */
    Setup setup;
    int look;         /* a Look, or -1 for the one in the settings */
    bool first_frame; /* start the game at once and leave after one frame, to time starting up */
    const char *file; /* opened as if dropped on the window; or NULL */
    const char *record, *replay; /* paths to record each game to, and to watch; or NULL */
    int exhibit;                 /* its number, plus 1; or 0 */
} Launch;

/* Runs until the player quits. On failure it says why. */
bool desktop_run(Launch launch, Line *why);
