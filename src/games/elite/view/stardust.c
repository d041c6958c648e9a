#include "games/elite/view/stardust.h"

static float between(uint32_t *random, float low, float high)
{
    return lerp(low, high, (float)dice_roll(dice_from(random)) / 255);
}

static float either_side(uint32_t *random, float low, float high)
{
    float size = between(random, low, high);
    return dice_roll(dice_from(random)) % 2 ? size : -size;
}

static Vec3 mote_at(uint32_t *random, float least_x, float least_y, float nearest, float furthest)
{
    Vec3 mote = {.x = either_side(random, least_x, 127)};
    mote.y = either_side(random, least_y, 127);
    mote.z = between(random, nearest, furthest);
    return mote;
}

Vec3 mote_scattered(uint32_t *random)
{
    return mote_at(random, 0, 0, 8, 255);
}

/* [STARS] */
Vec3 mote_moved(Vec3 mote, const Helm *helm, Facing facing)
{
    float sign = facing == FACING_REAR || facing == FACING_RIGHT ? -1.0f : 1.0f;
    float speed = sign * (float)helm->speed, roll = sign * (float)helm->roll_rate,
          pitch = sign * (float)helm->pitch_rate;
    float depth = max_float(mote.z, 4);
    if (facing == FACING_FRONT || facing == FACING_REAR) {
        mote = (Vec3){mote.x * (1 + speed / (4 * depth)), mote.y * (1 + speed / (4 * depth)),
                      mote.z - speed / 4};
        mote.y -= roll * mote.x / 256;
        mote.x += roll * mote.y / 256;
        mote.y -= pitch;
        return mote;
    }
    mote.x += pitch * mote.y / 256 - 8 * speed / depth;
    mote.y -= pitch * mote.x / 256;
    float tilt = roll * mote.y / 65536;
    return (Vec3){mote.x - tilt * mote.x, mote.y + tilt * mote.y + roll, mote.z};
}

bool mote_renew(Vec3 *mote, const Helm *helm, Facing facing, uint32_t *random)
{
    bool off_side = fabsf(mote->x) >= (facing == FACING_FRONT ? 120.0f : 128.0f);
    if (facing == FACING_FRONT) {
        if (!off_side && fabsf(mote->y) < 120 && mote->z >= 16)
            return false;
        *mote = mote_at(random, 8, 4, 144, 255);
    } else if (facing == FACING_REAR) {
        if (!off_side && fabsf(mote->y) < 116 && mote->z < 160)
            return false;
        bool from_side = dice_roll(dice_from(random)) % 2;
        *mote = mote_at(random, from_side ? 126.0f : 0, 0, 10, 137);
        mote->y = from_side ? 0.86f * mote->y : copysignf(115, mote->y);
    } else {
        if (!off_side && fabsf(mote->y) < 116)
            return false;
        *mote = vec3_scale(mote_scattered(random), 0.9f);
        if (off_side)
            mote->x = facing == FACING_LEFT ? 115 : -115;
        else
            mote->y = (helm->roll_rate > 0) == (facing == FACING_LEFT) ? -110 : 110;
    }
    return true;
}
