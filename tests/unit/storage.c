#include "rig.h"

#include "games/cookie/scores.h"
#include "games/elite/logbook.h"
#include "games/sentinel/progress.h"
#include "games/sentinel/sentinel.h"
#include "ui/shortcuts.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char progress_file[] = "sentinel.progress";

static Progress *progress_of(const Rig *rig)
{
    return rig->app->seats[game_find("sentinel")].profile.data;
}

static void reach(Rig *rig, int landscape)
{
    progress_reach(progress_of(rig), landscape);
    rig->app->seats[game_find("sentinel")].stage.profile_changed = true;
    rig_frame(rig, 0);
}

static Rig open_rig(void)
{
    return rig_open(64, 64);
}

static void install_sample(const char *sample, const char *name)
{
    Bytes contents = read_whole(line_of(SOURCE_FOLDER "/tests/samples/%s", sample).text);
    home_write(name, contents.data, contents.size);
    bytes_free(&contents);
}

TEST(merely_looking_stores_nothing)
{
    Rig rig = open_rig();
    rig_press(&rig, KEY_ENTER);
    rig_close(&rig);
    assert_int_not_equal(access(home_path("settings.ini").text, F_OK), 0);
    assert_int_not_equal(access(home_path(progress_file).text, F_OK), 0);
}

TEST(the_samples_of_format_1_open_whole)
{
    install_sample("settings-1.ini", "settings.ini");
    install_sample("sentinel-1.progress", progress_file);
    Rig rig = open_rig();
    assert_int_equal(rig.app->notices.count, 0);
    const int general[][2] = {{SETTING_LOOK, LOOK_CLASSIC}, {SETTING_FULL_SCREEN, true},
                              {SETTING_VOLUME, 4},          {SETTING_SENSITIVITY, 13},
                              {SETTING_INVERT, true},       {SETTING_DEAD_ZONE, 20}},
              sentinel[] = {PACE_ORIGINAL, 2, GUIDE_NEVER};
    for (int i = 0; i < COUNT_OF(general); i++)
        assert_int_equal(*app_setting(rig.app, (Setting)general[i][0]), general[i][1]);
    assert_memory_equal(rig.app->settings.values.at[1 + game_find("sentinel")], sentinel,
                        sizeof sentinel);
    const Progress *progress = progress_of(&rig);
    assert_int_equal(progress->latest, 0xDFFF);
    assert_int_equal(progress_best(progress, 0x0000, PACE_FREE), 8);
    assert_int_equal(progress_best(progress, 0x0008, PACE_ORIGINAL), 12);
    assert_int_equal(progress_best(progress, 0x0008, PACE_FREE), -1);
    assert_true(progress_is_open(progress, 0x0020));
    assert_false(progress_is_open(progress, 0x0021));
    rig_close(&rig);
}

TEST(the_samples_of_format_2_open_whole)
{
    install_sample("settings-2.ini", "settings.ini");
    for (int game = 0; game < game_count; game++)
        install_sample(line_of("%s-2.progress", games[game]->id).text,
                       line_of("%s.progress", games[game]->id).text);
    Rig rig = open_rig();
    assert_int_equal(rig.app->notices.count, 0);
    assert_int_equal(*app_setting(rig.app, SETTING_COLOURS), 2);
    assert_int_equal(*app_setting(rig.app, SETTING_DEAD_ZONE), 35);
    assert_int_equal(settings_controls(&rig.app->settings.values, 0, SHORTCUT_REWIND)[1],
                     PAD_GUIDE);
    assert_int_equal(progress_of(&rig)->aided_wins[0x20], 6);
    const Scores *scores = rig.app->seats[game_find("cookie")].profile.data;
    assert_int_equal(scores->aided_rows[0].score, 43210);
    const Page *page = logbook_latest(rig.app->seats[game_find("elite")].profile.data);
    assert_true(page->aided && page->game == 1234 && page->commander.trumbles == 1591);
    rig_close(&rig);
}

TEST(the_sample_of_format_3_opens_whole)
{
    install_sample("sentinel-3.progress", progress_file);
    Rig rig = open_rig();
    assert_int_equal(rig.app->notices.count, 0);
    assert_int_equal(progress_best(progress_of(&rig), 0x0042, PACE_FREE), 10);
    assert_int_equal(progress_of(&rig)->fewest_actions[0x0042], 31);
    rig_close(&rig);
}

TEST(settings_read_the_same_however_they_are_typed)
{
    const char *const texts[] = {
        "[triptych]\nlook = classic\nvolume = 4\n",
        "\xEF\xBB\xBF[triptych]\r\nlook = classic\r\nvolume = 4\r\n",
        "\n[Triptych]\n\n  LOOK=Classic # old \n\tVolume =  4 ; quiet",
    };
    for (int i = 0; i < COUNT_OF(texts); i++) {
        home_write_text("settings.ini", texts[i]);
        Rig rig = open_rig();
        assert_int_equal(rig.app->notices.count, 0);
        assert_int_equal(rig.app->look, LOOK_CLASSIC);
        assert_int_equal(*app_setting(rig.app, SETTING_VOLUME), 4);
        rig_close(&rig);
    }
}

