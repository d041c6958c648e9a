#include "games/elite/view/hall.h"

#include "games/elite/almanac.h"
#include "games/elite/view/phrases.h"
#include "ui/shortcuts.h"
#include "ui/typing.h"

#include <stdio.h>
#include <string.h>

constexpr int MENU_WIDTH = 400;
constexpr int CARD_HEIGHT = 64;
constexpr int SECONDS_A_SHIP = 7;

static const char usual_name[] = "Jameson";

void hall_go_to(Hall *hall, Room room)
{
    hall->room = room;
    hall->focus = (Focus){};
    hall->list = (List){};
}

void hall_ask_name(Hall *hall, const Logbook *logbook, int place)
{
    hall->behind = hall->room;
    hall->subject = place;
    snprintf(hall->name, sizeof hall->name, "%s", place < 0 ? "" : logbook->pages[place].name);
    hall_go_to(hall, HALL_NAMING);
}

void hall_fly(Bridge *bridge, Stage *stage, int place)
{
    Logbook *logbook = stage->profile;
    logbook->latest = logbook->pages[place].id;
    stage->profile_changed = true;
    bridge_start(bridge, stage, VOYAGE_CAREER);
    stage->setup.id = logbook->pages[place].game;
    stage->request = REQUEST_RESUME;
}

bool hall_welcome(Bridge *bridge, Stage *stage, int place)
{
    hall_go_to(&bridge->hall, HALL_ROSTER);
    bridge->hall.wanted = place;
    stage->profile_changed |= place >= 0;
    if (place < 0)
        bridge_notify(bridge, line_of("The logbook is full, at %d commanders. Delete one first",
                                      MOST_COMMANDERS)
                                  .text);
    return place >= 0;
}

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

static bool card(Ui *ui, Box *column, const char *title, const char *detail)
{
    Box box = ui_take_row(column, CARD_HEIGHT);
    Widget widget = ui_widget(ui, box);
    ui_fill(ui, box, UI_BUTTON_RADIUS, color_mix(UI_PANEL, ui->accent, 0.16f * widget.glow));
    ui_focus_ring(ui, box, widget);
    ui_text(ui, TEXT_STRONG, ALIGN_LEFT, (Vec2){box.x + 16, box.y + 27}, UI_TEXT,
            ui_shorten(ui, TEXT_STRONG, box.width - 32, title).text);
    ui_text(ui, TEXT_SMALL, ALIGN_LEFT, (Vec2){box.x + 16, box.y + 48}, UI_DIM, detail);
    return widget.chosen;
}

static void draw_menu(Bridge *bridge, Stage *stage, Box column)
{
    Ui *ui = stage->ui;
    Hall *hall = &bridge->hall;
    const Logbook *logbook = stage->profile;
    const Page *page = logbook_latest(logbook);
    if (page &&
        card(ui, &column, line_of("Carry on as %s", page->name).text,
             line_of("%s, last docked at %s, %s Cr", rank_names[commander_rank(&page->commander)],
                     commander_system(&page->commander).name,
                     tenths_text(page->commander.cash).text)
                 .text))
        hall_fly(bridge, stage, (int)(page - logbook->pages));
    if (card(ui, &column, "New commander", "Lave, 100 credits and a Cobra Mk III"))
        hall_ask_name(hall, logbook, -1);
    if (card(ui, &column, "Commanders", "Choose, copy, import or export one")) {
        hall_go_to(hall, HALL_ROSTER);
        hall->wanted = logbook_find(logbook, logbook->latest);
    }
    ui_take_row(&column, UI_GAP);
    if (ui_button(ui, ui_take_row(&column, UI_ROW), "Practise docking"))
        bridge_start(bridge, stage, VOYAGE_DOCKING);
    if (ui_button(
            ui, ui_take_row(&column, UI_ROW),
            logbook->best_times[0]
                ? line_of("Practise combat (best %s)", clock_text(logbook->best_times[0]).text).text
                : "Practise combat"))
        bridge_start(bridge, stage, VOYAGE_COMBAT);
    Box row = ui_take_row(&column, UI_ROW);
    if (ui_button(ui, ui_cell(row, 0, 2, UI_GAP), "Settings"))
        stage->request = REQUEST_SETTINGS;
    if (ui_button(ui, ui_cell(row, 1, 2, UI_GAP), "Back") || input_take(ui->input, &ui_back))
        stage->request = REQUEST_LEAVE;
}

