/* The shortcuts that work on every screen. */
#include "shell/screens.h"

#include "ui/shortcuts.h"
#include "ui/widgets.h"

static void take_clip(App *app)
{
    Timeline *timeline =
        app->menu == MENU_VIEWER ? &app->viewer.projector->timeline : &app->play.timeline;
    if (app->menu != MENU_VIEWER && !app->play.active) {
        notices_tell(&app->notices,
                     line_of("A GIF is made from a game in progress, or from a replay."));
        return;
    }
    if (app->menu != MENU_VIEWER)
        timeline_seal(timeline);
    capture_clip(&app->capture, app->host, &timeline->replay, timeline->session->ticks,
                 (Look)app->look, &app->notices);
}

void hotkeys_take(App *app, Input *input)
{
    bool in_play = app_is_in_progress(app) && app->menu == MENU_NONE;
    if (app->menu == MENU_PICKER || (app->menu == MENU_CONTROLS && app->rebinder.listening > 0) ||
        (app->game != NO_GAME && app->seats[app->game].stage.typing && app->menu == MENU_NONE) ||
        (!in_play && ui_is_menu_key(&app->ui)))
        return;
    if (in_play &&
        (input_take(input, &always_pause) || input_take(input, &shortcuts[SHORTCUT_PAUSE])))
        app_pause(app);
    app->look ^= input_take(input, &shortcuts[SHORTCUT_LOOK]);
    *app_setting(app, SETTING_FULL_SCREEN) ^= input_take(input, &shortcuts[SHORTCUT_FULL_SCREEN]);
    app->xray ^= (app->play.active || app->menu == MENU_VIEWER) &&
                 input_take(input, &shortcuts[SHORTCUT_XRAY]);
    app->capture.wants_picture |= input_take(input, &shortcuts[SHORTCUT_PICTURE]);
    if (app->host->write_gif && input_take(input, &shortcuts[SHORTCUT_CLIP]))
        take_clip(app);
    int louder = input_take(input, &shortcuts[SHORTCUT_LOUDER]) -
                 input_take(input, &shortcuts[SHORTCUT_QUIETER]);
    if (louder) {
        int *volume = app_setting(app, SETTING_VOLUME);
        *volume = clamp_int(*volume + louder, 0, shell_options[SETTING_VOLUME].max);
        app->overlays.volume_shown = 1.5f;
    }
}
