#include "window.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

constexpr int LONGEST_GAME_TENTHS = 4000;

static long number_after(const char *word)
{
    Line title = window_title();
    const char *found = strstr(title.text, word);
    return found ? strtol(found + strlen(word), nullptr, 10) : -1;
}

static void hold_for(const char *key, int milliseconds)
{
    window_hold(key, true);
    usleep(1000 * (useconds_t)milliseconds);
    window_hold(key, false);
}

/* Each Charlie flies to the ceiling over the bowl and throws straight down. Only a floured
 * ingredient can score from there, so points prove a hit. */
static void flour_an_ingredient(void)
{
    long reserve = -1;
    window_hold("space", true);
    for (int tenths = 0; number_after("score ") <= 0; tenths++) {
        assert_true(tenths < LONGEST_GAME_TENTHS);
        if (strstr(window_title().text, "Best")) {
            window_press("Return");
            reserve = -1;
        } else if (number_after("lives ") != reserve && !strstr(window_title().text, "ready")) {
            reserve = number_after("lives ");
            hold_for("Up", 900);
            hold_for("Down", 40);
        }
        usleep(100000);
    }
    window_hold("space", false);
}

/* Returns the last score shown. */
static long lose_every_life(void)
{
    long score = 0;
    for (int turns = 0; !strstr(window_title().text, "Best"); turns++) {
        assert_true(turns < LONGEST_GAME_TENTHS / 10);
        long shown = number_after("score ");
        score = shown > score ? shown : score;
        /* To and fro in front of the open drawer. */
        window_hold("Right", true);
        hold_for(turns % 4 == 3 ? "Down" : "Up", 400);
        window_hold("Right", false);
    }
    return score;
}

TEST(a_score_is_still_there_after_a_restart)
{
    window_open("");

    window_click_at(1100, 300);
    window_await("Best 0 - Cookie");
    window_press("Return");
    window_await("Level 1, score 0");
    flour_an_ingredient();
    long score = lose_every_life();
    assert_true(score >= 55);
    window_close();

    window_open("play cookie");
    window_await(line_of("Best %ld - Cookie", score).text);
    window_close();
}

static const struct CMUnitTest tests[] = {IN_WINDOW(a_score_is_still_there_after_a_restart)};

WINDOW_MAIN(tests)
