/* The Sentinel through its screens, as a person works them. */
#include "rig.h"

#include "games/sentinel/view/outlook.h"

#include <string.h>

static Rig open_at(int landscape, int pace)
{
    Rig rig = rig_open(320, 180);
    Setup setup = setup_default();
    setup.values[SETUP_LANDSCAPE] = landscape;
    setup.values[SETUP_PACE] = pace;
    app_enter(rig.app, game_find("sentinel"), setup);
    rig_frame(&rig, 0);
    return rig;
}

static Seat *seat_of(const Rig *rig)
{
    return &rig->app->seats[game_find("sentinel")];
}

static const World *world_of(const Rig *rig)
{
    return seat_of(rig)->session.state;
}

static View *view_of(const Rig *rig)
{
    return seat_of(rig)->view;
}

static void look_along(Rig *rig, Aim aim)
{
    Gaze goal = gaze_of(aim_direction(aim)), gaze = view_of(rig)->player.gaze;
    rig->input.motion = (Vec2){16 * (goal.yaw - gaze.yaw), 16 * (gaze.pitch - goal.pitch)};
    rig_wait(rig, 0.02);
}

static const Aim at_bare_tile = {128, -15, 80, 124}, at_tree_foot = {64, -31, 80, 86},
                 at_tree_crown = {64, -15, 80, 86};

TEST(an_action_lands_on_the_marked_tile)
{
    Chance chance = {2};
    int built = 0;
    for (int round = 0; round < 60; round++) {
        Rig rig = open_at(landscape_from_count(chance_between(&chance, 0, 9999)), PACE_FREE);
        rig_press(&rig, KEY_ENTER);
        Outlook outlook = {};
        for (int tries = 0; tries < 30 && outlook.sight.end != SIGHT_HIT; tries++) {
            rig.input.motion.x = (float)chance_between(&chance, -900, 900);
            rig.input.motion.y = (float)chance_between(&chance, -60, 90);
            rig_wait(&rig, 0.02);
            outlook = outlook_make(view_of(&rig), &seat_of(&rig)->stage);
        }
        bool possible =
            outlook.sight.end == SIGHT_HIT && world_has_room(world_of(&rig), outlook.sight.tile);
        rig_press(&rig, KEY_B);
        assert_int_equal(world_of(&rig)->energy, possible ? 8 : 10);
        if (possible)
            assert_int_equal(world_top_type(world_of(&rig), outlook.sight.tile), OBJECT_BOULDER);
        built += possible;
        rig_close(&rig);
    }
    assert_true(built > 30);
}

static void assert_refused(Rig *rig, Aim aim, Control key, const char *reason)
{
    look_along(rig, aim);
    rig_press(rig, key);
    if (!strstr(view_of(rig)->player.message.text, reason))
        fail_msg("'%s' does not say '%s'", view_of(rig)->player.message.text, reason);
    rig_wait(rig, 0.2);
}

TEST(a_refusal_says_why)
{
    Rig rig = open_at(0, PACE_FREE);
    rig_press(&rig, KEY_ENTER);
    assert_refused(&rig, (Aim){40, -15, 80, 95}, KEY_B, "slope");
    assert_refused(&rig, (Aim){40, 41, 80, 95}, KEY_B, "No tile");
    assert_refused(&rig, at_tree_crown, KEY_A, "what the tree stands on");
    assert_refused(&rig, at_tree_foot, KEY_B, "Nothing can stand on the tree");
    assert_refused(&rig, at_bare_tile, KEY_A, "nothing on that tile");
    assert_refused(&rig, at_bare_tile, KEY_Q, "only transfer into a robot");
    assert_int_equal(world_of(&rig)->energy, 10);
    rig_close(&rig);
}

TEST(a_press_during_an_action_waits_its_turn_with_its_own_aim)
{
    Rig rig = open_at(0, PACE_FREE);
    rig_press(&rig, KEY_ENTER);
    look_along(&rig, at_bare_tile);
    rig_press(&rig, KEY_B);
    look_along(&rig, at_tree_foot);
    rig_press(&rig, KEY_A);
    look_along(&rig, at_bare_tile);
    assert_int_equal(world_of(&rig)->energy, 8);
    rig_wait(&rig, 1.7);
    assert_int_equal(world_of(&rig)->energy, 9);
    rig_close(&rig);
}

