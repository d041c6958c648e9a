#include "shell/notices.h"

#include "ui/hints.h"

#include <string.h>

constexpr int SECONDS_SHOWN = 12;
constexpr int PADDING = 12;

static void drop_oldest(Notices *notices)
{
    memmove(notices->list, notices->list + 1, (size_t)--notices->count * sizeof *notices->list);
}

static void post(Notices *notices, Notice notice)
{
    for (int i = 0; i < notices->count; i++)
        if (strcmp(notices->list[i].line.text, notice.line.text) == 0)
            return;
    if (notices->count == MAX_NOTICES)
        drop_oldest(notices);
    notices->list[notices->count++] = notice;
}

void notices_add(Notices *notices, Line line)
{
    post(notices, (Notice){line, .seconds_left = SECONDS_SHOWN, .trouble = true});
}

void notices_tell(Notices *notices, Line line)
{
    if (notices->count > 0 && !notices->list[notices->count - 1].trouble)
        notices->count--;
    post(notices, (Notice){line, .seconds_left = SECONDS_SHOWN / 3.0f});
}

const char *notices_next_trouble(Notices *notices)
{
    for (Notice *notice = notices->list; notice < notices->list + notices->count; notice++)
        if (notice->trouble && !notice->reported) {
            notice->reported = true;
            return notice->line.text;
        }
    return nullptr;
}

void notices_draw(Notices *notices, Ui *ui, bool low)
{
    float widest = min_float(720, ui->screen.width - 2 * UI_MARGIN),
          y = low ? ui->screen.height - HINTS_HEIGHT : 112;
    for (Notice *notice = notices->list; notice < notices->list + notices->count; notice++) {
        notice->seconds_left -= min_float(ui->seconds, 0.1f);
        const char *text = notice->line.text;
        float opacity = ramp(notice->seconds_left, 0, 0.3f),
              width =
                  min_float(widest, ceilf(ui_text_width(ui, TEXT_BODY, text)) + 2 * PADDING + 2),
              height = ui_paragraph_height(ui, width - 2 * PADDING, text) + 2 * PADDING;
        Box panel = {(ui->screen.width - width) / 2, low ? y - height : y, width, height};
        ui_fill(ui, panel, UI_PANEL_RADIUS, color_fade(UI_PANEL, opacity));
        ui_outline(ui, panel, UI_PANEL_RADIUS, 1,
                   color_fade(notice->trouble ? UI_WARNING : UI_DIM, opacity));
        ui_paragraph(ui, ALIGN_LEFT, box_inset(panel, PADDING), color_fade(UI_TEXT, opacity), text);
        y += low ? -height - UI_GAP : height + UI_GAP;
    }
    if (notices->count > 0 && notices->list[0].seconds_left <= 0)
        drop_oldest(notices);
}
