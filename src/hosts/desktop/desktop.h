/* The program in a window, through SDL2. */
#pragma once

#include "shell/launch.h"

/* Runs until the player quits; or, to time starting up, for one frame of a game that begins at
 * once. On failure it says why. */
bool desktop_run(Launch launch, Line *why);
