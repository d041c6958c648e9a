#include "shell/gallery.h"

#include "ui/hints.h"
#include "ui/widgets.h"

constexpr int LEAST_WIDTH = 1240;
constexpr int SIDE_WIDTH = 340;
constexpr int PICTURE_HEIGHT = 384;
constexpr int WORKING_ROW = 22;
constexpr int REST_SECONDS = 2;

static const Binding play_or_pause = {"Pause", {KEY_SPACE, PAD_X}},
                     step_back = {"", {KEY_COMMA, PAD_LEFT_TRIGGER}},
                     step_on = {"Step", {KEY_PERIOD, PAD_RIGHT_TRIGGER}},
                     next_one = {"Next exhibit", {KEY_TAB, PAD_RIGHT_BUMPER}},
                     last_one = {"", {PAD_LEFT_BUMPER}};

static const Exhibit *find(int index, int *game)
{
    for (*game = 0; *game < game_count; ++*game)
        for (int i = 0; i < MAX_EXHIBITS && games[*game]->exhibits[i]; i++)
            if (index-- == 0)
                return games[*game]->exhibits[i];
    return nullptr;
}

const Exhibit *gallery_exhibit(int index)
{
    return find(index, &(int){});
}

int gallery_game(int index)
{
    int game;
    find(index, &game);
    return game;
}

Gallery gallery_open(int index)
{
    Gallery gallery = {index, .last_step = 1, .playing = true};
    for (int i = 0; i < EXHIBIT_INPUTS; i++)
        gallery.inputs[i] = gallery_exhibit(index)->inputs[i].initial;
    return gallery;
}

/* It rests at the end before it starts again. */
static void follow_time(Gallery *gallery, Ui *ui, Box bar)
{
    float rate = gallery_exhibit(gallery->shown)->steps_a_second, last = (float)gallery->last_step;
    int steps =
        input_take(ui->input, &step_on) - input_take(ui->input, &step_back) + ui->input->wheel;
    Box track = {bar.x + 130, bar.y, bar.width - 138, bar.height};
    ui_drag(ui, box_inset(track, -6), &gallery->dragging);
    gallery->playing =
        (gallery->playing ^ input_take(ui->input, &play_or_pause)) && !steps && !gallery->dragging;
    if (gallery->playing)
        gallery->step =
            gallery->step > last + REST_SECONDS * rate ? 0 : gallery->step + rate * ui->seconds;
    else
        gallery->step =
            gallery->dragging
                ? rintf(last * ramp(ui_pointer(ui).x, track.x, box_right(track)))
                : clamp_float(floorf(min_float(gallery->step, last)) + (float)steps, 0, last);
    ui_slider(ui, track, ramp(floorf(gallery->step), 0, last), ui->accent);
    ui_text_in(ui, TEXT_SMALL, ALIGN_LEFT, bar, UI_DIM,
               line_of("Step %d of %d", min_int((int)gallery->step, gallery->last_step),
                       gallery->last_step)
                   .text);
}

/* Returns the exhibit to show next. */
static int run_heading(const Gallery *gallery, Ui *ui, Box row)
{
    const Exhibit *exhibit = gallery_exhibit(gallery->shown);
    int count = 0, wanted = gallery->shown + input_take(ui->input, &next_one) -
                            input_take(ui->input, &last_one);
    while (gallery_exhibit(count))
        count++;
    ui_text(ui, TEXT_HEADING, ALIGN_LEFT, (Vec2){row.x, row.y + 20}, UI_TEXT, exhibit->title);
    ui_text(ui, TEXT_SMALL, ALIGN_LEFT, (Vec2){row.x, row.y + 40}, UI_DIM,
            line_of("%s: %s", games[gallery_game(gallery->shown)]->title, exhibit->routine).text);
    for (int i = 0; i < count && !ui->hintless; i++)
        if (ui_tab(ui, ui_cell((Box){box_right(row) - 600, row.y, 600, UI_ROW}, i, count, UI_GAP),
                   text_in_capitals(gallery_exhibit(i)->id).text, i == gallery->shown))
            wanted = i;
    return floor_mod(wanted, max_int(count, 1));
}

