/* Elite through the whole program. */
#include "rig.h"

#include "games/elite/rules/bubble.h"
#include "games/elite/rules/market.h"
#include "games/elite/rules/schema.h"
#include "games/elite/view/desk.h"

#include <stdlib.h>
#include <string.h>

#define SAMPLES SOURCE_FOLDER "/tests/vectors/elite/commanders/"

static Seat *seat_of(Rig *rig)
{
    return &rig->app->seats[game_find("elite")];
}

static Elite *game_of(Rig *rig)
{
    return seat_of(rig)->session.state;
}

static Logbook *logbook_of(Rig *rig)
{
    return seat_of(rig)->profile.data;
}

static void assert_says(Rig *rig, const char *text)
{
    const Bridge *bridge = seat_of(rig)->view;
    if (bridge->notice_seconds <= 0 || !strstr(bridge->notice.text, text))
        fail_msg("the notice is '%s', without '%s'", bridge->notice.text, text);
}

static Rig open_title(void)
{
    Rig rig = rig_open(1280, 720);
    app_enter(rig.app, game_find("elite"), setup_default());
    rig_wait(&rig, 0.04);
    return rig;
}

static Rig open_new_commander(const char *name)
{
    Rig rig = open_title();
    PRESS(&rig, KEY_ENTER);
    rig_type(&rig, name);
    PRESS(&rig, KEY_ENTER);
    assert_title_has(&rig, "Docked at Lave, 100.0 Cr");
    return rig;
}

static int count_pages(Rig *rig)
{
    int count = 0;
    for (int place = 0; place < LOGBOOK_PAGES; place++)
        count += logbook_of(rig)->pages[place].id != 0;
    return count;
}

TEST(a_trade_that_cannot_be_made_says_why_and_changes_nothing)
{
    Rig rig = open_new_commander("A");
    Commander before = game_of(&rig)->commander;
    PRESS(&rig, KEY_2, KEY_LEFT);
    assert_says(&rig, "no Food to sell");
    PRESS(&rig, KEY_3, KEY_ENTER);
    assert_says(&rig, "tank is full");
    PRESS(&rig, KEY_DOWN, KEY_DOWN, KEY_ENTER);
    assert_says(&rig, "cannot afford");
    assert_true(commanders_equal(&before, &game_of(&rig)->commander));
    rig_close(&rig);
}

TEST(a_trade_goes_through_while_time_is_frozen)
{
    Rig rig = open_new_commander("A");
    PRESS(&rig, KEY_2, KEY_SLASH, KEY_RIGHT);
    assert_int_equal(game_of(&rig)->commander.cargo[0], 1);
    uint32_t ticks = seat_of(&rig)->session.ticks;
    rig_wait(&rig, 1);
    assert_int_equal(seat_of(&rig)->session.ticks, ticks);
    rig_close(&rig);
}

TEST(a_rewound_trade_is_gone_from_the_logbook_too)
{
    Rig rig = open_new_commander("A");
    PRESS(&rig, KEY_2, KEY_RIGHT);
    rig_wait(&rig, 4);
    PRESS(&rig, KEY_RIGHT);
    const Page *page = &logbook_of(&rig)->pages[0];
    assert_int_equal(page->commander.cargo[0], 2);
    input_set(&rig.input, KEY_BACKSPACE, true);
    rig_wait(&rig, 1);
    input_set(&rig.input, KEY_BACKSPACE, false);
    rig_wait(&rig, 0.1);
    assert_int_equal(page->commander.cargo[0], 1);
    assert_true(page->aided);
    assert_int_equal(count_pages(&rig), 1);
    rig_close(&rig);
}

