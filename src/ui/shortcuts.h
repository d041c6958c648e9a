/* What works the same in every game. */
#pragma once

#include "ui/input.h"

typedef enum {
    SHORTCUT_PAUSE,
    SHORTCUT_REWIND,
    SHORTCUT_SLOWER,
    SHORTCUT_FASTER,
    SHORTCUT_STEP,
    SHORTCUT_LOOK,
    SHORTCUT_XRAY,
    SHORTCUT_PICTURE,
    SHORTCUT_CLIP,
    SHORTCUT_FULL_SCREEN,
    SHORTCUT_QUIETER,
    SHORTCUT_LOUDER,
    SHORTCUT_COUNT,
} Shortcut;

extern const Binding shortcuts[SHORTCUT_COUNT];
/* These pause whatever is rebound, so that there is always a way to the menus. */
extern const Binding always_pause;
