#include "ui/input.h"

#include <stddef.h>

static const float dead_zone = 0.2f;

void input_set(Input *input, Control control, bool down)
{
    if (down && !input->held[control]) {
        input->pressed = control;
        input->using_pad = control_is_pad(control);
    }
    input->held[control] = down;
}

/* It lets go later than it takes hold, so that a stick resting on the threshold does not chatter.
 */
static void push_control(Input *input, Control control, float push)
{
    input_set(input, control, push > (input->held[control] ? 0.35f : 0.5f));
}

void input_set_stick(Input *input, int stick, Vec2 position)
{
    input->sticks[stick] = position;
    input->using_pad |= vec2_length(position) > 2 * dead_zone;
    if (stick == 0) {
        push_control(input, STICK_LEFT, -position.x);
        push_control(input, STICK_RIGHT, position.x);
        push_control(input, STICK_UP, -position.y);
        push_control(input, STICK_DOWN, position.y);
    }
}

void input_next_frame(Input *input)
{
    input->pressed = CONTROL_NONE;
    input->typed = '\0';
    input->motion = (Vec2){0};
    input->pointer_moved = false;
    input->wheel = 0;
}

bool input_held(const Input *input, const Binding *binding)
{
    for (int i = 0; i < BINDING_CONTROLS && binding->controls[i]; i++)
        if (input->held[binding->controls[i]])
            return true;
    return false;
}

bool input_take(Input *input, const Binding *binding)
{
    for (int i = 0; i < BINDING_CONTROLS && binding->controls[i]; i++)
        if (input->pressed == binding->controls[i]) {
            input->pressed = CONTROL_NONE;
            return true;
        }
    return false;
}

Vec2 input_stick(const Input *input)
{
    Vec2 stick = input->sticks[vec2_length(input->sticks[1]) > vec2_length(input->sticks[0])];
    float push = vec2_length(stick);
    return push > dead_zone ? vec2_scale(stick, ramp(push, dead_zone, 1) / push) : (Vec2){0};
}

Control input_control_for(const Input *input, const Binding *binding)
{
    for (int i = 0; i < BINDING_CONTROLS && binding->controls[i]; i++)
        if (control_is_pad(binding->controls[i]) == input->using_pad)
            return binding->controls[i];
    return CONTROL_NONE;
}

const char *control_name(Control control)
{
    /* clang-format off */
    static const char *const names[CONTROL_COUNT] = {
        [KEY_A] = "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M",
        "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z",
        "1", "2", "3", "4", "5", "6", "7", "8", "9", "0",
        "Enter", "Esc", "Backspace", "Tab", "Space", "-", "=",
        [KEY_COMMA] = ",", ".",
        [KEY_F11] = "F11",
        [KEY_PAGE_UP] = "PgUp", "Del", "End", "PgDn", "Right", "Left", "Down", "Up",
        [KEY_PAD_ENTER] = "Enter",
        [KEY_LEFT_SHIFT] = "Shift", [KEY_RIGHT_SHIFT] = "Shift",
        [MOUSE_LEFT] = "Click", "Middle click", "Right click",
        [PAD_A] = "A", "B", "X", "Y", "Back", "Guide", "Start", "L3", "R3",
        "LB", "RB", "Up", "Down", "Left", "Right",
        "LT", "RT", "Stick", "Stick", "Stick", "Stick",
    };
    /* clang-format on */
    return names[control] ? names[control] : "?";
}
