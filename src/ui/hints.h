/* Key caps, and the row of them along the bottom of every screen. */
#pragma once

#include "ui/ui.h"

constexpr int CAP_HEIGHT = 24;
constexpr int HINTS_HEIGHT = 56;

typedef struct {
    const Binding *binding;
    const char *label; /* null for the binding's own */
    enum { HINT_PLAIN, HINT_FADED, HINT_LIT } tone;
} Hint;

float ui_cap_width(const Ui *ui, Control control);
/* From the middle of its left edge. Returns the width. */
float ui_cap(Ui *ui, Vec2 at, Control control, Color color);

/* Shows the hints that the device in use can follow, in more rows if need be. Clicking one presses
 * its key in the next frame. Returns the top of the rows. */
float ui_hints(Ui *ui, const Hint *hints, int count);
/* The same in one row, for a screen that keeps a strip of its own for them. */
void ui_hints_in_strip(Ui *ui, const Hint *hints, int count, float height);
