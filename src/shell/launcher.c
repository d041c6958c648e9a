#include "shell/screens.h"

#include "ui/hints.h"
#include "ui/shortcuts.h"
#include "ui/widgets.h"

constexpr int HEADER_HEIGHT = 88;
constexpr int PANEL_GAP = 20;
constexpr int CAPTION_HEIGHT = 152;
constexpr int PADDING = 24;

static const Binding open_settings = {"Settings", {KEY_S, PAD_Y}},
                     open_replays = {"Replays and saves", {KEY_R, PAD_BACK}},
                     new_game = {"Game menu", {KEY_N, PAD_X}},
                     open_exhibits = {"Exhibits", {KEY_E, PAD_RIGHT_BUMPER}};

/* A game's latest recording, practice aside, is offered if it is unfinished. */
static void find_suspended(App *app, Seat *seat)
{
    const Game *game = seat->session.game;
    Items items = {};
    library_list_played(app->host, game, &items);
    seat->suspended = (Item){};
    bool aside = true;
    for (int i = 0; aside && i < items_count(&items); i++) {
        aside = false;
        StoredFile file = item_file(items_at(&items, i));
        Replay replay;
        if (!replay_read(&replay, app->host, file) || replay.game != game ||
            !replay_glimpse(&replay, &seat->session, replay_length(&replay))) {
            app_report_replay(app, &replay, file, false);
        } else if (game->is_aside && game->is_aside(seat->session.state)) {
            aside = true;
        } else if (!game->is_over(seat->session.state)) {
            seat->suspended = *items_at(&items, i);
            seat->suspended_caption = app_caption(app, &seat->session, &replay.setup);
        }
        replay_free(&replay);
    }
    bytes_free(&items.bytes);
}

/* So that Enter goes on with whatever was played last. */
static void find_all_suspended(App *app)
{
    int64_t latest = 0;
    for (int game = 0; game < game_count; game++) {
        Seat *seat = &app->seats[game];
        find_suspended(app, seat);
        if (app->launcher_focus.seconds == 0 && seat->suspended.changed > latest) {
            latest = seat->suspended.changed;
            app->launcher_focus.index = game;
        }
    }
    app->suspensions_known = true;
}

static Box new_game_button(Box panel)
{
    return (Box){panel.x + PADDING + 128, box_bottom(panel) - PADDING - UI_ROW,
                 min_float(148, panel.width - 2 * PADDING - 128), UI_ROW};
}

static void draw_poster(App *app, int game, Box panel, float glow)
{
    Ui *ui = &app->ui;
    Seat *seat = &app->seats[game];
    Box picture = panel;
    if (panel.height > 400)
        picture.height -= CAPTION_HEIGHT - 16;
    ui_fill(ui, panel, 0, UI_PANEL);
    Region clip = canvas_clip(ui->canvas, ui_pixels(ui, picture));
    games[game]->view->poster(seat->view, &seat->stage, ui_pixels(ui, picture));
    ui->canvas->clip = clip;

    float shade_height = picture.height < panel.height ? 80.0f : CAPTION_HEIGHT + 56.0f;
    Box shade = {picture.x, box_bottom(picture) - shade_height, picture.width, shade_height};
    ui_gradient(ui, shade, color_fade(UI_PANEL, 0), UI_PANEL);
    if (glow < 1)
        ui_fill(ui, picture, 0, color_fade(UI_PANEL, 0.12f * (1 - glow)));
    ui_round_corners(ui, panel, UI_BACKGROUND);
}

