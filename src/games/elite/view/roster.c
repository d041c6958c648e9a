/* Every commander in the logbook, and what can be done with one. */
#include "games/elite/view/hall.h"

#include "games/elite/almanac.h"
#include "games/elite/view/portrait.h"

#include <stdio.h>

constexpr int WIDTH = 1176;
constexpr int SIDE_WIDTH = 320;
constexpr int ROW_HEIGHT = 40;
constexpr int BUTTON_HEIGHT = 36;

static const Binding fresh = {"New", {KEY_N, PAD_Y}}, import = {"Import", {KEY_I, PAD_LEFT_BUMPER}},
                     rename_key = {"Rename", {KEY_R, PAD_LEFT_TRIGGER}},
                     copy = {"Copy", {KEY_C, PAD_RIGHT_TRIGGER}},
                     export = {"Export", {KEY_E, PAD_RIGHT_BUMPER}},
                     delete = {"Delete", {KEY_DELETE, PAD_X}};
static const float rank_at = 0.36f, place_at = 0.58f;

void roster_draw_heading(Ui *ui, Box row)
{
    desk_cell(ui, row, 0, TEXT_LABEL, ALIGN_LEFT, UI_DIM, "NAME");
    desk_cell(ui, row, rank_at, TEXT_LABEL, ALIGN_LEFT, UI_DIM, "RATING");
    desk_cell(ui, row, place_at, TEXT_LABEL, ALIGN_LEFT, UI_DIM, "LAST DOCKED AT");
    desk_cell(ui, row, 1, TEXT_LABEL, ALIGN_RIGHT, UI_DIM, "CASH CR");
}

void roster_draw_row(Ui *ui, Box row, const char *name, const Commander *commander, Color color)
{
    desk_cell(ui, row, 0, TEXT_STRONG, ALIGN_LEFT, color,
              ui_shorten(ui, TEXT_STRONG, rank_at * row.width - 16, name).text);
    desk_cell(ui, row, rank_at, TEXT_BODY, ALIGN_LEFT, color,
              rank_names[commander_rank(commander)]);
    desk_cell(
        ui, row, place_at, TEXT_BODY, ALIGN_LEFT, color,
        line_of("%s, galaxy %d", commander_system(commander).name, commander->galaxy + 1).text);
    desk_cell(ui, row, 1, TEXT_BODY, ALIGN_RIGHT, color, tenths_text(commander->cash).text);
}

/* The deleted come last. Returns how many there are in all. */
static int list_pages(const Logbook *logbook, int places[LOGBOOK_PAGES])
{
    int count = 0;
    for (int i = 0; i < 2 * LOGBOOK_PAGES; i++) {
        const Page *page = &logbook->pages[i % LOGBOOK_PAGES];
        if (page->id != 0 && page->deleted == (i >= LOGBOOK_PAGES))
            places[count++] = i % LOGBOOK_PAGES;
    }
    return count;
}

static bool action(Ui *ui, Box row, int cell, const Binding *key)
{
    return ui_key_button(ui, ui_cell(row, cell, 2, UI_GAP), key, key->label, true);
}

static void set_deleted(Bridge *bridge, Stage *stage, int place, bool deleted)
{
    Page *page = logbook_edit(stage->profile, place, stage->entropy);
    page->deleted = deleted;
    hall_welcome(bridge, stage, place);
    bridge_notify(bridge,
                  line_of(deleted ? "%s is deleted, and can be restored from the end of the list"
                                  : "%s is restored",
                          page->name)
                      .text);
}

