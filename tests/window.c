#include "window.h"

#include <X11/Xlib.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
#include <xdo.h>

constexpr int POLL_MICROSECONDS = 5000;
constexpr int POLLS = 30000000 / POLL_MICROSECONDS;
constexpr int KEY_MICROSECONDS = 2000;

const char *window_program;

static xdo_t *xdo;
static pid_t child;
static Window window;

static bool find_window(void)
{
    xdo_search_t search = {.winname = "Triptych",
                           .pid = child,
                           .searchmask = SEARCH_NAME | SEARCH_PID | SEARCH_ONLYVISIBLE,
                           .only_visible = true,
                           .require = SEARCH_ALL,
                           .max_depth = 1};
    Window *found = nullptr;
    unsigned count = 0;
    xdo_search_windows(xdo, &search, &found, &count);
    window = count ? found[0] : 0;
    free(found);
    return count > 0;
}

/* Windows come and go while they are being searched. */
static int ignore_error(Display *, XErrorEvent *)
{
    return 0;
}

static void prepare(void)
{
    xdo = xdo ? xdo : xdo_new(nullptr);
    assert_non_null(xdo);
    XSetErrorHandler(ignore_error);
    setenv("SDL_AUDIODRIVER", "dummy", true);
    /* A click that closely follows the focus would be taken for the one that gave it. */
    setenv("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1", true);
}

static void await_window(void)
{
    for (int poll = 0; !find_window(); poll++) {
        assert_true(poll < POLLS);
        usleep(POLL_MICROSECONDS);
    }
    window_set_focus(true);
}

void window_open(const char *arguments)
{
    prepare();
    Line program = line_of("%s", window_program), words = line_of("%s", arguments);
    char *argv[16] = {program.text}, *rest = *arguments ? words.text : nullptr;
    for (int i = 1; rest && i < COUNT_OF(argv) - 1; i++)
        argv[i] = strsep(&rest, " ");
    assert_int_equal(posix_spawn(&child, program.text, nullptr, nullptr, argv, environ), 0);
    await_window();
}

void window_fork(int (*run)(void))
{
    prepare();
    child = fork();
    if (child == 0)
        _exit(run());
    await_window();
}

void window_close(void)
{
    int status;
    kill(child, SIGTERM);
    assert_int_equal(waitpid(child, &status, 0), child);
    child = 0;
    assert_int_equal(status, 0);
}

int window_tidy(void **unused)
{
    if (child > 0) {
        kill(child, SIGKILL);
        waitpid(child, nullptr, 0);
        child = 0;
    }
    return home_remove(unused);
}

Line window_title(void)
{
    unsigned char *name = nullptr;
    int length, type;
    xdo_get_window_name(xdo, window, &name, &length, &type);
    Line title = line_of("%s", name ? (const char *)name : "");
    free(name);
    return title;
}

void window_await(const char *text)
{
    for (int poll = 0; !strstr(window_title().text, text); poll++) {
        if (poll == POLLS)
            fail_msg("the title stayed '%s', without '%s'", window_title().text, text);
        usleep(POLL_MICROSECONDS);
    }
}

void window_press(const char *key)
{
    xdo_send_keysequence_window(xdo, CURRENTWINDOW, key, KEY_MICROSECONDS);
}

void window_hold(const char *key, bool down)
{
    (down ? xdo_send_keysequence_window_down : xdo_send_keysequence_window_up)(xdo, CURRENTWINDOW,
                                                                               key, 0);
}

void window_type(const char *text)
{
    xdo_enter_text_window(xdo, CURRENTWINDOW, text, KEY_MICROSECONDS);
}

void window_move_mouse(int right, int down)
{
    xdo_move_mouse_relative(xdo, right, down);
}

void window_click(int button)
{
    xdo_click_window(xdo, CURRENTWINDOW, button);
}

void window_click_at(int x, int y)
{
    xdo_move_mouse_relative_to_window(xdo, window, x, y);
    window_click(Button1);
}

void window_set_focus(bool focused)
{
    XSetInputFocus(xdo->xdpy, focused ? window : None, RevertToNone, CurrentTime);
    XSync(xdo->xdpy, False);
}

bool window_mouse_is_free(void)
{
    Display *display = xdo->xdpy;
    int result = XGrabPointer(display, DefaultRootWindow(display), False, 0, GrabModeAsync,
                              GrabModeAsync, None, None, CurrentTime);
    XUngrabPointer(display, CurrentTime);
    XSync(display, False);
    return result == GrabSuccess;
}
