#include "games/sentinel/view/overview.h"
#include "games/sentinel/view/view.h"
#include "ui/hints.h"
#include "ui/widgets.h"

enum { HEADER_HEIGHT = 88, CARD_GAP = 16, CAPTION_HEIGHT = 44 };

static const Binding previous_page = {"", {KEY_PAGE_UP, PAD_LEFT_BUMPER}};
static const Binding next_page = {"Turn the page", {KEY_PAGE_DOWN, PAD_RIGHT_BUMPER}};

typedef struct {
    int columns, rows;
    int landscapes[MAX_THUMBNAILS], count;
    int total, pages;
} Page;

static int open_before(const Progress *progress, int limit)
{
    int count = 0;
    for (int landscape = 0; landscape < limit; landscape++)
        count += progress_is_open(progress, landscape);
    return count;
}

static Page lay_out(View *view, const Stage *stage, Box area)
{
    const Progress *progress = stage->profile;
    Page page = {.columns = clamp_int((int)(area.width / 290), 2, 6),
                 .total = open_before(progress, LANDSCAPE_LIMIT)};
    page.rows = clamp_int((int)(area.height / 186), 1, MAX_THUMBNAILS / page.columns);
    int size = page.columns * page.rows;
    page.pages = (page.total + size - 1) / size;
    if (view->list.page < 0) {
        int place = min_int(open_before(progress, view->chosen.landscape), page.total - 1);
        view->list.page = place / size;
        view->focus.index = place % size;
    }
    Input *input = stage->ui->input;
    int turn = input->wheel + input_take(input, &next_page) - input_take(input, &previous_page);
    /* Moving off the top or the bottom turns the page too. */
    int row = view->focus.index / page.columns;
    if (row == page.rows - 1 && view->list.page + 1 < page.pages && input_take(input, &ui_down)) {
        view->focus.index %= page.columns;
        turn = 1;
    } else if (row == 0 && view->list.page > 0 && input_take(input, &ui_up)) {
        view->focus.index += size - page.columns;
        turn = -1;
    }
    view->list.page = clamp_int(view->list.page + turn, 0, page.pages - 1);
    for (int landscape = 0, skip = view->list.page * size;
         landscape < LANDSCAPE_LIMIT && page.count < size; landscape++)
        if (progress_is_open(progress, landscape) && skip-- <= 0)
            page.landscapes[page.count++] = landscape;
    return page;
}

static void draw_thumbnail(View *view, const Stage *stage, Thumbnail *thumbnail, const World *world,
                           Box box)
{
    Canvas *picture = &thumbnail->picture;
    if (thumbnail->landscape != world->landscape || thumbnail->look != stage->look ||
        picture->width != (int)box.width || picture->height != (int)box.height) {
        thumbnail->landscape = world->landscape;
        thumbnail->look = stage->look;
        if (canvas_resize(picture, (int)box.width, (int)box.height))
            overview_paint(picture, &view->art, world, stage->look, canvas_box(picture), 0);
    }
    canvas_copy(stage->ui->canvas, picture, (int)box.x, (int)box.y);
}

static Line record_of(const Progress *progress, int landscape)
{
    int free = progress_best(progress, landscape, PACE_FREE),
        original = progress_best(progress, landscape, PACE_ORIGINAL);
    if (free >= 0 && original >= 0)
        return line_of("Free +%d, original +%d", free, original);
    if (free >= 0 || original >= 0)
        return line_of("Won +%d, %s pace", max_int(free, original),
                       free >= 0 ? "free" : "original");
    return progress->aided_wins[landscape]
               ? line_of("Won +%d, with aids", progress->aided_wins[landscape] - 1)
               : line_of("Not won yet");
}

static bool run_card(View *view, Stage *stage, Box card, int index, int landscape)
{
    Ui *ui = stage->ui;
    Widget widget = ui_widget(ui, card);
    World world;
    landscape_generate(&world, landscape);
    ui_fill(ui, card, 0, UI_PANEL);
    Box picture = {card.x, card.y, card.width, card.height - CAPTION_HEIGHT};
    draw_thumbnail(view, stage, &view->list.thumbnails[index], &world, ui_pixels(ui, picture));
    ui_round_corners(ui, card, UI_BACKGROUND);
    Box caption = {card.x + 12, box_bottom(picture), card.width - 24, CAPTION_HEIGHT};
    ui_text_in(ui, TEXT_HEADING, ALIGN_LEFT, caption, UI_TEXT, line_of("%04X", landscape).text);
    ui_text_in(ui, TEXT_SMALL, ALIGN_RIGHT, caption,
               progress_has_won(stage->profile, landscape) ? ui->accent : UI_DIM,
               record_of(stage->profile, landscape).text);
    for (int i = 0; i < world.enemy_count; i++)
        ui_diamond(ui, (Vec2){card.x + 16 + 11 * (float)i, box_bottom(picture) - 12}, i ? 8 : 12,
                   UI_DANGER);
    ui_outline(ui, card, UI_PANEL_RADIUS, widget.focused ? 2 : 1,
               widget.focused ? color_fade(ui->accent, widget.glow) : UI_RAISED);
    return widget.chosen;
}

void landscapes_frame(View *view, Stage *stage)
{
    Ui *ui = stage->ui;
    Box area = {UI_MARGIN, HEADER_HEIGHT, ui->screen.width - 2 * UI_MARGIN,
                ui->screen.height - HEADER_HEIGHT - HINTS_HEIGHT - UI_GAP};
    ui_widgets_begin(ui, &view->focus);
    Page page = lay_out(view, stage, area);
    canvas_clear(ui->canvas, UI_BACKGROUND);
    ui_text(ui, TEXT_TITLE, ALIGN_LEFT, (Vec2){UI_MARGIN, 60}, UI_TEXT, "Landscapes");
    Line count = line_of("%d reached", page.total);
    stage->status = line_of("Landscapes, %s", count.text);
    if (page.pages > 1)
        count = line_of("%s, page %d of %d", count.text, view->list.page + 1, page.pages);
    ui_text(ui, TEXT_BODY, ALIGN_RIGHT, (Vec2){box_right(area), 60}, UI_DIM, count.text);
    const Hint hints[] = {{&ui_confirm}, {&ui_back}, {&previous_page}, {&next_page}};
    ui_hints(ui, hints, page.pages > 1 ? 4 : 2);

    int chosen = -1;
    float step = (area.height + CARD_GAP) / (float)page.rows;
    for (int i = 0; i < page.count; i++) {
        int row = i / page.columns;
        Box card = ui_cell((Box){area.x, area.y + step * (float)row, area.width, step - CARD_GAP},
                           i % page.columns, page.columns, CARD_GAP);
        if (run_card(view, stage, card, i, page.landscapes[i]))
            chosen = page.landscapes[i];
    }
    if (page.total <= page.columns)
        ui_paragraph(ui, ALIGN_LEFT, (Box){area.x, area.y + step + UI_GAP, area.width, 0}, UI_DIM,
                     "Each landscape that you reach, by a win or with a code, is kept here.");
    ui_widgets_end(ui);
    if (chosen >= 0)
        view_choose(view, chosen);
    else if (input_take(ui->input, &ui_back))
        view_show(view, SCREEN_PREVIEW);
}
