#include "support.h"

#include "assets.h"
#include "audio/synth.h"

#include <math.h>
#include <string.h>

constexpr int SAMPLES = 2 * SAMPLE_RATE;

static Synth synth;
static SoundBank bank;
static float samples[SAMPLES];

static void start(const char *name)
{
    memset(&synth, 0, sizeof synth);
    Speaker speaker = {.volume = 1, .music = 1, .effects = 1};
    speaker_play(&speaker, &bank, name);
    synth_listen(&synth, &speaker);
}

/* Of the next second. */
static float peak(void)
{
    synth_render(&synth, samples, SAMPLE_RATE);
    float loudest = 0;
    for (int i = 0; i < SAMPLES; i++) {
        assert_true(isfinite(samples[i]));
        loudest = fmaxf(loudest, fabsf(samples[i]));
    }
    return loudest;
}

TEST(every_cue_can_be_heard_and_none_is_near_clipping)
{
    const unsigned char *const texts[] = {asset_menu_sounds, asset_sentinel_sounds,
                                          asset_elite_sounds, asset_cookie_sounds};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        assert_true(bank_parse(&bank, (const char *)texts[i]));
        for (const Sound *sound = bank.sounds; sound < bank.sounds + bank.sound_count; sound++) {
            start(sound->name);
            float first = peak(), loudest = fmaxf(first, fmaxf(peak(), peak()));
            if (first < 0.04f || loudest > 0.8f)
                fail_msg("%s peaks at %g, then %g", sound->name, (double)first, (double)loudest);
        }
    }
}

TEST(a_note_has_its_pitch)
{
    assert_true(bank_parse(&bank, "= tone\r\n0 sine A5 0.01 9 0.5\r\n"));
    start("tone");
    peak();
    int cycles = 0;
    for (int i = 2; i < SAMPLES; i += 2)
        cycles += samples[i - 2] < 0 && samples[i] >= 0;
    assert_in_range(cycles, 878, 882);
}

TEST(silencing_fades_out_with_no_click)
{
    assert_true(bank_parse(&bank, "= hum\n0 sine 100 0.01 9 0.5\n3 sine 200 0.01 1 0.5\n"));
    start("hum");
    peak();
    float last = samples[SAMPLES - 2];
    Speaker speaker = {.volume = 1};
    speaker_silence(&speaker);
    synth_listen(&synth, &speaker);
    peak();
    for (int i = 0; i < SAMPLES; last = samples[i], i += 2)
        assert_true(fabsf(samples[i] - last) < 0.02f);
    for (int second = 0; second < 3; second++)
        assert_true(peak() < 1e-4f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_cue_can_be_heard_and_none_is_near_clipping),
        cmocka_unit_test(a_note_has_its_pitch),
        cmocka_unit_test(silencing_fades_out_with_no_click),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
