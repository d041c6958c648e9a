#include "ui/typing.h"

#include "base/ints.h"

#include <ctype.h>
#include <string.h>

constexpr int KEYS_ACROSS = 10;
constexpr int KEY_ROWS = 4;
constexpr int KEY_HEIGHT = 36;

static const char keys[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ-'. 1234567890";

const Binding typing_done = {"Done", {KEY_ENTER, KEY_PAD_ENTER, PAD_Y}},
              typing_rub_out = {"Rub out", {KEY_BACKSPACE, PAD_X}};

static bool needs_keys(const Input *input)
{
    return input->using_pad || input->touch;
}

float ui_typing_height(const Ui *ui)
{
    return UI_ROW + (needs_keys(ui->input) ? KEY_ROWS * (KEY_HEIGHT + UI_GAP) : 0.0f);
}

/* There is no shift key: each word gets a capital. */
static char pick_letter(Ui *ui, Box column, bool starts_word)
{
    char picked = 0;
    for (int row = 0; row < KEY_ROWS; row++) {
        Box line = ui_take_row(&column, KEY_HEIGHT);
        for (int i = 0; i < KEYS_ACROSS; i++) {
            char key = keys[KEYS_ACROSS * row + i];
            if (ui_button(ui, ui_cell(line, i, KEYS_ACROSS, 4),
                          key == ' ' ? "_" : (char[]){key, 0}))
                picked = (char)(starts_word ? key : tolower(key));
        }
    }
    return picked;
}

Typing ui_typing(Ui *ui, Box box, char *text, size_t size, const char *prompt)
{
    Input *input = ui->input;
    size_t length = strlen(text);
    Box field = ui_take_row(&box, UI_ROW), inside = box_inset(field, 14);
    ui_fill(ui, field, UI_BUTTON_RADIUS, UI_BACKGROUND);
    ui_outline(ui, field, UI_BUTTON_RADIUS, 2, ui->accent);
    ui_text_in(ui, length ? TEXT_STRONG : TEXT_BODY, ALIGN_LEFT, inside, length ? UI_TEXT : UI_DIM,
               length ? text : prompt);
    ui_fill(ui,
            (Box){inside.x + ui_text_width(ui, TEXT_STRONG, text) - (length ? -1.0f : 4.0f),
                  field.y + 10, 2, 20},
            0, ui->accent);

    bool done = input_take(input, &typing_done);
    char letter = input->typed;
    if (needs_keys(input))
        letter = pick_letter(ui, box, length == 0 || strchr(" -", text[length - 1]));
    if (done)
        return TYPING_DONE;
    if (input_take(input, &ui_back))
        return TYPING_CANCELLED;
    if (input_take(input, &typing_rub_out) && length > 0) {
        text[length - 1] = '\0';
    } else if (letter >= ' ' && letter <= '~' && (letter != ' ' || length > 0) &&
               length + 1 < size) {
        text[length] = letter;
        text[length + 1] = '\0';
    } else {
        return TYPING_IDLE;
    }
    return TYPING_CHANGED;
}
