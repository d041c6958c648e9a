#include "shell/comfort.h"

#include "gfx/kernels.h"

static float share_of(App *app, Setting setting)
{
    return (float)*app_setting(app, setting) / (float)option_max(&shell_options[setting]);
}

void comfort_dress(App *app, Stage *stage)
{
    static const float zooms[] = {1.2f, 1, 0.82f, 0.68f};
    /* Three steps of the setting make half as much again. */
    float speed = powf(1.5f, (float)(*app_setting(app, SETTING_SENSITIVITY) -
                                     shell_options[SETTING_SENSITIVITY].initial) /
                                 3);
    stage->look = (Look)app->look;
    stage->xray = app->xray && app->menu != MENU_SHELF;
    stage->steering = (Vec2){speed, *app_setting(app, SETTING_INVERT) ? -speed : speed};
    stage->zoom = zooms[*app_setting(app, SETTING_FIELD_OF_VIEW)];
}

static void map_keys(App *app, int section)
{
    static_assert(2 * MAX_BINDINGS <= MAX_REBINDINGS, "the shell's and one game's");
    const SettingValues *values = &app->settings.values;
    Keymap *keymap = &app->keymap;
    for (int i = 0; i < settings_section(section).binding_count; i++)
        if (values->keys[section][i].chosen) {
            keymap->rebindings[keymap->count].binding = &settings_bindings(values, section)[i];
            keymap->rebindings[keymap->count++].controls = values->keys[section][i].controls;
        }
}

void comfort_apply(App *app)
{
    app->keymap.count = 0;
    map_keys(app, 0);
    if (app->game != NO_GAME)
        map_keys(app, 1 + app->game);
    app->keymap.dead_zone = (float)*app_setting(app, SETTING_DEAD_ZONE) / 100;
    app->ui.input->keymap = &app->keymap;
    app->ui.text_growth = 0.24f * (app->handheld ? 1 : share_of(app, SETTING_TEXT_SIZE));
    app->ui.calm = *app_setting(app, SETTING_FLASHING);
    app->speaker.volume = share_of(app, SETTING_VOLUME);
    app->speaker.music = share_of(app, SETTING_MUSIC);
    app->speaker.effects = share_of(app, SETTING_EFFECTS);
    for (int game = 0; game < game_count; game++)
        comfort_dress(app, &app->seats[game].stage);
}

/* Each was picked by a search, to keep the warning colours and the classic inks furthest apart
 * under a model of that kind of sight. Greys stay grey. */
void comfort_recolour(App *app, Canvas *canvas)
{
    static const float palettes[][3][3] = {
        {{0.7f, 0.3f, 0}, {0.2f, 0.8f, 0}, {-0.2f, -0.4f, 1.6f}},
        {{0.8f, 0.5f, -0.3f}, {-0.1f, 0.9f, 0.2f}, {0.1f, -0.1f, 1}}};
    int chosen = *app_setting(app, SETTING_COLOURS);
    if (chosen && !region_is_empty(canvas->clip))
        kernels()->recolor(canvas, palettes[chosen - 1]);
}
