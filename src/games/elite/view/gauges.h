/* What the dashboard shows and where things are seen, in the original's 256 x 248 pixels. */
#pragma once

#include "games/elite/rules/state.h"
#include "gfx/geometry.h"

constexpr int SPACE_WIDTH = 256;
constexpr int SPACE_HEIGHT = 192;
constexpr int DASHBOARD_HEIGHT = 56;
constexpr int FOCAL_PIXELS = 256;
constexpr int BAR_CELLS = 16;
constexpr int RADAR_X = 125;
constexpr int RADAR_Y = 220;
constexpr int RADAR_REACH = 16383;
constexpr int COMPASS_X = 195;
constexpr int COMPASS_Y = 203;

typedef enum {
    BAR_SPEED,
    BAR_BANK_1,
    BAR_BANK_4 = BAR_BANK_1 + 3,
    BAR_FORE,
    BAR_AFT,
    BAR_FUEL,
    BAR_CABIN,
    BAR_LASER,
    BAR_ALTITUDE,
    BARS
} Bar;

typedef struct {
    int cells[BARS];
    bool red[BARS];
    int roll_cell, pitch_cell;
} Dials;

Dials dials_read(const Elite *game);

typedef struct {
    bool shown;
    int x, base_y, dot_y;
} Blip;

Blip radar_blip(Vector position);
/* Whether the scanner shows such a ship at all. */
bool radar_sees(const Ship *ship);

typedef enum {
    BEEB_BLACK,
    BEEB_RED,
    BEEB_GREEN,
    BEEB_YELLOW,
    BEEB_BLUE,
    BEEB_MAGENTA,
    BEEB_CYAN,
    BEEB_WHITE
} BeebInk;

BeebInk radar_ink(ShipKind kind);

typedef struct {
    int x, y;
    bool ahead;
} Needle;

/* The station, or else the planet; null in witchspace. */
const Ship *compass_target(const Bubble *bubble);
Needle compass_needle(Vector position);

/* Of a point in the view's own axes. */
static inline Vec2 space_project(Vec3 seen)
{
    return (Vec2){SPACE_WIDTH / 2.0f + FOCAL_PIXELS * seen.x / seen.z,
                  SPACE_HEIGHT / 2.0f - FOCAL_PIXELS * seen.y / seen.z};
}

/* Of the planet or the sun. */
static inline float space_radius(float depth)
{
    return (float)FOCAL_PIXELS * UNIT / depth;
}

static inline Vec3 vec3_of(Vector v)
{
    return (Vec3){(float)v.x, (float)v.y, (float)v.z};
}
