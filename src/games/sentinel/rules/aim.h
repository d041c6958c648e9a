/* Where a player can point: a view, which pans in steps, and the sights within it. */
#pragma once

#include "base/ints.h"
#include "games/sentinel/rules/angles.h"

constexpr int PAN_YAW = 8;
constexpr int PAN_PITCH = 4;
constexpr int PAN_PIXELS = 64;
constexpr int PITCH_MIN = -51;
constexpr int PITCH_MAX = 53;
constexpr int PITCH_AT_REST = -11;
constexpr int VIEW_MIDDLE =
    9 * FINE + FINE / 8; /* the fine angle from a view's pitch up to its middle */
/* In view pixels; y runs upwards. */
constexpr int SIGHTS_LEFT = 16;
constexpr int SIGHTS_RIGHT = 143;
constexpr int SIGHTS_BOTTOM = 32;
constexpr int SIGHTS_TOP = 159;
constexpr int SIGHTS_HOME_X = 80;
constexpr int SIGHTS_HOME_Y = 95;

typedef struct {
    int yaw, pitch, sights_x, sights_y;
} Aim;

bool aim_view_is_valid(int yaw, int pitch);
bool aim_is_valid(Aim aim);
/* The pitch is signed. */
Direction aim_direction(Aim aim);
/* The valid aim closest to a direction with a signed pitch, its sights as central as can be. */
Aim aim_nearest(Direction direction);
