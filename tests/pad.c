#include "pad.h"

#include "hosts/desktop/desktop.h"
#include "window.h"

#include <SDL.h>
#include <stdlib.h>
#include <unistd.h>

static int pad_pipe[2];

typedef struct {
    bool is_axis;
    int number, value;
} PadChange;

/* A thread beside the program's own, which sees the pad through SDL as it would a real one. */
static int work_pad(void *)
{
    while (!SDL_WasInit(SDL_INIT_AUDIO))
        SDL_Delay(5);
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    while (!SDL_GameControllerFromInstanceID(SDL_JoystickInstanceID(pad)))
        SDL_Delay(5);
    for (PadChange change; read(pad_pipe[0], &change, sizeof change) == sizeof change;) {
        if (change.is_axis)
            SDL_JoystickSetVirtualAxis(pad, change.number, (Sint16)change.value);
        else
            SDL_JoystickSetVirtualButton(pad, change.number, (Uint8)change.value);
        SDL_JoystickUpdate();
    }
    return SDL_JoystickDetachVirtual(0);
}

static int run_with_pad(void)
{
    Line why;
    close(pad_pipe[1]);
    setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", true);
    SDL_CreateThread(work_pad, "pad", nullptr);
    return !desktop_run(launch_default(), &why);
}

/* A virtual pad exists only inside its process, so the desktop host runs in a fork. */
void pad_open_window(void)
{
    assert_int_equal(pipe(pad_pipe), 0);
    window_fork(run_with_pad);
}

static void change_pad(PadChange change)
{
    assert_int_equal(write(pad_pipe[1], &change, sizeof change), sizeof change);
}

void pad_hold(Control control, bool down)
{
    if (control >= PAD_LEFT_TRIGGER)
        change_pad((PadChange){true,
                               SDL_CONTROLLER_AXIS_TRIGGERLEFT + (control == PAD_RIGHT_TRIGGER),
                               down ? INT16_MAX : INT16_MIN});
    else
        change_pad((PadChange){false, (int)control - PAD_A, down});
}

void pad_press(Control control)
{
    pad_hold(control, true);
    pad_hold(control, false);
}

void pad_push(Vec2 stick)
{
    change_pad((PadChange){true, SDL_CONTROLLER_AXIS_LEFTX, (int)(INT16_MAX * stick.x)});
    change_pad((PadChange){true, SDL_CONTROLLER_AXIS_LEFTY, (int)(INT16_MAX * stick.y)});
}

void pad_unplug(void)
{
    close(pad_pipe[1]);
}
