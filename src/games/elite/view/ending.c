/* What is said when a flight ends in death, or a practice is over. */
#include "games/elite/view/desk.h"

#include "games/elite/rules/practice.h"
#include "games/elite/view/phrases.h"
#include "ui/shortcuts.h"

static Line best_times_text(const Logbook *logbook)
{
    Line text = line_of("Your best times:");
    for (int i = 0; i < BEST_TIMES && logbook->best_times[i]; i++)
        text =
            line_of("%s%s  %s", text.text, i ? "," : "", clock_text(logbook->best_times[i]).text);
    return text;
}

static void draw_verdict(Stage *stage, Box *column)
{
    const Elite *game = stage->state;
    const Logbook *logbook = stage->profile;
    bool dead = game->phase == PHASE_DEAD && !game->practice_won;
    Line title = line_of("Docked"),
         text = line_of("Square to the face, with the slot level: every station asks the same.");
    if (dead) {
        title = death_cause(game);
        text = line_of("%s", death_advice(game->death));
    } else if (game->practice_won && (stage->aided || stage->watching)) {
        title = line_of("All three in %s", clock_text(practice_score(game)).text);
        text = line_of(
            "%s", stage->aided ? "An aid was used, so this does not enter the best times." : "");
    } else if (game->practice_won) {
        title = line_of("All three in %s%s", clock_text(practice_score(game)).text,
                        practice_score(game) == logbook->best_times[0] ? ": your best yet" : "");
        text = best_times_text(logbook);
    } else if (game->practice == PRACTICE_COMBAT) {
        text = line_of("You are safe, but only a win has a time.");
    }
    ui_text_in(stage->ui, TEXT_HEADING, ALIGN_LEFT, ui_take_row(column, 28),
               dead ? UI_DANGER : SAFE_GREEN, title.text);
    ui_paragraph(stage->ui, ALIGN_LEFT, ui_take_row(column, 56), UI_TEXT, text.text);
}

void ending_draw(Bridge *bridge, Stage *stage)
{
    Ui *ui = stage->ui;
    const Elite *game = stage->state;
    Box panel =
            box_around((Vec2){ui->screen.width / 2,
                              ui->screen.height - (game->phase == PHASE_DEAD ? 150.0f : 330.0f)},
                       600, 188),
        column = box_inset(panel, 24);
    desk_panel(stage, panel);
    draw_verdict(stage, &column);
    ui_hints_in_strip(ui,
                      (const Hint[]){{&ui_confirm},
                                     {&shortcuts[SHORTCUT_REWIND]},
                                     {&shortcuts[SHORTCUT_PAUSE], "Menu"}},
                      3, HINT_STRIP);
    /* A trigger finger must not dismiss it unread. */
    if (min_float(bridge->vista.since[ELITE_DIED], bridge->vista.since[ELITE_PRACTICE_WON]) <
            ELITE_TICK_RATE ||
        stage->watching)
        return;
    ui_widgets_begin(ui, &bridge->desk.focus);
    Box row = ui_take_row(&column, UI_ROW);
    if (ui_button(ui, ui_cell(row, 0, 2, UI_GAP),
                  game->practice
                      ? "Try again"
                      : line_of("Carry on from %s", commander_system(&game->saved).name).text)) {
        if (game->practice)
            bridge_start(bridge, stage,
                         game->practice == PRACTICE_COMBAT ? VOYAGE_COMBAT : VOYAGE_DOCKING);
        else
            bridge_order(bridge, (Order){ORDER_GO_ON});
    }
    if (ui_button(ui, ui_cell(row, 1, 2, UI_GAP), "Game menu"))
        elite_view.enter(bridge, stage);
    ui_widgets_end(ui);
}
