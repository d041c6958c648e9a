#include "games/sentinel/view/overview.h"
#include "games/sentinel/view/view.h"
#include "ui/hints.h"
#include "ui/shortcuts.h"
#include "ui/widgets.h"

constexpr int COLUMN_WIDTH_UNITS = 264;
constexpr int BUTTONS = 6;

static const Binding open_list = {"Atlas", {KEY_L, PAD_X}};
static const Binding open_code = {"Enter a code", {KEY_C, PAD_Y}};

static const char goal[] = "Climb until you can see the top of the tower. Absorb the Sentinel, "
                           "take its place, and hyperspace away.";

static void turn_model(View *view, const Ui *ui, Box picture)
{
    Vec2 pointer = ui_pointer(ui);
    bool dragging =
        ui->input->held[MOUSE_LEFT] && !ui->input->pressed && box_contains(picture, pointer);
    float stick = ui->input->sticks[1].x;
    if (dragging)
        view->orbit += (pointer.x - view->last_pointer.x) / 200;
    else if (!ui->covered)
        view->orbit += ui->seconds * (fabsf(stick) > 0.2f ? 2 * stick : 0.025f);
    view->last_pointer = pointer;
}

static void draw_picture(View *view, Stage *stage, Box box)
{
    Ui *ui = stage->ui;
    turn_model(view, ui, box);
    Vec2 top = vec2_scale(overview_paint(ui->canvas, &view->art, &view->chosen, stage->look,
                                         ui_pixels(ui, box), view->orbit),
                          1 / ui->scale);
    ui_line(ui, (Vec2){top.x, top.y - 2}, (Vec2){top.x, top.y - 22}, 1, color_fade(UI_TEXT, 0.7f));
    Box tag = box_around((Vec2){top.x, top.y - 32}, 84, 20);
    ui_fill(ui, tag, UI_BUTTON_RADIUS, color_fade(UI_BACKGROUND, 0.7f));
    ui_text_in(ui, TEXT_LABEL, ALIGN_CENTRE, tag, UI_TEXT, "SENTINEL");
}

static void draw_enemies(Ui *ui, Vec2 at, int count)
{
    ui_text(ui, TEXT_LABEL, ALIGN_LEFT, at, UI_DIM, "ENEMIES");
    for (int i = 0; i < count; i++)
        ui_diamond(ui, (Vec2){at.x + 7 + 17 * (float)i + (i ? 3.0f : 0), at.y + 21}, i ? 12 : 19,
                   UI_DANGER);
    Line words = count == 1
                     ? line_of("The Sentinel alone")
                     : line_of("The Sentinel and %d sentr%s", count - 1, count == 2 ? "y" : "ies");
    ui_text(ui, TEXT_BODY, ALIGN_LEFT, (Vec2){at.x, at.y + 52}, UI_DIM, words.text);
}

static void draw_facts(View *view, Stage *stage, Vec2 at)
{
    Ui *ui = stage->ui;
    const World *world = &view->chosen;
    Port port = (Port)stage->options[OPTION_PORT];
    ui_text(ui, TEXT_LABEL, ALIGN_LEFT, (Vec2){at.x, at.y + 12}, UI_DIM,
            view->victory.fresh ? "NEXT LANDSCAPE" : "LANDSCAPE");
    ui_text(ui, TEXT_HERO, ALIGN_LEFT, (Vec2){at.x - 2, at.y + 76}, UI_TEXT,
            line_of("%04X", world->landscape).text);
    float width = ui_text(ui, TEXT_LABEL, ALIGN_LEFT, (Vec2){at.x, at.y + 116}, UI_DIM, "CODE");
    ui_text(ui, TEXT_SMALL, ALIGN_LEFT, (Vec2){at.x + width + 12, at.y + 116},
            color_fade(UI_DIM, 0.75f), port_names[port]);
    ui_text(ui, TEXT_FIGURE, ALIGN_LEFT, (Vec2){at.x, at.y + 148}, ui->accent,
            code_text(code_of(world->landscape, port)).text);
    draw_enemies(ui, (Vec2){at.x, at.y + 188}, world->enemy_count);
}

static void choose_pace(View *view, Stage *stage, Box row)
{
    int before = view_pace(view, stage), pace = before;
    ui_option(stage->ui, row, &sentinel_options[OPTION_PACE], &pace);
    if (pace != before) {
        stage->options[OPTION_PACE] = pace;
        view->forced_pace = SETUP_UNSET;
    }
}

