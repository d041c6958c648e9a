/* Rebinding, and the settings that are there for comfort. */
#include "rig.h"

#include "audio/synth.h"
#include "ui/control_names.h"
#include "ui/shortcuts.h"
#include "ui/touch.h"

#include <string.h>

static Rig play(const char *game)
{
    Rig rig = rig_open(320, 180);
    app_enter(rig.app, game_find(game), setup_default());
    app_start(rig.app, setup_default());
    rig_wait(&rig, 0.1);
    return rig;
}

static const Control *controls_of(const Rig *rig, int section, int binding)
{
    return settings_controls(&rig->app->settings.values, section, binding);
}

TEST(every_control_has_a_name_that_finds_it_again)
{
    for (Control control = KEY_A; control < CONTROL_COUNT; control++) {
        assert_int_equal(control_find(text_in_capitals(control_id(control).text).text), control);
        assert_null(strpbrk(control_id(control).text, " ,;#="));
        assert_true(*control_name(&(Input){}, control).text);
    }
}

TEST(the_defaults_never_clash_and_need_no_function_key)
{
    SettingValues values = settings_make(nullptr).values;
    for (int section = 0; section <= game_count; section++) {
        assert_true(settings_section(section).binding_count <= MAX_BINDINGS);
        for (int i = 0; i < settings_section(section).binding_count; i++) {
            const Control *controls = settings_controls(&values, section, i);
            bool plain = false, pad = section == 0;
            for (int j = 0; j < BINDING_CONTROLS && controls[j]; j++) {
                assert_string_equal(settings_clash(&values, section, i, controls[j]).text, "");
                plain |=
                    controls[j] < MOUSE_LEFT && controls[j] != KEY_F11 && controls[j] != KEY_F12;
                pad |= control_is_pad(controls[j]);
            }
            assert_true(plain && pad);
        }
    }
}

TEST(a_pad_alone_rebinds_an_action_to_an_axis_and_that_is_remembered)
{
    Rig rig = play("sentinel");
    const Session *session = &rig.app->seats[0].session;
    PRESS(&rig, PAD_START, PAD_DOWN, PAD_DOWN, PAD_DOWN, PAD_DOWN, PAD_DOWN, PAD_A, PAD_UP, PAD_UP,
          PAD_UP, PAD_A);
    input_set_stick(&rig.input, 1, (Vec2){0, 1});
    rig_wait(&rig, 0.02);
    input_set_stick(&rig.input, 1, (Vec2){});
    assert_string_equal(settings_clash(&rig.app->settings.values, 1, 11, RIGHT_STICK_DOWN).text,
                        "Look down");
    PRESS(&rig, PAD_B, PAD_B, PAD_LEFT_BUMPER);
    assert_false(session->game->acted(&session->events) || timeline_undo(&rig.app->play.timeline));
    rig_close(&rig);

    rig = play("sentinel");
    const Control wanted[] = {RIGHT_STICK_DOWN, KEY_U, CONTROL_NONE};
    assert_memory_equal(controls_of(&rig, 1, 11), wanted, sizeof wanted);
    rig_press(&rig, RIGHT_STICK_DOWN);
    assert_true(timeline_undo(&rig.app->play.timeline));
    PRESS(&rig, PAD_START, PAD_DOWN, PAD_DOWN, PAD_DOWN, PAD_DOWN, PAD_DOWN, PAD_A, PAD_BACK);
    assert_int_equal(controls_of(&rig, 1, 11)[1], PAD_LEFT_BUMPER);
    rig_close(&rig);
}

TEST(bindings_read_the_same_however_they_are_typed_and_a_wrong_one_is_named)
{
    home_write_text("settings.ini", "[Cookie]\r\n BIND.Throw=mouseleft  ,padrt\tF1 ; "
                                    "mine\r\nbind.up = None\r\nbind.down = Wibble\r\n");
    Rig rig = rig_open(64, 64);
    int section = 1 + game_find("cookie");
    const Control wanted[] = {MOUSE_LEFT, PAD_RIGHT_TRIGGER, control_find("F1"), CONTROL_NONE};
    assert_memory_equal(controls_of(&rig, section, 4), wanted, sizeof wanted);
    assert_int_equal(controls_of(&rig, section, 3)[0], CONTROL_NONE);
    assert_int_equal(controls_of(&rig, section, 2)[0], KEY_DOWN);
    assert_notice_has(&rig, "line 4: no control is called 'Wibble'");
    rig_close(&rig);
}

