/* The real program in a real window, worked by key, mouse and pad events alone.
 * Its title is all that the tests read while it runs. */
#pragma once

#include "support.h"

/* Runs the tests on the program named by the first argument. */
#define WINDOW_MAIN(tests)                                      \
    int main(int argc, char **argv)                             \
    {                                                           \
        window_program = argv[argc - 1];                        \
        return cmocka_run_group_tests(tests, nullptr, nullptr); \
    }

#define IN_WINDOW(name) cmocka_unit_test_setup_teardown(name, home_make, window_tidy)

extern const char *window_program;

/* The arguments are separated by spaces. */
void window_open(const char *arguments);
/* The same for a window that a child process opens by calling `run`. */
void window_fork(int (*run)(void));
/* Asks the program to quit, and checks that it does so cleanly. */
void window_close(void);
int window_tidy(void **unused);

Line window_title(void);
/* Fails if the title does not come to hold the text within half a minute. */
void window_await(const char *text);

/* Keys have their X names, such as "Return". */
void window_press(const char *key);
void window_hold(const char *key, bool down);
void window_type(const char *text);
void window_move_mouse(int right, int down);
void window_click(int button);
void window_click_at(int x, int y);
void window_set_focus(bool focused);
/* Whether another program could take the mouse. */
bool window_mouse_is_free(void);
