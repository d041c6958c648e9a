/* The equipment shop. */
#include "games/elite/view/desk.h"

#include "games/elite/almanac.h"
#include "games/elite/rules/outfitter.h"
#include "games/elite/view/phrases.h"
#include "ui/widgets.h"

static const char *const uses[GEAR_COUNT] = {
    [GEAR_FUEL] = "Fills the tank, which is good for 7 light years of hyperspace. Flying within a "
                  "system uses none.",
    [GEAR_MISSILE] = "Arm it, put a target in the sights, and fire. It destroys any ship that has "
                     "no E.C.M. There are four racks.",
    [GEAR_LARGE_BAY] = "Enlarges the hold from 20 tonnes to 35, so every good run pays more.",
    [GEAR_ECM] = "Destroys every missile in flight, yours too, at a cost in energy.",
    [GEAR_PULSE_LASER] = "About three shots a second. The laser that it replaces is refunded.",
    [GEAR_BEAM_LASER] = "Fires five times as often as a pulse laser, until it overheats. The laser "
                        "that it replaces is refunded.",
    [GEAR_SCOOPS] = "Skim a sun for free fuel, and catch canisters by passing just over them.",
    [GEAR_POD] = "Takes you to the station with a new ship and a clean record. The cargo is lost.",
    [GEAR_BOMB] = "Destroys nearly every ship around you, once.",
    [GEAR_ENERGY_UNIT] = "Doubles the rate at which energy comes back.",
    [GEAR_DOCKING_COMPUTER] = "Flies you to the station and docks, with no fee.",
    [GEAR_GALACTIC_DRIVE] = "Makes one jump to the next of the eight galaxies. Start it in flight, "
                            "from the Galaxy chart.",
    [GEAR_MILITARY_LASER] =
        "A beam with half as much power again. The laser that it replaces is refunded.",
    [GEAR_MINING_LASER] = "Slow and heavy. It breaks asteroids into splinters that can be scooped.",
};

static Line aboard(const Commander *commander, Gear gear)
{
    Line text = {};
    if (gear == GEAR_FUEL)
        return line_of("%s of 7.0 LY", tenths_text(commander->fuel).text);
    if (gear == GEAR_MISSILE)
        return line_of("%d of %d", commander->missiles, MAX_MISSILES);
    for (int mount = 0; mount < MOUNTS && gear_laser(gear); mount++)
        if (commander->lasers[mount] == gear_laser(gear))
            text = line_of("%s%s%s", text.text, *text.text ? ", " : "", mount_names[mount]);
    return gear_is_fitted(commander, gear) ? line_of("Fitted") : text;
}

static void draw_table(Screen *screen)
{
    Ui *ui = screen->ui;
    const Commander *commander = &screen->game->commander;
    List *list = &screen->bridge->desk.gear;
    desk_panel(screen->stage, screen->main);
    Box heading = desk_heading(ui, screen->main);
    desk_cell(ui, heading, 0, TEXT_LABEL, ALIGN_LEFT, UI_DIM, "EQUIPMENT");
    desk_cell(ui, heading, 0.45f, TEXT_LABEL, ALIGN_RIGHT, UI_DIM, "PRICE CR");
    desk_cell(ui, heading, 0.52f, TEXT_LABEL, ALIGN_LEFT, UI_DIM,
              line_of("HERE, AT TECH %d", screen->here.tech).text);
    desk_cell(ui, heading, 1, TEXT_LABEL, ALIGN_RIGHT, UI_DIM, "ABOARD");
    Rows rows = desk_table(ui, screen->main, list, GEAR_COUNT, GEAR_COUNT);
    for (Gear gear = 0; gear < GEAR_COUNT; gear++) {
        Box row = ui_list_row(&rows, (int)gear);
        bool sold = screen->here.tech >= gear_tech(gear);
        Color color = sold ? UI_TEXT : color_fade(UI_DIM, 0.8f);
        desk_cell(ui, row, 0, (int)gear == list->chosen ? TEXT_STRONG : TEXT_BODY, ALIGN_LEFT,
                  color, gear_name(gear));
        desk_cell(ui, row, 0.45f, TEXT_BODY, ALIGN_RIGHT,
                  sold && gear_price(commander, gear) > (int64_t)commander->cash ? UI_WARNING
                                                                                 : color,
                  tenths_text(gear_price(commander, gear)).text);
        desk_cell(ui, row, 0.52f, TEXT_SMALL, ALIGN_LEFT, sold ? SAFE_GREEN : color,
                  sold ? "On sale" : line_of("Needs tech %d", gear_tech(gear)).text);
        desk_cell(ui, row, 1, TEXT_BODY, ALIGN_RIGHT, ui->accent, aboard(commander, gear).text);
    }
}

