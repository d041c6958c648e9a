/* Importing and exporting commanders. */
#include "games/elite/view/hall.h"

constexpr int ROW_HEIGHT = 36;
constexpr int MOST_ROWS = 10;

static void import(Bridge *bridge, Stage *stage, const Find *find)
{
    if (hall_welcome(bridge, stage, logbook_import(stage->profile, find, stage->entropy)))
        bridge_notify(bridge,
                      line_of("Welcome back, Commander %s%s", find->name,
                              find->result == FIND_TAMPERED
                                  ? ". The file had been edited: one of its two checksums was wrong"
                                  : "")
                          .text);
}

void transfer_receive(Bridge *bridge, Stage *stage, const Parcel *file)
{
    Hall *hall = &bridge->hall;
    Finds *finds = &hall->finds;
    Line why;
    int usable = archive_read(file, finds, &why), kept = 0;
    for (int i = 0; i < finds->count; i++)
        if (finds->list[i].result != FIND_EMPTY)
            finds->list[kept++] = finds->list[i];
    finds->count = kept;
    hall->file_name = line_of("%.40s", file->name.text);
    hall_go_to(hall, usable > 0 && kept > 1 ? HALL_IMPORT : HALL_ROSTER);
    if (usable == 0)
        bridge_notify(bridge,
                      line_of("%s was not imported: %s", hall->file_name.text, why.text).text);
    else if (kept == 1)
        import(bridge, stage, &finds->list[0]);
}

void transfer_ask_which(Bridge *bridge, Stage *stage)
{
    Ui *ui = stage->ui;
    Hall *hall = &bridge->hall;
    float height = ROW_HEIGHT * (float)min_int(hall->finds.count, MOST_ROWS);
    Box column = ui_dialog(ui, line_of("Which commander from %s?", hall->file_name.text).text, 880,
                           height + 24),
        heading = ui_take_row(&column, 16);
    ui_widgets_begin(ui, &hall->focus);
    Rows rows = ui_list(ui, column, &hall->list, hall->finds.count, ROW_HEIGHT);
    roster_draw_heading(
        ui, (Box){ui_list_row(&rows, 0).x, heading.y, ui_list_row(&rows, 0).width, heading.height});
    for (int i = rows.first; i < rows.end; i++) {
        const Find *find = &hall->finds.list[i];
        if (find_is_usable(find))
            roster_draw_row(ui, ui_list_row(&rows, i),
                            line_of("%s  (%s)", find->name, find->entry).text, &find->commander,
                            UI_TEXT);
        else
            desk_cell(ui, ui_list_row(&rows, i), 0, TEXT_BODY, ALIGN_LEFT, UI_DANGER,
                      line_of("%s: %s", find->entry, find->fault).text);
    }
    ui_hints_in_strip(ui, (const Hint[]){{&ui_confirm, "Import"}, {&ui_back, "Cancel"}}, 2,
                      HINT_STRIP);
    const Find *chosen = &hall->finds.list[hall->list.chosen];
    if ((rows.opened || input_take(ui->input, &ui_confirm)) && find_is_usable(chosen))
        import(bridge, stage, chosen);
    else if (input_take(ui->input, &ui_back))
        hall_go_to(hall, HALL_ROSTER);
}

void transfer_ask_form(Bridge *bridge, Stage *stage)
{
    static const char *const labels[FORMS_WRITTEN] = {
        [FORM_BBC] = "A bare BBC Micro file",
        [FORM_SSD] = "A disc image for a BBC emulator",
        [FORM_NKC] = "A file for Elite: The New Kind"};
    Ui *ui = stage->ui;
    Hall *hall = &bridge->hall;
    const Page *page = &((const Logbook *)stage->profile)->pages[hall->subject];
    Box column = ui_dialog(ui, line_of("Export %s", page->name).text, 560,
                           FORMS_WRITTEN * (UI_ROW + UI_GAP) + 4 * UI_LINE);
    ui_hints_in_strip(ui, (const Hint[]){{&ui_confirm}, {&ui_back, "Cancel"}}, 2, HINT_STRIP);
    ui_widgets_begin(ui, &hall->focus);
    bool chosen = false;
    for (int form = 0; form < FORMS_WRITTEN; form++)
        chosen |= ui_button(ui, ui_take_row(&column, UI_ROW), labels[form]);
    ui_widgets_end(ui);
    Parcel file = archive_write((Form)hall->focus.index, page->name, &page->commander);
    Line losses = archive_losses(&file, page->name, &page->commander);
    ui_paragraph(ui, ALIGN_LEFT, column, *losses.text ? UI_WARNING : UI_DIM,
                 line_of(*losses.text ? "%s does not keep %s." : "%s keeps the whole commander.%s",
                         file.name.text, losses.text)
                     .text);
    if (chosen) {
        stage->parcel = file;
        stage->request = REQUEST_EXPORT;
    } else {
        parcel_free(&file);
    }
    if (chosen || input_take(ui->input, &ui_back))
        hall_go_to(hall, HALL_ROSTER);
}
