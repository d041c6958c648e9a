/* The program as a libretro core: loading, and one frame for each call of retro_run. */
#include "hosts/libretro/core.h"

#include <string.h>
#include <unistd.h>

constexpr int FRAME_NANOSECONDS = (BILLION + FRAME_RATE - 1) / FRAME_RATE;
constexpr int FURTHEST_AHEAD = 16;

FrontEnd front_end;
Core core;

void retro_set_environment(retro_environment_t environment)
{
    struct retro_log_callback logger = {};
    front_end.environment = environment;
    environment(RETRO_ENVIRONMENT_SET_SUPPORT_NO_GAME, &(bool){true});
    if (environment(RETRO_ENVIRONMENT_GET_LOG_INTERFACE, &logger))
        front_end.log = logger.log;
    options_declare();
}

void retro_set_video_refresh(retro_video_refresh_t show)
{
    front_end.show = show;
}

void retro_set_audio_sample_batch(retro_audio_sample_batch_t sound)
{
    front_end.sound = sound;
}

void retro_set_input_poll(retro_input_poll_t poll)
{
    front_end.poll = poll;
}

void retro_set_input_state(retro_input_state_t read)
{
    front_end.read = read;
}

void retro_get_system_info(struct retro_system_info *info)
{
    *info = (struct retro_system_info){"Triptych", TRIPTYCH_VERSION, CONTENT_EXTENSIONS,
                                       .need_fullpath = true};
}

static struct retro_game_geometry geometry(void)
{
    return (struct retro_game_geometry){
        (unsigned)core.canvas.width, (unsigned)core.canvas.height, LARGEST_WIDTH, LARGEST_HEIGHT,
        (float)core.canvas.width / (float)max_int(core.canvas.height, 1)};
}

void retro_get_system_av_info(struct retro_system_av_info *info)
{
    *info = (struct retro_system_av_info){geometry(), {FRAME_RATE, SAMPLE_RATE}};
}

static bool open_app(const char *content)
{
    Launch launch = launch_default();
    launch.file = content;
    storage_open();
    core.app = getentropy(&core.token, sizeof core.token) == 0 && options_read(&launch)
                   ? app_create(&core.host)
                   : nullptr;
    if (!core.app)
        return false;
    core.app->fixed_window = true;
    launch_apply(core.app, launch, (uint32_t)core.time);
    controls_describe();
    return true;
}

bool retro_load_game(const struct retro_game_info *game)
{
    return front_end.environment(RETRO_ENVIRONMENT_SET_PIXEL_FORMAT,
                                 &(enum retro_pixel_format){RETRO_PIXEL_FORMAT_XRGB8888}) &&
           open_app(game ? game->path : nullptr);
}

void retro_unload_game(void)
{
    if (core.app) {
        core.app->quitting = true;
        app_store(core.app);
        app_destroy(core.app);
    }
    canvas_free(&core.canvas);
    memset(&core, 0, sizeof core);
}

void retro_reset(void)
{
    retro_unload_game();
    open_app(nullptr);
}

static void follow_options(void)
{
    bool changed = false;
    Launch launch = launch_default();
    if (!front_end.environment(RETRO_ENVIRONMENT_GET_VARIABLE_UPDATE, &changed) || !changed)
        return;
    options_read(&launch);
    core.app->look = launch.look < 0 ? core.app->look : launch.look;

    struct retro_game_geometry sized = geometry();
    front_end.environment(RETRO_ENVIRONMENT_SET_GEOMETRY, &sized);
}

static void play_sound(void)
{
    float samples[2 * SOUND_FRAMES];
    int16_t whole[2 * SOUND_FRAMES];
    synth_listen(&core.synth, &core.app->speaker);
    synth_render(&core.synth, samples, SOUND_FRAMES);
    for (int i = 0; i < COUNT_OF(samples); i++)
        whole[i] = (int16_t)round_to_int(INT16_MAX * samples[i]);
    front_end.sound(whole, SOUND_FRAMES);
}

/* The title stands in for a window's, in the log. */
static void report(App *app)
{
    for (const char *trouble; front_end.log && (trouble = notices_next_trouble(&app->notices));)
        front_end.log(RETRO_LOG_WARN, "%s\n", trouble);
    if (front_end.log && strcmp(app->title.text, core.logged.text) != 0)
        front_end.log(RETRO_LOG_DEBUG, "%s\n", app->title.text);
    core.logged = app->title;
    if (app->game != core.described)
        controls_describe();
}

void retro_run(void)
{
    App *app = core.app;
    int wanted = 3; /* the picture and the sound */
    if (!app)
        return;
    front_end.environment(RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE, &wanted);
    follow_options();
    controls_follow();
    core.time += FRAME_NANOSECONDS;
    Canvas canvas = core.canvas;
    canvas.clip = wanted & 1 ? canvas.clip : (Region){};
    app_frame(app, &canvas, &core.input, FRAME_NANOSECONDS);
    input_next_frame(&core.input);
    /* A clicked hint must not wait for the next frame, which may be run twice. */
    app_take_press(app, &canvas, &core.input);
    front_end.show(canvas.pixels, (unsigned)canvas.width, (unsigned)canvas.height,
                   (size_t)canvas.stride * sizeof *canvas.pixels);
    play_sound();
    report(app);
    /* Running ahead is one real frame after each restore, and then some guesses, which store
     * nothing. */
    if (core.frames_since_restore == 0 || core.frames_since_restore == FURTHEST_AHEAD)
        app_store(app);
    core.frames_since_restore = min_int(core.frames_since_restore + 1, FURTHEST_AHEAD);
    if (app->quitting)
        front_end.environment(RETRO_ENVIRONMENT_SHUTDOWN, nullptr);
}
