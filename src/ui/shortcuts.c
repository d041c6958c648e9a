#include "ui/shortcuts.h"

const Binding shortcut_pause = {"Pause", {KEY_ESCAPE, KEY_P, PAD_START}};
const Binding shortcut_look = {"Switch look", {KEY_V, PAD_BACK}};
const Binding shortcut_full_screen = {"Full screen", {KEY_F11}};
const Binding shortcut_quieter = {"Quieter", {KEY_MINUS}};
const Binding shortcut_louder = {"Louder", {KEY_EQUALS}};