static void title_frame(Bridge *bridge, Stage *stage)
{
    Ui *ui = stage->ui;
    Box column = {56, ui->screen.height / 2 - 300, MENU_WIDTH, 0};
    float left = MENU_WIDTH + 2 * column.x;
    draw_showroom(bridge, stage,
                  (Box){left, 0, ui->screen.width - left, ui->screen.height - HINT_STRIP});
    ui_text_in(ui, TEXT_HERO, ALIGN_LEFT, ui_take_row(&column, 72), UI_TEXT, elite_game.title);
    ui_paragraph(ui, ALIGN_LEFT, ui_take_row(&column, 84), UI_DIM,
                 "Buy where it is cheap and sell where it is dear. Spend the profit on your ship, "
                 "see off the pirates, and rise from Harmless to Elite.");
    ui_widgets_begin(ui, ui->covered ? &(Focus){-1} : &bridge->hall.focus);
    draw_menu(bridge, stage, column);
    if (!ui->covered)
        ui_widgets_end(ui);
    ui_hints_in_strip(ui, (const Hint[]){{&ui_confirm}, {&shortcuts[SHORTCUT_LOOK]}, {&ui_back}}, 3,
                      HINT_STRIP);
}

static void give_name(Bridge *bridge, Stage *stage)
{
    Hall *hall = &bridge->hall;
    Page page = {.commander = commander_new()};
    int length = (int)strlen(hall->name);
    while (length > 0 && hall->name[length - 1] == ' ')
        length--;
    snprintf(page.name, sizeof page.name, "%.*s", length ? length : (int)sizeof usual_name,
             length ? hall->name : usual_name);
    if (hall->subject >= 0) {
        memcpy(logbook_edit(stage->profile, hall->subject, stage->entropy)->name, page.name,
               sizeof page.name);
        hall_welcome(bridge, stage, hall->subject);
        return;
    }
    logbook_name_apart(stage->profile, &page);
    if (hall_welcome(bridge, stage, logbook_add(stage->profile, page, stage->entropy)))
        hall_fly(bridge, stage, hall->wanted);
}

static void ask_name(Bridge *bridge, Stage *stage)
{
    Ui *ui = stage->ui;
    Hall *hall = &bridge->hall;
    Box box = ui_dialog(ui, hall->subject < 0 ? "Name your commander" : "Rename this commander",
                        520, ui_typing_height(ui));
    ui_hints_in_strip(ui, (const Hint[]){{&typing_done}, {&typing_rub_out}, {&ui_back, "Cancel"}},
                      3, HINT_STRIP);
    ui_widgets_begin(ui, &hall->focus);
    Typing typing = ui_typing(ui, box, hall->name, sizeof hall->name, usual_name);
    ui_widgets_end(ui);
    if (typing == TYPING_DONE)
        give_name(bridge, stage);
    else if (typing == TYPING_CANCELLED)
        hall_go_to(hall, hall->behind);
}

void hall_frame(Bridge *bridge, Stage *stage)
{
    static void (*const dialogues[])(Bridge *, Stage *) = {[HALL_NAMING] = ask_name,
                                                           [HALL_IMPORT] = transfer_ask_which,
                                                           [HALL_EXPORT] = transfer_ask_form};
    Ui *ui = stage->ui;
    Room room = bridge->hall.room;
    Input *input = ui->input, deaf = input_deaf(input);
    bool covered = ui->covered,
         on_title = (room == HALL_NAMING ? bridge->hall.behind : room) == HALL_TITLE;
    desk_clear(stage);
    ui->covered |= dialogues[room] != nullptr;
    ui->input = ui->covered ? &deaf : input;
    (on_title ? title_frame : roster_frame)(bridge, stage);
    ui->covered = covered;
    ui->input = input;
    if (dialogues[room])
        dialogues[room](bridge, stage);
    const Page *page = logbook_latest(stage->profile);
    stage->status = room == HALL_NAMING ? line_of("Name: %s", bridge->hall.name)
                    : !on_title         ? line_of("Commanders")
                    : page              ? line_of("%s is at %s with %s Cr", page->name,
                                                  commander_system(&page->commander).name,
                                                  tenths_text(page->commander.cash).text)
                                        : line_of("No commander yet");
}
