#include "ui/shortcuts.h"

const Binding shortcuts[SHORTCUT_COUNT] = {
    [SHORTCUT_PAUSE] = {"Pause", {KEY_ESCAPE, KEY_P, PAD_START}, "pause"},
    [SHORTCUT_REWIND] = {"Rewind", {KEY_BACKSPACE, PAD_BACK}, "rewind"},
    [SHORTCUT_SLOWER] = {"Slow motion", {KEY_LEFT_BRACKET}, "slow_motion"},
    [SHORTCUT_FASTER] = {"Fast forward", {KEY_RIGHT_BRACKET}, "fast_forward"},
    [SHORTCUT_STEP] = {"Freeze and step", {KEY_SLASH}, "step"},
    [SHORTCUT_LOOK] = {"Switch look", {KEY_V}, "look"},
    [SHORTCUT_XRAY] = {"X-ray", {KEY_I}, "x_ray"},
    [SHORTCUT_PICTURE] = {"Screenshot", {KEY_SEMICOLON, KEY_F12}, "screenshot"},
    [SHORTCUT_CLIP] = {"Save a GIF", {KEY_QUOTE}, "gif"},
    [SHORTCUT_FULL_SCREEN] = {"Full screen", {KEY_F11, KEY_ALT_ENTER}, "full_screen"},
    [SHORTCUT_QUIETER] = {"Quieter", {KEY_MINUS}, "quieter"},
    [SHORTCUT_LOUDER] = {"Louder", {KEY_EQUALS}, "louder"},
};

const Binding always_pause = {"Pause", {KEY_ESCAPE, PAD_START}};