TEST(a_fatal_jump_asks_twice_and_one_key_tries_again)
{
    Rig rig = open_at(0, PACE_FREE);
    rig_press(&rig, KEY_ENTER);
    for (int jump = 0; jump < 4; jump++) {
        rig_press(&rig, KEY_H);
        rig_wait(&rig, 2.3);
    }
    assert_int_equal(world_of(&rig)->outcome, OUTCOME_PLAYING);
    rig_press(&rig, KEY_H);
    assert_int_equal(world_of(&rig)->outcome, OUTCOME_STRANDED);
    assert_false(rig.app->wants_mouse);
    rig_wait(&rig, 1);
    rig_press(&rig, KEY_ENTER);
    assert_title_has(&rig, "Landscape 0000, energy 10");
    rig_close(&rig);
}

TEST(being_drained_rots_the_picture_for_21_seconds_and_can_be_undone)
{
    Rig rig = open_at(0x1141, PACE_FREE);
    rig_press(&rig, KEY_ENTER);
    rig_press(&rig, KEY_U);
    for (int tick = 0; tick < 5000 && world_of(&rig)->outcome == OUTCOME_PLAYING; tick++)
        rig_wait(&rig, 0.02);
    assert_int_equal(world_of(&rig)->victor, OBJECT_SENTINEL);
    for (int second = 0; second < 20; second++) {
        rig.app->look = second % 2;
        rig_frame(&rig, 0);
        rig_wait(&rig, 1);
    }
    const Effects *effects = seat_of(&rig)->session.effects;
    assert_int_equal(effects->dissolve.span.first, 15);
    assert_int_equal(effects->dissolve.span.width, 10);
    assert_int_equal(effects->rot, ROT_LAST);
    rig_wait(&rig, 1);
    assert_int_equal(effects->rot, ROT_OVER);
    rig_press(&rig, KEY_Z);
    assert_int_equal(world_of(&rig)->outcome, OUTCOME_PLAYING);
    assert_false(world_of(&rig)->awake);
    rig_close(&rig);
}

TEST(the_classic_dissolve_shows_part_of_an_object_and_ends_within_its_action)
{
    Rig rig = open_at(0, PACE_FREE);
    const Effects *effects = seat_of(&rig)->session.effects;
    rig_press(&rig, KEY_ENTER);
    look_along(&rig, at_tree_foot);
    rig_press(&rig, KEY_A);
    ClassicScreen screens[3];
    for (int i = 0; i < 3; i++) {
        assert_int_equal(effects->redraws.begun, i < 2);
        Outlook outlook = outlook_make(view_of(&rig), &seat_of(&rig)->stage);
        outlook_paint_classic(&outlook, &view_of(&rig)->art, &screens[i], false);
        rig_wait(&rig, 0.78);
    }
    assert_memory_not_equal(&screens[0].view, &screens[1].view, sizeof(Picture));
    assert_memory_not_equal(&screens[1].view, &screens[2].view, sizeof(Picture));
    rig_close(&rig);
}

TEST(pausing_stops_the_clock_and_the_button_that_resumes_does_nothing_else)
{
    Rig rig = open_at(0, PACE_ORIGINAL);
    rig_press(&rig, PAD_A);
    rig_press(&rig, PAD_LEFT_TRIGGER);
    assert_true(world_of(&rig)->controls.sights_on);
    rig_press(&rig, PAD_START);
    uint32_t ticks = world_of(&rig)->ticks;
    rig_wait(&rig, 3);
    assert_int_equal(world_of(&rig)->ticks, ticks);
    assert_true(rig.app->still);
    input_set(&rig.input, PAD_A, true);
    rig_wait(&rig, 0.5);
    assert_true(world_of(&rig)->ticks > ticks);
    assert_false(world_of(&rig)->awake);
    rig_close(&rig);
}

TEST(a_win_records_its_pace_and_opens_the_next_landscape)
{
    Rig rig = open_at(0, PACE_ORIGINAL);
    rig_press(&rig, KEY_ENTER);
    World *world = seat_of(&rig)->session.state;
    world_remove(world, SENTINEL_SLOT);
    world->player = (uint8_t)world_put(world, OBJECT_ROBOT, world_tower_tile(world));
    rig_press(&rig, KEY_H);
    const Progress *progress = seat_of(&rig)->profile.data;
    assert_int_equal(progress_best(progress, 0, PACE_ORIGINAL), 7);
    assert_int_equal(progress_best(progress, 0, PACE_FREE), -1);
    rig_wait(&rig, 2);
    assert_title_has(&rig, "Landscape 0007 - ");
    rig_close(&rig);
}

