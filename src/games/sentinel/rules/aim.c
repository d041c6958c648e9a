#include "games/sentinel/rules/aim.h"

constexpr int FINE_PER_PIXEL_X = 32;
constexpr int FINE_PER_PIXEL_Y = 16;
constexpr int FINE_PITCH_OFFSET = 720;

bool aim_view_is_valid(int yaw, int pitch)
{
    return yaw >= 0 && yaw < TURN && yaw % PAN_YAW == 0 && pitch >= PITCH_MIN &&
           pitch <= PITCH_MAX && (pitch - PITCH_MIN) % PAN_PITCH == 0;
}

bool aim_is_valid(Aim aim)
{
    return aim_view_is_valid(aim.yaw, aim.pitch) && aim.sights_x >= SIGHTS_LEFT &&
           aim.sights_x <= SIGHTS_RIGHT && aim.sights_y >= SIGHTS_BOTTOM &&
           aim.sights_y <= SIGHTS_TOP;
}

/* [GetSightsVector] */
Direction aim_direction(Aim aim)
{
    int yaw = FINE * aim.yaw + FINE_PER_PIXEL_X * (aim.sights_x - SIGHTS_HOME_X);
    return (Direction){floor_mod(yaw, FINE_TURN),
                       FINE * aim.pitch + FINE_PER_PIXEL_Y * aim.sights_y + FINE_PITCH_OFFSET};
}

static int round_div(int value, int divisor)
{
    return floor_div(value + divisor / 2, divisor);
}

Aim aim_nearest(Direction direction)
{
    int across = round_div(direction.yaw, FINE_PER_PIXEL_X);
    int pans_right = round_div(across, PAN_PIXELS);
    int up = round_div(direction.pitch - FINE_PITCH_OFFSET - FINE * PITCH_MIN, FINE_PER_PIXEL_Y);
    int pans_up = clamp_int(round_div(up - SIGHTS_HOME_Y, PAN_PIXELS), 0,
                            (PITCH_MAX - PITCH_MIN) / PAN_PITCH);
    return (Aim){
        .yaw = floor_mod(PAN_YAW * pans_right, TURN),
        .pitch = PITCH_MIN + PAN_PITCH * pans_up,
        .sights_x = SIGHTS_HOME_X + across - PAN_PIXELS * pans_right,
        .sights_y = clamp_int(up - PAN_PIXELS * pans_up, SIGHTS_BOTTOM, SIGHTS_TOP),
    };
}
