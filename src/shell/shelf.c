#include "shell/app.h"

#include "ui/hints.h"
#include "ui/widgets.h"

constexpr int TOP = 132;
constexpr int GAP = 20;
constexpr int CAPTION_HEIGHT = 64;
constexpr int PADDING = 12;

static const Binding next_tab = {"Next list", {KEY_TAB, PAD_RIGHT_BUMPER}},
                     last_tab = {"", {PAD_LEFT_BUMPER}}, keep = {"Keep", {KEY_K, PAD_X}},
                     discard = {"Remove", {KEY_DELETE, PAD_X}},
                     go_on = {"Continue", {KEY_C, PAD_Y}},
                     export = {"Export", {KEY_E, PAD_RIGHT_TRIGGER}},
                     open_file = {"Open a file", {KEY_O, PAD_LEFT_TRIGGER}};

/* The places before the first item's. */
static int lead(const App *app)
{
    return app->play.active;
}

static void refresh(App *app)
{
    Shelf *shelf = &app->shelf;
    library_list(app->host, shelf->folder, app->play.active ? games[app->game] : nullptr,
                 &shelf->items);
    for (int i = 0; i < SHELF_CARDS; i++)
        shelf->cards[i].item = 0;
}

void shelf_open(App *app, Folder folder)
{
    app->menu = MENU_SHELF;
    app->shelf.folder = folder;
    app->shelf.chosen = 0;
    refresh(app);
}

void shelf_close(Shelf *shelf)
{
    bytes_free(&shelf->items.bytes);
    for (int i = 0; i < SHELF_CARDS; i++)
        canvas_free(&shelf->cards[i].picture);
    *shelf = (Shelf){};
}

/* No picture is stored: it is painted from the replay, in the present look. Endings look much
 * alike, so a finished game shows its middle. */
static void read_card(App *app, Card *card, int index, Box pixels)
{
    Replay replay;
    bool parsed = replay_read(&replay, app->host, item_file(items_at(&app->shelf.items, index)));
    Projector *projector = parsed ? app_projector(app, replay.game) : nullptr;
    canvas_resize(&card->picture, (int)pixels.width, (int)pixels.height);
    *card = (Card){index + 1, card->picture, app->look};
    if (projector && projector_glimpse(projector, &replay, replay_length(&replay))) {
        const Game *game = card->game = replay.game;
        card->caption = app_caption(app, &projector->session, &replay.setup);
        card->length = duration_text(game, replay_length(&replay));
        card->aided = replay.aids;
        card->unfinished = !game->is_over(projector->session.state);
        if (card->unfinished || projector_glimpse(projector, &replay, replay_length(&replay) / 2))
            projector_draw(projector, &card->picture);
        else
            canvas_clear(&card->picture, UI_PANEL);
        speaker_silence(&app->speaker);
    } else {
        card->caption = line_of("This cannot be opened: %s.", replay.fault.text);
    }
    replay_free(&replay);
}

static Box picture_of(Box box)
{
    return (Box){box.x, box.y, box.width, box.height - CAPTION_HEIGHT};
}

static void draw_card(App *app, const Card *card, const Item *item, Box box)
{
    Ui *ui = &app->ui;
    Box pixels = ui_pixels(ui, picture_of(box)),
        row = {box.x + PADDING, box_bottom(box) - CAPTION_HEIGHT + 10, box.width - 2 * PADDING, 22};
    if (card->game) {
        canvas_copy(ui->canvas, &card->picture, (int)pixels.x, (int)pixels.y);
        ui_round_corners(ui, box, UI_BACKGROUND);
        float room = row.width - ui_text_width(ui, TEXT_BODY, card->length.text) - UI_GAP;
        ui_text_in(ui, TEXT_STRONG, ALIGN_LEFT, row, UI_TEXT,
                   ui_shorten(ui, TEXT_STRONG, room, card->caption.text).text);
        ui_text_in(ui, TEXT_BODY, ALIGN_RIGHT, row, UI_DIM, card->length.text);
    } else {
        ui_paragraph(ui, ALIGN_LEFT, box_inset(box, 2 * PADDING), UI_WARNING, card->caption.text);
    }
    row.y += row.height;
    ui_text_in(ui, TEXT_SMALL, ALIGN_LEFT, row, UI_DIM,
               line_of("%.16s", app->host->date(item->changed).text).text);
    if (card->game)
        ui_text_in(ui, TEXT_SMALL, ALIGN_RIGHT, row, rgb(card->game->accent),
                   line_of("%s%s", card->game->title, card->aided ? ", with aids" : "").text);
}