TEST(no_rebinding_shuts_the_player_out_of_the_menus)
{
    home_write_text("settings.ini",
                    "[triptych]\nbind.pause = none\nbind.look = Enter, Down, Esc, PadStart\n");
    Rig rig = play("cookie");
    rig_press(&rig, KEY_ESCAPE);
    assert_title_has(&rig, "Paused");
    rig_press(&rig, KEY_ENTER);
    assert_false(rig.app->paused);
    rig_close(&rig);
}

TEST(a_stick_counts_from_the_dead_zone)
{
    const Binding left = {"", {STICK_LEFT}}, right = {"", {STICK_RIGHT}}, none = {""};
    Keymap keymap = {.dead_zone = 0.2f};
    Input input = {.keymap = &keymap};
    input_set_stick(&input, 0, (Vec2){-0.19f, 0});
    assert_float_equal(input_stick(&input, &left, &right, &none, &none).x, 0, 0);
    input_set_stick(&input, 0, (Vec2){-0.6f, 0});
    assert_float_equal(input_stick(&input, &left, &right, &none, &none).x, -0.5f, 0.001f);
    assert_float_equal(input_stick(&input, &right, &left, &none, &none).x, 0.5f, 0.001f);
    keymap.dead_zone = 0.6f;
    assert_float_equal(input_stick(&input, &left, &right, &none, &none).x, 0, 0);
}

static uint64_t hash_with_settings(const char *game, const char *settings)
{
    home_write_text("settings.ini", settings);
    Rig rig = play(game);
    const Binding *bindings = settings_bindings(&rig.app->settings.values, 1 + rig.app->game);
    Chance chance = {5};
    rig_press(&rig, KEY_ENTER);
    for (int frame = 0; frame < 300; frame++) {
        input_set(&rig.input, bindings[chance_between(&chance, 0, 4)].controls[0], frame % 3);
        (frame % 10 ? rig_wait : rig_frame)(&rig, 0.02);
    }
    assert_no_trouble(&rig);
    const Bytes *log = &rig.app->play.timeline.replay.log;
    timeline_seal(&rig.app->play.timeline);
    uint64_t hash = rig.app->play.timeline.replay.sum + log->size;
    rig_close(&rig);
    return hash;
}

TEST(comfort_changes_no_byte_of_a_replay)
{
    for (int game = 0; game < game_count; game++)
        assert_true(
            hash_with_settings(games[game]->id, "") ==
            hash_with_settings(
                games[game]->id,
                "[triptych]\ntext_size = largest\nfield_of_view = widest\ncolours = "
                "red_green\nreduced_flashing = on\ncaptions = on\nmusic = 0\neffects = 3\n"));
}

/* How many pixels of the scanner's corner change from one tick to the next, while seen. */
static int flicker_with(const char *settings)
{
    home_write_text("settings.ini", settings);
    Rig rig = rig_open(640, 360);
    Setup setup = setup_default();
    setup.values[0] = 0x1141;
    app_enter(rig.app, 0, setup);
    app_start(rig.app, setup);
    rig_press(&rig, KEY_U);
    for (int tick = 0; !rig.app->overlays.captions[0].sound ||
                       strcmp(rig.app->overlays.captions[0].sound->name, "scanner") != 0;
         tick++) {
        assert_true(tick < 5000);
        rig.app->overlays = (Overlays){};
        rig_wait(&rig, 0.02);
    }
    uint32_t before[128];
    int changed = 0;
    for (int tick = 0; tick < 10; tick++) {
        rig_frame(&rig, 0.02);
        const uint32_t *row = canvas_row(&rig.canvas, 29) + 640 - COUNT_OF(before);
        for (int x = 0; x < COUNT_OF(before) && tick > 0; x++)
            changed += row[x] != before[x];
        memcpy(before, row, sizeof before);
    }
    rig_close(&rig);
    return changed;
}

