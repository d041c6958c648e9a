/* The exhibits of every game, in one screen. */
#pragma once

#include "games/game.h"

typedef struct {
    int shown;
    int inputs[EXHIBIT_INPUTS];
    float step;
    int last_step;
    bool playing, dragging;
    Focus focus;
} Gallery;

/* They are numbered through the table of games. null past the last. */
const Exhibit *gallery_exhibit(int index);
int gallery_game(int index);
/* At its start, and playing. */
Gallery gallery_open(int index);
/* `view` is that of the exhibit's game. False when the visitor leaves. */
bool gallery_frame(Gallery *gallery, Ui *ui, void *view);
