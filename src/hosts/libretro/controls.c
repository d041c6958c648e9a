#include "hosts/libretro/core.h"

/* By place, since a RetroPad's letters are Nintendo's. */
static const Control pad[] = {
    [RETRO_DEVICE_ID_JOYPAD_B] = PAD_A,
    [RETRO_DEVICE_ID_JOYPAD_Y] = PAD_X,
    [RETRO_DEVICE_ID_JOYPAD_SELECT] = PAD_BACK,
    [RETRO_DEVICE_ID_JOYPAD_START] = PAD_START,
    [RETRO_DEVICE_ID_JOYPAD_UP] = PAD_UP,
    [RETRO_DEVICE_ID_JOYPAD_DOWN] = PAD_DOWN,
    [RETRO_DEVICE_ID_JOYPAD_LEFT] = PAD_LEFT,
    [RETRO_DEVICE_ID_JOYPAD_RIGHT] = PAD_RIGHT,
    [RETRO_DEVICE_ID_JOYPAD_A] = PAD_B,
    [RETRO_DEVICE_ID_JOYPAD_X] = PAD_Y,
    [RETRO_DEVICE_ID_JOYPAD_L] = PAD_LEFT_BUMPER,
    [RETRO_DEVICE_ID_JOYPAD_R] = PAD_RIGHT_BUMPER,
    [RETRO_DEVICE_ID_JOYPAD_L2] = PAD_LEFT_TRIGGER,
    [RETRO_DEVICE_ID_JOYPAD_R2] = PAD_RIGHT_TRIGGER,
    [RETRO_DEVICE_ID_JOYPAD_L3] = PAD_LEFT_STICK,
    [RETRO_DEVICE_ID_JOYPAD_R3] = PAD_RIGHT_STICK,
};

/* clang-format off */
/* A key that prints a character has that character's code. */
static const unsigned keys[KEY_ALT_ENTER] = {
    [KEY_A] = 'a', 'b', 'c', 'd', 'e', 'f', 'g', 'h', 'i', 'j', 'k', 'l', 'm',
    'n', 'o', 'p', 'q', 'r', 's', 't', 'u', 'v', 'w', 'x', 'y', 'z',
    '1', '2', '3', '4', '5', '6', '7', '8', '9', '0',
    RETROK_RETURN, RETROK_ESCAPE, RETROK_BACKSPACE, RETROK_TAB,
    ' ', '-', '=', '[', ']', '\\', '#', ';', '\'', '`', ',', '.', '/',
    [KEY_PAGE_UP] = RETROK_PAGEUP, RETROK_DELETE, RETROK_END, RETROK_PAGEDOWN,
    RETROK_RIGHT, RETROK_LEFT, RETROK_DOWN, RETROK_UP,
    [KEY_PAD_ENTER] = RETROK_KP_ENTER,
    [KEY_LEFT_CONTROL] = RETROK_LCTRL, RETROK_LSHIFT,
    [KEY_RIGHT_SHIFT] = RETROK_RSHIFT,
};
/* clang-format on */

static const char *meaning_of(Control control)
{
    static const char *const in_menus[CONTROL_COUNT] = {[PAD_A] = "Choose",
                                                        [PAD_B] = "Back",
                                                        [PAD_X] = "Other action",
                                                        [PAD_Y] = "Other action",
                                                        [PAD_UP] = "Up",
                                                        [PAD_DOWN] = "Down",
                                                        [PAD_LEFT] = "Left",
                                                        [PAD_RIGHT] = "Right",
                                                        [PAD_LEFT_BUMPER] = "Previous page",
                                                        [PAD_RIGHT_BUMPER] = "Next page"};
    const SettingValues *values = &core.app->settings.values;
    const int sections[] = {0, 1 + core.app->game};
    for (int s = 0; s < COUNT_OF(sections); s++)
        for (int i = 0; i < settings_section(sections[s]).binding_count * BINDING_CONTROLS; i++)
            if (settings_controls(values, sections[s],
                                  i / BINDING_CONTROLS)[i % BINDING_CONTROLS] == control)
                return settings_bindings(values, sections[s])[i / BINDING_CONTROLS].label;
    return in_menus[control] ? in_menus[control] : "As the screen shows";
}

