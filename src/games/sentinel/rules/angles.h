/* The original's trigonometry. Its roundings decide which moves are legal, so the C library's
 * would be a different game. Yaw 0 looks along +z and a quarter turn along +x; pitch rises. */
#pragma once

constexpr int TURN = 256;        /* units of yaw and pitch in a circle */
constexpr int FINE_TURN = 65536; /* units of a fine angle */
constexpr int FINE = FINE_TURN / TURN;

/* Fine angles. */
typedef struct {
    int yaw, pitch;
} Direction;

/* Scaled by 65536. */
typedef struct {
    int sin, cos;
} SinCos;

/* In 1/65536 of a tile. */
typedef struct {
    int x, y, z;
} FineVector;

typedef struct {
    int angle; /* fine */
    int length;
} Polar;

SinCos angle_sin_cos(int fine_angle);
/* About a sixteenth of a tile in that direction. */
FineVector angle_step(Direction direction);
/* The point (u, v), measured from +v towards +u. Both are below 16384 in size. */
Polar angle_polar(int u, int v);
/* Towards the tile that is (dx, dz) away; the length is in 1/256 of a tile. */
Polar angle_to_tile(int dx, int dz);
