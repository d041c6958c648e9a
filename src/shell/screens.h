/* The shell's own screens. Each call follows one frame's input and draws it. */
#pragma once

#include "shell/app.h"

void launcher_frame(App *app);
void pause_frame(App *app);
void controls_open(App *app);
void controls_frame(App *app);
void settings_open(App *app);
void settings_frame(App *app);
