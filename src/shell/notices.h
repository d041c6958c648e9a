/* Messages that must reach the player on any screen, such as a save that failed. */
#pragma once

#include "ui/ui.h"

enum { MAX_NOTICES = 4 };

typedef struct {
    Line line;
    float seconds_left;
    bool reported; /* the host has passed it on, to a terminal or a log */
    bool trouble;
} Notice;

typedef struct {
    Notice list[MAX_NOTICES];
    int count;
} Notices;

void notices_add(Notices *notices, Line line);
/* News that is no trouble, and is soon gone. */
void notices_tell(Notices *notices, Line line);
void notices_draw(Notices *notices, Ui *ui);
