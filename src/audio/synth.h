/* The synthesiser. It keeps time by the samples asked of it, so late frames cannot disturb it. */
#pragma once

#include "audio/sound.h"

#include <stdint.h>

constexpr int SAMPLE_RATE = 48000;
constexpr int SYNTH_VOICES = 96;
constexpr int ECHO_LINES = 4;
constexpr int ECHO_SAMPLES = 4096;

typedef struct {
    const Sound *sound; /* null while the voice is free */
    const Note *note;
    int age; /* in samples; negative until the note starts */
    float hz, glide, phase, second_phase;
    float low, band; /* the filter's memory */
    float release, level;
    bool stopping;
} Voice;

/* Starts as all zeros. */
typedef struct {
    Voice voices[SYNTH_VOICES];
    float echoes[ECHO_LINES][ECHO_SAMPLES], damped[ECHO_LINES];
    uint32_t clock;
    int ringing; /* samples until the echoes have died */
    bool hushed;
    float volume, wanted_volume;
} Synth;

/* Carries out the speaker's requests and empties it. */
void synth_listen(Synth *synth, Speaker *speaker);
/* Left and right samples in turn, between -1 and 1. */
void synth_render(Synth *synth, float *samples, int frames);
