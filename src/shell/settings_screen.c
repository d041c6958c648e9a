#include "shell/screens.h"

#include "ui/hints.h"
#include "ui/widgets.h"

constexpr int HELP_HEIGHT = 3 * UI_LINE;
constexpr int SHELL_PAGES = 3;
constexpr int CONTROLS_PAGE = 2;
constexpr int MOST_ROWS = 6;

typedef struct {
    const char *title;
    int section, first, end;
} Sheet;

static Sheet sheet_of(int page)
{
    static const Sheet sheets[SHELL_PAGES] = {{"Picture", 0, SETTING_LOOK, SETTING_VOLUME},
                                              {"Sound", 0, SETTING_VOLUME, SETTING_SENSITIVITY},
                                              {"Controls", 0, SETTING_SENSITIVITY, SETTING_COUNT}};
    if (page < SHELL_PAGES)
        return sheets[page];
    const Game *game = games[page - SHELL_PAGES];
    return (Sheet){game->title, page - SHELL_PAGES + 1, 0, game->option_count};
}

void settings_open(App *app)
{
    app->menu = MENU_SETTINGS;
    app->settings_page = 0;
    app->settings_focus = (Focus){};
}

void settings_frame(App *app)
{
    Ui *ui = &app->ui;
    int pages = SHELL_PAGES + game_count;
    Box column =
        ui_dialog(ui, "Settings", 760, (MOST_ROWS + 1) * (UI_ROW + UI_GAP) + UI_GAP + HELP_HEIGHT);
    Box help = {column.x, box_bottom(column) - HELP_HEIGHT + UI_GAP, column.width, HELP_HEIGHT};
    const Hint hints[] = {
        {&ui_up, ""}, {&ui_down, "Move"}, {&ui_left, ""}, {&ui_right, "Change"}, {&ui_back}};
    ui_hints(ui, hints, COUNT_OF(hints));

    ui_widgets_begin(ui, &app->settings_focus);
    Box tabs = ui_take_row(&column, UI_ROW);
    for (int page = 0; page < pages; page++) {
        Box tab = ui_cell(tabs, page, pages, UI_GAP);
        Widget widget = ui_widget(ui, tab);
        if (widget.chosen)
            app->settings_page = page;
        ui_tab(ui, tab, sheet_of(page).title, app->settings_page == page);
        ui_focus_ring(ui, tab, widget);
    }
    column.y += UI_GAP;
    Sheet sheet = sheet_of(app->settings_page);
    if (app->settings_page == CONTROLS_PAGE &&
        ui_button(ui, ui_take_row(&column, UI_ROW), "Change keys and buttons"))
        controls_open(app);
    for (int i = sheet.first; i < sheet.end; i++) {
        const Option *option = &settings_section(sheet.section).options[i];
        if ((option == &shell_options[SETTING_FULL_SCREEN] && app->fixed_window) ||
            (option == &shell_options[SETTING_TEXT_SIZE] && app->handheld))
            continue;
        int *value = option == &shell_options[SETTING_LOOK]
                         ? &app->look
                         : &app->settings.values.at[sheet.section][i];
        if (ui_option(ui, ui_take_row(&column, UI_ROW), option, value).focused)
            ui_paragraph(ui, ALIGN_LEFT, help, UI_DIM, option->help);
    }
    /* Keys that come up to the tabs land on the open one, and moving along them turns the page. */
    int before = app->settings_focus.index;
    ui_widgets_end(ui);
    if (app->settings_focus.index < pages && app->settings_focus.index != before) {
        if (before >= pages)
            app->settings_focus.index = app->settings_page;
        app->settings_page = app->settings_focus.index;
    }
    if (input_take(ui->input, &ui_back))
        app_close_menu(app);
}