TEST(starting_a_career_again_brings_new_luck_unless_a_seed_was_given)
{
    for (uint32_t seed = 0; seed < 2; seed++) {
        Rig rig = open_title();
        Setup setup = setup_default();
        setup.seed = seed;
        app_enter(rig.app, rig.app->game, setup);
        PRESS(&rig, KEY_ENTER);
        if (!rig.app->play.active)
            PRESS(&rig, KEY_ENTER);
        uint32_t before = rig.app->play.timeline.replay.setup.seed;
        app_start(rig.app, seat_of(&rig)->stage.setup);
        assert_title_has(&rig, "Docked at Lave");
        assert_int_equal(rig.app->play.timeline.replay.setup.seed == before, seed != 0);
        rig_close(&rig);
    }
}

TEST(the_price_paid_is_remembered_only_for_what_was_bought)
{
    Rig rig = open_new_commander("A");
    PRESS(&rig, KEY_2, KEY_RIGHT, KEY_UP, KEY_RIGHT);
    const Spectacle *spectacle = seat_of(&rig)->session.effects;
    assert_int_equal(spectacle->paid[0], 36);
    assert_int_equal(spectacle->paid[GOOD_ALIEN_ITEMS], 0);
    rig_close(&rig);
}

TEST(a_collision_from_behind_is_explained)
{
    Rig rig = open_new_commander("A");
    PRESS(&rig, KEY_ENTER);
    rig_wait(&rig, 4);
    bubble_add(&game_of(&rig)->bubble, ship_new(SHIP_COBRA, (Vector){0, 0, -30}));
    rig_wait(&rig, 0.2);
    assert_says(&rig, "Collision astern: Cobra");
    rig_close(&rig);
}

TEST(a_hired_computer_that_drifts_out_of_the_zone_says_so_and_returns_free)
{
    Rig rig = open_new_commander("A");
    Elite *game = game_of(&rig);
    PRESS(&rig, KEY_ENTER);
    rig_wait(&rig, 3);
    PRESS(&rig, KEY_C);
    assert_true(game->cockpit.autopilot);
    Ship station = game->bubble.ships[SUN_SLOT];
    game->bubble.ships[SUN_SLOT].position.z = -3 * UNIT;
    rig_wait(&rig, 0.15);
    assert_false(game->cockpit.autopilot);
    assert_says(&rig, "only in the safe zone");
    bubble_place(&game->bubble, SUN_SLOT, station);
    rig_wait(&rig, 0.3);
    assert_true(game->cockpit.autopilot);
    assert_int_equal(game->commander.cash, 950);
    rig_close(&rig);
}

TEST(a_course_out_of_witchspace_is_measured_from_the_ship)
{
    Rig rig = open_new_commander("A");
    Elite game = *game_of(&rig);
    Course course = {};
    course_start(&course, &game);
    game.bubble.witchspace = true;
    game.commander.y = (uint8_t)(game.commander.y + 10);
    assert_int_equal(course_follow(&course, &game), LAVE);
    assert_int_equal(course.route.fuel, 20);
    game.commander.fuel = 19;
    course_follow(&course, &game);
    assert_false(course.route.found);
    game.bubble.witchspace = false;
    course_follow(&course, &game);
    assert_true(course.route.found && course.route.jumps == 0);
    rig_close(&rig);
}

TEST(a_far_goal_sets_the_drive_to_the_first_jump_and_one_key_buys_its_cargo)
{
    Rig rig = open_new_commander("A");
    PRESS(&rig, KEY_5, KEY_F);
    rig_type(&rig, "tibedied");
    PRESS(&rig, KEY_ENTER, KEY_B);
    assert_string_equal(galaxy_system(0, game_of(&rig)->selected).name, "Reorte");
    assert_says(&rig, "Bought 2 t Alloys");
    assert_title_has(&rig, "2 t aboard");
    rig_close(&rig);
}

TEST(fast_time_drops_out_on_danger)
{
    Rig rig = open_new_commander("A");
    PRESS(&rig, KEY_ENTER, KEY_ENTER, KEY_X);
    assert_title_has(&rig, "fast time");
    Ship pirate = ship_new(SHIP_KRAIT, (Vector){9000, 0, 9000});
    pirate.active = true;
    bubble_add(&game_of(&rig)->bubble, pirate);
    rig_wait(&rig, 0.1);
    assert_says(&rig, "Normal time: a hostile ship");
    assert_true(seat_of(&rig)->stage.speed == 1);
    rig_close(&rig);
}

