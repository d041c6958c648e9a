/* Seeing and changing what each control does. */
#include "shell/screens.h"

#include "ui/control_names.h"
#include "ui/hints.h"
#include "ui/shortcuts.h"
#include "ui/widgets.h"

constexpr int ROW_HEIGHT = 30;
constexpr int ROWS_SHOWN = 13;
constexpr int LISTENING_SECONDS = 6;

static const Binding add_one = {"Add", {KEY_N, PAD_X}}, clear_all = {"Clear", {KEY_DELETE, PAD_Y}},
                     defaults = {"Restore defaults", {KEY_R, PAD_BACK}};

void controls_open(App *app)
{
    app->rebinder = (Rebinder){app->game + 1, .behind = app->menu};
    app->menu = MENU_CONTROLS;
}

/* Keys, the mouse, or the pad. */
static int device_of(Control control)
{
    return (control >= MOUSE_LEFT) + control_is_pad(control);
}

static bool is_replaced(Control old, Control pressed)
{
    return device_of(old) == device_of(pressed);
}

static bool is_same(Control old, Control pressed)
{
    return old == pressed;
}

static bool is_in_column(Control old, Control pressed)
{
    return control_is_pad(old) == control_is_pad(pressed);
}

/* The pressed control, if it is to be bound, comes first, so that it is the one in the hints. */
static void rebind(App *app, Control pressed, bool binds,
                   bool (*goes)(Control old, Control pressed))
{
    const Rebinder *rebinder = &app->rebinder;
    const Control *old =
        settings_controls(&app->settings.values, rebinder->section, rebinder->list.chosen);
    Keys keys = {true, {binds ? pressed : CONTROL_NONE}};
    for (int i = 0, count = binds; i < BINDING_CONTROLS && count < BINDING_CONTROLS && old[i]; i++)
        if (!goes(old[i], pressed) || input_binds(app->ui.input, &always_pause, old[i]))
            keys.controls[count++] = old[i];
    app->settings.values.keys[rebinder->section][rebinder->list.chosen] = keys;
}

static void listen(App *app)
{
    Rebinder *rebinder = &app->rebinder;
    Input *input = app->ui.input;
    rebinder->listening -= app->ui.seconds;
    if (!input->pressed)
        return;
    if (!input_take(input, &always_pause) && !input->touch)
        rebind(app, input->pressed, true, rebinder->adding ? is_same : is_replaced);
    /* A direction that is still held must not go on to move in the list. */
    input->held[input->pressed] &= input->pressed >= STICK_UP;
    app->ui.repeat_delay = 1;
    input->pressed = CONTROL_NONE;
    rebinder->listening = 0;
}

/* Returns what its first clash is, or nothing. */
static Line draw_row(App *app, Box row, int index)
{
    Ui *ui = &app->ui;
    const SettingValues *values = &app->settings.values;
    int section = app->rebinder.section;
    const Control *controls = settings_controls(values, section, index);
    float places[] = {row.x + row.width * 0.29f, row.x + row.width * 0.74f};
    Line news = {};
    /* Here the keys are the subject, so fingers are shown them too. */
    Touch *touch = ui->input->touch;
    ui->input->touch = nullptr;
    for (int i = 0; i < BINDING_CONTROLS && controls[i]; i++) {
        float *x = &places[control_is_pad(controls[i])];
        Line clash = settings_clash(values, section, index, controls[i]);
        *x += ui_cap(ui, (Vec2){*x, box_centre(row).y}, controls[i],
                     *clash.text ? UI_DANGER : UI_TEXT) +
              6;
        if (*clash.text && !*news.text)
            news = line_of("%s is also bound to %s.", control_name(ui->input, controls[i]).text,
                           clash.text);
    }
    ui->input->touch = touch;
    ui_text_in(ui, TEXT_BODY, ALIGN_LEFT, row, *news.text ? UI_DANGER : UI_TEXT,
               ui_shorten(ui, TEXT_BODY, row.width * 0.28f,
                          settings_bindings(values, section)[index].label)
                   .text);
    if (*news.text)
        ui_text_in(ui, TEXT_STRONG, ALIGN_RIGHT, row, UI_DANGER, "!");
    return news;
}