/* Returns whether the chosen card was clicked. A frame reads one file at most. */
static bool run_cards(App *app, Box area, int columns, int count)
{
    Ui *ui = &app->ui;
    Shelf *shelf = &app->shelf;
    int first = shelf->chosen / SHELF_CARDS * SHELF_CARDS, rows = SHELF_CARDS / columns;
    float step = min_float((area.height + GAP) / (float)rows,
                           area.width / (float)columns * 0.6f + CAPTION_HEIGHT + GAP);
    bool may_read = !region_is_empty(ui->canvas->clip), clicked = false;
    for (int place = first; place < min_int(first + SHELF_CARDS, count); place++) {
        int index = place - lead(app), row = (place - first) / columns;
        Card *card = &shelf->cards[place - first];
        Box box = ui_cell((Box){area.x, area.y + step * (float)row, area.width, step - GAP},
                          place % columns, columns, GAP),
            pixels = ui_pixels(ui, picture_of(box));
        ui_fill(ui, box, UI_PANEL_RADIUS, UI_PANEL);
        if (index >= 0 && may_read &&
            (card->item != index + 1 || card->look != app->look ||
             card->picture.width != (int)pixels.width ||
             card->picture.height != (int)pixels.height)) {
            read_card(app, card, index, pixels);
            may_read = false;
        }
        if (index < 0)
            ui_text_in(ui, TEXT_HEADING, ALIGN_CENTRE, box, ui->accent, "Save this game");
        else if (card->item == index + 1)
            draw_card(app, card, items_at(&shelf->items, index), box);
        /* A finger cannot hover, so its first tap only chooses. */
        bool hit = ui_clicked(ui, box), ready = !ui->input->touch || place == shelf->chosen;
        if (hit || (ui->input->pointer_moved && box_contains(box, ui_pointer(ui))))
            shelf->chosen = place;
        clicked |= hit && ready;
        if (place == shelf->chosen)
            ui_outline(ui, box, UI_PANEL_RADIUS, 2, ui->accent);
    }
    return clicked;
}

static void run_heading(App *app, int count)
{
    static const char *const titles[] = {"Recent replays", "Kept replays", "Saved games"};
    Ui *ui = &app->ui;
    Shelf *shelf = &app->shelf;
    int tab = (int)shelf->folder - FOLDER_RECENT, wanted = tab;
    Box row = {UI_MARGIN, 28, ui->screen.width - 2 * UI_MARGIN, 48};
    if (app->play.active) {
        ui_text_in(ui, TEXT_TITLE, ALIGN_LEFT, row, UI_TEXT, titles[tab]);
    } else {
        wanted += input_take(ui->input, &next_tab) - input_take(ui->input, &last_tab);
        for (int i = 0; i < COUNT_OF(titles); i++)
            if (ui_tab(ui,
                       ui_cell((Box){row.x, row.y, 540, row.height}, i, COUNT_OF(titles), UI_GAP),
                       titles[i], i == tab))
                wanted = i;
    }
    if (count > SHELF_CARDS)
        ui_text_in(
            ui, TEXT_BODY, ALIGN_RIGHT, row, UI_DIM,
            line_of("Page %d of %d", shelf->chosen / SHELF_CARDS + 1, (count - 1) / SHELF_CARDS + 1)
                .text);
    row.y += row.height + UI_GAP * 2;
    ui_paragraph(
        ui, ALIGN_LEFT, row, UI_DIM,
        shelf->folder == FOLDER_RECENT ? line_of("Every game is recorded here. Past %d MB or %d "
                                                 "games the oldest go, unless you keep them.",
                                                 app->host->recent_megabytes, MOST_RECENT)
                                             .text
        : shelf->folder == FOLDER_KEPT
            ? "These stay until you remove them, which puts them back among the recent replays."
            : "Save from the pause menu. Loading counts as an aid. A removed save goes to the "
              "recent replays.");
    if (wanted != tab)
        shelf_open(app, (Folder)(FOLDER_RECENT + floor_mod(wanted, COUNT_OF(titles))));
}

static void load_save(App *app, Item item)
{
    Replay replay;
    bool loaded = replay_read(&replay, app->host, item_file(&item)) &&
                  play_branch(app, &replay, UINT32_MAX, AID_SAVE);
    app_report_replay(app, &replay, item_file(&item), loaded);
    replay_free(&replay);
}

