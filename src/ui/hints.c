#include "ui/hints.h"

enum { LABEL_GAP = 8, HINT_GAP = 24, ROW_HEIGHT = 32, MAX_ROWS = 4 };

static Vec2 arrow_of(Control control)
{
    switch (control) {
    case KEY_LEFT:
    case PAD_LEFT: return (Vec2){-1, 0};
    case KEY_RIGHT:
    case PAD_RIGHT: return (Vec2){1, 0};
    case KEY_UP:
    case PAD_UP: return (Vec2){0, -1};
    case KEY_DOWN:
    case PAD_DOWN: return (Vec2){0, 1};
    default: return (Vec2){0};
    }
}

float ui_cap_width(const Ui *ui, Control control)
{
    if (vec2_length(arrow_of(control)) > 0)
        return CAP_HEIGHT;
    return max_float(CAP_HEIGHT, ui_text_width(ui, TEXT_CAP, control_name(control)) + 14);
}

float ui_cap(Ui *ui, Vec2 at, Control control, Color color)
{
    Box cap = {at.x, at.y - CAP_HEIGHT / 2.0f, ui_cap_width(ui, control), CAP_HEIGHT};
    float radius = control_is_pad(control) ? CAP_HEIGHT / 2.0f : UI_BUTTON_RADIUS;
    ui_outline(ui, cap, radius, 1, color_fade(color, 0.6f));
    if (vec2_length(arrow_of(control)) > 0)
        ui_arrow(ui, box_centre(cap), arrow_of(control), 9, color);
    else
        ui_text_in(ui, TEXT_CAP, ALIGN_CENTRE, cap, color, control_name(control));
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
    if (!control)
        return 0;
    const char *label = label_of(hint);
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
        if (!control)
            continue;
        Box box = {x, y - ROW_HEIGHT / 2.0f, max_float(hint_width(ui, hint) - HINT_GAP, CAP_HEIGHT),
                   ROW_HEIGHT};
        x += hint_width(ui, hint);
        if (ui->input->pressed == MOUSE_LEFT && box_contains(box, ui_pointer(ui)))
            ui->clicked_hint = control;
        float opacity = hint->tone == HINT_FADED ? 0.5f : 1;
        bool lit = hint->tone == HINT_LIT;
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
    for (int row = 0; row < rows && !ui->covered; row++) {
        int first = (count * row + rows - 1) / rows, end = (count * (row + 1) + rows - 1) / rows;
        draw_row(ui, hints + first, end - first,
                 top + HINTS_HEIGHT / 2.0f + ROW_HEIGHT * (float)row);
    }
    return top;
}

void ui_hints_in_strip(Ui *ui, const Hint *hints, int count, float height)
{
    if (!ui->covered)
        draw_row(ui, hints, count, ui->screen.height - height / 2);
}