TEST(with_reduced_flashing_the_scanner_warns_steadily_and_its_sound_has_a_caption)
{
    assert_true(flicker_with("[triptych]\ncaptions = on\n") > 100);
    assert_int_equal(flicker_with("[triptych]\ncaptions = on\nreduced_flashing = on\n"), 0);
}

/* Sound is made as a device would ask for it. Returns the loudest sample. */
static float listen(Rig *rig, Synth *synth, int frames, double seconds)
{
    static float samples[2 * SAMPLE_RATE];
    float loudest = 0;
    int count = (int)(seconds * SAMPLE_RATE);
    rig->canvas.clip = (Region){};
    for (; frames > 0; frames--) {
        app_frame(rig->app, &rig->canvas, &rig->input, llround(seconds * 1e9));
        input_next_frame(&rig->input);
        synth_listen(synth, &rig->app->speaker);
        synth_render(synth, samples, count);
        for (int i = 0; i < 2 * count; i++)
            loudest = max_float(loudest, fabsf(samples[i]));
    }
    return loudest;
}

TEST(sound_stays_in_range_in_fast_forward_and_late_frames_and_stops_for_rewinding_and_pausing)
{
    static Synth synth;
    Rig rig = play("cookie");
    *app_setting(rig.app, SETTING_VOLUME) = shell_options[SETTING_VOLUME].max;
    rig.app->seats[rig.app->game].stage.watching = true;
    rig.app->play.rate = RATE_FASTEST;
    assert_float_equal(listen(&rig, &synth, 200, 0.02), 0.5f, 0.45f);
    assert_float_equal(listen(&rig, &synth, 12, 0.25), 0.5f, 0.45f);
    input_set(&rig.input, KEY_BACKSPACE, true);
    listen(&rig, &synth, 25, 0.02);
    assert_true(listen(&rig, &synth, 50, 0.02) < 0.001f);
    input_set(&rig.input, KEY_BACKSPACE, false);
    assert_true(listen(&rig, &synth, 100, 0.02) > 0.05f);
    app_pause(rig.app);
    listen(&rig, &synth, 25, 0.02);
    assert_true(listen(&rig, &synth, 50, 0.02) < 0.001f);
    rig_close(&rig);
}

TEST(a_stray_finger_does_not_let_go_of_the_stick_or_a_button)
{
    Touch touch = {.buttons = {{{500, 0, 100, 100}, KEY_SPACE}},
                   .button_count = 1,
                   .swipe = SWIPE_STEERS,
                   .scale = 1};
    Input input = {.touch = &touch};
    touch_begin(&input, 1, (Vec2){100, 100});
    touch_move(&input, 1, (Vec2){200, 100});
    touch_begin(&input, 2, (Vec2){550, 50});
    for (int stray = 0; stray < 2; stray++) {
        touch_begin(&input, 3, (Vec2){stray ? 560 : 480, 50});
        touch_end(&input, 3, false);
    }
    assert_true(input.held[STICK_RIGHT] && input.held[KEY_SPACE]);
    touch_end(&input, 1, false);
    touch_end(&input, 2, true);
    assert_false(input.held[STICK_RIGHT] || input.held[KEY_SPACE]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stray_finger_does_not_let_go_of_the_stick_or_a_button),
        cmocka_unit_test(every_control_has_a_name_that_finds_it_again),
        cmocka_unit_test(the_defaults_never_clash_and_need_no_function_key),
        AT_HOME(a_pad_alone_rebinds_an_action_to_an_axis_and_that_is_remembered),
        AT_HOME(bindings_read_the_same_however_they_are_typed_and_a_wrong_one_is_named),
        AT_HOME(no_rebinding_shuts_the_player_out_of_the_menus),
        cmocka_unit_test(a_stick_counts_from_the_dead_zone),
        AT_HOME(comfort_changes_no_byte_of_a_replay),
        AT_HOME(with_reduced_flashing_the_scanner_warns_steadily_and_its_sound_has_a_caption),
        AT_HOME(
            sound_stays_in_range_in_fast_forward_and_late_frames_and_stops_for_rewinding_and_pausing),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