static void run_menu(View *view, Stage *stage, Box column)
{
    Ui *ui = stage->ui;
    ui_widgets_begin(ui, &view->focus);
    if (ui_button(ui, ui_take_row(&column, UI_ROW), "Play"))
        view_play(view, stage);
    choose_pace(view, stage, ui_take_row(&column, UI_ROW));
    bool list = ui_button(ui, ui_take_row(&column, UI_ROW), open_list.label) ||
                input_take(ui->input, &open_list);
    bool code = ui_button(ui, ui_take_row(&column, UI_ROW), open_code.label) ||
                input_take(ui->input, &open_code);
    bool help = ui_button(ui, ui_take_row(&column, UI_ROW), "How to play");
    if (ui_button(ui, ui_take_row(&column, UI_ROW), "Settings"))
        stage->request = REQUEST_SETTINGS;
    ui_widgets_end(ui);
    if (code)
        code_open(view, ui);
    else if (list || help)
        view_show(view, list ? SCREEN_LANDSCAPES : SCREEN_HELP);
    if (input_take(ui->input, &ui_back))
        stage->request = REQUEST_LEAVE;
}

static void draw_caption(View *view, Ui *ui, Box box)
{
    Victory victory = view->victory;
    if (victory.fresh) {
        ui_text_in(ui, TEXT_HEADING, ALIGN_CENTRE, ui_take_row(&box, 24), ui->accent,
                   line_of("Landscape %04X is yours%s%s", victory.landscape,
                           victory.actions ? line_of(" in %d actions", victory.actions).text : "",
                           victory.aided ? ", with aids" : "")
                       .text);
        Line words = victory.energy
                         ? line_of("You had %d energy left, so you move on by %d.", victory.energy,
                                   victory.energy)
                         : line_of("No energy was left, and only spare energy moves you on.");
        ui_paragraph(ui, ALIGN_CENTRE, box, UI_TEXT, words.text);
        return;
    }
    ui_take_row(&box, 0);
    bool on_pace = view->focus.index == 1;
    ui_paragraph(ui, ALIGN_CENTRE, box, color_mix(UI_DIM, UI_TEXT, 0.5f),
                 on_pace ? sentinel_options[OPTION_PACE].help : goal);
}

void preview_frame(View *view, Stage *stage)
{
    constexpr int MENU_HEIGHT = BUTTONS * (UI_ROW + UI_GAP) - UI_GAP;
    constexpr int CAPTION_HEIGHT = 72;
    constexpr int CAPTION_WIDTH = 600;
    Ui *ui = stage->ui;
    float bottom = ui->screen.height - HINTS_HEIGHT - 2 * UI_GAP;
    Box menu = {UI_MARGIN, bottom - MENU_HEIGHT, COLUMN_WIDTH_UNITS, MENU_HEIGHT};
    Vec2 facts = {UI_MARGIN, UI_MARGIN};
    Box picture = {box_right(menu) + UI_GAP, UI_GAP,
                   ui->screen.width - box_right(menu) - 2 * UI_GAP,
                   bottom - CAPTION_HEIGHT + UI_GAP};
    if (ui_is_narrow(ui)) {
        menu.x = ui->screen.width - UI_MARGIN - menu.width;
        facts.y = menu.y + 16;
        picture = (Box){UI_GAP, UI_GAP, ui->screen.width - 2 * UI_GAP,
                        menu.y - CAPTION_HEIGHT - 2 * UI_GAP};
    }
    stage->status = line_of("Landscape %04X", view->chosen.landscape);
    draw_picture(view, stage, picture);
    draw_facts(view, stage, facts);
    draw_caption(view, ui,
                 (Box){box_centre(picture).x - CAPTION_WIDTH / 2.0f, box_bottom(picture),
                       CAPTION_WIDTH, CAPTION_HEIGHT});
    const Hint hints[] = {
        {&ui_confirm}, {&open_list}, {&open_code}, {&shortcuts[SHORTCUT_LOOK]}, {&ui_back}};
    ui_hints(ui, hints, COUNT_OF(hints));
    run_menu(view, stage, menu);
}

void preview_backdrop(View *view, Stage *stage)
{
    Canvas *canvas = stage->ui->canvas;
    overview_paint(canvas, &view->art, &view->chosen, stage->look, canvas_box(canvas), view->orbit);
}
