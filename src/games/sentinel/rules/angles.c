#include "games/sentinel/rules/angles.h"

#include "base/ints.h"

#include <stdlib.h>

constexpr int QUARTER = FINE_TURN / 4;
constexpr int RIGHT_ANGLE_RADIANS = 51456 /* pi / 2;
constexpr int scaled by 32768 */
    ;

/* atan(i / 256) as a fine angle. */
static const uint16_t arctangents[257] = {
    0,    41,   81,   122,  163,  204,  244,  285,  326,  367,  407,  448,  489,  529,  570,  610,
    651,  692,  732,  773,  813,  854,  894,  935,  975,  1015, 1056, 1096, 1136, 1177, 1217, 1257,
    1297, 1337, 1377, 1417, 1457, 1497, 1537, 1577, 1617, 1656, 1696, 1736, 1775, 1815, 1854, 1894,
    1933, 1973, 2012, 2051, 2090, 2129, 2168, 2207, 2246, 2285, 2324, 2363, 2401, 2440, 2478, 2517,
    2555, 2594, 2632, 2670, 2708, 2746, 2784, 2822, 2860, 2897, 2935, 2973, 3010, 3047, 3085, 3122,
    3159, 3196, 3233, 3270, 3307, 3344, 3380, 3417, 3453, 3490, 3526, 3562, 3599, 3635, 3670, 3706,
    3742, 3778, 3813, 3849, 3884, 3920, 3955, 3990, 4025, 4060, 4095, 4129, 4164, 4199, 4233, 4267,
    4302, 4336, 4370, 4404, 4438, 4471, 4505, 4539, 4572, 4605, 4639, 4672, 4705, 4738, 4771, 4803,
    4836, 4869, 4901, 4933, 4966, 4998, 5030, 5062, 5094, 5125, 5157, 5188, 5220, 5251, 5282, 5313,
    5344, 5375, 5406, 5437, 5467, 5498, 5528, 5559, 5589, 5619, 5649, 5679, 5708, 5738, 5768, 5797,
    5826, 5856, 5885, 5914, 5943, 5972, 6000, 6029, 6058, 6086, 6114, 6142, 6171, 6199, 6227, 6254,
    6282, 6310, 6337, 6365, 6392, 6419, 6446, 6473, 6500, 6527, 6554, 6580, 6607, 6633, 6660, 6686,
    6712, 6738, 6764, 6790, 6815, 6841, 6867, 6892, 6917, 6943, 6968, 6993, 7018, 7043, 7068, 7092,
    7117, 7141, 7166, 7190, 7214, 7238, 7262, 7286, 7310, 7334, 7358, 7381, 7405, 7428, 7451, 7475,
    7498, 7521, 7544, 7566, 7589, 7612, 7635, 7657, 7679, 7702, 7724, 7746, 7768, 7790, 7812, 7834,
    7856, 7877, 7899, 7920, 7942, 7963, 7984, 8005, 8026, 8047, 8068, 8089, 8110, 8131, 8151, 8172,
    8192};

/* 512 * tan(atan(i / 128) / 2): the share of the short side by which a hypotenuse exceeds the long
 * one. */
static const uint8_t half_tangents[129] = {
    0,   2,   4,   6,   8,   10,  12,  14,  16,  18,  20,  22,  24,  26,  28,  30,  32,  34,  36,
    38,  40,  42,  44,  46,  48,  50,  51,  53,  55,  57,  59,  61,  63,  65,  67,  69,  71,  73,
    74,  76,  78,  80,  82,  84,  86,  87,  89,  91,  93,  95,  96,  98,  100, 102, 104, 105, 107,
    109, 111, 112, 114, 116, 117, 119, 121, 123, 124, 126, 128, 129, 131, 132, 134, 136, 137, 139,
    141, 142, 144, 145, 147, 148, 150, 151, 153, 155, 156, 158, 159, 161, 162, 163, 165, 166, 168,
    169, 171, 172, 173, 175, 176, 178, 179, 180, 182, 183, 184, 186, 187, 188, 190, 191, 192, 194,
    195, 196, 197, 199, 200, 201, 202, 204, 205, 206, 207, 209, 210, 211, 212};

/* Two terms of the sine's series for small angles, and of the cosine's for large ones. */
static int sine_of_radians(int radians)
{
    int high = radians >> 8;
    if (high < 122)
        return 2 * (radians - ((high * high * ((171 * high) >> 8)) >> 8));
    int rest = RIGHT_ANGLE_RADIANS - radians;
    int square = (rest * (rest >> 8)) >> 8;
    return 65536 - 2 * max_int(square, 1);
}

/* [GetRotationMatrix] */
SinCos angle_sin_cos(int fine_angle)
{
    int angle = floor_mod(fine_angle, FINE_TURN);
    int radians = (201 * 4 * (angle % QUARTER)) >> 8;
    int rising = sine_of_radians(radians);
    int falling = sine_of_radians(RIGHT_ANGLE_RADIANS - radians);
    switch (angle / QUARTER) {
    case 0: return (SinCos){rising, falling};
    case 1: return (SinCos){falling, -rising - 1};
    case 2: return (SinCos){-rising - 1, -falling - 1};
    default: return (SinCos){-falling - 1, rising};
    }
}

/* u * v / 65536, rounded, but without the product of the two low bytes. */
static int rough_product(int u, int v)
{
    int size = (abs(u) * abs(v) - (abs(u) & 255) * (abs(v) & 255) + 32768) >> 16;
    return (u < 0) != (v < 0) ? -size : size;
}

/* [GetVectorForAngles] */
FineVector angle_step(Direction direction)
{
    SinCos yaw = angle_sin_cos(direction.yaw), pitch = angle_sin_cos(direction.pitch);
    int level = pitch.cos / 16;
    return (FineVector){rough_product(level, yaw.sin), pitch.sin / 16,
                        rough_product(level, yaw.cos)};
}

/* small / big in 1024ths: three exact bits, then seven from the divisor's high byte alone. */
static int rough_ratio(int small, int big)
{
    while (big < 32768) {
        big *= 2;
        small *= 2;
    }
    return 128 * (8 * small / big) + (8 * small % big / 2) / (big >> 8);
}

static int arctangent(int ratio)
{
    int i = ratio / 4;
    if (i == 256)
        return arctangents[i];
    return arctangents[i] + (arctangents[i + 1] - arctangents[i]) * (ratio % 4) / 4;
}

/* [GetHypotenuseAngle, GetHypotenuse] */
Polar angle_polar(int u, int v)
{
    int big = max_int(abs(u), abs(v)), small = min_int(abs(u), abs(v));
    if (big == 0)
        return (Polar){0, 0};
    int ratio = rough_ratio(small, big);
    int offset = (u < 0) == (v < 0) ? arctangent(ratio) : -arctangent(ratio);
    int angle = abs(u) > abs(v) ? (u < 0 ? 3 * QUARTER : QUARTER) - offset
                                : (v < 0 ? 2 * QUARTER : 0) + offset;
    int length = big + ((half_tangents[(ratio / 4 + 1) / 2] * small) >> 9);
    return (Polar){floor_mod(angle, FINE_TURN), length};
}

Polar angle_to_tile(int dx, int dz)
{
    return angle_polar(256 * dx, 256 * dz);
}
