#include "games/sentinel/view/overview.h"
#include "games/sentinel/view/view.h"
#include "ui/hints.h"
#include "ui/widgets.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

constexpr int HEADER_HEIGHT = 88;
constexpr int CARD_GAP = 16;
constexpr int CAPTION_HEIGHT = 48;

static const Binding previous_page = {"Previous page", {KEY_PAGE_UP, PAD_LEFT_BUMPER}};
static const Binding next_page = {"Next page", {KEY_PAGE_DOWN, PAD_RIGHT_BUMPER}};

static const Binding switch_scope = {"", {KEY_TAB, PAD_Y}}, next_sort = {"", {KEY_S, PAD_X}},
                     rub_out = {"", {KEY_BACKSPACE}};

typedef struct {
    int columns, rows;
    int landscapes[MAX_THUMBNAILS], count;
    int total, pages;
} Page;

static int ascending(const void *a, const void *b)
{
    return (*(const uint32_t *)a > *(const uint32_t *)b) -
           (*(const uint32_t *)a < *(const uint32_t *)b);
}

/* Those with no figure to be sorted by come last. Returns the place of the landscape chosen. */
static int make_list(View *view, const Progress *progress)
{
    LandscapeList *list = &view->list;
    const uint8_t *const figures[SORTS] = {nullptr, view->atlas.enemies, view->atlas.par,
                                           progress->fewest_actions};
    int length = (int)strlen(list->search);
    long sought = strtol(list->search, nullptr, 16);
    list->count = 0;
    for (int landscape = 0; landscape < LANDSCAPE_LIMIT; landscape++) {
        bool listed = progress_is_open(progress, landscape) ||
                      ((list->everything || length > 0) && landscape_is_decimal(landscape));
        if (listed && landscape >> 4 * (LANDSCAPE_DIGITS - length) == sought)
            list->entries[list->count++] =
                (uint32_t)(figures[list->sort] ? (uint8_t)(figures[list->sort][landscape] - 1) : 0)
                    << 16 |
                (uint32_t)landscape;
    }
    qsort(list->entries, (size_t)list->count, sizeof *list->entries, ascending);
    for (int place = 0; place < list->count && list->sort == SORT_NUMBER; place++)
        if (list->entries[place] == view->chosen.landscape)
            return place;
    return 0;
}

/* In place of the hints, for those with no keyboard. */
static void run_keypad(LandscapeList *list, Ui *ui)
{
    Box row = {UI_MARGIN, ui->screen.height - HINTS_HEIGHT, ui->screen.width - 2 * UI_MARGIN,
               HINTS_HEIGHT - UI_GAP};
    for (int key = 0; key < 12; key++) {
        Box box = ui_cell(row, key, 12, UI_GAP);
        ui_fill(ui, box, UI_BUTTON_RADIUS, UI_RAISED);
        ui_text_in(ui, TEXT_STRONG, ALIGN_CENTRE, box, UI_TEXT,
                   key < 10    ? line_of("%d", key).text
                   : key == 10 ? "Del"
                               : "OK");
        if (!ui_clicked(ui, box))
            continue;
        ui->input->typed = (char)(key < 10 ? '0' + key : 0);
        ui->input->pressed = key == 10 ? rub_out.controls[0] : CONTROL_NONE;
        list->keypad = key <= 10;
    }
}

static void run_tools(View *view, Ui *ui, Box row)
{
    static const char *const sorts[SORTS] = {"By number", "By enemies", "By par", "By your best"};
    LandscapeList *list = &view->list;
    size_t length = strlen(list->search);
    bool typed = isdigit((unsigned char)ui->input->typed) && length < LANDSCAPE_DIGITS,
         rubbed = length > 0 && input_take(ui->input, &rub_out),
         switched = ui_key_button(ui, ui_cell(row, 1, 3, UI_GAP), &switch_scope,
                                  list->everything ? "Show reached" : "Show all", true),
         sorted =
             ui_key_button(ui, ui_cell(row, 2, 3, UI_GAP), &next_sort, sorts[list->sort], true);
    if (typed || rubbed)
        list->search[length - rubbed] = (char)(typed ? ui->input->typed : 0);
    list->keypad ^= ui_clicked(ui, ui_cell(row, 0, 3, UI_GAP));
    list->everything ^= switched;
    list->sort = (list->sort + sorted) % SORTS;
    list->page = typed || rubbed || switched || sorted ? -1 : list->page;
    ui_fill(ui, ui_cell(row, 0, 3, UI_GAP), UI_BUTTON_RADIUS, UI_PANEL);
    ui_text_in(ui, *list->search ? TEXT_STRONG : TEXT_BODY, ALIGN_CENTRE,
               ui_cell(row, 0, 3, UI_GAP), *list->search ? UI_TEXT : UI_DIM,
               *list->search ? line_of("%s%.*s", list->search,
                                       LANDSCAPE_DIGITS - (int)strlen(list->search), "____")
                                   .text
                             : "Type a number");
}

