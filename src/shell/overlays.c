#include "shell/app.h"

#include "ui/hints.h"
#include "ui/shortcuts.h"
#include "ui/widgets.h"

static void draw_volume(App *app)
{
    Ui *ui = &app->ui;
    app->overlays.volume_shown -= ui->seconds;
    if (app->overlays.volume_shown <= 0)
        return;
    Box panel = box_around((Vec2){ui->screen.width / 2, 112}, 280, UI_ROW);
    ui_fill(ui, panel, UI_PANEL_RADIUS, UI_PANEL);
    ui_text_in(ui, TEXT_LABEL, ALIGN_LEFT, box_inset(panel, 16), UI_DIM, "VOLUME");
    Box steps = {panel.x + 96, panel.y + 14, 168, 12};
    for (int i = 0, count = shell_options[SETTING_VOLUME].max; i < count; i++)
        ui_fill(ui, ui_cell(steps, i, count, 3), 1,
                i < *app_setting(app, SETTING_VOLUME) ? ui->accent : UI_RAISED);
}

/* A line of the badge, with the key that does it. */
static void draw_way(Ui *ui, Box *column, Shortcut shortcut, const char *label)
{
    Control control = input_control_for(ui->input, &shortcuts[shortcut]);
    Box row = ui_take_row(column, CAP_HEIGHT - 4);
    /* A pad has no button to spare, so it changes the speed in the pause menu. */
    row.x += ui_cap(ui, (Vec2){row.x, box_centre(row).y},
                    control                ? control
                    : ui->input->using_pad ? PAD_START
                                           : KEY_ESCAPE,
                    UI_TEXT) +
             UI_GAP;
    ui_text_in(ui, TEXT_SMALL, ALIGN_LEFT, row, UI_DIM, label);
}

static Box badge_box(const App *app, int height)
{
    Box scenery = app->seats[app->game].stage.scenery, box = {UI_MARGIN, 116, 184, (float)height};
    if (scenery.width > 0) {
        box.x = box_right(scenery) - box.width - UI_GAP;
        box.y = box_bottom(scenery) - box.height - UI_GAP;
    }
    return box;
}

static void draw_time(App *app)
{
    static const char *const titles[] = {"Frozen", "Quarter speed", "Half speed",
                                         "",       "Double speed",  "Four times speed"};
    Ui *ui = &app->ui;
    const Playthrough *play = &app->play;
    if (!play->active || app->menu != MENU_NONE || (!play->rewinding && play->rate == RATE_NORMAL))
        return;
    const Session *session = play->timeline.session;
    bool frozen = play->rate == RATE_FROZEN;
    Box panel = badge_box(app, play->rewinding ? 44
                               : frozen        ? 102
                                               : 74),
        column = box_inset(panel, 12);
    ui_fill(ui, panel, UI_PANEL_RADIUS, color_fade(UI_PANEL, 0.92f));
    ui_outline(ui, panel, UI_PANEL_RADIUS, 1, UI_WARNING);
    Box row = ui_take_row(&column, 20);
    if (play->rewinding) {
        for (int i = 0; i < 2; i++)
            ui_arrow(ui, (Vec2){row.x + 7 + 11 * (float)i, box_centre(row).y}, (Vec2){-1, 0}, 13,
                     UI_WARNING);
        ui_text_in(ui, TEXT_STRONG, ALIGN_RIGHT, row, UI_TEXT,
                   session->ticks > 0 ? duration_text(session->game, session->ticks).text
                                      : "The start");
        return;
    }
    ui_text_in(ui, TEXT_STRONG, ALIGN_LEFT, row, UI_WARNING, titles[play->rate]);
    if (frozen)
        draw_way(ui, &column, SHORTCUT_STEP, "One step");
    if (play->rate > RATE_NORMAL)
        draw_way(ui, &column, SHORTCUT_SLOWER, "Slower");
    else
        draw_way(ui, &column, SHORTCUT_FASTER, frozen ? "Play on" : "Faster");
}

/* A sound keeps its line for as long as it goes on; a new one takes the stalest. */
static void note_caption(Overlays *overlays, const Sound *sound)
{
    int line = 0;
    for (int i = 0; i < MAX_CAPTIONS && overlays->captions[line].sound != sound; i++)
        if (overlays->captions[i].sound == sound ||
            overlays->captions[i].shown < overlays->captions[line].shown)
            line = i;
    overlays->captions[line].sound = sound;
    overlays->captions[line].shown = 2;
}

static void draw_captions(App *app)
{
    Ui *ui = &app->ui;
    Overlays *overlays = &app->overlays;
    for (const SoundRequest *request = app->speaker.requests;
         request < app->speaker.requests + app->speaker.count; request++)
        if (!request->stop && *request->sound->caption && *app_setting(app, SETTING_CAPTIONS))
            note_caption(overlays, request->sound);
    for (int i = 0; i < MAX_CAPTIONS; i++) {
        float opacity = ramp(overlays->captions[i].shown -= ui->seconds, 0, 0.3f);
        if (opacity == 0)
            continue;
        const char *text = overlays->captions[i].sound->caption;
        float width = ui_text_width(ui, TEXT_STRONG, text) + 24;
        Box box = {ui->screen.width - UI_MARGIN - width, 300 + 38 * (float)i, width, 32};
        ui_fill(ui, box, UI_BUTTON_RADIUS, color_fade(UI_BACKGROUND, 0.88f * opacity));
        ui_text_in(ui, TEXT_STRONG, ALIGN_CENTRE, box, color_fade(UI_WARNING, opacity), text);
    }
}

static void suggest_turning(App *app)
{
    Ui *ui = &app->ui;
    ui_use_canvas(ui, ui->canvas);
    if (app->handheld && ui->shrunk && app->menu != MENU_PAUSE)
        ui_tag(ui, TEXT_HEADING, ALIGN_CENTRE,
               (Vec2){ui->screen.width / 2, 0.755f * ui->screen.height}, UI_DIM,
               "Turn your phone sideways for a larger view");
}

void overlays_draw(App *app)
{
    suggest_turning(app);
    draw_time(app);
    draw_captions(app);
    draw_volume(app);
}
