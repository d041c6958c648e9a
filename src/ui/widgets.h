/* Widgets that work by mouse, keys and pad alike. A screen names its focus, then calls each widget
 * every frame, which both draws it and reports its use. */
#pragma once

#include "ui/option.h"
#include "ui/ui.h"

extern const Binding ui_confirm, ui_back, ui_left, ui_right, ui_up, ui_down;

/* Whether this frame's press is one of those, which no rebinding may take from a menu. */
bool ui_is_menu_key(const Ui *ui);

void ui_widgets_begin(Ui *ui, Focus *focus);
/* Moves the focus to the nearest widget in a direction that nothing else has taken. */
void ui_widgets_end(Ui *ui);

typedef struct {
    bool focused, chosen;
    float glow; /* the focus, easing in from 0 to 1 */
} Widget;

/* The behaviour alone, for something that the caller draws. */
Widget ui_widget(Ui *ui, Box box);
void ui_focus_ring(Ui *ui, Box box, Widget widget);

bool ui_button(Ui *ui, Box box, const char *label);
/* These take no focus. The button shows its key, and answers to that or to a click. Unable ones
 * still answer, to be told why. */
bool ui_clicked(Ui *ui, Box box);
/* Keeps `dragging` true from a press or a swipe on the box until it is let go. Returns whether the
 * pointer is to be followed in this frame. */
bool ui_drag(Ui *ui, Box box, bool *dragging);
bool ui_key_button(Ui *ui, Box box, const Binding *key, const char *label, bool able);
/* Only draws. */
void ui_slider(Ui *ui, Box track, float share, Color color);
/* A labelled row, stepped by left and right or by pointing. */
Widget ui_option(Ui *ui, Box box, const Option *option, int *value);

/* One of a row of tabs. It takes no focus, and answers to a click. */
bool ui_tab(Ui *ui, Box box, const char *label, bool open);

/* Small text on a dark plate, to be read over any picture. `at` is on the middle of its height. */
void ui_tag(Ui *ui, TextStyle style, Align align, Vec2 at, Color color, const char *text);

/* Cuts a row off the top of a column, with a gap after it. */
Box ui_take_row(Box *column, float height);
/* One of `count` equal parts of a row, with gaps between them. */
Box ui_cell(Box row, int index, int count, float gap);

/* Dims the screen and draws a titled panel in its middle. Returns the space under the title. */
Box ui_dialog(Ui *ui, const char *title, float width, float content_height);
