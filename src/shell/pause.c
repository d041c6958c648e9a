#include "shell/screens.h"

#include "ui/hints.h"
#include "ui/shortcuts.h"
#include "ui/widgets.h"

enum { CONTROL_ROW = 30, MOST_CONTROL_ROWS = 17 };

void pause_frame(App *app)
{
    enum { BUTTONS = 6 };
    Ui *ui = &app->ui;
    Box column = ui_dialog(ui, "Paused", 360, BUTTONS * (UI_ROW + UI_GAP) - UI_GAP);
    const Hint hints[] = {{&ui_confirm}, {&shortcut_look}, {&ui_back, "Resume"}};
    ui_hints(ui, hints, COUNT_OF(hints));
    ui_widgets_begin(ui, &app->pause_focus);
    if (ui_button(ui, ui_take_row(&column, UI_ROW), "Resume") || input_take(ui->input, &ui_back) ||
        input_take(ui->input, &shortcut_pause)) {
        app->paused = false;
        app->menu = MENU_NONE;
    }
    if (ui_button(ui, ui_take_row(&column, UI_ROW), "Controls"))
        app->menu = MENU_CONTROLS;
    if (ui_button(ui, ui_take_row(&column, UI_ROW), "Settings"))
        settings_open(app);
    if (ui_button(ui, ui_take_row(&column, UI_ROW), "Start again"))
        app_start(app, app->seats[app->game].started);
    if (ui_button(ui, ui_take_row(&column, UI_ROW), "Abandon this game"))
        app_enter(app, app->game, app->seats[app->game].started);
    if (ui_button(ui, ui_take_row(&column, UI_ROW), "Quit Triptych"))
        app->quitting = true;
    ui_widgets_end(ui);
}

static void draw_binding(Ui *ui, Box *column, const Binding *binding)
{
    Box row = {column->x, column->y, column->width, CONTROL_ROW};
    column->y += CONTROL_ROW;
    ui_text_in(ui, TEXT_BODY, ALIGN_LEFT, row, UI_DIM, binding->label);
    float places[] = {row.x + row.width * 0.36f, row.x + row.width * 0.76f};
    for (int i = 0; i < BINDING_CONTROLS && binding->controls[i]; i++) {
        float *x = &places[control_is_pad(binding->controls[i])];
        *x += ui_cap(ui, (Vec2){*x, box_centre(row).y}, binding->controls[i], UI_TEXT) + 6;
    }
}

void controls_frame(App *app)
{
    const Binding *const shared[] = {&shortcut_pause, &shortcut_look, &shortcut_quieter,
                                     &shortcut_louder};
    Ui *ui = &app->ui;
    const Game *game = games[app->game];
    int count = game->binding_count + COUNT_OF(shared);
    int columns = count > MOST_CONTROL_ROWS && ui->screen.height < 900 ? 2 : 1,
        rows = (count + columns - 1) / columns;
    Box panel = ui_dialog(ui, "Controls", 580 * (float)columns, (float)(CONTROL_ROW * rows)),
        column = panel;
    for (int i = 0; i < count; i++) {
        if (i % rows == 0) {
            column = ui_cell(panel, i / rows, columns, 24);
            ui_text(ui, TEXT_LABEL, ALIGN_LEFT,
                    (Vec2){column.x + column.width * 0.36f, column.y - 12}, UI_DIM,
                    "KEYS AND MOUSE");
            ui_text(ui, TEXT_LABEL, ALIGN_LEFT,
                    (Vec2){column.x + column.width * 0.76f, column.y - 12}, UI_DIM, "PAD");
        }
        draw_binding(ui, &column,
                     i < game->binding_count
                         ? &game->bindings(app->seats[app->game].stage.options)[i]
                         : shared[i - game->binding_count]);
    }
    ui_hints(ui, &(Hint){&ui_back}, 1);
    if (input_take(ui->input, &ui_back) || input_take(ui->input, &ui_confirm))
        app->menu = MENU_PAUSE;
}
