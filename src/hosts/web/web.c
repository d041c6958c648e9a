/* What the page calls: starting, input, frames and sound. */
#include "hosts/web/page.h"

#include "audio/synth.h"
#include "run/pacer.h"
#include "shell/launch.h"
#include "ui/control_names.h"
#include "ui/touch.h"

constexpr int MOST_SOUND_FRAMES = 8192;

/* As page/main.js knows them. */
enum { WISH_MOUSE = 1, WISH_FULL_SCREEN = 2, WISH_REST = 4 };

static struct {
    App *app;
    Launch launch;
    Canvas canvas;
    Input input;
    Touch touch;
    Pacer pacer;
    Synth synth;
    float samples[2 * MOST_SOUND_FRAMES];
} web;

static const char *key_name(Control key)
{
    static char name[8];
    page_key_name(control_id(key).text, name, sizeof name);
    return *name ? name : nullptr;
}

/* Opening is this, then each part of the link, then web_launch. */
EXPORT(bool, web_create)(bool by_touch)
{
    web.app = app_create(&web_host);
    web.launch = launch_default();
    web.input = (Input){.pointer = {-1, -1}, .touch = by_touch ? &web.touch : nullptr};
    if (!web.app)
        return false;
    web.app->cannot_quit = true;
    web.app->keymap.key_name = key_name;
    /* A page may not fill the screen unasked. */
    *app_setting(web.app, SETTING_FULL_SCREEN) = false;
    return true;
}

EXPORT(void, web_notify)(const char *text)
{
    notices_add(&web.app->notices, line_of("%s", text));
}

EXPORT(void, web_follow_link)(const char *name, const char *value)
{
    Line why;
    if (!launch_parse(&web.launch, name, value, &why))
        web_notify(line_of("In this link, %s.", why.text).text);
}

EXPORT(void, web_launch)(uint32_t entropy)
{
    launch_apply(web.app, web.launch, entropy);
}

EXPORT(void, web_drop)(const char *name)
{
    app_drop(web.app, name);
}

EXPORT(void, web_pause)(void)
{
    app_pause(web.app);
    web.touch = (Touch){};
    web.input = (Input){
        .pointer = web.input.pointer, .touch = web.input.touch, .using_pad = web.input.using_pad};
}

EXPORT(void, web_focus)(bool focused)
{
    if (!focused)
        web_pause();
    app_set_focus(web.app, focused);
}

/* The page may be closed without another word. */
EXPORT(void, web_hide)(void)
{
    web_pause();
    app_store_all(web.app);
}

EXPORT(void, web_note_full_screen)(bool full)
{
    *app_setting(web.app, SETTING_FULL_SCREEN) = full;
}

static Input *input_by(Touch *touch)
{
    app_take_press(web.app, &web.canvas, &web.input);
    web.input.touch = touch;
    return &web.input;
}

/* Places are shares of the picture's width and height. */
static Vec2 in_pixels(float x, float y)
{
    return (Vec2){x * (float)web.canvas.width, y * (float)web.canvas.height};
}

/* False if there is no control of that name. */
EXPORT(bool, web_control)(const char *id, bool down, bool repeated, char typed)
{
    Control control = control_find(id);
    Input *input = input_by(down ? nullptr : web.input.touch);
    if (control)
        input_set(input, control, down);
    if (repeated && control == KEY_BACKSPACE)
        input->pressed = control;
    input->typed = typed;
    return control;
}

EXPORT(void, web_stick)(int stick, float x, float y)
{
    input_set_stick(input_by(hypotf(x, y) > 0.5f ? nullptr : web.input.touch), stick, (Vec2){x, y});
}

EXPORT(void, web_point)(float x, float y, float right, float down, int wheel)
{
    Input *input = input_by(nullptr);
    input->pointer = in_pixels(x, y);
    input->motion = vec2_add(input->motion, (Vec2){right, down});
    input->pointer_moved |= right != 0 || down != 0;
    input->using_pad &= !input->pointer_moved;
    input->wheel += wheel;
}

EXPORT(void, web_touch_begin)(int id, float x, float y)
{
    /* A game that was being played by mouse has no buttons to touch until the next frame. */
    bool unready = !web.input.touch && web.app->wants_mouse;
    Input *input = input_by(&web.touch);
    if (!unready)
        touch_begin(input, id, in_pixels(x, y));
}

EXPORT(void, web_touch_move)(int id, float x, float y)
{
    touch_move(input_by(&web.touch), id, in_pixels(x, y));
}

EXPORT(void, web_touch_end)(int id, bool cancelled)
{
    touch_end(input_by(&web.touch), id, cancelled);
}

/* Returns the picture, whose first members are its pixels, width, height and stride. */
EXPORT(const Canvas *, web_frame)
(int width, int height, bool handheld, double seconds, double last_cost)
{
    App *app = web.app;
    pacer_note_frame(&web.pacer, (int64_t)(last_cost * BILLION));
    canvas_resize(&web.canvas, pacer_scale(&web.pacer, width), pacer_scale(&web.pacer, height));
    app->handheld = handheld;
    app_frame(app, &web.canvas, &web.input, app->still ? 0 : (int64_t)(seconds * BILLION));
    input_next_frame(&web.input);
    web_make_rgba(&web.canvas);
    synth_listen(&web.synth, &app->speaker);
    app_store(app);
    for (const char *trouble; (trouble = notices_next_trouble(&app->notices));)
        page_warn(trouble);
    return &web.canvas;
}

EXPORT(int, web_wishes)(void)
{
    return (web.app->wants_mouse && !web.input.touch && !web.input.using_pad ? WISH_MOUSE : 0) |
           (*app_setting(web.app, SETTING_FULL_SCREEN) ? WISH_FULL_SCREEN : 0) |
           (web.app->still ? WISH_REST : 0);
}

EXPORT(const char *, web_title)(void)
{
    return web.app->title.text;
}

EXPORT(const float *, web_sound)(int frames)
{
    synth_render(&web.synth, web.samples, min_int(frames, MOST_SOUND_FRAMES));
    return web.samples;
}
