/* Where a player can point: a view, which pans in steps, and the sights within it. */
#pragma once

#include "base/ints.h"
#include "games/sentinel/rules/angles.h"

enum {
    PAN_YAW = 8,
    PAN_PITCH = 4,
    PAN_PIXELS = 64,
    PITCH_MIN = -51,
    PITCH_MAX = 53,
    PITCH_AT_REST = -11,
    VIEW_MIDDLE = 9 * FINE + FINE / 8, /* the fine angle from a view's pitch up to its middle */
    /* In view pixels; y runs upwards. */
    SIGHTS_LEFT = 16,
    SIGHTS_RIGHT = 143,
    SIGHTS_BOTTOM = 32,
    SIGHTS_TOP = 159,
    SIGHTS_HOME_X = 80,
    SIGHTS_HOME_Y = 95,
};

typedef struct {
    int yaw, pitch, sights_x, sights_y;
} Aim;

bool aim_view_is_valid(int yaw, int pitch);
bool aim_is_valid(Aim aim);
/* The pitch is signed. */
Direction aim_direction(Aim aim);
/* The valid aim closest to a direction with a signed pitch, its sights as central as can be. */
Aim aim_nearest(Direction direction);
