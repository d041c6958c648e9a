#include "rig.h"

#include "hosts/posix/host.h"

#include <string.h>

Rig rig_open(int width, int height)
{
    Rig rig = {.app = app_create(&posix_host)};
    assert_non_null(rig.app);
    assert_true(canvas_resize(&rig.canvas, width, height));
    rig_frame(&rig, 0);
    return rig;
}

void rig_close(Rig *rig)
{
    rig->app->quitting = true;
    app_store(rig->app);
    app_destroy(rig->app);
    canvas_free(&rig->canvas);
}

void store_and_wait(App *app)
{
    do
        app_store(app);
    while (app->play.recorders[0].errand.busy || app->play.recorders[0].due);
}

void rig_frame(Rig *rig, double seconds)
{
    app_frame(rig->app, &rig->canvas, &rig->input, llround(seconds * 1e9));
    input_next_frame(&rig->input);
    store_and_wait(rig->app);
    rig->app->speaker.count = 0;
}

void rig_wait(Rig *rig, double seconds)
{
    Region whole = rig->canvas.clip;
    rig->canvas.clip = (Region){};
    for (long frames = lround(seconds * 50); frames > 0; frames--)
        rig_frame(rig, 0.02);
    rig->canvas.clip = whole;
}

void rig_press(Rig *rig, Control control)
{
    input_set(&rig->input, control, true);
    rig_wait(rig, 0.02);
    input_set(&rig->input, control, false);
    rig_wait(rig, 0.04);
}

void rig_press_each(Rig *rig, const Control *controls)
{
    for (; *controls; controls++) {
        rig_press(rig, *controls);
        rig_wait(rig, 0.08);
    }
}

void rig_type(Rig *rig, const char *text)
{
    for (; *text; text++) {
        rig->input.typed = *text;
        rig_wait(rig, 0.02);
    }
}

void rig_click(Rig *rig, Vec2 point)
{
    rig->input.pointer = vec2_scale(point, rig->app->ui.scale);
    rig->input.pointer_moved = true;
    rig_press(rig, MOUSE_LEFT);
}

void assert_title_has(const Rig *rig, const char *text)
{
    if (!strstr(rig->app->title.text, text))
        fail_msg("the title is '%s', without '%s'", rig->app->title.text, text);
}

void assert_notice_has(const Rig *rig, const char *text)
{
    for (int i = 0; i < rig->app->notices.count; i++)
        if (strstr(rig->app->notices.list[i].line.text, text))
            return;
    fail_msg("no notice says '%s'; the first is '%s'", text, rig->app->notices.list[0].line.text);
}

void assert_no_trouble(const Rig *rig)
{
    for (int i = 0; i < rig->app->notices.count; i++)
        if (rig->app->notices.list[i].trouble)
            fail_msg("a notice says '%s'", rig->app->notices.list[i].line.text);
}
