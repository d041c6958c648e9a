#include "shell/overlays.h"

#include "ui/widgets.h"

constexpr int WIDTH = 330;
constexpr int ROW = 18;
constexpr int PADDING = 12;
constexpr int TOP = 108;
constexpr int FOOT = 56;
constexpr int VALUES_SHOWN = 8;

static Line values_text(const Field *field, const void *state)
{
    Line text = {};
    for (int i = 0; i < min_int(field->count, VALUES_SHOWN); i++)
        text = line_of("%s%s%lld", text.text, i ? " " : "", (long long)field_get(field, state, i));
    return text;
}

void xray_panel(Ui *ui, const Session *session)
{
    const Game *game = session->game;
    int count = 0;
    while (game->xray_fields[count])
        count++;
    float height = (float)(ROW * (count + 1) + 2 * PADDING);
    Box panel = {ui->screen.width - WIDTH - 2 * UI_GAP,
                 game->xray_low ? ui->screen.height - FOOT - height : TOP, WIDTH, height},
        row = {panel.x + PADDING, panel.y + PADDING, WIDTH - 2 * PADDING, ROW};
    float growth = ui->text_growth;
    ui->text_growth = 0;
    ui_fill(ui, panel, UI_PANEL_RADIUS, UI_OVERLAY);
    ui_text_in(ui, TEXT_LABEL, ALIGN_LEFT, row, ui->accent, "X-RAY");
    ui_text_in(ui, TEXT_CAP, ALIGN_RIGHT, row, ui->accent, line_of("tick %u", session->ticks).text);
    for (const Field *field = game->state->fields;
         field < game->state->fields + game->state->field_count; field++) {
        if (text_find(game->xray_fields, field->name) < 0)
            continue;
        const char *name = text_after_last(field->name, '.');
        row.y += ROW;
        ui_text_in(ui, TEXT_SMALL, ALIGN_LEFT, row, UI_DIM, name);
        float room = row.width - ui_text_width(ui, TEXT_SMALL, name) - UI_GAP;
        ui_text_in(ui, TEXT_CAP, ALIGN_RIGHT, row, UI_TEXT,
                   ui_shorten(ui, TEXT_CAP, room, values_text(field, session->state).text).text);
    }
    ui->text_growth = growth;
}
