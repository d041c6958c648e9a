/* The title: a ship on show, and the logbook's commanders. */
#include "games/elite/view/desk.h"

#include "games/elite/almanac.h"
#include "ui/shortcuts.h"
#include "ui/widgets.h"

enum { MENU_WIDTH = 400, PAGE_HEIGHT = 64, SECONDS_A_SHIP = 7 };

static const Binding erase = {"Erase commander", {KEY_DELETE, PAD_X}};

static void draw_showroom(Bridge *bridge, Stage *stage, Box box)
{
    static const ShipKind ships[] = {SHIP_COBRA,  SHIP_KRAIT,      SHIP_VIPER,
                                     SHIP_PYTHON, SHIP_MAMBA,      SHIP_FER_DE_LANCE,
                                     SHIP_ASP,    SHIP_SIDEWINDER, SHIP_THARGOID};
    ShipKind kind = ships[(int)(bridge->seconds / SECONDS_A_SHIP) % COUNT_OF(ships)];
    float age = fmodf(bridge->seconds, SECONDS_A_SHIP),
          far = 1 - ease(age, 0, 0.7f) + ease(age, SECONDS_A_SHIP - 0.5f, SECONDS_A_SHIP);
    vista_of_ship(&bridge->vista, kind,
                  bridge->shipyard.hangar.meshes[kind].radius * (4.2f + 60 * far * far),
                  bridge->seconds);
    System lave = galaxy_system(0, LAVE);
    if (stage->look == LOOK_MODERN)
        vista_add_horizon(&bridge->vista, &lave);
    bridge_picture(bridge, stage, ui_pixels(stage->ui, box),
                   1.2f * min_float(1, box.width / box.height));
    ui_text(stage->ui, TEXT_LABEL, ALIGN_RIGHT, (Vec2){box_right(box) - UI_MARGIN, 44},
            color_fade(UI_TEXT, 1 - far), text_in_capitals(ship_classes[kind].name).text);
}

static void draw_page(Bridge *bridge, Stage *stage, Box box, int number)
{
    Ui *ui = stage->ui;
    Logbook *logbook = stage->profile;
    const Page *page = &logbook->pages[number];
    const Commander *commander = &page->commander;
    Widget widget = ui_widget(ui, box);
    ui_fill(ui, box, UI_BUTTON_RADIUS, color_mix(UI_PANEL, ui->accent, 0.16f * widget.glow));
    ui_focus_ring(ui, box, widget);
    ui_text(ui, TEXT_STRONG, ALIGN_LEFT, (Vec2){box.x + 16, box.y + 27},
            page->used || widget.focused ? UI_TEXT : UI_DIM,
            page->used ? line_of("Carry on from %s", commander_system(commander).name).text
                       : "New commander");
    ui_text(ui, TEXT_SMALL, ALIGN_LEFT, (Vec2){box.x + 16, box.y + 48}, UI_DIM,
            page->used ? line_of("%s, %s Cr, galaxy %d", rank_names[commander_rank(commander)],
                                 tenths_text(commander->cash).text, commander->galaxy + 1)
                             .text
                       : "Lave, 100 credits and a Cobra Mk III");
    if (widget.chosen) {
        logbook->open = (uint8_t)number;
        bridge_start(bridge, stage, VOYAGE_CAREER);
    }
}

static void ask_to_erase(Bridge *bridge, Stage *stage)
{
    Ui *ui = stage->ui;
    const Commander *commander =
        &((const Logbook *)stage->profile)->pages[bridge->erasing].commander;
    Box column = ui_dialog(ui, "Erase this commander?", 480, 104);
    ui_paragraph(ui, ALIGN_LEFT, ui_take_row(&column, 56), UI_DIM,
                 line_of("%s, at %s with %s Cr. This cannot be undone.",
                         rank_names[commander_rank(commander)], commander_system(commander).name,
                         tenths_text(commander->cash).text)
                     .text);
    ui_widgets_begin(ui, &bridge->desk.focus);
    Box row = ui_take_row(&column, UI_ROW);
    bool keep =
             ui_button(ui, ui_cell(row, 0, 2, UI_GAP), "Keep") || input_take(ui->input, &ui_back),
         erased = ui_button(ui, ui_cell(row, 1, 2, UI_GAP), "Erase");
    ui_widgets_end(ui);
    if (erased) {
        logbook_edit(stage->profile, bridge->erasing, stage->entropy)->used = false;
        stage->profile_changed = true;
    }
    if (keep || erased) {
        bridge->desk.focus = (Focus){bridge->erasing};
        bridge->erasing = -1;
    }
}

static void draw_menu(Bridge *bridge, Stage *stage, Box column)
{
    Ui *ui = stage->ui;
    const Logbook *logbook = stage->profile;
    ui_widgets_begin(ui, &bridge->desk.focus);
    for (int page = 0; page < LOGBOOK_PAGES; page++)
        draw_page(bridge, stage, ui_take_row(&column, PAGE_HEIGHT), page);
    ui_take_row(&column, UI_GAP);
    if (ui_button(ui, ui_take_row(&column, UI_ROW), "Practise docking"))
        bridge_start(bridge, stage, VOYAGE_PRACTICE);
    Box row = ui_take_row(&column, UI_ROW);
    if (ui_button(ui, ui_cell(row, 0, 2, UI_GAP), "Settings"))
        stage->request = REQUEST_SETTINGS;
    if (ui_button(ui, ui_cell(row, 1, 2, UI_GAP), "Back") || input_take(ui->input, &ui_back))
        stage->request = REQUEST_LEAVE;
    ui_widgets_end(ui);
    int page = bridge->desk.focus.index;
    bool erasable = page < LOGBOOK_PAGES && logbook->pages[page].used;
    const Hint hints[] = {{&ui_confirm}, {&shortcut_look}, {&ui_back}, {&erase}};
    ui_hints_in_strip(ui, hints, COUNT_OF(hints) - !erasable, HINT_STRIP);
    if (erasable && input_take(ui->input, &erase)) {
        bridge->erasing = page;
        bridge->desk.focus = (Focus){0};
    }
}

void hall_frame(Bridge *bridge, Stage *stage)
{
    Ui *ui = stage->ui;
    Box column = {56, ui->screen.height / 2 - 280, MENU_WIDTH, 0};
    float left = MENU_WIDTH + 2 * column.x;
    canvas_clear(ui->canvas, stage->look == LOOK_CLASSIC ? rgb(0) : UI_BACKGROUND);
    draw_showroom(bridge, stage,
                  (Box){left, 0, ui->screen.width - left, ui->screen.height - HINT_STRIP});
    ui_text_in(ui, TEXT_HERO, ALIGN_LEFT, ui_take_row(&column, 72), UI_TEXT, elite_game.title);
    ui_paragraph(ui, ALIGN_LEFT, ui_take_row(&column, 84), UI_DIM,
                 "Buy where it is cheap and sell where it is dear. Spend the profit on your ship, "
                 "see off the pirates, and rise from Harmless to Elite.");
    if (bridge->erasing < 0)
        draw_menu(bridge, stage, column);
    else
        ask_to_erase(bridge, stage);
    stage->status = line_of("Choose a commander");
}
