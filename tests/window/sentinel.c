#include "window.h"

#include "games/sentinel/bot/coach.h"
#include "games/sentinel/rules/play.h"

enum { FINE_PER_COUNT = 16 }; /* of the mouse, at the usual speed */

static void turn_to(Direction *gaze, Direction goal)
{
    int right = wrap_signed(goal.yaw - gaze->yaw, FINE_TURN) / FINE_PER_COUNT;
    int up = (goal.pitch - gaze->pitch) / FINE_PER_COUNT;
    window_move_mouse(right, -up);
    *gaze = (Direction){gaze->yaw + FINE_PER_COUNT * right, gaze->pitch + FINE_PER_COUNT * up};
}

static void act(Action action)
{
    static const char *const keys[] = {[ACTION_TRANSFER] = "q",
                                       [ACTION_ROBOT] = "r",
                                       [ACTION_BOULDER] = "b",
                                       [ACTION_HYPERSPACE] = "h"};
    if (action == ACTION_ABSORB)
        window_click(1);
    else
        window_press(keys[action]);
}

/* A copy of the game, played alongside, says what the guide will ask for next. */
static int follow_the_guide(void)
{
    World world;
    play_start(&world, 0, PACE_FREE);
    Coach coach = {0};
    Direction gaze = robot_gaze(world_player(&world));
    while (world.outcome == OUTCOME_PLAYING) {
        window_await(line_of("energy %d, level %g ", world.energy,
                             (world_player(&world)->y - EYE_HEIGHT) / 256.0)
                         .text);
        Advice advice = coach_advise(&coach, &world);
        assert_int_not_equal(advice.action, ACTION_NONE);
        if (action_needs_sights(advice.action))
            turn_to(&gaze, aim_direction(advice.aim));
        act(advice.action);
        for (bool taken = false; !taken;) {
            taken = play_is_ready(&world);
            play_tick(&world, command_aimed(advice.action, advice.aim, gaze), &(Events){0});
        }
        if (advice.action == ACTION_TRANSFER)
            gaze = robot_gaze(world_player(&world));
    }
    assert_int_equal(world.outcome, OUTCOME_WON);
    return world.energy;
}

TEST(a_win_on_0000_is_still_listed_after_a_restart)
{
    window_open("");
    window_click_at(200, 300);
    window_await("Landscape 0000 - The Sentinel");
    window_press("Return");
    int energy = follow_the_guide();
    assert_true(energy > 0);
    Line next = line_of("Landscape %04d - The Sentinel", energy);
    window_await(next.text);
    window_close();

    window_open("play sentinel --landscape 0");
    window_await("Landscape 0000 - ");
    window_press("l");
    window_await("Atlas, 2 reached");
    window_press("Right");
    window_press("Return");
    window_await(next.text);
    window_close();
}

TEST(a_code_typed_quickly_opens_its_landscape)
{
    window_open("play sentinel");
    window_await("Landscape 0000 - ");
    window_type("c1 3704 3225");
    window_press("Return");
    window_await("Landscape 0001 - ");
    window_close();
}

TEST(losing_focus_pauses_and_frees_the_mouse)
{
    window_open("play sentinel");
    window_await("Landscape 0000 - ");
    window_press("Return");
    window_await("energy 10");
    assert_false(window_mouse_is_free());
    window_set_focus(false);
    window_await("Paused");
    assert_true(window_mouse_is_free());
    window_close();
}

static const struct CMUnitTest tests[] = {
    IN_WINDOW(a_code_typed_quickly_opens_its_landscape),
    IN_WINDOW(losing_focus_pauses_and_frees_the_mouse),
    IN_WINDOW(a_win_on_0000_is_still_listed_after_a_restart),
};

WINDOW_MAIN(tests)
