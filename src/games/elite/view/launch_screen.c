/* The station's first screen: the checks before a flight. */
#include "games/elite/view/desk.h"

#include "games/elite/almanac.h"
#include "games/elite/rules/market.h"
#include "games/elite/rules/outfitter.h"
#include "games/elite/rules/travel.h"
#include "ui/widgets.h"

static void draw_checks(Screen *screen, Box *column)
{
    Ui *ui = screen->ui;
    const Elite *game = screen->game;
    const Commander *commander = &game->commander;
    System there = galaxy_system(commander->galaxy, game->selected);
    Verdict verdict = hyperspace_verdict(game);
    bool chosen = verdict != NO_DESTINATION;
    ui_text_in(ui, TEXT_HEADING, ALIGN_LEFT, ui_take_row(column, 36), UI_TEXT, "Before you go");
    desk_fact(ui, column, "Destination", chosen ? there.name : "None chosen",
              chosen ? UI_TEXT : UI_WARNING);
    if (chosen) {
        desk_fact(ui, column, "Distance",
                  line_of("%s LY%s",
                          tenths_text(place_distance(screen->here.place, there.place)).text,
                          verdict == OUT_OF_RANGE ? ", out of range" : "")
                      .text,
                  verdict == OUT_OF_RANGE ? UI_DANGER : UI_TEXT);
        desk_fact(ui, column, "Government", government_names[there.government],
                  system_is_dangerous(&there) ? UI_DANGER : UI_TEXT);
        desk_fact(ui, column, "Cargo's worth there",
                  line_of("about %d Cr", almanac_cargo_worth(commander, &there) / 10).text,
                  UI_TEXT);
    }
    desk_fact(ui, column, "Fuel", light_years_text(commander->fuel).text,
              commander->fuel < FULL_TANK ? UI_WARNING : UI_TEXT);
    desk_fact(ui, column, "Cargo",
              commander_contraband(commander) ? "Illegal goods aboard"
                                              : line_of("%d t", hold_used(commander)).text,
              commander_contraband(commander) ? UI_DANGER : UI_TEXT);
    desk_fact(ui, column, "Missiles", line_of("%d", commander->missiles).text, UI_TEXT);
}

void launch_screen(Screen *screen)
{
    Ui *ui = screen->ui;
    Bridge *bridge = screen->bridge;
    const Commander *commander = &screen->game->commander;
    Box main = screen->main, column = box_inset(screen->side, DESK_PADDING);
    vista_of_station(&bridge->vista, &screen->here, bridge->seconds);
    desk_picture(screen, main, 1.35f);
    ui_text(ui, TEXT_TITLE, ALIGN_LEFT, (Vec2){main.x + 28, main.y + 56}, UI_TEXT,
            line_of("%s Station", screen->here.name).text);
    ui_text(ui, TEXT_BODY, ALIGN_LEFT, (Vec2){main.x + 28, main.y + 84}, UI_DIM,
            line_of("%s, %s", economy_names[screen->here.economy],
                    government_names[screen->here.government])
                .text);
    if (bridge->saving)
        ui_text(ui, TEXT_SMALL, ALIGN_LEFT, (Vec2){main.x + 28, main.y + 108}, UI_DIM,
                "Every docking and every trade is saved.");
    desk_panel(screen->stage, screen->side);
    draw_checks(screen, &column);
    bool thirsty = commander->fuel < FULL_TANK;
    ui_take_row(&column, column.height - (thirsty ? 3.0f : 2.0f) * (UI_ROW + UI_GAP));
    if (ui_button(ui, ui_take_row(&column, UI_ROW), "Launch"))
        bridge_order(bridge, (Order){ORDER_LAUNCH});
    if (ui_button(ui, ui_take_row(&column, UI_ROW), "Choose a destination"))
        bridge_show(bridge, screen->game, TAB_LOCAL);
    if (thirsty &&
        ui_button(
            ui, ui_take_row(&column, UI_ROW),
            line_of("Refuel for %s Cr", tenths_text(gear_price(commander, GEAR_FUEL)).text).text)) {
        bridge_order(bridge, (Order){ORDER_EQUIP, GEAR_FUEL});
        bridge->desk.focus = (Focus){};
    }
    screen->hints[0] = (Hint){&ui_confirm};
}
