#include "games/cookie/view/view.h"

#include "ui/hints.h"
#include "ui/shortcuts.h"
#include "ui/widgets.h"

static const Binding other_table = {"Other table", {KEY_T, PAD_X}};

constexpr int PADDING = 24;
constexpr int SCORE_ROW = 28;
constexpr int PANEL_HEIGHT = 468;
constexpr int PANEL_WIDTH = 688;

static void start_game(CookieView *view, Stage *stage)
{
    stage->setup = setup_default();
    stage->setup.seed = view->seed ? view->seed : stage->entropy;
    stage->setup.values[SETUP_LEVEL] = view->level;
    stage->setup.values[SETUP_PLAYERS] = view->players;
    stage->setup.values[SETUP_SPEED] = stage->options[OPTION_SPEED];
    stage->request = REQUEST_START;
    view->seed = 0;
}

static void run_choices(CookieView *view, Stage *stage, Box column)
{
    Ui *ui = stage->ui;
    bool practice = view->level > 1 || stage->options[OPTION_SPEED] != SPEED_FULL;
    ui_text_in(ui, TEXT_TITLE, ALIGN_LEFT, ui_take_row(&column, 40), UI_TEXT, "Cookie");
    ui_paragraph(ui, ALIGN_LEFT, ui_take_row(&column, 3 * UI_LINE + UI_GAP), UI_DIM,
                 "Throw flour at the runaway ingredients to knock them into the bowl, and touch "
                 "nothing. Five kinds make a cake.");
    ui_widgets_begin(ui, &view->focus);
    if (ui_button(ui, ui_take_row(&column, UI_ROW),
                  practice         ? "Practise"
                  : view->finished ? "Play again"
                                   : "Play"))
        start_game(view, stage);
    ui_option(ui, ui_take_row(&column, UI_ROW), &players_option, &view->players);
    ui_option(ui, ui_take_row(&column, UI_ROW), &level_option, &view->level);
    ui_option(ui, ui_take_row(&column, UI_ROW), &cookie_options[OPTION_SPEED],
              &stage->options[OPTION_SPEED]);
    if (ui_button(ui, ui_take_row(&column, UI_ROW), "Settings"))
        stage->request = REQUEST_SETTINGS;
    ui_widgets_end(ui);
    ui_paragraph(ui, ALIGN_LEFT, column, practice ? ui->accent : UI_DIM,
                 practice ? "This is practice: its score will not enter the table."
                          : "Too hard? Practise any level, or slow it down.");
}

static void draw_scores(const CookieView *view, const Stage *stage, Box column)
{
    Ui *ui = stage->ui;
    const Scores *scores = stage->profile;
    Box header = ui_take_row(&column, 40);
    ui_text_in(ui, TEXT_LABEL, ALIGN_LEFT, header, UI_DIM,
               view->aided ? "SCORES WITH AIDS" : "HIGH SCORES");
    ui_text_in(ui, TEXT_LABEL, ALIGN_RIGHT, header, UI_DIM, "LEVEL");
    for (int i = 0; i < TABLE_ROWS; i++) {
        const Score *score = &(view->aided ? scores->aided_rows : scores->rows)[i];
        Box row = {column.x, column.y + (float)(SCORE_ROW * i), column.width, SCORE_ROW};
        bool fresh = view->finished && score->score && score->game - view->id < 2;
        if (fresh)
            ui_fill(ui, (Box){row.x - UI_GAP, row.y, row.width + 2 * UI_GAP, row.height},
                    UI_BUTTON_RADIUS, color_fade(ui->accent, 0.16f));
        Color color = fresh ? ui->accent : score->score ? UI_TEXT : color_fade(UI_DIM, 0.35f);
        ui_text_in(ui, TEXT_BODY, ALIGN_RIGHT, (Box){row.x, row.y, 20, row.height}, UI_DIM,
                   line_of("%d", i + 1).text);
        ui_text_in(ui, TEXT_STRONG, ALIGN_LEFT, (Box){row.x + 40, row.y, 0, row.height}, color,
                   line_of("%06d", score->score).text);
        ui_text_in(ui, TEXT_BODY, ALIGN_RIGHT, row, color,
                   score->score ? line_of("%d", score->level).text : "");
    }
    if (view->finished) {
        const Kitchen *kitchen = &((const Bake *)stage->state)->kitchen;
        column.y += TABLE_ROWS * SCORE_ROW + 2 * UI_GAP;
        ui_paragraph(ui, ALIGN_LEFT, column, UI_TEXT,
                     kitchen->players == 1
                         ? line_of("You scored %d, on level %d.", kitchen->chefs[0].score,
                                   kitchen->chefs[0].level)
                               .text
                         : line_of("Player 1 scored %d.\nPlayer 2 scored %d.",
                                   kitchen->chefs[0].score, kitchen->chefs[1].score)
                               .text);
    }
}

void menu_frame(CookieView *view, Stage *stage)
{
    Ui *ui = stage->ui;
    const Scores *scores = stage->profile;
    Moment moment = attract_advance(&view->attract, ui_live_seconds(ui));
    moment.demo = true;
    field_paint(view, stage, &moment, nullptr);
    if (stage->look == LOOK_CLASSIC)
        ui_fill(ui, (Box){0, 0, ui->screen.width, ui->screen.height - STRIP_HEIGHT}, 0,
                color_fade(rgb(0), 0.7f));
    stage->status = line_of("Best %d", scores->rows[0].score);

    Box panel = box_around((Vec2){ui->screen.width / 2, ui->screen.height / 2 - 36}, PANEL_WIDTH,
                           PANEL_HEIGHT);
    ui_fill(ui, panel, UI_PANEL_RADIUS, UI_PANEL);
    const Hint hints[] = {{&ui_left, ""},
                          {&ui_right, "Change"},
                          {&ui_confirm},
                          {&other_table, view->aided ? "High scores" : "Scores with aids"},
                          {&shortcuts[SHORTCUT_LOOK]},
                          {&ui_back}};
    ui_hints_in_strip(ui, hints, COUNT_OF(hints), STRIP_HEIGHT);
    Box content = box_inset(panel, PADDING),
        table = {content.x + 380, content.y, content.width - 388, content.height};
    content.width = 340;
    view->aided ^= input_take(ui->input, &other_table);
    draw_scores(view, stage, table);
    run_choices(view, stage, content);
    if (input_take(ui->input, &ui_back))
        stage->request = REQUEST_LEAVE;
}
