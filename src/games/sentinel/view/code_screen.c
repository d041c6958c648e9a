#include "games/sentinel/view/view.h"
#include "ui/hints.h"
#include "ui/widgets.h"

#include <ctype.h>

constexpr int FIELD_HEIGHT = 52;
constexpr int KEYPAD_COLUMNS = 8;
constexpr int KEYPAD_KEYS = 16;
constexpr int OPEN_BUTTON = KEYPAD_KEYS + 1;

static const Binding erase = {"Erase", {KEY_BACKSPACE, KEY_DELETE, PAD_X}};
static const Binding switch_field = {"Other field", {KEY_TAB, PAD_LEFT_BUMPER, PAD_RIGHT_BUMPER}};

static void type(CodeForm *form, char character)
{
    form->error = (Line){};
    if (!form->on_code) {
        bool typed = entry_type(&form->number, character);
        /* A space ends a short number, and is ignored anywhere else. */
        form->on_code = form->number.length == LANDSCAPE_DIGITS ||
                        (character == ' ' && form->number.length > 0);
        if (!typed && character != ' ')
            form->error = line_of("A landscape's number has the digits 0 to 9, or A to F.");
    } else if (!entry_type(&form->code, character) && character != ' ') {
        form->error = line_of("A code has up to eight digits, 0 to 9.");
    }
}

static void take_back(CodeForm *form)
{
    form->error = (Line){};
    form->on_code &= form->code.length > 0;
    entry_erase(form->on_code ? &form->code : &form->number);
}

static void submit(View *view, Stage *stage)
{
    CodeForm *form = &view->form;
    int landscape = (int)form->number.value;
    if (landscape >= LANDSCAPE_LIMIT) {
        form->error = line_of("Landscapes end at DFFF.");
        form->on_code = false;
    } else if (progress_is_open(stage->profile, landscape) ||
               code_opens(landscape, form->code.value)) {
        progress_reach(stage->profile, landscape);
        stage->profile_changed = true;
        view_choose(view, landscape);
    } else if (form->code.length == 0 && !form->on_code) {
        form->on_code = true;
    } else {
        form->error = line_of("%s is not a code for landscape %04X.",
                              code_text(form->code.value).text, (unsigned)landscape);
        form->on_code = true;
        speaker_play(stage->speaker, &view->art.sounds, "refused");
    }
}

static bool run_field(Ui *ui, Box box, const char *label, const Entry *entry, bool active)
{
    ui_text(ui, TEXT_LABEL, ALIGN_LEFT, (Vec2){box.x, box.y - UI_GAP}, UI_DIM, label);
    ui_fill(ui, box, UI_BUTTON_RADIUS, UI_BACKGROUND);
    ui_outline(ui, box, UI_BUTTON_RADIUS, active ? 2 : 1, active ? ui->accent : UI_RAISED);
    for (int i = 0; i < entry->capacity; i++) {
        Box slot = ui_cell(box_inset(box, 12), i, entry->capacity, 6);
        if (i < entry->length)
            ui_text_in(ui, TEXT_FIGURE, ALIGN_CENTRE, slot, UI_TEXT,
                       line_of("%X", entry->value >> 4 * (entry->length - 1 - i) & 15).text);
        else
            ui_fill(ui, (Box){slot.x + 4, box_bottom(slot), slot.width - 8, 2}, 0,
                    active && i == entry->length ? ui->accent : UI_RAISED);
    }
    return ui->input->pressed == MOUSE_LEFT && box_contains(box, ui_pointer(ui));
}

static void run_keypad(View *view, Stage *stage, Box *column)
{
    Ui *ui = stage->ui;
    Box row = {};
    for (int key = 0; key < KEYPAD_KEYS; key++) {
        row = key % KEYPAD_COLUMNS ? row : ui_take_row(column, UI_ROW);
        Line digit = line_of("%X", (unsigned)key);
        if (ui_button(ui, ui_cell(row, key % KEYPAD_COLUMNS, KEYPAD_COLUMNS, UI_GAP), digit.text))
            type(&view->form, digit.text[0]);
    }
    row = ui_take_row(column, UI_ROW);
    if (ui_button(ui, ui_cell(row, 0, 2, UI_GAP), erase.label))
        take_back(&view->form);
    if (ui_button(ui, ui_cell(row, 1, 2, UI_GAP), "Open"))
        submit(view, stage);
}

/* Typing goes to the fields, and puts the focus on Open, so that Enter does what a typist expects.
 */
static void follow_keys(View *view, Input *input)
{
    CodeForm *form = &view->form;
    if (input->pressed == KEY_SPACE)
        input->pressed = CONTROL_NONE;
    if (isalnum((unsigned char)input->typed) || input->typed == ' ') {
        type(form, input->typed);
        view->focus.index = OPEN_BUTTON;
    }
    if (input_take(input, &erase))
        take_back(form);
    if (input_take(input, &switch_field))
        form->on_code = !form->on_code;
}

void code_open(View *view, const Ui *ui)
{
    view_show(view, SCREEN_CODE);
    view->form = (CodeForm){entry_for_landscape(), entry_for_code()};
    view->focus.index = ui->input->using_pad ? 0 : OPEN_BUTTON;
}

void code_frame(View *view, Stage *stage)
{
    Ui *ui = stage->ui;
    CodeForm *form = &view->form;

    stage->status = line_of("Enter a code");
    preview_backdrop(view, stage);
    Box column = ui_dialog(ui, "Enter a code", 560,
                           20 + FIELD_HEIGHT + 2 * UI_LINE + 3 * UI_ROW + 6 * UI_GAP);
    const Hint hints[] = {{&ui_confirm}, {&switch_field}, {&erase}, {&ui_back}};
    ui_hints(ui, hints, COUNT_OF(hints));
    follow_keys(view, ui->input);

    ui_take_row(&column, 12);
    Box fields = ui_take_row(&column, FIELD_HEIGHT), number = ui_cell(fields, 0, 3, 16),
        code = ui_cell(fields, 1, 3, 16);
    code.width = box_right(fields) - code.x;
    if (run_field(ui, number, "LANDSCAPE", &form->number, !form->on_code))
        form->on_code = false;
    if (run_field(ui, code, "CODE", &form->code, form->on_code))
        form->on_code = true;
    bool failed = form->error.text[0];
    ui_take_row(&column, 0);
    ui_paragraph(ui, ALIGN_LEFT, ui_take_row(&column, 2 * UI_LINE + UI_GAP),
                 failed ? UI_DANGER : UI_DIM,
                 failed ? form->error.text
                        : "Codes from the BBC Micro, C64, Amstrad, Spectrum, ST, PC and Amiga "
                          "versions all work.");
    ui_widgets_begin(ui, &view->focus);
    run_keypad(view, stage, &column);
    ui_widgets_end(ui);
    if (input_take(ui->input, &ui_back))
        view_show(view, SCREEN_PREVIEW);
}
