#include "games/sentinel/view/noise.h"

#include <string.h>

constexpr int BURST_DOTS = 80;
constexpr int STAR_BURSTS = 3;
constexpr int CELL_ROWS = 8;
constexpr int BAND_BYTES = VIEW_COLUMNS * CELL_ROWS;

/* The noise is an address in screen memory, which runs down each cell of 4 x 8 pixels in turn. */
Pixel noise_dot(Noise *noise)
{
    NoiseBytes bytes;
    do
        bytes = noise_next(noise);
    while ((bytes.middle & 31) >= 30);
    int address = 256 * (bytes.middle & 31) + bytes.high;
    return (Pixel){COLUMN_WIDTH * (address % BAND_BYTES / CELL_ROWS) + (bytes.middle >> 6),
                   CELL_ROWS * (address / BAND_BYTES) + address % CELL_ROWS};
}

/* [DrawRandomDots] */
void noise_bursts(Noise *noise, Picture *picture, Ink ink, int bursts)
{
    for (int i = 0; i < bursts * BURST_DOTS; i++) {
        Pixel dot = noise_dot(noise);
        picture->at[dot.y][dot.x] = (uint8_t)ink;
    }
}

void noise_starfield(Noise *noise, Picture *picture)
{
    memset(picture, INK_BLACK, sizeof *picture);
    noise_bursts(noise, picture, INK_SLOPE, STAR_BURSTS);
}
