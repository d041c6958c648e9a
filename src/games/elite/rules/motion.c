#include "games/elite/rules/motion.h"

/* The player's turns are shears, not rotations. They keep distances over time but make them wobble
 * in a fast roll, as the original's do. */
static Vector turn_position(Vector v, int roll, int pitch)
{
    v.y -= roll * v.x / 256;
    v.z += pitch * v.y / 256;
    v.y -= pitch * v.z / 256;
    v.x += roll * v.y / 256;
    return v;
}

/* [MVS4] */
static Vector turn_axis(Vector v, int roll, int pitch)
{
    v.y -= roll * v.x / 256;
    v.x += roll * v.y / 256;
    v.y -= pitch * v.z / 256;
    v.z += pitch * v.y / 256;
    return v;
}

static int32_t twisted(int32_t own, int32_t other)
{
    return own - own / 512 + other / 16;
}

/* By a sixteenth of a radian, whatever the counter; it then runs down. [MVS5] */
static void twist(Vector *first, Vector *second, int8_t *counter)
{
    if (*counter == 0)
        return;
    int sign = sign_or_plus(*counter);
    Vector p = *first, q = *second;
    *first = (Vector){twisted(p.x, sign * q.x), twisted(p.y, sign * q.y), twisted(p.z, sign * q.z)};
    *second =
        (Vector){twisted(q.x, -sign * p.x), twisted(q.y, -sign * p.y), twisted(q.z, -sign * p.z)};
    if (abs(*counter) < SPIN_FOR_EVER)
        *counter = (int8_t)(*counter - sign);
}

/* [MVEIT] */
void ship_move(Ship *ship, const Helm *helm)
{
    Axes *axes = &ship->axes;
    if (!ship_is_body(ship)) {
        ship->position = vector_add(ship->position, vector_scale(axes->nose, ship->speed, 16384));
        ship->speed =
            (uint8_t)clamp_int(ship->speed + ship->acceleration, 0, ship_class(ship)->speed);
        ship->acceleration = 0;
    }
    Vector place = turn_position(ship->position, helm->roll_rate, helm->pitch_rate);
    ship->position =
        (Vector){clamp_int(place.x, -FARTHEST, FARTHEST), clamp_int(place.y, -FARTHEST, FARTHEST),
                 clamp_int(place.z - helm->speed, -FARTHEST, FARTHEST)};
    if (ship->kind == SHIP_SUN)
        return;
    if (helm->roll_rate || helm->pitch_rate)
        *axes = (Axes){turn_axis(axes->nose, helm->roll_rate, helm->pitch_rate),
                       turn_axis(axes->roof, helm->roll_rate, helm->pitch_rate),
                       turn_axis(axes->side, helm->roll_rate, helm->pitch_rate)};
    twist(&axes->roof, &axes->nose, &ship->pitch);
    twist(&axes->roof, &axes->side, &ship->roll);
}

/* [TIDY] */
Axes axes_tidy(Axes axes)
{
    Vector nose = vector_resize(axes.nose, UNIT);
    Vector roof = vector_resize(
        vector_sub(axes.roof, vector_scale(nose, vector_dot(axes.roof, nose) / UNIT, UNIT)), UNIT);
    Vector side = {(roof.y * nose.z - roof.z * nose.y) / UNIT,
                   (roof.z * nose.x - roof.x * nose.z) / UNIT,
                   (roof.x * nose.y - roof.y * nose.x) / UNIT};
    return (Axes){nose, roof, side};
}

/* [PLUT] */
Vector vector_facing(Vector v, Facing facing)
{
    switch (facing) {
    case FACING_REAR: return (Vector){-v.x, v.y, -v.z};
    case FACING_LEFT: return (Vector){v.z, v.y, -v.x};
    case FACING_RIGHT: return (Vector){-v.z, v.y, v.x};
    case FACING_FRONT: break;
    }
    return v;
}
