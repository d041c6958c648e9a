#include "ui/hints.h"

#include "ui/control_names.h"

constexpr int LABEL_GAP = 8;
constexpr int HINT_GAP = 24;
constexpr int BUTTON_MARGINS = 20;
constexpr int ROW_HEIGHT = 32;
constexpr int MAX_ROWS = 4;

/* An arrow stands for its key's name, and goes beside a stick's. */
static Line lettering(const Ui *ui, Control control)
{
    return vec2_length(control_direction(control)) > 0 && control < STICK_UP
               ? (Line){}
               : control_name(ui->input, control);
}

/* A finger has no use for a key's name. */
static bool is_hidden(const Ui *ui, Control control)
{
    return ui->input->touch && vec2_length(control_direction(control)) == 0;
}

float ui_cap_width(const Ui *ui, Control control)
{
    if (is_hidden(ui, control))
        return 0;
    return max_float(CAP_HEIGHT, ui_text_width(ui, TEXT_CAP, lettering(ui, control).text) +
                                     (control >= STICK_UP ? 26.0f : 14.0f));
}

float ui_cap(Ui *ui, Vec2 at, Control control, Color color)
{
    if (is_hidden(ui, control))
        return 0;
    Box cap = {at.x, at.y - CAP_HEIGHT / 2.0f, ui_cap_width(ui, control), CAP_HEIGHT},
        letters = cap;
    float radius = control_is_pad(control) ? CAP_HEIGHT / 2.0f : UI_BUTTON_RADIUS;
    ui_outline(ui, cap, radius, 1, color_fade(color, 0.6f));
    if (vec2_length(control_direction(control)) > 0) {
        ui_arrow(ui, (Vec2){box_right(cap) - CAP_HEIGHT / 2.0f, at.y}, control_direction(control),
                 9, color);
        letters.width -= 12;
    }
    ui_text_in(ui, TEXT_CAP, ALIGN_CENTRE, letters, color, lettering(ui, control).text);
    return cap.width;
}

static const char *label_of(const Hint *hint)
{
    return hint->label ? hint->label : hint->binding->label;
}

/* With the gap that follows it. */
static float hint_width(const Ui *ui, const Hint *hint)
{
    Control control = input_control_for(ui->input, hint->binding);
    const char *label = label_of(hint);
    if (!control || (!*label && is_hidden(ui, control)))
        return 0;
    if (is_hidden(ui, control))
        return ui_text_width(ui, TEXT_BODY, label) + BUTTON_MARGINS + HINT_GAP;
    return ui_cap_width(ui, control) +
           (*label ? LABEL_GAP + ui_text_width(ui, TEXT_BODY, label) + HINT_GAP : 4);
}

static float row_width(const Ui *ui, const Hint *hints, int count)
{
    float width = -HINT_GAP;
    for (int i = 0; i < count; i++)
        width += hint_width(ui, &hints[i]);
    return width;
}

static void draw_row(Ui *ui, const Hint *hints, int count, float y)
{
    float x = (ui->screen.width - row_width(ui, hints, count)) / 2;
    for (const Hint *hint = hints; hint < hints + count; hint++) {
        Control control = input_control_for(ui->input, hint->binding);
        float width = hint_width(ui, hint);
        if (width == 0)
            continue;
        Box box = {x, y - ROW_HEIGHT / 2.0f, max_float(width - HINT_GAP, CAP_HEIGHT), ROW_HEIGHT};
        x += width;
        if (ui->input->pressed == MOUSE_LEFT &&
            box_contains(box_inset(box, is_hidden(ui, control) ? -HINT_GAP / 2.0f : 0),
                         ui_pointer(ui)))
            ui->clicked_hint = control;
        float opacity = hint->tone == HINT_FADED ? 0.5f : 1;
        bool lit = hint->tone == HINT_LIT;
        if (is_hidden(ui, control)) {
            ui_fill(ui,
                    (Box){box.x - LABEL_GAP, box.y + 1, box.width + 2 * LABEL_GAP, box.height - 2},
                    ROW_HEIGHT / 2.0f, UI_RAISED);
            ui_text_in(ui, TEXT_BODY, ALIGN_CENTRE, box,
                       color_fade(lit ? ui->accent : UI_TEXT, opacity), label_of(hint));
            continue;
        }
        box.x +=
            ui_cap(ui, (Vec2){box.x, y}, control, color_fade(lit ? ui->accent : UI_TEXT, opacity)) +
            LABEL_GAP;
        ui_text_in(ui, TEXT_BODY, ALIGN_LEFT, box, color_fade(lit ? ui->accent : UI_DIM, opacity),
                   label_of(hint));
    }
}

float ui_hints(Ui *ui, const Hint *hints, int count)
{
    int rows = clamp_int((int)ceilf(row_width(ui, hints, count) / (ui->screen.width - UI_MARGIN)),
                         1, MAX_ROWS);
    float top = ui->screen.height - HINTS_HEIGHT - ROW_HEIGHT * (float)(rows - 1);
    for (int row = 0; row < rows && !ui->covered && !ui->hintless; row++) {
        int first = (count * row + rows - 1) / rows, end = (count * (row + 1) + rows - 1) / rows;
        draw_row(ui, hints + first, end - first,
                 top + HINTS_HEIGHT / 2.0f + ROW_HEIGHT * (float)row);
    }
    return top;
}

void ui_hints_in_strip(Ui *ui, const Hint *hints, int count, float height)
{
    if (!ui->covered && !ui->hintless)
        draw_row(ui, hints, count, ui->screen.height - height / 2);
}
