/* Putting the player's settings into effect. None of them reaches the rules. */
#pragma once

#include "shell/app.h"

/* To the input, the interface, the speaker and every game's stage. */
void comfort_apply(App *app);
void comfort_dress(App *app, Stage *stage);
/* On the finished frame. */
void comfort_recolour(App *app, Canvas *canvas);
