#include "ui/list.h"

#include "base/ints.h"

constexpr int SIDE_MARGIN = 22;

static const Binding page_up = {"", {KEY_PAGE_UP}}, page_down = {"", {KEY_PAGE_DOWN}};

static Box whole_row(const Rows *rows, int index)
{
    return (Box){rows->box.x, rows->box.y + rows->row_height * (float)(index - rows->first),
                 rows->box.width, rows->row_height};
}

Box ui_list_row(const Rows *rows, int index)
{
    Box row = whole_row(rows, index);
    return (Box){row.x + SIDE_MARGIN, row.y, row.width - 2 * SIDE_MARGIN, row.height};
}

Rows ui_list(Ui *ui, Box box, List *list, int count, float row_height)
{
    Input *input = ui->input;
    int shown = max_int((int)(box.height / row_height + 0.01f), 1), before = list->chosen;
    int step = input_take(input, &ui_down) - input_take(input, &ui_up),
        leap = input->wheel + shown * (input_take(input, &page_down) - input_take(input, &page_up));
    list->chosen = clamp_int(list->chosen + leap, 0, max_int(count - 1, 0));
    list->chosen = floor_mod(list->chosen + step, max_int(count, 1));
    list->first = clamp_int(clamp_int(list->first, list->chosen - shown + 1, list->chosen), 0,
                            max_int(count - shown, 0));
    Rows rows = {box, row_height, list->first, min_int(list->first + shown, count)};
    for (int index = rows.first; index < rows.end; index++) {
        Box row = whole_row(&rows, index);
        bool pointed = box_contains(row, ui_pointer(ui));
        if (ui_clicked(ui, row)) {
            rows.opened = index == list->chosen;
            list->chosen = index;
        }
        if (index == list->chosen) {
            ui_fill(ui, row, 0, color_fade(ui->accent, 0.18f));
            ui_fill(ui, (Box){row.x, row.y, 3, row.height}, 0, ui->accent);
        } else if (index % 2 || pointed) {
            ui_fill(ui, row, 0, color_fade(UI_DIM, pointed ? 0.1f : 0.04f));
        }
    }
    if (count > shown) {
        float thumb = max_float(box.height * (float)shown / (float)count, 24);
        ui_fill(ui,
                (Box){box_right(box) - 8,
                      box.y + (box.height - thumb) * (float)rows.first / (float)(count - shown), 4,
                      thumb},
                2, UI_DIM);
    }
    ui->moved |= list->chosen != before;
    return rows;
}