TEST(chart_labels_never_overlap)
{
    Rig rig = rig_open(1280, 720);
    Chance chance = {4};
    for (int round = 0; round < 48; round++) {
        Starmap map;
        Box labels[SYSTEMS];
        starmap_make(&map, round % GALAXIES, (Box){0, 0, 832, 500});
        map.here = chance_between(&chance, 0, SYSTEMS - 1);
        map.ship = map.systems[map.here].place;
        map.centre = place_in_space(map.ship);
        map.fuel = FULL_TANK;
        map.scale = 31;
        map.all_named = true;
        starmap_place_labels(&rig.app->ui, &map, labels);
        assert_true(labels[map.here].width > 0);
        for (const Box *a = labels; a < labels + SYSTEMS; a++)
            for (const Box *b = labels; b < a && a->width > 0; b++)
                assert_true(b->width == 0 || a->x >= box_right(*b) || b->x >= box_right(*a) ||
                            a->y >= box_bottom(*b) || b->y >= box_bottom(*a));
    }
    rig_close(&rig);
}

TEST(commanders_are_copied_renamed_deleted_and_restored)
{
    Rig rig = open_new_commander("Ada");
    app_enter(rig.app, game_find("elite"), setup_default());
    PRESS(&rig, KEY_DOWN, KEY_DOWN, KEY_ENTER, KEY_C, KEY_R, KEY_BACKSPACE, KEY_BACKSPACE,
          KEY_BACKSPACE, KEY_BACKSPACE);
    rig_type(&rig, "II");
    PRESS(&rig, KEY_ENTER, KEY_UP, KEY_DELETE);
    rig_close(&rig);

    rig = open_title();
    assert_title_has(&rig, "No commander yet");
    assert_string_equal(logbook_of(&rig)->pages[1].name, "Ada II");
    PRESS(&rig, KEY_DOWN, KEY_ENTER, KEY_ENTER, KEY_ESCAPE);
    assert_title_has(&rig, "Ada is at Lave");
    rig_close(&rig);
}

TEST(a_dropped_file_is_picked_from_and_flown_and_not_imported_twice)
{
    Rig rig = rig_open(1280, 720);
    for (int drop = 0; drop < 2; drop++) {
        app_drop(rig.app, SAMPLES "nes-pal.sav");
        PRESS(&rig, KEY_DOWN, KEY_ENTER);
        assert_says(&rig, "Commander EDONED");
    }
    assert_int_equal(count_pages(&rig), 1);
    app_drop(rig.app, SAMPLES "E.RIAVE");
    rig_wait(&rig, 0.04);
    assert_says(&rig, "checksum is wrong");
    PRESS(&rig, KEY_ENTER);
    assert_title_has(&rig, "Docked at Ramaza, 18.5 Cr");

    app_drop(rig.app, SAMPLES "E.QUBE");
    rig_wait(&rig, 0.04);
    assert_notice_has(&rig, "when you leave this game");
    assert_title_has(&rig, "Docked at Ramaza");
    app_leave(rig.app);
    rig_wait(&rig, 0.04);
    assert_says(&rig, "Commander QUBE");
    rig_close(&rig);
}

TEST(the_menu_exports_without_overwriting_and_imports_again)
{
    setenv("HOME", home_path("").text, true);
    home_write_text("E.ADA", "precious");
    Rig rig = open_new_commander("Ada");
    app_enter(rig.app, game_find("elite"), setup_default());
    PRESS(&rig, KEY_DOWN, KEY_DOWN, KEY_ENTER, KEY_E, KEY_ENTER, KEY_TAB, KEY_ENTER);
    assert_file_holds(home_path("E.ADA").text, "precious", 8);
    PRESS(&rig, KEY_TAB, KEY_RIGHT, KEY_ENTER);
    assert_notice_has(&rig, "Saved");
    PRESS(&rig, KEY_I, KEY_DOWN, KEY_DOWN, KEY_ENTER);
    assert_says(&rig, "Commander ADA");
    assert_int_equal(count_pages(&rig), 2);
    rig_close(&rig);
}

