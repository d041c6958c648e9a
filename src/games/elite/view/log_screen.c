/* What is asked of the commander now, and what has been done. */
#include "games/elite/view/desk.h"

#include "games/elite/view/portrait.h"
#include "games/elite/view/story.h"

static void draw_note(Ui *ui, Box *column, const char *label, const char *text, Color color)
{
    ui_take_row(column, 12);
    ui_text_in(ui, TEXT_LABEL, ALIGN_LEFT, ui_take_row(column, 12), ui->accent, label);
    ui_take_row(column, ui_paragraph(ui, ALIGN_LEFT, *column, color, text));
}

static void draw_record(Screen *screen)
{
    constexpr int RECORD_HEIGHT = 112;
    Ui *ui = screen->ui;
    const Commander *commander = &screen->game->commander;
    MissionStage stage = missions_stage(commander);
    Box side = screen->side, picture = ui_take_row(&side, side.height - RECORD_HEIGHT - UI_GAP);
    bool hunting = stage == STAGE_HUNTING, carrying = stage == STAGE_CARRYING_PLANS;
    vista_of_ship(&screen->bridge->vista,
                  hunting    ? SHIP_CONSTRICTOR
                  : carrying ? SHIP_THARGOID
                             : SHIP_VIPER,
                  carrying ? 900 : 340, screen->bridge->seconds);
    desk_picture(screen, picture, 480 / picture.height);
    desk_panel(screen->stage, side);
    Box column = box_inset(side, DESK_PADDING);
    desk_fact(ui, &column, "The hunt",
              stage >= STAGE_HUNT_PAID ? "Done"
              : stage >= STAGE_HUNTING ? "Under way"
                                       : "Not begun",
              stage >= STAGE_HUNT_PAID ? SAFE_GREEN : UI_TEXT);
    desk_fact(ui, &column, "The courier run",
              stage == STAGE_FINISHED   ? "Done"
              : stage >= STAGE_SUMMONED ? "Under way"
                                        : "Not begun",
              stage == STAGE_FINISHED ? SAFE_GREEN : UI_TEXT);
    desk_fact(ui, &column, "Kill points",
              line_of("%u", (unsigned)(commander->tally / POINTS_PER_KILL)).text, UI_TEXT);
}

void log_screen(Screen *screen)
{
    Ui *ui = screen->ui;
    const Commander *commander = &screen->game->commander;
    int rumour = story_rumour_here(screen->game),
        lead = story_better_lead(bridge_page(screen->bridge, screen->stage)->lead, rumour);
    Task task = story_task(commander, lead);
    Box column = box_inset(screen->main, DESK_PADDING);
    desk_panel(screen->stage, screen->main);
    ui_text_in(ui, TEXT_LABEL, ALIGN_LEFT, ui_take_row(&column, 12), UI_DIM, "ORDERS");
    ui_text_in(ui, TEXT_TITLE, ALIGN_LEFT, ui_take_row(&column, 40), UI_TEXT, task.title);
    ui_take_row(&column, ui_paragraph(ui, ALIGN_LEFT, column, UI_TEXT, task.text.text) + 4);
    if (task.system != NO_SYSTEM && task.system != commander->system) {
        Box button = ui_take_row(&column, UI_ROW);
        button.width = 300;
        if (ui_key_button(
                ui, button, &ui_confirm,
                line_of("Set a course for %s", galaxy_system(commander->galaxy, task.system).name)
                    .text,
                true)) {
            screen->bridge->course.goal = task.system;
            bridge_show(screen->bridge, screen->game, TAB_GALAXY);
        }
    }
    if (task.lead && lead != rumour)
        draw_note(ui, &column, "THE LATEST LEAD", task.lead, UI_DIM);
    if (rumour)
        draw_note(ui, &column, "HEARD IN THIS STATION",
                  story_rumour_text(rumour, commander->fluctuation), UI_DIM);
    if (commander->trumbles > 0) {
        draw_note(ui, &column, "TRUMBLES",
                  commander->trumbles == 1
                      ? "There is one aboard. It seems very content."
                      : line_of("There are %d aboard. They eat all the food, and every 256 take a "
                                "tonne of the hold. They cannot stand heat: "
                                "skim a sun with the cabin at 95%% until the last has gone.",
                                commander->trumbles)
                            .text,
                  UI_DIM);
        for (int i = 0; i < min_int(commander->trumbles, 12); i++)
            trumble_draw(
                ui,
                (Vec2){column.x + 28 + 62 * (float)i,
                       column.y + 40 - 6 * fabsf(sinf(3 * screen->bridge->seconds + 2 * (float)i))},
                60);
    }
    draw_record(screen);
}