static Page lay_out(View *view, const Stage *stage, Box area)
{
    Page page = {.columns = clamp_int((int)(area.width / 290), 2, 6)};
    page.rows = clamp_int((int)(area.height / 186), 1, MAX_THUMBNAILS / page.columns);
    int size = page.columns * page.rows;
    if (view->list.page < 0) {
        int place = make_list(view, stage->profile);
        view->list.page = place / size;
        view->focus.index = place % size;
    }
    page.total = view->list.count;
    page.pages = max_int((page.total + size - 1) / size, 1);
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
    for (int place = view->list.page * size; place < page.total && page.count < size; place++)
        page.landscapes[page.count++] = (uint16_t)view->list.entries[place];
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
               : line_of("%s",
                         progress_is_open(progress, landscape) ? "Not won yet" : "Not reached");
}

static bool run_card(View *view, Stage *stage, Box card, int index, int landscape)
{
    Ui *ui = stage->ui;
    Widget widget = ui_widget(ui, card);
    World world;
    landscape_generate(&world, landscape);
    ui_fill(ui, card, 0, UI_PANEL);
    Box picture = {card.x, card.y, card.width, card.height - CAPTION_HEIGHT};
    draw_thumbnail(view, stage, &view->thumbnails[index], &world, ui_pixels(ui, picture));
    ui_round_corners(ui, card, UI_BACKGROUND);
    Box caption = {card.x + 12, box_bottom(picture), card.width - 24, CAPTION_HEIGHT};
    ui_text_in(ui, TEXT_HEADING, ALIGN_LEFT, caption, UI_TEXT, line_of("%04X", landscape).text);
    int par = view->atlas.par[landscape],
        best = ((const Progress *)stage->profile)->fewest_actions[landscape];
    ui_text_in(ui, TEXT_SMALL, ALIGN_RIGHT, (Box){caption.x, caption.y + 6, caption.width, 18},
               UI_TEXT,
               line_of("%s%s", par ? line_of("Par %d", par).text : "No par",
                       best ? line_of(", your best %d", best).text : "")
                   .text);
    ui_text_in(ui, TEXT_SMALL, ALIGN_RIGHT, (Box){caption.x, caption.y + 24, caption.width, 18},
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
    canvas_clear(ui->canvas, UI_BACKGROUND);
    if (view->list.keypad)
        run_keypad(&view->list, ui);
    run_tools(view, ui, (Box){box_right(area) - 520, 28, 520, UI_ROW});
    Page page = lay_out(view, stage, area);
    float width = ui_text(ui, TEXT_TITLE, ALIGN_LEFT, (Vec2){UI_MARGIN, 60}, UI_TEXT, "Atlas");
    Line count = line_of("%d %s", page.total,
                         view->list.everything || *view->list.search ? "listed" : "reached");
    stage->status = line_of("Atlas, %s", count.text);
    if (!ui_is_narrow(ui))
        ui_text(ui, TEXT_BODY, ALIGN_LEFT, (Vec2){UI_MARGIN + width + 20, 60}, UI_DIM,
                line_of("%s, page %d of %d", count.text, view->list.page + 1, page.pages).text);
    const Hint hints[] = {{&ui_confirm}, {&ui_back}, {&previous_page}, {&next_page}};
    if (!view->list.keypad)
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
                     "Each landscape that you reach, by a win, a code or a visit, is kept here. "
                     "Show all, or type a number, to visit any other. Par is the fewest actions in "
                     "which the solver has won.");
    ui_widgets_end(ui);
    if (chosen >= 0)
        view_choose(view, chosen);
    else if (input_take(ui->input, &ui_back))
        view_show(view, SCREEN_PREVIEW);
}
