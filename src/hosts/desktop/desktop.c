#include "hosts/desktop/desktop.h"

#include "audio/synth.h"
#include "hosts/desktop/events.h"
#include "hosts/posix/host.h"
#include "run/pacer.h"

#include <unistd.h>

constexpr int AUDIO_FRAMES = 512;

typedef struct {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    SDL_AudioDeviceID audio;
    Canvas canvas;
    Input input;
    App *app;
    Synth synth;
    bool full_screen;
    Pacer pacer;
} Desktop;

static int64_t now(void)
{
    return (int64_t)((double)SDL_GetPerformanceCounter() * BILLION /
                     (double)SDL_GetPerformanceFrequency());
}

static void fill_audio(void *synth, Uint8 *stream, int size)
{
    synth_render(synth, (float *)(void *)stream, size / (int)(2 * sizeof(float)));
}

/* These can take a while, so they wait for the first frame. With no sound device the game is
 * silent. */
static void open_devices(Desktop *desktop)
{
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    SDL_AudioSpec wanted = {.freq = SAMPLE_RATE,
                            .format = AUDIO_F32SYS,
                            .channels = 2,
                            .samples = AUDIO_FRAMES,
                            .callback = fill_audio,
                            .userdata = &desktop->synth};
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
        desktop->audio = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    SDL_PauseAudioDevice(desktop->audio, false);
}

static bool open_window(Desktop *desktop, Line *why)
{
    /* Left to itself, SDL would settle for a window that nobody can see. */
    if (!SDL_getenv("SDL_VIDEODRIVER") && !SDL_getenv("DISPLAY") &&
        !SDL_getenv("WAYLAND_DISPLAY")) {
        *why = line_of(
            "there is no display to open a window on (DISPLAY and WAYLAND_DISPLAY are not set)");
        return false;
    }
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, SDL_getenv("DISPLAY") ? "x11" : "wayland",
                            SDL_HINT_DEFAULT);
    /* With no graphics card, emulated OpenGL would take five times the memory and most of a core.
     */
    if (SDL_getenv("DISPLAY") && access("/dev/dri", F_OK) != 0) {
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (SDL_Init(SDL_INIT_VIDEO) == 0)
        desktop->window =
            SDL_CreateWindow("Triptych", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 1280, 720,
                             SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (desktop->window)
        desktop->renderer = SDL_CreateRenderer(desktop->window, -1, SDL_RENDERER_PRESENTVSYNC);
    if (!desktop->renderer) {
        *why = line_of("cannot open a window on the display: %s", SDL_GetError());
        return false;
    }
    SDL_SetWindowMinimumSize(desktop->window, 400, 360);
    return true;
}

static bool fit_canvas(Desktop *desktop)
{
    int width, height;
    SDL_GetRendererOutputSize(desktop->renderer, &width, &height);
    width = pacer_scale(&desktop->pacer, width);
    height = pacer_scale(&desktop->pacer, height);
    if (width == desktop->canvas.width && height == desktop->canvas.height)
        return true;
    if (desktop->texture)
        SDL_DestroyTexture(desktop->texture);
    desktop->texture = SDL_CreateTexture(desktop->renderer, SDL_PIXELFORMAT_RGB888,
                                         SDL_TEXTUREACCESS_STREAMING, width, height);
    return desktop->texture &&
           (canvas_resize(&desktop->canvas, width, height) || SDL_OutOfMemory() == 0);
}

static void follow_input(Desktop *desktop)
{
    SDL_PumpEvents();
    while (events_gather(desktop->app, &desktop->input, desktop->window, &desktop->canvas))
        app_take_press(desktop->app, &desktop->canvas, &desktop->input);
}

static void report_notices(Notices *notices)
{
    for (const char *trouble; (trouble = notices_next_trouble(notices));)
        fprintf(stderr, "triptych: %s\n", trouble);
}

static void grant_wishes(Desktop *desktop)
{
    App *app = desktop->app;
    SDL_LockAudioDevice(desktop->audio);
    synth_listen(&desktop->synth, &app->speaker);
    SDL_UnlockAudioDevice(desktop->audio);
    if (SDL_GetRelativeMouseMode() != app->wants_mouse)
        SDL_SetRelativeMouseMode(app->wants_mouse);
    if (desktop->full_screen != *app_setting(app, SETTING_FULL_SCREEN)) {
        desktop->full_screen = !desktop->full_screen;
        SDL_SetWindowFullscreen(desktop->window,
                                desktop->full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
    SDL_SetWindowTitle(desktop->window, app->title.text);
}

static void show_frame(Desktop *desktop, int64_t elapsed)
{
    int64_t start = now();
    app_frame(desktop->app, &desktop->canvas, &desktop->input, elapsed);
    input_next_frame(&desktop->input);
    pacer_note_frame(&desktop->pacer, now() - start);
    SDL_UpdateTexture(desktop->texture, nullptr, desktop->canvas.pixels,
                      desktop->canvas.stride * (int)sizeof *desktop->canvas.pixels);
    SDL_RenderCopy(desktop->renderer, desktop->texture, nullptr, nullptr);
    SDL_RenderPresent(desktop->renderer);
    grant_wishes(desktop);
}

/* Presenting waits for the display only where the driver can, so this caps the rate too. */
static void rest(Desktop *desktop, int64_t frame_start)
{
    if (desktop->app->still || (SDL_GetWindowFlags(desktop->window) & SDL_WINDOW_MINIMIZED)) {
        SDL_WaitEvent(nullptr);
        return;
    }
    SDL_DisplayMode mode = {};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(desktop->window), &mode);
    int64_t spare = BILLION / max_int(mode.refresh_rate, 60) - (now() - frame_start);
    if (spare > 2000000)
        SDL_Delay((Uint32)(spare / 1000000 - 1));
}

static bool run(Desktop *desktop, bool first_frame_only)
{
    App *app = desktop->app;
    bool first = true;
    for (int64_t last = now(); !app->quitting; first = false) {
        if (!fit_canvas(desktop))
            return false;
        follow_input(desktop);
        int64_t start = now();
        show_frame(desktop, first || app->still ? 0 : start - last);
        last = start;
        if (first_frame_only)
            return true;
        if (first)
            open_devices(desktop);
        app_store(app);
        report_notices(&app->notices);
        if (!app->quitting)
            rest(desktop, start);
    }
    return true;
}

bool desktop_run(Launch launch, Line *why)
{
    Desktop *desktop = SDL_calloc(1, sizeof *desktop);
    App *app = app_create(&posix_host);
    *why = line_of("out of memory");
    bool ran = desktop && app && open_window(desktop, why);
    if (ran) {
        desktop->app = app;
        app->keymap.key_name = events_key_name;
        launch_apply(app, launch, (uint32_t)now());
        ran = run(desktop, launch.at_once);
        *why = line_of("cannot draw in the window: %s", SDL_GetError());
    }
    if (desktop && desktop->renderer)
        SDL_DestroyRenderer(desktop->renderer);
    /* This stops the sound, which reads from the app. */
    SDL_Quit();
    if (desktop)
        canvas_free(&desktop->canvas);
    if (app)
        app_destroy(app);
    SDL_free(desktop);
    return ran;
}
