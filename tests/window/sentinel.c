#include "window.h"

#include "games/sentinel/bot/coach.h"
#include "games/sentinel/rules/play.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

constexpr int FINE_PER_COUNT = 16; /* of the mouse, at the usual speed */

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
                                       [ACTION_HYPERSPACE] = "h",
                                       [ACTION_UTURN] = "u"};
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
    Coach coach = {};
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
            play_tick(&world, command_aimed(advice.action, advice.aim, gaze), &(Events){});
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

/* The title gives each hint in words, with how far to turn. False once the game is won. */
static bool heed_hint(void)
{
    Line title = window_title();
    const char *hint = strstr(title.text, ", step ");
    const char *way = hint ? strchr(hint + 1, ',') : nullptr;
    if (way && strncmp(way, ", now", 5) == 0) {
        static const char *const labels[] = {"Absorb",  "Transfer",   "Robot", "Tree",
                                             "Boulder", "Hyperspace", "U-turn"};
        for (int i = 0; i < COUNT_OF(labels); i++)
            if (strstr(hint, labels[i]))
                act((Action)(ACTION_ABSORB + i));
        for (int waited = 0; waited < 40 && strcmp(window_title().text, title.text) == 0; waited++)
            usleep(100000);
    } else if (way) {
        const double counts = FINE_TURN / 360.0 / FINE_PER_COUNT;
        char *rest;
        double right = strtod(way + 1, &rest), up = strtod(strchr(rest, ',') + 1, nullptr);
        window_move_mouse((int)lround(counts * right), (int)lround(-counts * up));
    }
    usleep(200000);
    return strstr(title.text, "energy");
}

TEST(hints_alone_win_after_poor_moves)
{
    window_open("play sentinel --landscape 3");
    window_await("Landscape 0003 - ");
    window_press("Return");
    window_await("energy 10");
    window_press("h");
    window_await("energy 7");
    sleep(3);
    window_press("u");
    sleep(2);
    window_press("g");
    window_await("step ");
    for (int tries = 0; heed_hint(); tries++)
        assert_true(tries < 900);
    assert_null(strstr(window_title().text, "Landscape 0003"));
    window_press("l");
    window_await("Atlas, 3 reached");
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
    IN_WINDOW(hints_alone_win_after_poor_moves),
    IN_WINDOW(a_win_on_0000_is_still_listed_after_a_restart),
};

WINDOW_MAIN(tests)
