/* A message that was waiting in the station. */
#include "games/elite/view/desk.h"

#include "games/elite/view/portrait.h"
#include "games/elite/view/story.h"

static const float card_seconds = 2;

static void draw_card(Bridge *bridge, Ui *ui)
{
    Vec2 centre = box_centre(ui->screen);
    for (int ring = 0; ring < 3; ring++) {
        float age = fmodf(bridge->desk.tab_seconds + (float)ring / 3, 1);
        ui_outline(ui, box_around((Vec2){centre.x, centre.y - 70}, 140 * age, 140 * age), 70 * age,
                   2, color_fade(ui->accent, 1 - age));
    }
    ui_text(ui, TEXT_TITLE, ALIGN_CENTRE, (Vec2){centre.x, centre.y + 56}, UI_TEXT,
            "A call for you");
    if (input_take(ui->input, &ui_confirm))
        bridge->desk.tab_seconds = card_seconds;
}

static void draw_picture(Bridge *bridge, Stage *stage, Box box, Dispatch dispatch)
{
    Ui *ui = stage->ui;
    if (dispatch == DISPATCH_HUNT_BRIEFING) {
        vista_of_ship(&bridge->vista, SHIP_CONSTRICTOR, 330, bridge->seconds);
        bridge_picture(bridge, stage, ui_pixels(ui, box), 1.1f);
    } else if (dispatch == DISPATCH_TRUMBLE_OFFER) {
        ui_gradient(ui, box, UI_PANEL, rgb(0x4A2C48));
        trumble_draw(
            ui, vec2_add(box_centre(box), (Vec2){0, -14 * fabsf(sinf(3 * bridge->seconds))}), 280);
    } else {
        portrait_draw(ui, box, (Portrait){FACE_OFFICER}, ui->accent);
    }
    desk_edge(stage, box);
}

void dispatch_frame(Bridge *bridge, Stage *stage)
{
    Ui *ui = stage->ui;
    const Elite *game = stage->state;
    desk_clear(stage);
    bridge->desk.tab_seconds += ui_live_seconds(ui);
    ui_hints_in_strip(ui, &(Hint){&ui_confirm}, 1, HINT_STRIP);
    if (bridge->desk.tab_seconds < card_seconds) {
        draw_card(bridge, ui);
        return;
    }
    Letter letter = story_letter(game->dispatch, &game->commander);
    Box page = box_around(box_centre(ui->screen), 1080, 460),
        panel = {page.x + 436, page.y, page.width - 436, page.height},
        column = box_inset(panel, 32);
    page.width = 420;
    draw_picture(bridge, stage, page, game->dispatch);
    desk_panel(stage, panel);
    ui_text_in(ui, TEXT_LABEL, ALIGN_LEFT, ui_take_row(&column, 12), ui->accent,
               text_in_capitals(letter.sender).text);
    ui_text_in(ui, TEXT_TITLE, ALIGN_LEFT, ui_take_row(&column, 44), UI_TEXT, letter.subject);
    ui_text_in(ui, TEXT_STRONG, ALIGN_LEFT, ui_take_row(&column, 28), UI_TEXT,
               line_of("Commander %s,", bridge_page(bridge, stage)->name).text);
    for (int i = 0; i < COUNT_OF(letter.paragraphs) && letter.paragraphs[i]; i++)
        ui_take_row(&column,
                    ui_paragraph(ui, ALIGN_LEFT, column, UI_TEXT, letter.paragraphs[i]) + 4);

    bool offer = game->dispatch == DISPATCH_TRUMBLE_OFFER;
    Box row = {column.x, box_bottom(column) - UI_ROW, column.width, UI_ROW};
    ui_widgets_begin(ui, &bridge->desk.focus);
    if (ui_button(ui, ui_cell(row, 0, 2, UI_GAP), offer ? "No, thank you" : "Understood"))
        bridge_order(bridge, (Order){ORDER_ANSWER, false});
    if (offer && ui_button(ui, ui_cell(row, 1, 2, UI_GAP), "Buy it for 5,000 Cr"))
        bridge_order(bridge, (Order){ORDER_ANSWER, true});
    ui_widgets_end(ui);
}