TEST(two_copies_that_fly_one_commander_lose_neither)
{
    Rig first = open_new_commander("Ada"), second = open_title();
    PRESS(&first, KEY_2, KEY_RIGHT);
    PRESS(&second, KEY_ENTER, KEY_2, KEY_DOWN, KEY_RIGHT);
    PRESS(&first, KEY_RIGHT);
    PRESS(&second, KEY_RIGHT);
    rig_close(&first);
    rig_close(&second);
    Rig rig = open_title();
    const Page *pages = logbook_of(&rig)->pages;
    assert_int_equal(count_pages(&rig), 2);
    assert_int_equal(pages[0].commander.cargo[0] + pages[1].commander.cargo[0], 2);
    assert_int_equal(pages[0].commander.cargo[1] + pages[1].commander.cargo[1], 2);
    rig_close(&rig);
}

TEST(a_damaged_logbook_is_named_and_its_previous_copy_is_offered)
{
    Rig rig = open_new_commander("Ada");
    PRESS(&rig, KEY_2, KEY_RIGHT, KEY_RIGHT);
    rig_close(&rig);
    home_write_text("elite.progress", "TRIPTYCH and then rubbish");
    rig = open_title();
    assert_notice_has(&rig, "elite.progress is damaged");
    assert_title_has(&rig, "Ada is at Lave with 96.4 Cr");
    rig_close(&rig);
}

TEST(a_full_logbook_gives_up_only_deleted_pages)
{
    Logbook *logbook = test_calloc(1, sizeof *logbook);
    for (int i = 0; i < MOST_COMMANDERS; i++)
        assert_int_equal(logbook_add(logbook, (Page){}, 7 * (uint32_t)i), i);
    assert_int_equal(logbook_add(logbook, (Page){}, 1), -1);
    logbook->pages[40].deleted = true;
    assert_int_equal(logbook_add(logbook, (Page){}, 1), 40);
    const uint32_t times[] = {900, 300, 500, 300, 700, 800, 100},
                   best[] = {100, 300, 500, 700, 800};
    for (int i = 0; i < COUNT_OF(times); i++)
        logbook_add_time(logbook, times[i]);
    assert_memory_equal(logbook->best_times, best, sizeof best);
    test_free(logbook);
}

TEST(the_first_version_of_the_logbook_opens)
{
    Bytes sample = read_whole(SOURCE_FOLDER "/tests/samples/elite-1.progress");
    home_write("elite.progress", sample.data, sample.size);
    bytes_free(&sample);
    Rig rig = open_title();
    assert_int_equal(rig.app->notices.count, 0);
    assert_title_has(&rig, "VERIAR is at Zaonbi with 126521.6 Cr");
    assert_int_equal(logbook_latest(logbook_of(&rig))->commander.trumbles, 1591);
    assert_string_equal(logbook_of(&rig)->pages[0].name, "Ada V");
    assert_true(logbook_of(&rig)->pages[0].deleted);
    rig_close(&rig);
}

static void start_practice(Rig *rig, Voyage voyage)
{
    Setup setup = setup_default();
    setup.values[SETUP_VOYAGE] = (int32_t)voyage;
    app_start(rig->app, setup);
    rig_wait(rig, 0.5);
}

TEST(a_turn_stops_with_its_key_unless_the_original_damping_is_chosen)
{
    Rig rig = open_title();
    for (int damping = DAMPING_AT_ONCE; damping >= DAMPING_SLOW; damping--) {
        seat_of(&rig)->stage.options[OPTION_DAMPING] = damping;
        start_practice(&rig, VOYAGE_DOCKING);
        rig.input.held[KEY_UP] = rig.input.held[KEY_LEFT] = true;
        rig_wait(&rig, 0.6);
        rig.input.held[KEY_UP] = false;
        rig_wait(&rig, 0.2);
        assert_int_equal(game_of(&rig)->helm.pitch_rate == 0, damping == DAMPING_AT_ONCE);
        assert_true(game_of(&rig)->helm.roll_rate > 10);
        rig.input.held[KEY_LEFT] = false;
    }
    rig_close(&rig);
}

