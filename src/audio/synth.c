#include "audio/synth.h"

#include "base/hash.h"

#include <math.h>
#include <string.h>

constexpr int BLOCK = 256;
constexpr int RELEASE_SAMPLES = SAMPLE_RATE / 50;
constexpr int RING_SAMPLES = 4 * SAMPLE_RATE;

static const float tau = 6.2831853f;

static void start_sound(Synth *synth, const Sound *sound, float level)
{
    const Note *note = sound->notes, *end = note + sound->count;
    for (Voice *voice = synth->voices; voice < synth->voices + SYNTH_VOICES && note < end;
         voice++) {
        if (voice->sound)
            continue;
        *voice = (Voice){
            .sound = sound,
            .note = note,
            .age = -(int)(note->start * SAMPLE_RATE),
            .hz = note->from_hz,
            .glide = powf(note->to_hz / note->from_hz, 1 / (note->length * SAMPLE_RATE)),
            .release = 1,
            .level = level * level * note->volume,
        };
        note++;
    }
}

static void stop_sound(Synth *synth, const Sound *sound)
{
    for (Voice *voice = synth->voices; voice < synth->voices + SYNTH_VOICES; voice++)
        if (!sound || voice->sound == sound) {
            voice->stopping = true;
            if (voice->age <= 0)
                voice->sound = nullptr;
        }
}

void synth_listen(Synth *synth, Speaker *speaker)
{
    for (int i = 0; i < speaker->count; i++) {
        SoundRequest request = speaker->requests[i];
        if (request.stop)
            stop_sound(synth, request.sound);
        else
            start_sound(synth, request.sound,
                        request.sound->music ? speaker->music : speaker->effects);
        synth->hushed = !request.sound;
    }
    speaker->count = 0;
    /* Squared, so that equal steps sound equal. */
    synth->wanted_volume = speaker->volume * speaker->volume;
}

static float advance_phase(float *phase, float step)
{
    *phase += step;
    *phase -= floorf(*phase);
    return *phase;
}

/* The corner is rounded over two samples, which keeps most aliasing out. */
static float sawtooth(float phase, float step)
{
    float corner = phase < step ? 1 - phase / step : phase > 1 - step ? 1 - (1 - phase) / step : 0;
    return 2 * phase - 1 + copysignf(corner * corner, 0.5f - phase);
}

/* A state-variable filter, with low-pass and band-pass outputs. */
static void filter(Voice *voice, float input, float hz)
{
    float rate = fminf(tau * hz / SAMPLE_RATE, 0.9f);
    voice->low += rate * voice->band;
    voice->band += rate * (input - voice->low - voice->band);
}

static float oscillate(Voice *voice, float envelope, uint32_t clock)
{
    float step = voice->hz / SAMPLE_RATE, phase = advance_phase(&voice->phase, step);
    switch (voice->note->wave) {
    case WAVE_SINE: return sinf(tau * phase);
    case WAVE_BELL:
        return sinf(tau * phase +
                    1.2f * envelope *
                        sinf(tau * advance_phase(&voice->second_phase, 2.01f * step)));
    case WAVE_PAD:
        filter(voice,
               sawtooth(phase, step) +
                   sawtooth(advance_phase(&voice->second_phase, 1.006f * step), step),
               voice->hz * (1.2f + 2.5f * envelope));
        return 0.6f * voice->low;
    case WAVE_REED: filter(voice, sawtooth(phase, step), 8 * voice->hz); return voice->low;
    case WAVE_PULSE:
        filter(voice, sawtooth(phase, step) - sawtooth(fmodf(phase + 0.5f, 1), step),
               6 * voice->hz);
        return 0.7f * voice->low;
    case WAVE_NOISE: break;
    }
    filter(voice, (float)hash_scatter(clock) / (float)(UINT32_MAX / 2) - 1, voice->hz);
    /* A narrower band holds less power, so it is turned up. */
    return voice->band * sqrtf(0.15f / step);
}

static float envelope_of(const Note *note, float seconds)
{
    float left = (note->length - seconds) / (note->length - note->attack);
    float level = seconds < note->attack ? seconds / note->attack : left * left;
    return note->tremolo_hz > 0 ? level * (0.6f + 0.4f * cosf(tau * note->tremolo_hz * seconds))
                                : level;
}

static void add_voice(Voice *voice, float *mix, int frames, uint32_t clock)
{
    for (int i = 0; i < frames; i++) {
        if (++voice->age <= 0)
            continue;
        float seconds = (float)voice->age / SAMPLE_RATE;
        if (voice->stopping)
            voice->release -= 1.0f / RELEASE_SAMPLES;
        if (seconds >= voice->note->length || voice->release <= 0) {
            voice->sound = nullptr;
            return;
        }
        float envelope = envelope_of(voice->note, seconds);
        voice->hz *= voice->glide;
        mix[i] += oscillate(voice, envelope, clock + (uint32_t)i) * envelope * voice->release *
                  voice->level;
    }
}

/* Four delays that feed each other give the sounds a space to stand in. */
static void reverberate(Synth *synth, float dry, float wet[2])
{
    static const uint32_t delays[ECHO_LINES] = {1777, 2383, 3089, 3803};
    float sum = 0;
    for (int i = 0; i < ECHO_LINES; i++) {
        float echo = synth->echoes[i][(synth->clock - delays[i]) % ECHO_SAMPLES];
        synth->damped[i] += 0.35f * (echo - synth->damped[i]);
        sum += synth->damped[i];
    }
    /* The offset keeps dying echoes out of the slow, denormal numbers. */
    float feedback = synth->hushed ? 0.2f : 0.72f, input = dry + 1e-9f;
    for (int i = 0; i < ECHO_LINES; i++)
        synth->echoes[i][synth->clock % ECHO_SAMPLES] =
            input + feedback * (synth->damped[i] - sum / 2);
    wet[0] = 0.12f * (synth->damped[0] - synth->damped[2]);
    wet[1] = 0.12f * (synth->damped[1] - synth->damped[3]);
}

static void render_block(Synth *synth, float *samples, int frames)
{
    float mix[BLOCK] = {};
    for (Voice *voice = synth->voices; voice < synth->voices + SYNTH_VOICES; voice++)
        if (voice->sound) {
            add_voice(voice, mix, frames, synth->clock);
            synth->ringing = RING_SAMPLES;
        }
    if (synth->ringing <= 0) {
        memset(samples, 0, 2 * (size_t)frames * sizeof *samples);
        synth->volume = synth->wanted_volume;
        return;
    }
    synth->ringing -= frames;
    for (int i = 0; i < frames; i++, synth->clock++) {
        float wet[2];
        reverberate(synth, mix[i], wet);
        synth->volume += 0.005f * (synth->wanted_volume - synth->volume);
        for (int side = 0; side < 2; side++)
            *samples++ = tanhf(mix[i] + wet[side]) * synth->volume;
    }
}

void synth_render(Synth *synth, float *samples, int frames)
{
    for (int done = 0; done < frames; done += BLOCK)
        render_block(synth, samples + 2 * (ptrdiff_t)done,
                     frames - done < BLOCK ? frames - done : BLOCK);
}
