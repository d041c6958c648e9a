#include "shell/screens.h"

#include "ui/hints.h"
#include "ui/shortcuts.h"
#include "ui/widgets.h"

constexpr int ROWS = 8;

static const Option xray_option = {
    .label = "X-ray", .choice_keys = off_on_keys, .choice_names = off_on_names};

static void review(App *app)
{
    timeline_seal(&app->play.timeline);
    viewer_open(app, &app->play.timeline.replay, true);
}

static bool is_aside(const App *app)
{
    const Session *session = &app->seats[app->game].session;
    return session->game->is_aside && session->game->is_aside(session->state);
}

static Line describe_restart(const App *app)
{
    const char *place = is_aside(app) ? nullptr : games[app->game]->restart;
    return line_of("Back to %s. This game stays in Replays.", place ? place : "the beginning");
}

static Line footnote_of(const App *app)
{
    unsigned aids = app->play.timeline.replay.aids;
    if (aids)
        return line_of("Aids used: %s.", aids_text(aids).text);
    if (is_aside(app))
        return line_of("This is practice. Your real game waits in the launcher.");
    return line_of(
        "Leave or quit whenever you like. The launcher offers to continue from this moment.");
}

void pause_frame(App *app)
{
    Ui *ui = &app->ui;
    Setup setup = app->seats[app->game].stage.setup;
    /* Made first, since a button may end the game. */
    Line footnote = footnote_of(app);
    Box column = ui_dialog(ui, "Paused", 440, ROWS * (UI_ROW + UI_GAP) + 2 * UI_LINE);
    const Hint hints[] = {{&ui_confirm},
                          {&shortcuts[SHORTCUT_PICTURE]},
                          {&ui_back, "Resume"},
                          {&shortcuts[SHORTCUT_CLIP]}};
    ui_hints(ui, hints, COUNT_OF(hints) - !app->host->write_gif);
    ui_widgets_begin(ui, &app->pause_focus);
    if (ui_button(ui, ui_take_row(&column, UI_ROW), "Resume") || input_take(ui->input, &ui_back) ||
        input_take(ui->input, &always_pause) ||
        (!ui_is_menu_key(ui) && input_take(ui->input, &shortcuts[SHORTCUT_PAUSE]))) {
        app->paused = false;
        app->menu = MENU_NONE;
    }
    Box row = ui_take_row(&column, UI_ROW);
    if (ui_button(ui, ui_cell(row, 0, 2, UI_GAP), "Save or load") && app->play.active)
        shelf_open(app, FOLDER_SAVES);
    if (ui_button(ui, ui_cell(row, 1, 2, UI_GAP), "Watch it back") && app->play.active)
        review(app);
    ui_option(ui, ui_take_row(&column, UI_ROW), &rate_option, &app->play.rate);
    ui_option(ui, ui_take_row(&column, UI_ROW), &shell_options[SETTING_LOOK], &app->look);
    ui_option(ui, ui_take_row(&column, UI_ROW), &xray_option, &app->xray);
    row = ui_take_row(&column, UI_ROW);
    if (ui_button(ui, ui_cell(row, 0, 2, UI_GAP), "Controls"))
        controls_open(app);
    if (ui_button(ui, ui_cell(row, 1, 2, UI_GAP), "Settings"))
        settings_open(app);
    row = ui_take_row(&column, UI_ROW);
    if (app->pause_focus.index == ui->widget_count)
        footnote = describe_restart(app);
    if (ui_button(ui, ui_cell(row, 0, 2, UI_GAP), "Start again"))
        app_start(app, setup);
    if (ui_button(ui, ui_cell(row, 1, 2, UI_GAP), "Game menu"))
        app_enter(app, app->game, setup);
    row = ui_take_row(&column, UI_ROW);
    if (ui_button(ui, ui_cell(row, 0, app->cannot_quit ? 1 : 2, UI_GAP), "All games"))
        app_leave(app);
    if (!app->cannot_quit && ui_button(ui, ui_cell(row, 1, 2, UI_GAP), "Quit Triptych"))
        app->quitting = true;
    ui_widgets_end(ui);
    column.y += 4;
    ui_paragraph(ui, ALIGN_CENTRE, column, UI_DIM, footnote.text);
}
