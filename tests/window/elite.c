#include "pad.h"
#include "window.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

constexpr int ATTEMPTS = 6;
constexpr int STEP_MICROSECONDS = 50000;
constexpr int STEPS = 900;

static bool with_pad;

static bool title_has(const char *text)
{
    return strstr(window_title().text, text);
}

static void press(const char *key, Control button)
{
    if (with_pad)
        pad_press(button);
    else
        window_press(key);
    usleep(STEP_MICROSECONDS);
}

static void hold(const char *key, Control button, bool down)
{
    if (with_pad)
        pad_hold(button, down);
    else
        window_hold(key, down);
}

/* Rolls the planet above or below the sights, and pitches to it. True once it is ahead. */
static bool steer(void)
{
    Line title = window_title();
    const char *bearing = strstr(title.text, "planet at ");
    long hour = bearing ? strtol(bearing + strlen("planet at "), nullptr, 10) % 12 : 0;
    static const Vec2 pushes[6] = {{0, -1},   {0.5f, -1}, {0.7f, 0},
                                   {0.7f, 0}, {-0.7f, 0}, {-0.5f, 1}};
    Vec2 push = bearing ? pushes[hour % 6] : (Vec2){};
    push.y *= hour >= 6 ? -1.0f : 1.0f;
    if (with_pad)
        pad_push(push);
    else
        window_move_mouse((int)(16 * push.x), (int)(36 * push.y));
    return !bearing;
}

/* False if pirates, a misjump or a tardy station spoil the trip. */
static bool fly_to_leesti(void)
{
    press("h", PAD_X);
    for (int step = 0; !title_has("zone of Leesti"); step++) {
        if (step == STEPS || title_has("Lost") || title_has("witchspace"))
            return false;
        usleep(STEP_MICROSECONDS);
        if (!title_has("Flying to Leesti")) {
            press("h", PAD_X);
        } else if (steer() && step % 8 == 0) {
            hold("w", PAD_RIGHT_BUMPER, true);
            press("j", PAD_A);
            if (!title_has("fast time"))
                press("x", PAD_UP);
        }
    }
    return true;
}

static void choose_leesti(void)
{
    if (with_pad) {
        /* Three tabs along; then L, E and E, picked from the letters, are enough to find it. */
        const Control buttons[] = {PAD_Y,     PAD_Y, PAD_Y,  PAD_X,     PAD_DOWN,
                                   PAD_RIGHT, PAD_A, PAD_UP, PAD_RIGHT, PAD_RIGHT,
                                   PAD_RIGHT, PAD_A, PAD_A,  PAD_Y};
        for (int i = 0; i < COUNT_OF(buttons); i++)
            press(nullptr, buttons[i]);
    } else {
        window_type("4fleesti");
        window_press("Return");
    }
    usleep(6 * STEP_MICROSECONDS);
}

static void open_elite(void)
{
    if (with_pad) {
        pad_open_window();
        pad_press(PAD_RIGHT);
        pad_press(PAD_X);
    } else {
        window_open("");
        window_click_at(660, 612);
    }
    window_await("- Elite");
}

/* From the foot of the pause menu, since the pointer may have moved its focus. */
static void start_again(void)
{
    if (with_pad)
        pad_push((Vec2){});
    press("Escape", PAD_START);
    window_await("Paused");
    for (int row = 0; row < 8; row++)
        press("Down", PAD_DOWN);
    press("Up", PAD_UP);
    press("Left", PAD_LEFT);
    press("Return", PAD_A);
}

static void make_a_trip(const char *name)
{
    press("2", PAD_Y);
    for (int tonne = 0; tonne < 10; tonne++)
        press("Right", PAD_RIGHT);
    window_await("Docked at Lave, 64.0 Cr, 10 t aboard");
    press("1", PAD_B);
    for (int attempt = 1;; attempt++) {
        choose_leesti();
        press("1", PAD_B);
        press("Return", PAD_A);
        window_await("In the safe zone of Lave");
        bool arrived = fly_to_leesti();
        hold("w", PAD_RIGHT_BUMPER, false);
        if (arrived)
            break;
        print_message("Trip %d ended at '%s'\n", attempt, window_title().text);
        assert_true(attempt < ATTEMPTS);
        start_again();
        window_await("Docked at Lave, 64.0 Cr, 10 t aboard");
    }
    steer();
    press("c", PAD_DOWN);
    window_await("Docking at Leesti");
    press("j", PAD_A);
    window_await("Docked at Leesti");
    for (int step = 0; step < STEPS && !title_has(" 0 t aboard"); step++)
        press("Delete", PAD_X);
    double cash = strtod(strchr(window_title().text, ',') + 1, nullptr);
    assert_true(cash > 100);
    window_close();

    window_open("play elite");
    window_await(line_of("%s is at Leesti with %.1f Cr", name, cash).text);
    window_close();
}

TEST(a_trip_by_keys_and_mouse_is_still_there_after_a_restart)
{
    with_pad = false;
    open_elite();
    window_press("Return");
    window_await("Name: ");
    window_type("Vera Q");
    window_press("Return");
    window_await("Docked at Lave, 100.0 Cr");
    make_a_trip("Vera Q");
}

TEST(a_pad_alone_names_a_commander_and_makes_the_trip)
{
    const Control buttons[] = {PAD_A, PAD_A, PAD_RIGHT, PAD_RIGHT, PAD_RIGHT, PAD_A,
                               PAD_A, PAD_X, PAD_LEFT,  PAD_LEFT,  PAD_LEFT,  PAD_A};
    with_pad = true;
    open_elite();
    for (int i = 0; i < COUNT_OF(buttons); i++)
        press(nullptr, buttons[i]);
    window_await("Name: Ada -");
    press(nullptr, PAD_Y);
    window_await("Docked at Lave, 100.0 Cr");
    make_a_trip("Ada");
}

static const struct CMUnitTest tests[] = {
    IN_WINDOW(a_trip_by_keys_and_mouse_is_still_there_after_a_restart),
    IN_WINDOW(a_pad_alone_names_a_commander_and_makes_the_trip)};

WINDOW_MAIN(tests)
