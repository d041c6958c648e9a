#include "games/elite/rules/steering.h"

/* 96 * part / length, by a long division whose remainder overflows its byte for some inputs. */
static int rough_share(int part, int length)
{
    if (part >= length)
        return 96;
    int quotient = 0;
    for (int bit = 0; bit < 8; bit++) {
        part = 2 * part % 256;
        quotient = 2 * quotient + (part >= length);
        part -= part >= length ? length : 0;
    }
    return quotient / 4 + (quotient + 4) / 8;
}

/* [TAS2, NORM] */
Vector rough_direction(Vector v)
{
    int largest = vector_reach(v), doublings = 0, halvings = 0;
    if (largest == 0)
        return v;
    while (largest << doublings < 64)
        doublings++;
    while (largest >> halvings > 127)
        halvings++;
    Vector size = {abs(v.x) << doublings >> halvings, abs(v.y) << doublings >> halvings,
                   abs(v.z) << doublings >> halvings};
    int length = vector_length(size);
    return (Vector){sign_or_plus(v.x) * rough_share(size.x, length),
                    sign_or_plus(v.y) * rough_share(size.y, length),
                    sign_or_plus(v.z) * rough_share(size.z, length)};
}

int rough_alignment(Vector direction, Vector axis)
{
    return (int)vector_dot(direction, vector_scale(axis, 1, 256));
}

/* [TACTICS part 7] */
void steer_for(Ship *ship, Vector direction, bool heading_for_planet)
{
    int ahead = rough_alignment(direction, ship->axes.nose),
        up = rough_alignment(direction, ship->axes.roof);
    int across = rough_alignment(direction, ship->axes.side),
        dead_zone = heading_for_planet && ahead <= -6144 ? 0 : 512;
    ship->pitch = (int8_t)(abs(up) < dead_zone ? 0 : up > 0 ? -3 : 3);
    if (abs(ship->roll) < 16)
        ship->roll = (int8_t)(abs(across) < dead_zone ? 0 : (up > 0) == (across > 0) ? 3 : -3);
    if (ahead >= 5632)
        ship->acceleration = 3;
    else if (abs(ahead) >= 4608)
        ship->acceleration = ship->kind == SHIP_MISSILE ? -2 : -1;
}
