#include "hosts/desktop/events.h"

static void follow_key(Input *input, const SDL_KeyboardEvent *event)
{
    Control control = (int)event->keysym.scancode < KEY_ALT_ENTER ? (Control)event->keysym.scancode
                                                                  : CONTROL_NONE;
    bool down = event->state == SDL_PRESSED;
    if (down && event->repeat)
        input->pressed = control == KEY_BACKSPACE ? control : input->pressed;
    else if (down && control == KEY_ENTER && (event->keysym.mod & KMOD_ALT))
        input->pressed = KEY_ALT_ENTER;
    else if (control != CONTROL_NONE)
        input_set(input, control, down);
}

/* Only keys that print a character move between layouts. The fonts end with Latin-1. */
const char *events_key_name(Control key)
{
    SDL_Keycode code = key < KEY_ALT_ENTER ? SDL_GetKeyFromScancode((SDL_Scancode)key) : 0;
    return code > ' ' && code <= UINT8_MAX && code != SDLK_DELETE ? SDL_GetKeyName(code) : nullptr;
}

static void move_pointer(Input *input, SDL_Window *window, const Canvas *canvas, int x, int y)
{
    int width, height;
    SDL_GetWindowSize(window, &width, &height);
    input->pointer = (Vec2){(float)x * (float)canvas->width / (float)width,
                            (float)y * (float)canvas->height / (float)height};
}

static void follow_axis(Input *input, const SDL_ControllerAxisEvent *event)
{
    float position = (float)event->value / SDL_JOYSTICK_AXIS_MAX;
    if (event->axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        input_set(input,
                  event->axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? PAD_LEFT_TRIGGER
                                                                 : PAD_RIGHT_TRIGGER,
                  position > 0.4f);
        return;
    }
    Vec2 stick = input->sticks[event->axis / 2];
    *(event->axis % 2 ? &stick.y : &stick.x) = position;
    input_set_stick(input, event->axis / 2, stick);
}

static void lose_pad(App *app, Input *input, SDL_JoystickID pad)
{
    SDL_GameControllerClose(SDL_GameControllerFromInstanceID(pad));
    app_pause(app);
    *input = (Input){.pointer = input->pointer, .keymap = input->keymap};
}

static void follow_event(App *app, Input *input, SDL_Window *window, const Canvas *canvas,
                         const SDL_Event *event)
{
    switch (event->type) {
    case SDL_QUIT: app->quitting = true; break;
    case SDL_KEYDOWN:
    case SDL_KEYUP: follow_key(input, &event->key); break;
    case SDL_TEXTINPUT: input->typed = event->text.text[0]; break;
    case SDL_MOUSEMOTION:
        move_pointer(input, window, canvas, event->motion.x, event->motion.y);
        input->motion =
            vec2_add(input->motion, (Vec2){(float)event->motion.xrel, (float)event->motion.yrel});
        /* A window that opens under a resting mouse, or gives it back, is not being pointed at. */
        input->pointer_moved |= event->motion.xrel || event->motion.yrel;
        input->using_pad &= !input->pointer_moved;
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        move_pointer(input, window, canvas, event->button.x, event->button.y);
        if (event->button.button <= SDL_BUTTON_X2)
            input_set(input, (Control)(MOUSE_LEFT + event->button.button - SDL_BUTTON_LEFT),
                      event->button.state == SDL_PRESSED);
        break;
    case SDL_MOUSEWHEEL: input->wheel -= event->wheel.y; break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        if (event->cbutton.button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT)
            input_set(input, (Control)(PAD_A + event->cbutton.button),
                      event->cbutton.state == SDL_PRESSED);
        break;
    case SDL_CONTROLLERAXISMOTION: follow_axis(input, &event->caxis); break;
    case SDL_CONTROLLERDEVICEADDED: SDL_GameControllerOpen(event->cdevice.which); break;
    case SDL_CONTROLLERDEVICEREMOVED: lose_pad(app, input, event->cdevice.which); break;
    case SDL_DROPFILE:
        app_drop(app, event->drop.file);
        SDL_free(event->drop.file);
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
            event->window.event == SDL_WINDOWEVENT_FOCUS_GAINED)
            app_set_focus(app, event->window.event == SDL_WINDOWEVENT_FOCUS_GAINED);
        break;
    default: break;
    }
}

static bool peek(SDL_Event *event)
{
    return SDL_PeepEvents(event, 1, SDL_PEEKEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0;
}

bool events_gather(App *app, Input *input, SDL_Window *window, const Canvas *canvas)
{
    SDL_Event event;
    while (peek(&event)) {
        /* The character that a key types belongs with its press. */
        if (input->typed || (input->pressed && event.type != SDL_TEXTINPUT))
            return true;
        SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT);
        follow_event(app, input, window, canvas, &event);
    }
    return false;
}
