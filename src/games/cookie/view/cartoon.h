/* The modern look: a warm, comic kitchen. */
#pragma once

#include "games/cookie/view/props.h"

/* The kitchen and all that is in it, over a box of pixels. */
void cartoon_paint(const Set *set, Box box, const Moment *moment);
/* The scores, and the card that says what is wanted. `note` marks a game that is only practice. */
void cartoon_paint_boards(const Set *set, Box box, const Moment *moment, const char *note);

/* Parts of cartoon_paint. */
void cast_paint(const Set *set, const Moment *moment);
/* Particles lie beneath the actors, and points over them. */
void bursts_paint(const Set *set, const Moment *moment, bool points);
Color batter_color(int stage);
