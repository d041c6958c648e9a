/* Messages that must reach the player on any screen, such as a save that failed. */
#pragma once

#include "ui/ui.h"

constexpr int MAX_NOTICES = 4;

typedef struct {
    Line line;
    float seconds_left;
    bool trouble, reported;
} Notice;

typedef struct {
    Notice list[MAX_NOTICES];
    int count;
} Notices;

void notices_add(Notices *notices, Line line);
/* News that is no trouble, and is soon gone. It takes the place of the last news. */
void notices_tell(Notices *notices, Line line);
/* The next that has not yet been passed on to a terminal or a log, or null. */
const char *notices_next_trouble(Notices *notices);
/* Low suits a menu, whose title is at the top; a game's instruments are at the foot. */
void notices_draw(Notices *notices, Ui *ui, bool low);
