/* Saved games and replays, as pages of pictures. */
#pragma once

#include "shell/library.h"
#include "shell/play.h"

constexpr int SHELF_CARDS = 6;

/* What has been read of a file. */
typedef struct {
    int item; /* its place, plus 1; 0 for a card that has not been read */
    Canvas picture;
    int look;
    const Game *game; /* null if it cannot be opened */
    Line caption, length;
    bool aided, unfinished;
} Card;

/* Starts as all zeros. */
typedef struct {
    Folder folder;
    Items items;
    int chosen; /* during a game, place 0 is for making a new save */
    Card cards[SHELF_CARDS];
    Focus focus;
} Shelf;

/* During a game there are only that game's saves. */
void shelf_open(App *app, Folder folder);
void shelf_close(Shelf *shelf);
void shelf_frame(App *app);
