#include "audio/sound.h"

#include "base/text.h"

#include <assert.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const wave_names[] = {"sine", "bell", "pad", "reed", "pulse", "noise", nullptr};

static float parse_pitch(char **text)
{
    static const int semitones_from_a[] = {0, 2, -9, -7, -5, -4, -2};
    if (**text < 'A' || **text > 'G')
        return strtof(*text, text);
    long semitones = semitones_from_a[*(*text)++ - 'A'];
    if (**text == '#' || **text == 'b')
        semitones += *(*text)++ == '#' ? 1 : -1;
    semitones += 12 * (strtol(*text, text, 10) - 4);
    return 440 * exp2f((float)semitones / 12);
}

static bool parse_chord(SoundBank *bank, Note note, char *pitches)
{
    do {
        note.from_hz = note.to_hz = parse_pitch(&pitches);
        if (*pitches == '>') {
            pitches++;
            note.to_hz = parse_pitch(&pitches);
        }
        if (bank->note_count == BANK_NOTES || note.from_hz <= 0 || note.to_hz <= 0)
            return false;
        bank->notes[bank->note_count++] = note;
        bank->sounds[bank->sound_count - 1].count++;
    } while (*pitches++ == '+');
    return true;
}

static bool parse_notes(SoundBank *bank, char *line)
{
    char wave[8], pitches[64];
    int used = 0;
    Note note = {.start = strtof(line, &line)};
    if (sscanf(line, "%7s %63s%n", wave, pitches, &used) != 2 || text_find(wave_names, wave) < 0)
        return false;
    note.wave = (Wave)text_find(wave_names, wave);
    note.attack = strtof(line + used, &line);
    note.length = strtof(line, &line);
    note.volume = strtof(line, &line);
    note.tremolo_hz = strtof(line, &line);
    return bank->sound_count > 0 && note.attack > 0 && note.length > note.attack &&
           parse_chord(bank, note, pitches);
}

static bool begin_sound(SoundBank *bank, const char *line)
{
    if (bank->sound_count == BANK_SOUNDS)
        return false;
    Sound *sound = &bank->sounds[bank->sound_count++];
    sound->notes = &bank->notes[bank->note_count];
    sound->music = text_ends_with(line, " music");
    return sscanf(line, "= %15s warns %31[^\n]", sound->name, sound->caption) >= 1;
}

bool bank_parse(SoundBank *bank, const char *text)
{
    memset(bank, 0, sizeof *bank);
    bool sound = true;
    for (Line line; sound && text_next_line(&text, &line);)
        if (line.text[0] == '=')
            sound = begin_sound(bank, line.text);
        else if (line.text[0] && line.text[0] != '#')
            sound = parse_notes(bank, line.text);
    return sound;
}

/* The name is one of the bank's. */
static const Sound *bank_find(const SoundBank *bank, const char *name)
{
    const Sound *sound = bank->sounds;
    for (; strcmp(sound->name, name) != 0; sound++)
        assert(sound + 1 < bank->sounds + bank->sound_count);
    return sound;
}

/* In fast forward a frame holds many ticks, and copies of a sound begun together would only be
 * louder. */
static void request(Speaker *speaker, SoundRequest wanted)
{
    for (int i = speaker->count - 1; i >= 0 && !wanted.stop && !speaker->requests[i].stop; i--)
        if (speaker->requests[i].sound == wanted.sound)
            return;
    if (speaker->count < QUEUE_LENGTH)
        speaker->requests[speaker->count++] = wanted;
}

void speaker_play(Speaker *speaker, const SoundBank *bank, const char *name)
{
    request(speaker, (SoundRequest){bank_find(bank, name), false});
}

void speaker_stop(Speaker *speaker, const SoundBank *bank, const char *name)
{
    request(speaker, (SoundRequest){bank_find(bank, name), true});
}

void speaker_silence(Speaker *speaker)
{
    speaker->count = 0;
    request(speaker, (SoundRequest){nullptr, true});
}