static void draw_workings(Ui *ui, Box panel, const Workings *workings)
{
    Box column = box_inset(panel, 16);
    ui_fill(ui, panel, UI_PANEL_RADIUS, UI_PANEL);
    for (int i = 0; i < workings->count; i++) {
        Box row = ui_take_row(&column, WORKING_ROW - UI_GAP);
        ui_text_in(ui, TEXT_SMALL, ALIGN_LEFT, row, UI_DIM, workings->list[i].label);
        ui_text_in(ui, TEXT_CAP, ALIGN_RIGHT, row, UI_TEXT, workings->list[i].value.text);
    }
    column.y += 4;
    ui_paragraph(ui, ALIGN_LEFT, column, ui->accent, workings->news.text);
}

static void draw_account(Ui *ui, Box area, const Exhibit *exhibit)
{
    const char *const parts[][2] = {{"WHAT IT DOES", exhibit->does},
                                    {"WHY IT WAS CLEVER", exhibit->clever},
                                    {"WHERE ITS QUIRKS SHOW", exhibit->quirks}};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        Box column = ui_cell(area, i, COUNT_OF(parts), UI_MARGIN);
        ui_text_in(ui, TEXT_LABEL, ALIGN_LEFT, ui_take_row(&column, 14), ui->accent, parts[i][0]);
        ui_paragraph(ui, ALIGN_LEFT, column, UI_TEXT, parts[i][1]);
    }
}

bool gallery_frame(Gallery *gallery, Ui *ui, void *view)
{
    const Exhibit *exhibit = gallery_exhibit(gallery->shown);
    ui_fit_width(ui, LEAST_WIDTH);
    ui->accent = rgb(games[gallery_game(gallery->shown)]->accent);
    canvas_clear(ui->canvas, UI_BACKGROUND);
    Box page = {(ui->screen.width - LEAST_WIDTH) / 2 + 16, 16, LEAST_WIDTH - 32,
                720 - HINTS_HEIGHT - 8};
    int wanted = run_heading(gallery, ui, ui_take_row(&page, 48));
    Box picture = ui_take_row(&page, PICTURE_HEIGHT), bar = ui_take_row(&page, 24),
        side = {box_right(page) - SIDE_WIDTH, picture.y, SIDE_WIDTH, box_bottom(bar) - picture.y};
    picture.width = bar.width = page.width - SIDE_WIDTH - 16;
    follow_time(gallery, ui, bar);
    ui_widgets_begin(ui, &gallery->focus);
    for (int i = 0; i < EXHIBIT_INPUTS && exhibit->inputs[i].label; i++)
        ui_option(ui, ui_take_row(&side, UI_ROW - 6), &exhibit->inputs[i], &gallery->inputs[i]);
    ui_widgets_end(ui);

    Workings workings = {};
    Region clip = canvas_clip(ui->canvas, ui_pixels(ui, picture));
    canvas_clear(ui->canvas, rgb(0x04060A));
    exhibit->show(view, ui, picture, gallery->inputs,
                  min_int((int)gallery->step, gallery->last_step), &workings);
    ui->canvas->clip = clip;
    gallery->last_step = max_int(workings.last_step, 1);
    draw_workings(ui, side, &workings);
    page.y += 6;
    draw_account(ui, page, exhibit);
    const Hint hints[] = {{&play_or_pause, gallery->playing ? "Pause" : "Play"},
                          {&step_back},
                          {&step_on},
                          {&ui_up, ""},
                          {&ui_down, "Choose"},
                          {&ui_left, ""},
                          {&ui_right, "Change"},
                          {&next_one},
                          {&ui_back}};
    ui_hints(ui, hints, COUNT_OF(hints));
    ui_use_canvas(ui, ui->canvas);
    if (wanted != gallery->shown)
        *gallery = gallery_open(wanted);
    return !input_take(ui->input, &ui_back);
}
