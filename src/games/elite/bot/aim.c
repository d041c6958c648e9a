#include "games/elite/bot/aim.h"

constexpr int FASTEST_ROLL = 31;
constexpr int FASTEST_PITCH = 7;
constexpr int RADIAN = 256;

/* Small deflections count half, and the sticks creep back before they are read. */
Hands aim_rates(int roll_rate, int pitch_rate)
{
    int roll = abs(roll_rate), pitch = abs(pitch_rate);
    roll = roll == 0 ? 0 : (roll < 4 ? 8 : 4) * (roll >= 4 ? max_int(roll, 8) : roll) + 2;
    pitch = pitch == 0 ? 0 : 16 * (pitch + (pitch == 1)) + 1;
    return (Hands){.analogue = true,
                   .roll = sign_or_plus(roll_rate) * roll,
                   .pitch = -sign_or_plus(pitch_rate) * pitch};
}

static int rate_for(int64_t offset, int64_t distance, int fastest)
{
    int64_t rate = RADIAN * offset / (distance > 0 ? distance : 1);
    return (int)(rate > fastest ? fastest : rate < -fastest ? -fastest : rate);
}

Hands aim_at(Vector target)
{
    int side = sign_or_plus(target.y);
    bool lined_up = target.z > 0 && abs(target.x) < max_int(target.z / 300, 20);
    int roll = lined_up ? 0 : -side * rate_for(target.x, 2 * (int64_t)abs(target.y), FASTEST_ROLL);
    return aim_rates(roll, target.z > 0 ? rate_for(target.y, target.z, FASTEST_PITCH)
                                        : side * FASTEST_PITCH);
}