TEST(damaged_settings_are_named_used_in_part_and_kept)
{
    const char text[] = "[triptych]\nvolume = loud\nlook = classic\n";
    home_write_text("settings.ini", text);
    Rig rig = open_rig();
    assert_notice_has(&rig,
                      "settings.ini is damaged (line 2: volume must be a number from 0 to 15)");
    assert_int_equal(rig.app->look, LOOK_CLASSIC);
    assert_file_holds(home_path("settings.ini").text, text, strlen(text));
    rig_press(&rig, KEY_MINUS);
    rig_close(&rig);
    assert_file_holds(home_path("settings.ini.damaged-1").text, text, strlen(text));
    rig = open_rig();
    assert_int_equal(rig.app->notices.count, 0);
    assert_int_equal(*app_setting(rig.app, SETTING_VOLUME), 10);
    rig_close(&rig);
}

TEST(damaged_progress_is_kept_and_the_previous_copy_fills_in)
{
    Rig rig = open_rig();
    reach(&rig, 0x11);
    reach(&rig, 0x22);
    rig_close(&rig);
    const char *const damages[] = {"first", ""};
    for (int i = 0; i < COUNT_OF(damages); i++) {
        home_write_text(progress_file, damages[i]);
        rig = open_rig();
        assert_notice_has(&rig, "sentinel.progress is damaged");
        assert_true(progress_is_open(progress_of(&rig), 0x11));
        reach(&rig, 0x33);
        rig_close(&rig);
    }
    assert_file_holds(home_path("sentinel.progress.damaged-1").text, "first", 5);
    assert_file_holds(home_path("sentinel.progress.damaged-2").text, "", 0);
}

TEST(files_from_a_newer_version_are_left_alone)
{
    const char text[] = "[triptych]\nformat = 3\nlook = holographic\n";
    home_write_text("settings.ini", text);
    static const Progress empty;
    Schema newer = progress_schema;
    newer.version++;
    Bytes record = {};
    record_save(&newer, &empty, &record);
    home_write(progress_file, record.data, record.size);

    Rig rig = open_rig();
    assert_notice_has(&rig, "settings.ini is from a newer Triptych");
    assert_notice_has(&rig, "sentinel.progress is from a newer Triptych");
    rig_press(&rig, KEY_V);
    reach(&rig, 0x11);
    rig_close(&rig);
    assert_file_holds(home_path("settings.ini").text, text, strlen(text));
    assert_file_holds(home_path(progress_file).text, record.data, record.size);
    bytes_free(&record);
}

TEST(a_failed_save_says_so_and_is_tried_again_on_quitting)
{
    Rig rig = open_rig();
    reach(&rig, 0x11);
    Line obstacle = home_path("sentinel.progress.previous");
    assert_int_equal(mkdir(obstacle.text, 0700), 0);
    reach(&rig, 0x22);
    assert_notice_has(&rig, "sentinel.progress could not be saved");
    assert_int_equal(rmdir(obstacle.text), 0);
    rig_close(&rig);
    rig = open_rig();
    assert_true(progress_is_open(progress_of(&rig), 0x22));
    rig_close(&rig);
}

TEST(two_copies_of_the_program_keep_each_others_changes)
{
    Rig first = open_rig(), second = open_rig();
    reach(&first, 0x11);
    rig_press(&first, KEY_V);
    reach(&second, 0x22);
    rig_press(&second, KEY_EQUALS);
    rig_close(&first);
    rig_close(&second);
    Rig rig = open_rig();
    assert_true(progress_is_open(progress_of(&rig), 0x11));
    assert_true(progress_is_open(progress_of(&rig), 0x22));
    assert_int_equal(rig.app->look, LOOK_CLASSIC);
    assert_int_equal(*app_setting(rig.app, SETTING_VOLUME), 12);
    rig_close(&rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        AT_HOME(merely_looking_stores_nothing),
        AT_HOME(the_samples_of_format_1_open_whole),
        AT_HOME(the_samples_of_format_2_open_whole),
        AT_HOME(the_sample_of_format_3_opens_whole),
        AT_HOME(settings_read_the_same_however_they_are_typed),
        AT_HOME(damaged_settings_are_named_used_in_part_and_kept),
        AT_HOME(damaged_progress_is_kept_and_the_previous_copy_fills_in),
        AT_HOME(files_from_a_newer_version_are_left_alone),
        AT_HOME(a_failed_save_says_so_and_is_tried_again_on_quitting),
        AT_HOME(two_copies_of_the_program_keep_each_others_changes),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
