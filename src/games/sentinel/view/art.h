/* What the pictures and sounds are made from, loaded once. */
#pragma once

#include "audio/sound.h"
#include "games/sentinel/view/dissolve.h"
#include "games/sentinel/view/scene.h"
#include "gfx/sprites.h"

constexpr int SENTINEL_ACCENT = 0x7CF2B0;

typedef struct {
    Models models;
    Ranks ranks;
    Sheet sheet;
    Picture stars;
    SoundBank sounds;
    Canvas scratch; /* what lies behind a figure that is dissolving */
} Art;

/* Give it zeros to start from. */
bool art_load(Art *art);
void art_free(Art *art);