static void draw_actions(Bridge *bridge, Stage *stage, Box side, int place, bool opened)
{
    Ui *ui = stage->ui;
    Logbook *logbook = stage->profile;
    Page page = logbook->pages[place];
    Box picture = ui_take_row(&side, side.height - 3 * (BUTTON_HEIGHT + UI_GAP));
    portrait_draw(ui, picture, portrait_of(&page.commander, CONDITION_DOCKED),
                  page.deleted ? UI_DIM : ui->accent);
    desk_edge(stage, picture);
    if (ui_key_button(ui, ui_take_row(&side, BUTTON_HEIGHT), &ui_confirm,
                      page.deleted ? "Restore" : "Fly", true) ||
        opened) {
        if (page.deleted)
            set_deleted(bridge, stage, place, false);
        else
            hall_fly(bridge, stage, place);
    }
    if (page.deleted)
        return;
    Box row = ui_take_row(&side, BUTTON_HEIGHT);
    if (action(ui, row, 0, &rename_key))
        hall_ask_name(&bridge->hall, logbook, place);
    if (action(ui, row, 1, &copy)) {
        snprintf(page.name, sizeof page.name, "%.18s copy", logbook->pages[place].name);
        hall_welcome(bridge, stage, logbook_add(logbook, page, stage->entropy));
    }
    row = ui_take_row(&side, BUTTON_HEIGHT);
    if (action(ui, row, 0, &export)) {
        bridge->hall.subject = place;
        hall_go_to(&bridge->hall, HALL_EXPORT);
    }
    if (action(ui, row, 1, &delete))
        set_deleted(bridge, stage, place, true);
}

void roster_frame(Bridge *bridge, Stage *stage)
{
    Ui *ui = stage->ui;
    Hall *hall = &bridge->hall;
    const Logbook *logbook = stage->profile;
    int places[LOGBOOK_PAGES], count = list_pages(logbook, places);
    for (int i = 0; i < count; i++)
        hall->roster.chosen = places[i] == hall->wanted ? i : hall->roster.chosen;
    hall->wanted = -1;
    Box page = box_around(box_centre(ui->screen), WIDTH, 620),
        bar = ui_take_row(&page, UI_ROW + UI_GAP);
    Box table = {page.x, page.y, page.width - SIDE_WIDTH - 16, page.height},
        side = {box_right(page) - SIDE_WIDTH, page.y, SIDE_WIDTH, page.height};
    ui_text_in(ui, TEXT_TITLE, ALIGN_LEFT, bar, UI_TEXT, "Commanders");
    desk_panel(stage, table);
    roster_draw_heading(ui, desk_heading(ui, table));
    ui_widgets_begin(ui, &hall->focus);
    Rows rows = desk_table(ui, table, &hall->roster, count, (int)(table.height / ROW_HEIGHT) - 1);
    for (int i = rows.first; i < rows.end; i++) {
        const Page *listed = &logbook->pages[places[i]];
        roster_draw_row(ui, ui_list_row(&rows, i),
                        line_of(listed->deleted ? "Deleted: %s" : "%s", listed->name).text,
                        &listed->commander, listed->deleted ? color_fade(UI_DIM, 0.7f) : UI_TEXT);
    }
    if (count > 0)
        draw_actions(bridge, stage, side, places[hall->roster.chosen], rows.opened);
    else
        ui_paragraph(ui, ALIGN_CENTRE, box_around(box_centre(table), 520, 60), UI_DIM,
                     "There are none yet. Begin a new one, or drop on this window a BBC Micro file "
                     "or disc image, or a Commodore 64, New Kind or NES save.");
    bar = (Box){side.x, bar.y + 6, side.width, BUTTON_HEIGHT};
    if (action(ui, bar, 0, &fresh))
        hall_ask_name(hall, logbook, -1);
    if (action(ui, bar, 1, &import))
        stage->request = REQUEST_IMPORT;
    if (bridge->notice_seconds > 0)
        desk_notice(bridge, ui, ui->screen.height - HINT_STRIP / 2.0f - 4);
    else
        ui_hints_in_strip(ui, (const Hint[]){{&ui_up, ""}, {&ui_down, "Choose"}, {&ui_back}}, 3,
                          HINT_STRIP);
    if (input_take(ui->input, &ui_back))
        hall_go_to(hall, HALL_TITLE);
}
