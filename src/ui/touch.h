/* Fingers on a screen, turned into the controls that keys, a stick and a mouse would give.
 * A tap is a click, a swipe up or down is the wheel, and one sideways is a drag. In play, a game's
 * key hints become buttons, and a swipe anywhere else steers. */
#pragma once

#include "ui/hints.h"

constexpr int MAX_FINGERS = 5;
constexpr int MAX_TOUCH_BUTTONS = 20;

typedef enum { SWIPE_POINTS, SWIPE_STEERS, SWIPE_LOOKS } Swipe;

typedef struct {
    enum {
        FINGER_UP,
        FINGER_TAPPING,
        FINGER_SCROLLING,
        FINGER_HOLDING,
        FINGER_STEERING,
        FINGER_LOOKING
    } role;
    int id;
    Control control; /* that it holds */
    Vec2 start, at;  /* in pixels */
} Finger;

/* Starts as all zeros. */
struct Touch {
    Finger fingers[MAX_FINGERS];
    /* As the last frame laid them out. */
    struct {
        Box pixels;
        Control control;
    } buttons[MAX_TOUCH_BUTTONS];
    int button_count;
    Swipe swipe;
    float scale; /* pixels to a unit */
};

/* For hosts, once they have set the input's touch. */
void touch_begin(Input *input, int id, Vec2 at);
void touch_move(Input *input, int id, Vec2 at);
/* A finger that the system took away makes no tap. */
void touch_end(Input *input, int id, bool cancelled);

/* For a screen of play, in place of its hints, and above `bottom`. False, doing nothing, unless
 * fingers are in use. */
bool ui_touch_controls(Ui *ui, Swipe swipe, float bottom, const Hint *hints, int count);
