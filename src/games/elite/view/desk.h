/* The tabbed screens, and the furniture that they share. */
#pragma once

#include "games/elite/view/bridge.h"
#include "games/elite/view/starmap.h"

constexpr int DESK_PADDING = 24;
constexpr int MAX_DESK_HINTS = 10;

extern const Binding tab_keys[TABS], buy_best_cargo;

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
void log_screen(Screen *screen);

/* For the selected system; nothing in flight. */
Manifest desk_best_cargo(const Screen *screen);
void desk_buy(Screen *screen, const Manifest *manifest);

void desk_clear(const Stage *stage);
void desk_panel(const Stage *stage, Box box);
/* Frames a picture that has been drawn in the box. */
void desk_edge(const Stage *stage, Box box);
/* The bridge's vista, framed. */
void desk_picture(Screen *screen, Box box, float focal);
/* Cuts a row off a column, with a label on its left and a value on its right. */
void desk_fact(Ui *ui, Box *column, const char *label, const char *value, Color color);

/* A table's heading takes the top of its panel, and so many of its rows share the rest. */
Box desk_heading(Ui *ui, Box panel);
Rows desk_table(Ui *ui, Box panel, List *list, int count, int shown);
/* A cell of a row, at a share of its width. */
void desk_cell(Ui *ui, Box row, float share, TextStyle style, Align align, Color color,
               const char *text);

/* Each is a line in the middle of the screen's width. */
void desk_notice(const Bridge *bridge, Ui *ui, float y);
void desk_guide(const Bridge *bridge, Stage *stage, float y);