static void move_item(App *app, const Item *item, Folder to)
{
    Line why;
    if (app->host->move(item_file(item), to, &why))
        notices_tell(&app->notices,
                     line_of("Moved to the %s replays.", to == FOLDER_KEPT ? "kept" : "recent"));
    else
        notices_add(&app->notices, line_of("%s could not be moved (%s).", item->name, why.text));
    app->suspensions_known = false;
    refresh(app);
}

/* A recording that was cut off with its page, or is still being made, gets its ending. */
static void export_item(App *app, const Item *item)
{
    Replay replay;
    bool read = replay_read(&replay, app->host, item_file(item));
    if (app_report_replay(app, &replay, item_file(item), read)) {
        Parcel parcel = {line_of("%s", item->name)};
        replay_copy_log(&replay, 0, replay.soundness == REPLAY_UNENDED, &parcel.contents);
        app_pick(app, &parcel);
    }
    replay_free(&replay);
}

static void run_actions(App *app, bool clicked)
{
    Ui *ui = &app->ui;
    Shelf *shelf = &app->shelf;
    int index = shelf->chosen - lead(app), count = 0;
    const Item *item =
        index >= 0 && index < items_count(&shelf->items) ? items_at(&shelf->items, index) : nullptr;
    const Card *card = &shelf->cards[shelf->chosen % SHELF_CARDS];
    bool recent = shelf->folder == FOLDER_RECENT, saves = shelf->folder == FOLDER_SAVES,
         unfinished = item && !saves && card->item == index + 1 && card->unfinished;
    Hint hints[7];
    if (item || index < 0)
        hints[count++] = (Hint){&ui_confirm, !item ? "Save" : saves ? "Load" : "Watch"};
    if (unfinished)
        hints[count++] = (Hint){&go_on};
    if (item)
        hints[count++] = (Hint){recent ? &keep : &discard};
    if (item)
        hints[count++] = (Hint){&export};
    hints[count++] = (Hint){&open_file};
    if (!app->play.active)
        hints[count++] = (Hint){&next_tab};
    hints[count++] = (Hint){&ui_back};
    ui_hints(ui, hints, count);

    bool chosen = clicked || input_take(ui->input, &ui_confirm);
    ui->chose |= chosen;
    if (chosen && index < 0) {
        play_save(app);
        refresh(app);
    } else if (chosen && item && saves) {
        load_save(app, *item);
    } else if (chosen && item) {
        viewer_open_file(app, item_file(item));
    } else if (unfinished && input_take(ui->input, &go_on)) {
        play_continue(app, item);
    } else if (item && input_take(ui->input, recent ? &keep : &discard)) {
        move_item(app, item, recent ? FOLDER_KEPT : FOLDER_RECENT);
    } else if (item && input_take(ui->input, &export)) {
        export_item(app, item);
    } else if (input_take(ui->input, &open_file)) {
        app_pick(app, nullptr);
    } else if (input_take(ui->input, &ui_back)) {
        app_close_menu(app);
    }
}

void shelf_frame(App *app)
{
    Ui *ui = &app->ui;
    Input *input = ui->input;
    Shelf *shelf = &app->shelf;
    canvas_clear(ui->canvas, UI_BACKGROUND);
    ui_widgets_begin(ui, &shelf->focus);
    run_heading(app, lead(app) + items_count(&shelf->items));
    int count = lead(app) + items_count(&shelf->items), columns = ui_is_narrow(ui) ? 2 : 3,
        before = shelf->chosen;
    shelf->chosen += input_take(input, &ui_right) - input_take(input, &ui_left) +
                     columns * (input_take(input, &ui_down) - input_take(input, &ui_up)) +
                     SHELF_CARDS * input->wheel;
    shelf->chosen = clamp_int(shelf->chosen, 0, max_int(count - 1, 0));
    ui->moved |= shelf->chosen != before;
    Box area = {UI_MARGIN, TOP + (ui_is_narrow(ui) ? UI_LINE : 0.0f),
                ui->screen.width - 2 * UI_MARGIN};
    area.height = ui->screen.height - area.y - HINTS_HEIGHT - UI_GAP;
    if (count == 0)
        ui_text_in(ui, TEXT_HEADING, ALIGN_CENTRE, area, UI_DIM, "Nothing here yet");
    run_actions(app, run_cards(app, area, columns, count));
}
