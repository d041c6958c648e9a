/* The classic look: 256 x 192 pixels in the ZX Spectrum's bright colours. */
#pragma once

#include "games/cookie/view/antics.h"
#include "gfx/sprites.h"

constexpr int FIELD_WIDTH = 256;
constexpr int FIELD_HEIGHT = 192;
constexpr int MAX_FRAMES = 5;

typedef struct {
    uint8_t at[FIELD_HEIGHT][FIELD_WIDTH];
} SpectrumScreen;

typedef struct {
    Sheet font, figures;
    const Sprite *frames[KIND_COUNT][MAX_FRAMES], *hat, *life;
    SpectrumScreen backdrop, screen;
    int backdrop_level;
} Spectrum;

bool spectrum_load(Spectrum *spectrum);
/* Each side of the box is a whole multiple of the field's. */
void spectrum_paint(Spectrum *spectrum, Canvas *canvas, Box box, const Moment *moment);
