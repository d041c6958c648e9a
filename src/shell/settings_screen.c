#include "shell/screens.h"

#include "ui/hints.h"
#include "ui/widgets.h"

enum { HELP_HEIGHT = 3 * UI_LINE };

void settings_open(App *app)
{
    app->menu = MENU_SETTINGS;
    app->settings_page = 0;
    app->settings_focus = (Focus){0};
}

static void page_tabs(App *app, Box row)
{
    Ui *ui = &app->ui;
    for (int page = 0; page <= game_count; page++) {
        Box tab = ui_cell(row, page, game_count + 1, UI_GAP);
        Widget widget = ui_widget(ui, tab);
        if (widget.chosen)
            app->settings_page = page;
        bool open = app->settings_page == page;
        ui_text_in(ui, open ? TEXT_STRONG : TEXT_BODY, ALIGN_CENTRE, tab, open ? UI_TEXT : UI_DIM,
                   page == 0 ? "General" : games[page - 1]->title);
        ui_fill(ui, (Box){tab.x, box_bottom(tab) - 2, tab.width, 2}, 0,
                open ? ui->accent : UI_RAISED);
        ui_focus_ring(ui, tab, widget);
    }
}

void settings_frame(App *app)
{
    Ui *ui = &app->ui;
    int rows = 0;
    for (int page = 0; page <= game_count; page++)
        rows = max_int(rows, settings_section(page).count);
    Box column = ui_dialog(ui, "Settings", 600,
                           (float)((rows + 1) * (UI_ROW + UI_GAP) + UI_GAP + HELP_HEIGHT));
    Box help = {column.x, box_bottom(column) - HELP_HEIGHT + UI_GAP, column.width, HELP_HEIGHT};
    const Hint hints[] = {
        {&ui_up, ""}, {&ui_down, "Move"}, {&ui_left, ""}, {&ui_right, "Change"}, {&ui_back}};
    ui_hints(ui, hints, COUNT_OF(hints));

    ui_widgets_begin(ui, &app->settings_focus);
    page_tabs(app, ui_take_row(&column, UI_ROW));
    column.y += UI_GAP;
    Section section = settings_section(app->settings_page);
    for (int i = 0; i < section.count; i++) {
        const Option *option = &section.options[i];
        int *value = option == &shell_options[SETTING_LOOK]
                         ? &app->look
                         : &app->settings.values.at[app->settings_page][i];
        if (ui_option(ui, ui_take_row(&column, UI_ROW), option, value).focused)
            ui_paragraph(ui, ALIGN_LEFT, help, UI_DIM, option->help);
    }
    /* Keys that come up to the tabs land on the open one, and moving along them turns the page. */
    int before = app->settings_focus.index;
    ui_widgets_end(ui);
    if (app->settings_focus.index <= game_count && app->settings_focus.index != before) {
        if (before > game_count)
            app->settings_focus.index = app->settings_page;
        app->settings_page = app->settings_focus.index;
    }
    if (input_take(ui->input, &ui_back))
        app->menu = app->paused ? MENU_PAUSE : MENU_NONE;
}
