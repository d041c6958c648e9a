/* Sounds as lists of notes, read from text, and requests to play them.
 *
 *     = name [music | warns CAPTION]
 *     START WAVE PITCH ATTACK LENGTH VOLUME [TREMOLO]
 *
 * Times are in seconds and the tremolo in Hz. A pitch is in Hz or a note such as C#4; A3+C4+E4 is
 * a chord and 900>400 a glide. Lines that begin with '#' are comments. */
#pragma once

constexpr int BANK_SOUNDS = 32;
constexpr int BANK_NOTES = 384;
constexpr int QUEUE_LENGTH = 32;

/* Noise is filtered to a band round its pitch. */
typedef enum { WAVE_SINE, WAVE_BELL, WAVE_PAD, WAVE_REED, WAVE_PULSE, WAVE_NOISE } Wave;

typedef struct {
    Wave wave;
    float start, attack, length;
    float from_hz, to_hz;
    float volume, tremolo_hz;
} Note;

typedef struct {
    char name[16];
    char caption[32]; /* a warning's visible twin */
    const Note *notes;
    int count;
    bool music;
} Sound;

typedef struct {
    Sound sounds[BANK_SOUNDS];
    Note notes[BANK_NOTES];
    int sound_count, note_count;
} SoundBank;

bool bank_parse(SoundBank *bank, const char *text);

typedef struct {
    const Sound *sound; /* null, when stopping, for every sound */
    bool stop;
} SoundRequest;

/* A frame's requests, which the host hands to the synthesiser. Their banks must outlive it. */
typedef struct {
    SoundRequest requests[QUEUE_LENGTH];
    int count;
    float volume, music, effects; /* 0 to 1; the last two are shares of the first */
} Speaker;

void speaker_play(Speaker *speaker, const SoundBank *bank, const char *name);
void speaker_stop(Speaker *speaker, const SoundBank *bank, const char *name);
void speaker_silence(Speaker *speaker);
