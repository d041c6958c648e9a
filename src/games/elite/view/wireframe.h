/* The classic look: the BBC Master's wireframes and dashboard, in eight colours. */
#pragma once

#include "games/elite/view/gauges.h"
#include "games/elite/view/hull.h"
#include "gfx/sprites.h"

constexpr int MONITOR_HEIGHT = SPACE_HEIGHT + DASHBOARD_HEIGHT;

typedef struct {
    Sheet font;
    uint8_t inks[MONITOR_HEIGHT * SPACE_WIDTH];
    uint8_t fascia[DASHBOARD_HEIGHT * SPACE_WIDTH]; /* the dashboard's fixed parts */
} Monitor;

extern const Palette beeb_palette;

bool monitor_load(Monitor *monitor);

/* Space alone, in the top rows of the monitor. */
Bitmap wireframe_paint(Monitor *monitor, const Shipyard *shipyard, const Vista *vista);
/* The whole screen of a flight. */
Bitmap monitor_paint(Monitor *monitor, const Shipyard *shipyard, const Vista *vista,
                     const Elite *game);
