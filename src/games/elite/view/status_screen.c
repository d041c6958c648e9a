/* The commander's rank, record, ship and cargo. */
#include "games/elite/view/desk.h"

#include "games/elite/almanac.h"
#include "games/elite/rules/market.h"
#include "games/elite/rules/outfitter.h"
#include "games/elite/view/phrases.h"
#include "games/elite/view/portrait.h"
#include "ui/widgets.h"

static void draw_rank(Ui *ui, Box *column, const Commander *commander)
{
    int rank = commander_rank(commander), kills = (int)(commander->tally / POINTS_PER_KILL);
    ui_text_in(ui, TEXT_LABEL, ALIGN_LEFT, ui_take_row(column, 12), UI_DIM, "COMBAT RATING");
    Box row = ui_take_row(column, 40), steps = ui_take_row(column, 8);
    ui_text_in(ui, TEXT_TITLE, ALIGN_LEFT, row, UI_TEXT, rank_names[rank]);
    if (rank + 1 < RANKS)
        ui_text_in(ui, TEXT_BODY, ALIGN_RIGHT, row, UI_DIM,
                   line_of("%d of the %d kill points for %s", kills, rank_kills[rank + 1],
                           rank_names[rank + 1])
                       .text);
    for (int step = 0; step + 1 < RANKS; step++) {
        Box cell = ui_cell(steps, step, RANKS - 1, 4);
        ui_fill(ui, cell, 2, color_fade(UI_DIM, 0.18f));
        cell.width *= ramp((float)commander->tally / POINTS_PER_KILL, (float)rank_kills[step],
                           (float)rank_kills[step + 1]);
        ui_fill(ui, cell, 2, ui->accent);
    }
    ui_take_row(column, 16);
}

static void draw_equipment(Ui *ui, Box column, const Commander *commander)
{
    ui_text_in(ui, TEXT_STRONG, ALIGN_LEFT, ui_take_row(&column, 20), ui->accent, "Equipment");
    Color absent = color_fade(UI_DIM, 0.5f);
    for (int mount = 0; mount < MOUNTS; mount++) {
        Laser laser = commander->lasers[mount];
        desk_fact(ui, &column, line_of("%s mount", mount_names[mount]).text,
                  laser ? laser_names[laser] : "Empty", laser ? UI_TEXT : absent);
    }
    desk_fact(ui, &column, "Missiles", line_of("%d", commander->missiles).text, UI_TEXT);
    for (Gear gear = GEAR_LARGE_BAY; gear < GEAR_COUNT; gear++) {
        bool fitted = gear_is_fitted(commander, gear);
        if (!gear_laser(gear))
            desk_fact(ui, &column, gear_name(gear),
                      !fitted ? "None"
                      : gear == GEAR_ENERGY_UNIT && commander->energy_unit == ENERGY_UNIT_NAVAL
                          ? "Naval"
                          : "Fitted",
                      fitted ? UI_TEXT : absent);
    }
}

static void draw_cargo(Ui *ui, Box column, const Commander *commander)
{
    ui_text_in(ui, TEXT_STRONG, ALIGN_LEFT, ui_take_row(&column, 20), ui->accent, "Cargo");
    float top = column.y;
    for (int good = 0; good < GOODS; good++) {
        if (commander->cargo[good] == 0)
            continue;
        desk_fact(ui, &column, good_name(good),
                  line_of("%d %s", commander->cargo[good], good_unit(good)).text,
                  good_is_contraband(good) ? UI_DANGER : UI_TEXT);
        column.y -= 2; /* so that they all fit */
    }
    if (commander->trumbles > 0)
        desk_fact(ui, &column, "Trumbles", line_of("%d", commander->trumbles).text, UI_WARNING);
    if (column.y == top)
        ui_text_in(ui, TEXT_BODY, ALIGN_LEFT, ui_take_row(&column, 16), UI_DIM,
                   "The hold is empty.");
}

void status_screen(Screen *screen)
{
    constexpr int FACTS_HEIGHT = 184;
    Ui *ui = screen->ui;
    const Commander *commander = &screen->game->commander;
    Box column = box_inset(screen->main, DESK_PADDING), side = screen->side;
    desk_panel(screen->stage, screen->main);
    draw_rank(ui, &column, commander);
    draw_equipment(ui, ui_cell(column, 0, 2, 64), commander);
    draw_cargo(ui, ui_cell(column, 1, 2, 64), commander);

    Box picture = ui_take_row(&side, side.height - FACTS_HEIGHT - UI_GAP);
    portrait_draw(ui, picture, portrait_of(commander, screen->game->condition),
                  condition_color(screen->game->condition));
    desk_edge(screen->stage, picture);
    screen->stage->scenery = picture;
    ui_text(ui, TEXT_STRONG, ALIGN_LEFT, (Vec2){picture.x + 18, picture.y + 28}, UI_TEXT,
            line_of("Commander %s", bridge_page(screen->bridge, screen->stage)->name).text);
    if (screen->stage->aided || bridge_page(screen->bridge, screen->stage)->aided)
        ui_text(ui, TEXT_SMALL, ALIGN_LEFT, (Vec2){picture.x + 18, picture.y + 48}, UI_TEXT,
                "Flown with aids");
    desk_panel(screen->stage, side);
    column = box_inset(side, DESK_PADDING);
    Standing standing = commander_standing(commander);
    desk_fact(ui, &column, "Legal status", standing_names[standing],
              standing == STANDING_CLEAN      ? SAFE_GREEN
              : standing == STANDING_OFFENDER ? UI_WARNING
                                              : UI_DANGER);
    desk_fact(ui, &column, "Galaxy", line_of("%d of %d", commander->galaxy + 1, GALAXIES).text,
              UI_TEXT);
    desk_fact(ui, &column, "Present system", screen->here.name, UI_TEXT);
    desk_fact(ui, &column, "Destination",
              screen->game->selected == commander->system
                  ? "None chosen"
                  : galaxy_system(commander->galaxy, screen->game->selected).name,
              UI_TEXT);
    desk_fact(ui, &column, "Fuel", light_years_text(commander->fuel).text, UI_TEXT);
    desk_fact(ui, &column, "Cash", credits_text(commander->cash).text, UI_TEXT);
}
