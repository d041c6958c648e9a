#include "ui/control_names.h"

/* clang-format off */
static const char *const ids[CONTROL_COUNT] = {
    [KEY_A] = "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M",
    "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z",
    "1", "2", "3", "4", "5", "6", "7", "8", "9", "0",
    "Enter", "Esc", "Backspace", "Tab", "Space", "Minus", "Equals",
    "LeftBracket", "RightBracket", "Backslash", "Hash", "Semicolon", "Quote",
    "Grave", "Comma", "Period", "Slash", "CapsLock",
    "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12",
    "Print", "ScrollLock", "Pause", "Ins", "Home", "PgUp", "Del", "End", "PgDn",
    "Right", "Left", "Down", "Up", "NumLock", "Num/", "Num*", "Num-", "Num+", "NumEnter",
    "Num1", "Num2", "Num3", "Num4", "Num5", "Num6", "Num7", "Num8", "Num9", "Num0", "Num.",
    [KEY_LEFT_CONTROL] = "Ctrl", "Shift", "Alt", "Super", "RCtrl", "RShift", "RAlt", "RSuper",
    [KEY_ALT_ENTER] = "Alt+Enter",
    "MouseLeft", "MouseMiddle", "MouseRight", "MouseBack", "MouseForward",
    "PadA", "PadB", "PadX", "PadY", "PadBack", "PadGuide", "PadStart", "PadL3", "PadR3",
    "PadLB", "PadRB", "PadUp", "PadDown", "PadLeft", "PadRight", "PadLT", "PadRT",
    "LStickUp", "LStickDown", "LStickLeft", "LStickRight",
    "RStickUp", "RStickDown", "RStickLeft", "RStickRight",
};

static const char *const caps[CONTROL_COUNT] = {
    [KEY_MINUS] = "-", "=", "[", "]", "\\", "#", ";", "'", "`", ",", ".", "/",
    [MOUSE_LEFT] = "Click", "Middle click", "Right click", "Mouse 4", "Mouse 5",
    [STICK_UP] = "L", "L", "L", "L", "R", "R", "R", "R",
};
/* clang-format on */

Line control_id(Control control)
{
    return ids[control] ? line_of("%s", ids[control]) : line_of("Key%d", control);
}

Control control_find(const char *id)
{
    for (Control control = KEY_A; control < CONTROL_COUNT; control++)
        if (text_equal_ignoring_case(control_id(control).text, id))
            return control;
    return CONTROL_NONE;
}

Line control_name(const Input *input, Control control)
{
    const Keymap *keymap = input->keymap;
    const char *live = keymap && keymap->key_name ? keymap->key_name(control) : nullptr;
    if (live || caps[control])
        return line_of("%s", live ? live : caps[control]);
    return control_is_pad(control) ? line_of("%s", ids[control] + sizeof "Pad" - 1)
                                   : control_id(control);
}
