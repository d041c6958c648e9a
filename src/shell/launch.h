/* Where the program opens: from a command line, a link or a front end's options. */
#pragma once

#include "shell/app.h"

typedef struct {
    int game; /* NO_GAME for the launcher */
    Setup setup;
    int look;                    /* a Look, or -1 for the one in the settings */
    bool at_once;                /* play begins, with no first screen */
    const char *file;            /* opened as if dropped on the window; or null */
    const char *record, *replay; /* paths to record each game to, and to watch; or null */
    int exhibit;                 /* its number, or -1 */
} Launch;

/* The launcher. */
Launch launch_default(void);
/* Sets "game", "look", "exhibit" or, once the game is known, one of its setup options. */
bool launch_parse(Launch *launch, const char *name, const char *value, Line *why);
/* `entropy` should differ from run to run. */
void launch_apply(App *app, Launch launch, uint32_t entropy);
