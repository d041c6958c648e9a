/* One frame of a person's input, the same from every host. */
#pragma once

#include "gfx/geometry.h"

/* Keys have their USB usage numbers. Pad buttons are named as on an Xbox pad. */
/* clang-format off */
typedef enum {
    CONTROL_NONE,
    KEY_A = 4, KEY_B, KEY_C, KEY_D, KEY_E, KEY_F, KEY_G, KEY_H, KEY_I, KEY_J, KEY_K, KEY_L, KEY_M,
    KEY_N, KEY_O, KEY_P, KEY_Q, KEY_R, KEY_S, KEY_T, KEY_U, KEY_V, KEY_W, KEY_X, KEY_Y, KEY_Z,
    KEY_1, KEY_2, KEY_3, KEY_4, KEY_5, KEY_6, KEY_7, KEY_8, KEY_9, KEY_0,
    KEY_ENTER, KEY_ESCAPE, KEY_BACKSPACE, KEY_TAB, KEY_SPACE, KEY_MINUS, KEY_EQUALS,
    KEY_COMMA = 54, KEY_PERIOD,
    KEY_F11 = 68,
    KEY_PAGE_UP = 75, KEY_DELETE, KEY_END, KEY_PAGE_DOWN, KEY_RIGHT, KEY_LEFT, KEY_DOWN, KEY_UP,
    KEY_PAD_ENTER = 88,
    KEY_LEFT_SHIFT = 225, KEY_RIGHT_SHIFT = 229,
    MOUSE_LEFT = 256, MOUSE_MIDDLE, MOUSE_RIGHT,
    PAD_A, PAD_B, PAD_X, PAD_Y, PAD_BACK, PAD_GUIDE, PAD_START, PAD_LEFT_STICK, PAD_RIGHT_STICK,
    PAD_LEFT_BUMPER, PAD_RIGHT_BUMPER, PAD_UP, PAD_DOWN, PAD_LEFT, PAD_RIGHT,
    PAD_LEFT_TRIGGER, PAD_RIGHT_TRIGGER, STICK_UP, STICK_DOWN, STICK_LEFT, STICK_RIGHT,
    CONTROL_COUNT,
} Control;
/* clang-format on */

typedef struct {
    bool held[CONTROL_COUNT];
    Vec2 pointer;   /* in the canvas's pixels */
    Vec2 sticks[2]; /* left and right, from -1 to 1, y downwards */
    bool using_pad;

    /* Since the last frame. A host that has more than one press makes more than one frame, so
     * their order, among themselves and with the mouse's motion, is never lost. */
    Control pressed;
    char typed;
    Vec2 motion; /* in the mouse's own counts */
    bool pointer_moved;
    int wheel; /* notches, downwards */
} Input;

enum { BINDING_CONTROLS = 6 };

/* Something that a person can ask for, and the controls that ask for it, the best first. */
typedef struct {
    const char *label;
    Control controls[BINDING_CONTROLS];
} Binding;

/* For hosts. */
void input_set(Input *input, Control control, bool down);
/* The left stick also works the four STICK_ controls. */
void input_set_stick(Input *input, int stick, Vec2 position);
void input_next_frame(Input *input);

/* For what lies under a menu. */
static inline Input input_deaf(const Input *input)
{
    return (Input){.using_pad = input->using_pad, .pointer = {-1, -1}};
}

bool input_held(const Input *input, const Binding *binding);
/* Whether it was pressed. If so, nothing else sees the press. */
bool input_take(Input *input, const Binding *binding);
/* The stick that is pushed further, less its dead zone. */
Vec2 input_stick(const Input *input);

static inline bool control_is_pad(Control control)
{
    return control >= PAD_A;
}

/* The first of a binding's controls on the device in use, or CONTROL_NONE. */
Control input_control_for(const Input *input, const Binding *binding);
const char *control_name(Control control);
