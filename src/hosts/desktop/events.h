/* From SDL's events to the program's input. */
#pragma once

#include "shell/app.h"

#include <SDL.h>

/* Takes pending events up to the end of the next press. True if more are waiting. */
bool events_gather(App *app, Input *input, SDL_Window *window, const Canvas *canvas);
/* For a Keymap. */
const char *events_key_name(Control key);