static void run_tabs(App *app, Box row)
{
    Ui *ui = &app->ui;
    Rebinder *rebinder = &app->rebinder;
    int section =
        rebinder->section + input_take(ui->input, &ui_right) - input_take(ui->input, &ui_left);
    for (int i = 0; i <= game_count; i++)
        if (ui_tab(ui, ui_cell(row, i, game_count + 1, UI_GAP),
                   i ? games[i - 1]->title : "Every game", i == rebinder->section))
            section = i;
    if (section != rebinder->section)
        *rebinder = (Rebinder){floor_mod(section, game_count + 1), .behind = rebinder->behind};
}

static void follow_keys(App *app, bool opened)
{
    Rebinder *rebinder = &app->rebinder;
    Input *input = app->ui.input;
    Control pressed = input->pressed;
    const Hint hints[] = {{&ui_left, ""}, {&ui_right, "Game"}, {&ui_confirm, "Change"},
                          {&add_one},     {&clear_all},        {&defaults},
                          {&ui_back}};
    ui_hints(&app->ui, hints, COUNT_OF(hints));
    rebinder->adding = input_take(input, &add_one);
    if (opened || rebinder->adding || input_take(input, &ui_confirm))
        rebinder->listening = LISTENING_SECONDS;
    if (input_take(input, &clear_all))
        rebind(app, pressed, false, is_in_column);
    for (int i = input_take(input, &defaults) ? MAX_BINDINGS : 0; i-- > 0;)
        app->settings.values.keys[rebinder->section][i] = (Keys){};
    if (input_take(input, &ui_back))
        app->menu = rebinder->behind;
}

void controls_frame(App *app)
{
    Ui *ui = &app->ui;
    Rebinder *rebinder = &app->rebinder;
    Input *input = ui->input, deaf = input_deaf(input);
    bool listening = rebinder->listening > 0;
    if (listening) {
        listen(app);
        ui->input = &deaf;
    }
    Box column =
        ui_dialog(ui, "Controls", 860, UI_ROW + ROW_HEIGHT * (ROWS_SHOWN + 2) + 2 * UI_GAP);
    ui_widgets_begin(ui, &rebinder->focus);
    run_tabs(app, ui_take_row(&column, UI_ROW));
    Box heading = ui_take_row(&column, ROW_HEIGHT - UI_GAP);
    Rows rows = ui_list(ui, ui_take_row(&column, ROWS_SHOWN * ROW_HEIGHT), &rebinder->list,
                        settings_section(rebinder->section).binding_count, ROW_HEIGHT);
    Box first = ui_list_row(&rows, rows.first);
    ui_text(ui, TEXT_LABEL, ALIGN_LEFT, (Vec2){first.x + first.width * 0.29f, heading.y + 18},
            UI_DIM, "KEYS AND MOUSE");
    ui_text(ui, TEXT_LABEL, ALIGN_LEFT, (Vec2){first.x + first.width * 0.74f, heading.y + 18},
            UI_DIM, "PAD");
    Line news = {};
    for (int i = rows.first; i < rows.end; i++) {
        Line clash = draw_row(app, ui_list_row(&rows, i), i);
        news = i == rebinder->list.chosen ? clash : news;
    }
    if (listening)
        news = line_of(
            "Press a key or a button, or push a stick, for %s. %s cancels, or wait %d s.",
            settings_bindings(&app->settings.values, rebinder->section)[rebinder->list.chosen]
                .label,
            input->touch       ? "A tap"
            : input->using_pad ? "Start"
                               : "Esc",
            (int)ceilf(rebinder->listening));
    else
        follow_keys(app, rows.opened);
    column.y += UI_GAP;
    ui_paragraph(ui, ALIGN_LEFT, column, listening ? ui->accent : UI_DANGER, news.text);
    ui->input = input;
}
