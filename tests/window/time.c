#include "pad.h"
#include "window.h"

static void launch_and_spend(void)
{
    window_open("play elite");
    window_press("Return");
    window_await("Name: ");
    window_press("Return");
    window_await("Docked at Lave, 100.0 Cr");
    window_press("2");
    window_press("Return");
    window_await("16 t aboard");
    window_press("1");
    window_press("Return");
    window_await("In the safe zone of Lave");
}

TEST(a_flight_is_continued_after_quitting_rewound_and_watched)
{
    launch_and_spend();
    window_close();

    window_open("");
    window_click_at(640, 300);
    window_await("Paused: In the safe zone of Lave, 42.4 Cr, 16 t aboard");
    window_press("Return");
    window_hold("BackSpace", true);
    window_await("Docked at Lave, 100.0 Cr, 0 t aboard");
    window_hold("BackSpace", false);
    window_press("2");
    window_press("Right");
    window_await("96.4 Cr, 1 t aboard");
    window_close();

    window_open("");
    window_press("r");
    window_press("Return");
    window_await("Replay at");
    window_click_at(1120, 664);
    window_await("At Lave, 96 Cr");
    window_press("Return");
    window_await("Paused: Docked at Lave, 96.4 Cr");
    window_close();
}

TEST(losing_the_pad_pauses)
{
    pad_open_window();
    pad_press(PAD_A);
    window_await("The Sentinel");
    pad_press(PAD_A);
    window_await("energy 10");
    pad_unplug();
    window_await("Paused");
    window_close();
}

static const struct CMUnitTest tests[] = {
    IN_WINDOW(a_flight_is_continued_after_quitting_rewound_and_watched),
    IN_WINDOW(losing_the_pad_pauses)};

WINDOW_MAIN(tests)
