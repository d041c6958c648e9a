#include "games/sentinel/view/overview.h"
#include "games/sentinel/view/view.h"
#include "ui/hints.h"
#include "ui/widgets.h"

static const struct {
    const char *title, *text;
} chapters[] = {
    {"Energy", "Everything here is energy: the dots below show how much. Absorb things to gain it, "
               "and spend it to create trees, "
               "boulders and robots. You act on a thing by aiming at the tile that it stands on, "
               "which you must see from above."},
    {"Moving", "You cannot walk. Create a robot on a tile and transfer into it, then absorb your "
               "old body. Stack boulders first to "
               "stand higher: the top boulder can be aimed at from the side. Hyperspace costs 3, "
               "and lands you anywhere no higher."},
    {"Being seen", "The enemies sleep until you first act, then turn every 12 seconds. One that "
                   "sees your tile fills the scanner with "
                   "static, and 7 seconds later drains you. One that sees only your head makes a "
                   "meanie, which forces you to hyperspace."},
    {"Winning",
     "Get above the tower and absorb the Sentinel; after that, nothing more can be absorbed. "
     "Create a robot on the tower, "
     "transfer, and hyperspace. You move on one landscape for each unit that you have left."},
};

static const struct {
    ObjectType type;
    const char *name;
} cast[] = {{OBJECT_TREE, "Tree"},     {OBJECT_BOULDER, "Boulder"}, {OBJECT_ROBOT, "Robot"},
            {OBJECT_MEANIE, "Meanie"}, {OBJECT_SENTRY, "Sentry"},   {OBJECT_SENTINEL, "Sentinel"},
            {OBJECT_TOWER, "Tower"}};

static void draw_chapters(Ui *ui, Box area)
{
    int columns = ui->screen.height > 1000 ? 1 : 2;
    for (int first = 0; first < COUNT_OF(chapters); first += columns) {
        float tallest = 0;
        for (int i = 0; i < columns; i++) {
            Box box = ui_cell(area, i, columns, UI_MARGIN);
            ui_text_in(ui, ui_is_narrow(ui) && columns > 1 ? TEXT_STRONG : TEXT_HEADING, ALIGN_LEFT,
                       ui_take_row(&box, 24), ui->accent, chapters[first + i].title);
            tallest = max_float(
                tallest, ui_paragraph(ui, ALIGN_LEFT, box, UI_TEXT, chapters[first + i].text));
        }
        area.y += tallest + (ui_is_narrow(ui) && columns > 1 ? 44.0f : 64.0f);
    }
}

static void draw_card(View *view, Stage *stage, Box card, int index)
{
    Ui *ui = stage->ui;
    ObjectType type = cast[index].type;
    ui_fill(ui, card, 0, UI_PANEL);
    Box picture = ui_pixels(ui, (Box){card.x, card.y, card.width, card.height - 36});
    Region clip = canvas_clip(ui->canvas, picture);
    portrait_paint(ui->canvas, &view->art, type, stage->look, box_inset(picture, 8 * ui->scale),
                   148 + 14 * sinf(view->seconds * 0.6f));
    ui->canvas->clip = clip;
    ui_round_corners(ui, card, UI_BACKGROUND);
    bool cramped = card.width < 130;
    Box caption = {card.x + 12, box_bottom(card) - 36, card.width - 24, 36};
    ui_text_in(ui, cramped ? TEXT_SMALL : TEXT_BODY, ALIGN_LEFT, caption, UI_TEXT,
               cast[index].name);
    for (int unit = 0; unit < object_energy(type); unit++)
        ui_fill(ui,
                box_around((Vec2){box_right(caption) - 3 - 10 * (float)unit,
                                  cramped ? card.y + 10 : box_centre(caption).y},
                           7, 7),
                4, ui->accent);
}

void help_frame(View *view, Stage *stage)
{
    Ui *ui = stage->ui;
    stage->status = line_of("How to play");
    canvas_clear(ui->canvas, UI_BACKGROUND);
    float bottom = ui_hints(ui, &(Hint){&ui_back}, 1) - UI_GAP;
    ui_text(ui, TEXT_TITLE, ALIGN_LEFT, (Vec2){UI_MARGIN, 60}, UI_TEXT, "How to play");
    Box area = {UI_MARGIN, 88, ui->screen.width - 2 * UI_MARGIN, 0};
    draw_chapters(ui, area);

    bool tall = ui->screen.height > 1000;
    int columns = tall ? 4 : COUNT_OF(cast), rows = tall ? 2 : 1;
    float height = ui_is_narrow(ui) && !tall ? 112.0f : tall ? 216.0f : 264.0f;
    for (int i = 0; i < COUNT_OF(cast); i++) {
        int rows_below = rows - 1 - i / columns;
        Box row = {area.x, bottom - height - (height + UI_GAP) * (float)rows_below, area.width,
                   height};
        draw_card(view, stage, ui_cell(row, i % columns, columns, UI_GAP), i);
    }
    if (input_take(ui->input, &ui_back) || input_take(ui->input, &ui_confirm))
        view_show(view, SCREEN_PREVIEW);
}
