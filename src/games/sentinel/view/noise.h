/* The generator behind stars, black dots, the dissolve and the scanner. Play never reads it. */
#pragma once

#include "games/sentinel/view/picture.h"

constexpr int NOISE_START = 1;

typedef struct {
    uint32_t state; /* 24 bits */
} Noise;

typedef struct {
    int high, middle;
} NoiseBytes;

/* [GetRandomNumber] */
static inline NoiseBytes noise_next(Noise *noise)
{
    noise->state = (5 * noise->state) & 0xFFFFFF;
    return (NoiseBytes){(int)(noise->state >> 16), (int)(noise->state >> 8) & 255};
}

/* Anywhere in the view. */
Pixel noise_dot(Noise *noise);
/* Each burst is 80 dots. */
void noise_bursts(Noise *noise, Picture *picture, Ink ink, int bursts);
void noise_starfield(Noise *noise, Picture *picture);