static void draw_caption(App *app, int index, Box panel, Widget widget)
{
    Ui *ui = &app->ui;
    const Game *game = games[index];
    const Seat *seat = &app->seats[index];
    bool suspended = *seat->suspended.name;
    Color accent = rgb(game->accent);
    float x = panel.x + PADDING, bottom = box_bottom(panel);
    float width =
        ui_text(ui, TEXT_TITLE, ALIGN_LEFT, (Vec2){x, bottom - 120}, UI_TEXT, game->title);
    ui_text(ui, TEXT_BODY, ALIGN_LEFT, (Vec2){x + width + 12, bottom - 120}, UI_DIM, game->year);
    ui_text(ui, TEXT_BODY, ALIGN_LEFT, (Vec2){x, bottom - 92}, color_mix(UI_DIM, UI_TEXT, 0.5f),
            ui_shorten(ui, TEXT_BODY, panel.width - PADDING - UI_GAP,
                       suspended ? seat->suspended_caption.text : game->tagline)
                .text);

    Box button = {x, bottom - PADDING - UI_ROW, suspended ? 116.0f : 104.0f, UI_ROW};
    ui_fill(ui, button, UI_BUTTON_RADIUS, color_fade(accent, widget.glow));
    ui_outline(ui, button, UI_BUTTON_RADIUS, 1, accent);
    ui_text_in(ui, TEXT_STRONG, ALIGN_CENTRE, button, widget.focused ? UI_BACKGROUND : accent,
               suspended ? "Continue" : "Play");
    button.x += button.width + 16;
    if (suspended) {
        button = new_game_button(panel);
        ui_outline(ui, button, UI_BUTTON_RADIUS, 1,
                   color_fade(UI_DIM, box_contains(button, ui_pointer(ui)) ? 1 : 0.4f));
        ui_text_in(ui, TEXT_BODY, ALIGN_CENTRE, button, UI_TEXT, new_game.label);
    } else {
        ui_text_in(ui, TEXT_BODY, ALIGN_LEFT, button, UI_DIM,
                   ui_shorten(ui, TEXT_BODY, box_right(panel) - button.x - UI_GAP,
                              game->view->summary(seat->profile.data).text)
                       .text);
    }
    if (widget.focused)
        ui_outline(ui, panel, UI_PANEL_RADIUS, 2, color_fade(accent, widget.glow));
}

static Box panel_of(const Ui *ui, Box area, int game)
{
    if (!ui_is_narrow(ui))
        return ui_cell(area, game, game_count, PANEL_GAP);
    float step = (area.height + PANEL_GAP) / (float)game_count;
    return (Box){area.x, area.y + step * (float)game, area.width, step - PANEL_GAP};
}

static bool header_link(Ui *ui, Box box, const char *label)
{
    Widget widget = ui_widget(ui, box);
    ui_text_in(ui, TEXT_BODY, ALIGN_CENTRE, box, widget.focused ? UI_TEXT : UI_DIM, label);
    ui_focus_ring(ui, box, widget);
    return widget.chosen;
}

void launcher_frame(App *app)
{
    Ui *ui = &app->ui;
    if (!app->suspensions_known)
        find_all_suspended(app);
    int focused = min_int(app->launcher_focus.index, game_count - 1), chosen = NO_GAME;
    ui->accent = rgb(games[focused]->accent);
    canvas_clear(ui->canvas, UI_BACKGROUND);
    const Hint hints[] = {{&ui_left, ""},   {&ui_right, "Move"},        {&ui_confirm},
                          {&new_game},      {&open_exhibits},           {&open_replays},
                          {&open_settings}, {&shortcuts[SHORTCUT_LOOK]}};
    float bottom = ui_hints(ui, hints, COUNT_OF(hints));
    ui_text(ui, TEXT_LOGO, ALIGN_LEFT, (Vec2){UI_MARGIN, 56}, UI_TEXT, "TRIPTYCH");

    ui_widgets_begin(ui, &app->launcher_focus);
    Box area = {UI_MARGIN, HEADER_HEIGHT, ui->screen.width - 2 * UI_MARGIN,
                bottom - HEADER_HEIGHT - UI_GAP};
    for (int game = 0; game < game_count; game++) {
        Box panel = panel_of(ui, area, game);
        bool afresh = ui_clicked(ui, new_game_button(panel)) ||
                      (game == focused && input_take(ui->input, &new_game));
        Widget widget = ui_widget(ui, panel);
        draw_poster(app, game, panel, widget.glow);
        draw_caption(app, game, panel, widget);
        if (widget.chosen && *app->seats[game].suspended.name)
            chosen = game;
        else if (widget.chosen || afresh)
            app_enter(app, game, setup_default());
    }
    float right = box_right(area) + (app->cannot_quit ? 80.0f : 0.0f);
    if (header_link(ui, (Box){right - 384, 28, 96, 36}, "Exhibits") ||
        input_take(ui->input, &open_exhibits)) {
        app->gallery = gallery_open(0);
        app->menu = MENU_GALLERY;
    }
    if (header_link(ui, (Box){right - 280, 28, 96, 36}, "Replays") ||
        input_take(ui->input, &open_replays))
        shelf_open(app, FOLDER_RECENT);
    if (header_link(ui, (Box){right - 176, 28, 96, 36}, "Settings") ||
        input_take(ui->input, &open_settings))
        settings_open(app);
    if (!app->cannot_quit && header_link(ui, (Box){right - 72, 28, 72, 36}, "Quit"))
        app->quitting = true;
    ui_widgets_end(ui);
    if (chosen != NO_GAME) {
        app->suspensions_known = false;
        play_continue(app, &app->seats[chosen].suspended);
    }
}