TEST(codes_are_taken_with_spaces_and_without_leading_zeros)
{
    const struct {
        const char *typed, *title;
    } cases[] = {{"1 02254154", "Enter a code"},
                 {"e000", "Enter a code"},
                 {"1 2254153", "Landscape 0001"},
                 {"9999 7675 0745", "Landscape 9999"},
                 {" a  5086 5688 ", "Landscape 000A"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Rig rig = open_at(0, PACE_FREE);
        rig_press(&rig, KEY_C);
        rig_type(&rig, cases[i].typed);
        rig_press(&rig, KEY_ENTER);
        assert_title_has(&rig, cases[i].title);
        assert_int_equal(view_of(&rig)->form.error.text[0] != '\0', i < 2);
        rig_close(&rig);
    }
}

TEST(the_same_option_is_worked_by_pad_keys_and_mouse)
{
    Rig rig = open_at(0, SETUP_UNSET);
    const int *pace = &seat_of(&rig)->stage.options[OPTION_PACE];
    input_set_stick(&rig.input, 0, (Vec2){0, 1});
    rig_wait(&rig, 0.1);
    input_set_stick(&rig.input, 0, (Vec2){0, 0});
    rig_press(&rig, PAD_RIGHT);
    assert_int_equal(*pace, PACE_ORIGINAL);
    rig_press(&rig, KEY_LEFT);
    assert_int_equal(*pace, PACE_FREE);
    rig_click(&rig, box_centre(rig.app->ui.widgets[1]));
    assert_int_equal(*pace, PACE_ORIGINAL);
    rig_close(&rig);
}

TEST(every_model_fits_the_columns_that_its_dissolve_redraws)
{
    static Models models;
    assert_true(models_load(&models));
    for (ObjectType type = 0; type < OBJECT_NONE; type++)
        assert_true(256 * models.meshes[type].radius <=
                    (float)dissolve_half_width(OBJECT_NONE, type));
}

TEST(a_count_of_actions_that_began_late_is_no_best)
{
    static Effects effects;
    World world;
    play_start(&world, 0, PACE_FREE);
    for (int late = 0; late < 2; late++) {
        Events events = {};
        Command turn = {ACTION_UTURN};
        effects_start(&effects, &world);
        world.busy = 0;
        play_tick(&world, turn, &events);
        effects_tick(&effects, &world, turn, &events);
        assert_int_equal(effects_all_actions(&effects), !late);
    }
}

TEST(taking_over_from_show_me_finishes_its_stack)
{
    for (int own = 0; own < 2; own++) {
        Rig rig = rig_open(320, 180);
        app_enter(rig.app, game_find("sentinel"), setup_default());
        app_start(rig.app, setup_default());
        const World *world = rig.app->seats[rig.app->game].session.state;
        PRESS(&rig, KEY_G, KEY_G);
        for (int frame = 0; world->energy > 8; frame++) {
            assert_true(frame < 1000);
            rig_wait(&rig, 0.02);
        }
        PRESS(&rig, own ? KEY_B : KEY_LEFT);
        rig_wait(&rig, 4);
        assert_int_equal(world->energy, own ? 6 : 8);
        assert_title_has(&rig, ", step ");
        assert_null(strstr(rig.app->title.text, "Absorb"));
        rig_close(&rig);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        AT_HOME(taking_over_from_show_me_finishes_its_stack),
        cmocka_unit_test(a_count_of_actions_that_began_late_is_no_best),
        AT_HOME(an_action_lands_on_the_marked_tile),
        AT_HOME(a_refusal_says_why),
        AT_HOME(a_press_during_an_action_waits_its_turn_with_its_own_aim),
        AT_HOME(a_fatal_jump_asks_twice_and_one_key_tries_again),
        AT_HOME(being_drained_rots_the_picture_for_21_seconds_and_can_be_undone),
        AT_HOME(the_classic_dissolve_shows_part_of_an_object_and_ends_within_its_action),
        AT_HOME(pausing_stops_the_clock_and_the_button_that_resumes_does_nothing_else),
        AT_HOME(a_win_records_its_pace_and_opens_the_next_landscape),
        AT_HOME(codes_are_taken_with_spaces_and_without_leading_zeros),
        AT_HOME(the_same_option_is_worked_by_pad_keys_and_mouse),
        cmocka_unit_test(every_model_fits_the_columns_that_its_dissolve_redraws),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
