/* The tabbed screens, and the furniture that they share. */
#pragma once

#include "games/elite/view/bridge.h"

enum { DESK_ROW = 32, DESK_PADDING = 24, MAX_DESK_HINTS = 10 };

extern const Binding tab_keys[TABS];

/* A screen fills a wide panel and a side column, and lists the hints that are its own. */
typedef struct {
    Bridge *bridge;
    Stage *stage;
    Ui *ui;
    const Elite *game;
    System here;
    Box main, side;
    Hint hints[MAX_DESK_HINTS];
} Screen;

void launch_screen(Screen *screen);
void market_screen(Screen *screen);
void equip_screen(Screen *screen);
void chart_screen(Screen *screen);
void status_screen(Screen *screen);

void desk_panel(const Stage *stage, Box box);
/* Frames a picture that has been drawn in the box. */
void desk_edge(const Stage *stage, Box box);
/* The bridge's vista, framed. */
void desk_picture(Screen *screen, Box box, float focal);
bool desk_clicked(Ui *ui, Box box);
/* It shows its key, and answers to that or to a click. Unable ones still answer, to be told why. */
bool desk_button(Ui *ui, Box box, const Binding *key, const char *label, bool able);
/* Cuts a row off a column, with a label on its left and a value on its right. */
void desk_fact(Ui *ui, Box *column, const char *label, const char *value, Color color);

/* A table's heading takes the top of its panel, and its rows share the rest. Both return the row,
 * less its margins; a row also takes clicks. */
Box desk_heading(Ui *ui, Box panel);
Box desk_row(Ui *ui, Box panel, int index, int count, int *chosen);
/* Moves a choice by the up and down keys and the wheel. */
void desk_step(Ui *ui, int *chosen, int count);
/* A cell of a row, at a share of its width. */
void desk_cell(Ui *ui, Box row, float share, TextStyle style, Align align, Color color,
               const char *text);

/* Each is a line in the middle of the screen's width. The guide says whether it has one. */
void desk_notice(const Bridge *bridge, Ui *ui, float y);
bool desk_has_guide(const Bridge *bridge, const Stage *stage);
void desk_guide(const Bridge *bridge, Stage *stage, float y);
