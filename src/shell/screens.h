/* The shell's own screens. Each call follows one frame's input and draws it. */
#pragma once

#include "shell/app.h"

void launcher_frame(App *app);
void pause_frame(App *app);
void controls_open(App *app);
void controls_frame(App *app);
void settings_open(App *app);
void settings_frame(App *app);

void hotkeys_take(App *app, Input *input);
/* Hands a dropped file to its game, once no game is in progress. */
void drops_deliver(App *app);
void drops_run_picker(App *app);
