#include "hosts/desktop/desktop.h"

#include "audio/synth.h"
#include "hosts/desktop/events.h"
#include "hosts/posix/host.h"

#include <unistd.h>

enum {

    AUDIO_FRAMES = 512,
    LATE_FRAMES_ALLOWED = 45,
    FULL_SCALE = 4,
    LEAST_SCALE = 2
};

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
    int scale;    /* of the canvas to the window, in quarters */
    int lateness; /* rises with late frames and falls with early ones */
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
        desktop->audio = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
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
    width = clamp_int(width * desktop->scale / FULL_SCALE, 1, CANVAS_MAX_SIZE);
    height = clamp_int(height * desktop->scale / FULL_SCALE, 1, CANVAS_MAX_SIZE);
    if (width == desktop->canvas.width && height == desktop->canvas.height)
        return true;
    if (desktop->texture)
        SDL_DestroyTexture(desktop->texture);
    desktop->texture = SDL_CreateTexture(desktop->renderer, SDL_PIXELFORMAT_RGB888,
                                         SDL_TEXTUREACCESS_STREAMING, width, height);
    return desktop->texture &&
           (canvas_resize(&desktop->canvas, width, height) || SDL_OutOfMemory() == 0);
}

/* Draws fewer pixels when drawing keeps missing sixty frames a second, and more again when it can.
 */
static void adapt_scale(Desktop *desktop, int64_t drawing)
{
    const int64_t budget = BILLION / 60;
    bool late = drawing > budget && desktop->scale > LEAST_SCALE,
         early = drawing < budget / 4 && desktop->scale < FULL_SCALE;
    desktop->lateness = late || early ? desktop->lateness + late - early : 0;
    if (abs(desktop->lateness) > LATE_FRAMES_ALLOWED) {
        desktop->scale += late ? -1 : 1;
        desktop->lateness = 0;
    }
}

/* Every press but the last gets a frame of its own, with no time and no pixels. */
static void follow_input(Desktop *desktop)
{
    Region whole = desktop->canvas.clip;
    desktop->canvas.clip = (Region){0};
    SDL_PumpEvents();
    while (events_gather(desktop->app, &desktop->input, desktop->window, &desktop->canvas)) {
        app_frame(desktop->app, &desktop->canvas, &desktop->input, 0);
        input_next_frame(&desktop->input);
    }
    desktop->canvas.clip = whole;
}

static void report_notices(Notices *notices)
{
    for (Notice *notice = notices->list; notice < notices->list + notices->count; notice++) {
        if (notice->trouble && !notice->reported)
            fprintf(stderr, "triptych: %s\n", notice->line.text);
        notice->reported = true;
    }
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
    adapt_scale(desktop, now() - start);
    SDL_UpdateTexture(desktop->texture, NULL, desktop->canvas.pixels,
                      desktop->canvas.stride * (int)sizeof *desktop->canvas.pixels);
    SDL_RenderCopy(desktop->renderer, desktop->texture, NULL, NULL);
    SDL_RenderPresent(desktop->renderer);
    grant_wishes(desktop);
}

/* Presenting waits for the display only where the driver can, so this caps the rate too. */
static void rest(Desktop *desktop, int64_t frame_start)
{
    if (desktop->app->still || (SDL_GetWindowFlags(desktop->window) & SDL_WINDOW_MINIMIZED)) {
        SDL_WaitEvent(NULL);
        return;
    }
    SDL_DisplayMode mode = {0};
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
        desktop->scale = FULL_SCALE;
        for (int game = 0; game < game_count; game++)
            app->seats[game].stage.entropy = (uint32_t)now();
        app->look = launch.look < 0 ? app->look : launch.look;
        app->keymap.key_name = events_key_name;
        app->record_path = launch.record;
        if (launch.replay)
            viewer_open_file(app, (StoredFile){FOLDER_NONE, launch.replay});
        if (launch.exhibit) {
            app->gallery = gallery_open(launch.exhibit - 1);
            app->menu = MENU_GALLERY;
        }
        if (launch.game != NO_GAME)
            app_enter(app, launch.game, launch.setup);
        if (launch.file)
            app_drop(app, launch.file);
        if (launch.first_frame)
            app_start(app, launch.setup);
        ran = run(desktop, launch.first_frame);
        *why = line_of("cannot draw in the window: %s", SDL_GetError());
    }
    /* This stops the sound, which reads from the app. */
    SDL_Quit();
    if (desktop)
        canvas_free(&desktop->canvas);
    if (app)
        app_destroy(app);
    SDL_free(desktop);
    return ran;
}
