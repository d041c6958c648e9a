/* A virtual pad, plugged into the program in its real window. */
#pragma once

#include "ui/input.h"

/* Opens the launcher. */
void pad_open_window(void);
void pad_hold(Control control, bool down);
void pad_press(Control control);
void pad_push(Vec2 stick);
void pad_unplug(void);