static void choose_mount(Screen *screen, Box row)
{
    Ui *ui = screen->ui;
    int *chosen = &screen->bridge->desk.mount;
    *chosen = floor_mod(
        *chosen + input_take(ui->input, &ui_right) - input_take(ui->input, &ui_left), MOUNTS);
    for (int mount = 0; mount < MOUNTS; mount++) {
        Box cell = ui_cell(row, mount, MOUNTS, 4);
        *chosen = ui_clicked(ui, cell) ? mount : *chosen;
        ui_fill(ui, cell, UI_BUTTON_RADIUS, mount == *chosen ? ui->accent : UI_RAISED);
        ui_text_in(ui, TEXT_BODY, ALIGN_CENTRE, cell, mount == *chosen ? UI_BACKGROUND : UI_TEXT,
                   mount_names[mount]);
    }
    screen->hints[3] = (Hint){&ui_left, ""};
    screen->hints[4] = (Hint){&ui_right, "Mount"};
}

void equip_screen(Screen *screen)
{
    constexpr int DEAL_HEIGHT = 262;
    Ui *ui = screen->ui;
    Desk *desk = &screen->bridge->desk;
    Box side = screen->side;
    draw_table(screen);
    vista_of_ship(&screen->bridge->vista, SHIP_COBRA, 470, screen->bridge->seconds);
    desk_picture(screen, ui_take_row(&side, side.height - DEAL_HEIGHT - UI_GAP), 1.5f);
    desk_panel(screen->stage, side);
    Gear gear = (Gear)desk->gear.chosen;
    Box column = box_inset(side, 18);
    ui_text_in(ui, TEXT_HEADING, ALIGN_LEFT, ui_take_row(&column, 28), UI_TEXT, gear_name(gear));
    ui_paragraph(ui, ALIGN_LEFT, ui_take_row(&column, 100), UI_DIM, uses[gear]);
    Box mounts = ui_take_row(&column, 32);
    if (gear_laser(gear))
        choose_mount(screen, mounts);
    Commander trial = screen->game->commander;
    bool able = screen->game->phase == PHASE_DOCKED &&
                gear_buy(&trial, screen->here.tech, gear, desk->mount) == DONE &&
                (gear != GEAR_FUEL || trial.fuel > screen->game->commander.fuel);
    if (ui_key_button(
            ui, ui_take_row(&column, UI_ROW), &ui_confirm,
            able ? line_of("Buy for %s Cr",
                           tenths_text((int64_t)screen->game->commander.cash - trial.cash).text)
                       .text
                 : "Buy",
            able)) {
        if (gear == GEAR_FUEL && screen->game->commander.fuel == FULL_TANK)
            bridge_notify(screen->bridge, "The tank is full");
        else
            bridge_order(screen->bridge, (Order){ORDER_EQUIP, (int)gear, desk->mount});
    }
    screen->hints[0] = (Hint){&ui_up, ""};
    screen->hints[1] = (Hint){&ui_down, "Choose"};
    screen->hints[2] = (Hint){&ui_confirm, "Buy"};
}
