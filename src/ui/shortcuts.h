/* The keys that work on every screen. The shell acts on them; games show them among their hints. */
#pragma once

#include "ui/input.h"

extern const Binding shortcut_pause, shortcut_look, shortcut_full_screen, shortcut_quieter,
    shortcut_louder;
