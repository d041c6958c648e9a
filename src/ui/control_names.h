/* What controls are called: in the settings file, and on the screen. */
#pragma once

#include "base/text.h"
#include "ui/input.h"

/* One word, the same on every keyboard. */
Line control_id(Control control);
/* In any letter case. CONTROL_NONE if there is none such. */
Control control_find(const char *id);
/* What is printed on it. */
Line control_name(const Input *input, Control control);
