/* One frame of a person's input, the same from every host. */
#pragma once

#include "gfx/geometry.h"

/* A key is a place on the keyboard, by its USB usage number, and is named here as on a US one. Pad
 * buttons are named as on an Xbox pad. */
/* clang-format off */
typedef enum {
    CONTROL_NONE,
    KEY_A = 4, KEY_B, KEY_C, KEY_D, KEY_E, KEY_F, KEY_G, KEY_H, KEY_I, KEY_J, KEY_K, KEY_L, KEY_M,
    KEY_N, KEY_O, KEY_P, KEY_Q, KEY_R, KEY_S, KEY_T, KEY_U, KEY_V, KEY_W, KEY_X, KEY_Y, KEY_Z,
    KEY_1, KEY_2, KEY_3, KEY_4, KEY_5, KEY_6, KEY_7, KEY_8, KEY_9, KEY_0,
    KEY_ENTER, KEY_ESCAPE, KEY_BACKSPACE, KEY_TAB, KEY_SPACE, KEY_MINUS, KEY_EQUALS,
    KEY_LEFT_BRACKET, KEY_RIGHT_BRACKET, KEY_BACKSLASH, KEY_HASH, KEY_SEMICOLON, KEY_QUOTE,
    KEY_GRAVE, KEY_COMMA, KEY_PERIOD, KEY_SLASH,
    KEY_F11 = 68, KEY_F12,
    KEY_PAGE_UP = 75, KEY_DELETE, KEY_END, KEY_PAGE_DOWN, KEY_RIGHT, KEY_LEFT, KEY_DOWN, KEY_UP,
    KEY_PAD_ENTER = 88,
    KEY_LEFT_CONTROL = 224, KEY_LEFT_SHIFT, KEY_RIGHT_SHIFT = 229,
    KEY_ALT_ENTER = 255,
    MOUSE_LEFT, MOUSE_MIDDLE, MOUSE_RIGHT, MOUSE_BACK, MOUSE_FORWARD,
    PAD_A, PAD_B, PAD_X, PAD_Y, PAD_BACK, PAD_GUIDE, PAD_START, PAD_LEFT_STICK, PAD_RIGHT_STICK,
    PAD_LEFT_BUMPER, PAD_RIGHT_BUMPER, PAD_UP, PAD_DOWN, PAD_LEFT, PAD_RIGHT,
    PAD_LEFT_TRIGGER, PAD_RIGHT_TRIGGER,
    STICK_UP, STICK_DOWN, STICK_LEFT, STICK_RIGHT,
    RIGHT_STICK_UP, RIGHT_STICK_DOWN, RIGHT_STICK_LEFT, RIGHT_STICK_RIGHT,
    CONTROL_COUNT,
} Control;
/* clang-format on */

constexpr int BINDING_CONTROLS = 8;
constexpr int MAX_REBINDINGS = 48;

/* Something that a person can ask for, and the controls that ask for it, the best first. */
typedef struct {
    const char *label;
    Control controls[BINDING_CONTROLS];
    const char *key; /* in the settings file, if it can be rebound */
} Binding;

/* What the player has chosen, and what their keyboard is like. */
typedef struct {
    struct {
        const Binding *binding;
        const Control *controls;
    } rebindings[MAX_REBINDINGS];
    int count;
    float dead_zone;
    const char *(*key_name)(Control key); /* on the live layout; it, or its answer, may be null */
} Keymap;

typedef struct Touch Touch;

typedef struct {
    bool held[CONTROL_COUNT];
    Vec2 pointer;   /* in the canvas's pixels */
    Vec2 sticks[2]; /* left and right, from -1 to 1, y downwards */
    bool using_pad;
    Touch *touch;         /* while fingers are the device in use; else null */
    const Keymap *keymap; /* null for the defaults */

    /* Since the last frame. A host that has more than one press makes more than one frame, so
     * their order, among themselves and with the mouse's motion, is never lost. */
    Control pressed;
    char typed;
    Vec2 motion; /* in the mouse's own counts */
    bool pointer_moved;
    int wheel; /* notches, downwards */
} Input;

/* For hosts. */
void input_set(Input *input, Control control, bool down);
/* It also works the stick's four controls. */
void input_set_stick(Input *input, int stick, Vec2 position);
void input_next_frame(Input *input);

/* Whether anything is pressed, held or moving. */
bool input_is_stirring(const Input *input);

/* For what lies under a menu. */
static inline Input input_deaf(const Input *input)
{
    return (Input){.using_pad = input->using_pad,
                   .touch = input->touch,
                   .pointer = {-1, -1},
                   .keymap = input->keymap};
}

bool input_binds(const Input *input, const Binding *binding, Control control);
bool input_held(const Input *input, const Binding *binding);
/* Whether it was pressed. If so, nothing else sees the press. */
bool input_take(Input *input, const Binding *binding);
/* How far the sticks bound to four directions are pushed, less the dead zone. */
Vec2 input_stick(const Input *input, const Binding *left, const Binding *right, const Binding *up,
                 const Binding *down);

static inline bool control_is_pad(Control control)
{
    return control >= PAD_A;
}

/* The first of a binding's controls on the device in use, or CONTROL_NONE. */
Control input_control_for(const Input *input, const Binding *binding);
/* The way that an arrow key, the D-pad or a stick points; else zero. */
Vec2 control_direction(Control control);
