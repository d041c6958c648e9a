#include "ui/input.h"

#include <string.h>

static float dead_zone(const Input *input)
{
    return input->keymap ? input->keymap->dead_zone : 0.2f;
}

void input_set(Input *input, Control control, bool down)
{
    if (down && !input->held[control]) {
        input->pressed = control;
        input->using_pad = control_is_pad(control) && !input->touch;
    }
    input->held[control] = down;
}

Vec2 control_direction(Control control)
{
    static const Vec2 keys[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}},
                      pad[] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};
    if (control >= KEY_RIGHT && control <= KEY_UP)
        return keys[control - KEY_RIGHT];
    if (control >= PAD_UP && control <= PAD_RIGHT)
        return pad[control - PAD_UP];
    return control >= STICK_UP ? pad[(control - STICK_UP) % 4] : (Vec2){};
}

static float stick_push(const Input *input, Control control)
{
    Vec2 stick = input->sticks[control >= RIGHT_STICK_UP], way = control_direction(control);
    return stick.x * way.x + stick.y * way.y;
}

/* A control lets go later than it takes hold, so a stick resting on the edge does not chatter. */
void input_set_stick(Input *input, int stick, Vec2 position)
{
    float edge = max_float(dead_zone(input) + 0.2f, 0.5f);
    input->sticks[stick] = position;
    input->using_pad |= vec2_length(position) > edge - 0.1f && !input->touch;
    for (Control first = stick ? RIGHT_STICK_UP : STICK_UP, control = first; control < first + 4;
         control++)
        input_set(input, control,
                  stick_push(input, control) > edge - (input->held[control] ? 0.15f : 0));
}

void input_next_frame(Input *input)
{
    input->pressed = CONTROL_NONE;
    input->typed = '\0';
    input->motion = (Vec2){};
    input->pointer_moved = false;
    input->wheel = 0;
}

bool input_is_stirring(const Input *input)
{
    return input->pressed || input->typed || input->pointer_moved || input->wheel ||
           memchr(input->held, true, sizeof input->held);
}

/* The player's, or else its own. */
static const Control *input_controls(const Input *input, const Binding *binding)
{
    for (int i = 0; binding->key && input->keymap && i < input->keymap->count; i++)
        if (input->keymap->rebindings[i].binding == binding)
            return input->keymap->rebindings[i].controls;
    return binding->controls;
}

bool input_binds(const Input *input, const Binding *binding, Control control)
{
    const Control *controls = input_controls(input, binding);
    for (int i = 0; i < BINDING_CONTROLS && controls[i]; i++)
        if (controls[i] == control)
            return true;
    return false;
}

bool input_held(const Input *input, const Binding *binding)
{
    const Control *controls = input_controls(input, binding);
    for (int i = 0; i < BINDING_CONTROLS && controls[i]; i++)
        if (input->held[controls[i]])
            return true;
    return false;
}

bool input_take(Input *input, const Binding *binding)
{
    bool taken = input->pressed && input_binds(input, binding, input->pressed);
    if (taken)
        input->pressed = CONTROL_NONE;
    return taken;
}

static float furthest_push(const Input *input, const Binding *binding)
{
    float push = 0;
    for (Control control = STICK_UP; control < CONTROL_COUNT; control++)
        if (input_binds(input, binding, control))
            push = max_float(push, stick_push(input, control));
    return push;
}

Vec2 input_stick(const Input *input, const Binding *left, const Binding *right, const Binding *up,
                 const Binding *down)
{
    Vec2 stick = {furthest_push(input, right) - furthest_push(input, left),
                  furthest_push(input, down) - furthest_push(input, up)};
    float push = vec2_length(stick), dead = dead_zone(input);
    return push > dead ? vec2_scale(stick, ramp(push, dead, 1) / push) : (Vec2){};
}

Control input_control_for(const Input *input, const Binding *binding)
{
    const Control *controls = input_controls(input, binding);
    for (int i = 0; i < BINDING_CONTROLS && controls[i]; i++)
        if (control_is_pad(controls[i]) == input->using_pad)
            return controls[i];
    return CONTROL_NONE;
}