void controls_describe(void)
{
    struct retro_input_descriptor descriptors[COUNT_OF(pad) + 5] = {};
    for (unsigned id = 0; id < COUNT_OF(pad); id++)
        descriptors[id] =
            (struct retro_input_descriptor){0, RETRO_DEVICE_JOYPAD, 0, id, meaning_of(pad[id])};
    for (unsigned axis = 0; axis < 4; axis++)
        descriptors[COUNT_OF(pad) + axis] =
            (struct retro_input_descriptor){0, RETRO_DEVICE_ANALOG, axis / 2, axis % 2,
                                            axis % 2 ? "Steer up and down" : "Steer sideways"};
    front_end.environment(RETRO_ENVIRONMENT_SET_INPUT_DESCRIPTORS, descriptors);
    core.described = core.app->game;
}

static void set(Control control, bool down, char letter)
{
    if (down == core.input.held[control])
        return;
    app_take_press(core.app, &core.canvas, &core.input);
    input_set(&core.input, control, down);
    core.input.typed = (char)(down ? letter : 0);
}

static float axis(unsigned device, unsigned index, unsigned id)
{
    return (float)front_end.read(0, device, index, id) / INT16_MAX;
}

static void follow_pad(void)
{
    for (unsigned stick = 0; stick < 2; stick++)
        input_set_stick(&core.input, (int)stick,
                        (Vec2){axis(RETRO_DEVICE_ANALOG, stick, RETRO_DEVICE_ID_ANALOG_X),
                               axis(RETRO_DEVICE_ANALOG, stick, RETRO_DEVICE_ID_ANALOG_Y)});
    for (unsigned id = 0; id < COUNT_OF(pad); id++)
        set(pad[id], front_end.read(0, RETRO_DEVICE_JOYPAD, 0, id), 0);
}

static int mouse(unsigned id)
{
    return front_end.read(0, RETRO_DEVICE_MOUSE, 0, id);
}

static void follow_keyboard_and_mouse(void)
{
    Input *input = &core.input;
    input->motion =
        (Vec2){(float)mouse(RETRO_DEVICE_ID_MOUSE_X), (float)mouse(RETRO_DEVICE_ID_MOUSE_Y)};
    input->pointer_moved = vec2_length(input->motion) > 0;
    input->pointer = (Vec2){(axis(RETRO_DEVICE_POINTER, 0, RETRO_DEVICE_ID_POINTER_X) + 1) / 2 *
                                (float)core.canvas.width,
                            (axis(RETRO_DEVICE_POINTER, 0, RETRO_DEVICE_ID_POINTER_Y) + 1) / 2 *
                                (float)core.canvas.height};
    input->wheel = mouse(RETRO_DEVICE_ID_MOUSE_WHEELDOWN) - mouse(RETRO_DEVICE_ID_MOUSE_WHEELUP);
    set(MOUSE_LEFT, mouse(RETRO_DEVICE_ID_MOUSE_LEFT), 0);
    set(MOUSE_MIDDLE, mouse(RETRO_DEVICE_ID_MOUSE_MIDDLE), 0);
    set(MOUSE_RIGHT, mouse(RETRO_DEVICE_ID_MOUSE_RIGHT), 0);
    for (Control key = KEY_ALT_ENTER - 1; key >= KEY_A; key--) {
        bool capital =
                 key <= KEY_Z && (input->held[KEY_LEFT_SHIFT] || input->held[KEY_RIGHT_SHIFT]),
             prints = keys[key] >= ' ' && keys[key] <= '~';
        if (keys[key])
            set(key, front_end.read(0, RETRO_DEVICE_KEYBOARD, 0, keys[key]),
                (char)(capital  ? 'A' + key - KEY_A
                       : prints ? keys[key]
                                : 0));
    }
}

/* One or the other, because a front end also maps keys to its RetroPad. */
void controls_follow(void)
{
    front_end.poll();
    (core.keyboard ? follow_keyboard_and_mouse : follow_pad)();
}