TEST(practice_leaves_the_career_to_be_continued)
{
    Rig rig = open_new_commander("Ada");
    PRESS(&rig, KEY_ENTER);
    rig_wait(&rig, 3);
    start_practice(&rig, VOYAGE_COMBAT);
    app_leave(rig.app);
    PRESS(&rig, KEY_ENTER);
    assert_title_has(&rig, "Paused: In the safe zone of Lave, 100.0 Cr");
    rig_close(&rig);
}

TEST(rewinding_from_a_death_skips_the_time_spent_reading_of_it)
{
    Rig rig = open_title();
    start_practice(&rig, VOYAGE_COMBAT);
    for (int seconds = 0; game_of(&rig)->phase != PHASE_DEAD; seconds++) {
        assert_true(seconds < 3000);
        rig_wait(&rig, 1);
    }
    rig_wait(&rig, 60);
    rig.input.held[KEY_BACKSPACE] = true;
    rig_wait(&rig, 3);
    assert_int_equal(game_of(&rig)->phase, PHASE_FLYING);
    rig_close(&rig);
}

static bool comes_to_rest(Rig *rig)
{
    for (int frame = 0; frame < 40; frame++)
        rig_frame(rig, 0.1);
    return rig->app->still;
}

TEST(only_a_still_picture_or_a_lost_focus_lets_the_host_sleep)
{
    Rig rig = open_new_commander("Ada");
    canvas_resize(&rig.canvas, 400, 225);
    assert_false(comes_to_rest(&rig));
    PRESS(&rig, KEY_6);
    assert_true(comes_to_rest(&rig));
    PRESS(&rig, KEY_1, KEY_ENTER);
    assert_false(comes_to_rest(&rig));
    app_leave(rig.app);
    assert_false(comes_to_rest(&rig));
    app_set_focus(rig.app, false);
    assert_true(comes_to_rest(&rig));
    rig_close(&rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        AT_HOME(a_turn_stops_with_its_key_unless_the_original_damping_is_chosen),
        AT_HOME(practice_leaves_the_career_to_be_continued),
        AT_HOME(rewinding_from_a_death_skips_the_time_spent_reading_of_it),
        AT_HOME(only_a_still_picture_or_a_lost_focus_lets_the_host_sleep),
        AT_HOME(a_trade_that_cannot_be_made_says_why_and_changes_nothing),
        AT_HOME(a_trade_goes_through_while_time_is_frozen),
        AT_HOME(a_rewound_trade_is_gone_from_the_logbook_too),
        AT_HOME(starting_a_career_again_brings_new_luck_unless_a_seed_was_given),
        AT_HOME(the_price_paid_is_remembered_only_for_what_was_bought),
        AT_HOME(a_collision_from_behind_is_explained),
        AT_HOME(a_hired_computer_that_drifts_out_of_the_zone_says_so_and_returns_free),
        AT_HOME(a_course_out_of_witchspace_is_measured_from_the_ship),
        AT_HOME(a_far_goal_sets_the_drive_to_the_first_jump_and_one_key_buys_its_cargo),
        AT_HOME(fast_time_drops_out_on_danger),
        AT_HOME(chart_labels_never_overlap),
        AT_HOME(commanders_are_copied_renamed_deleted_and_restored),
        AT_HOME(a_dropped_file_is_picked_from_and_flown_and_not_imported_twice),
        AT_HOME(the_menu_exports_without_overwriting_and_imports_again),
        AT_HOME(two_copies_that_fly_one_commander_lose_neither),
        AT_HOME(a_damaged_logbook_is_named_and_its_previous_copy_is_offered),
        cmocka_unit_test(a_full_logbook_gives_up_only_deleted_pages),
        AT_HOME(the_first_version_of_the_logbook_opens),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
