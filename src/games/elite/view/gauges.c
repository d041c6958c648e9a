#include "games/elite/view/gauges.h"

#include "games/elite/rules/bubble.h"

/* [DIALS] */
Dials dials_read(const Elite *game)
{
    const Helm *helm = &game->helm;
    Dials dials = {
        .cells = {[BAR_SPEED] = helm->speed / 2,
                  [BAR_FORE] = game->fore_shield / 16,
                  [BAR_AFT] = game->aft_shield / 16,
                  [BAR_FUEL] = game->commander.fuel / 4,
                  [BAR_CABIN] = game->cockpit.cabin_heat / 16,
                  [BAR_LASER] = game->cockpit.laser_heat / 16,
                  [BAR_ALTITUDE] = game->altitude / 16},
        .roll_cell = 8 - helm->roll_rate / 4,
        .pitch_cell = 8 + helm->pitch_rate - clamp_int(helm->pitch_rate, -1, 1),
    };
    for (Bar bar = 0; bar < BARS; bar++) {
        if (bar >= BAR_BANK_1 && bar <= BAR_BANK_4)
            dials.cells[bar] = game->energy / 4 - BAR_CELLS * (int)(BAR_BANK_4 - bar);
        int cells = dials.cells[bar] = clamp_int(dials.cells[bar], 0, BAR_CELLS);
        if (bar == BAR_SPEED || bar == BAR_CABIN || bar == BAR_LASER)
            dials.red[bar] = cells >= (bar == BAR_SPEED ? 14 : 11);
        else
            dials.red[bar] = bar <= BAR_AFT && cells < 3;
    }
    return dials;
}

/* [SCAN] */
Blip radar_blip(Vector position)
{
    if (vector_reach(position) > RADAR_REACH)
        return (Blip){};
    int base_y = RADAR_Y - position.z / 1024;
    return (Blip){true, (RADAR_X + position.x / 256) / 2 * 2, base_y,
                  clamp_int(base_y - position.y / 512, 194, 246)};
}

bool radar_sees(const Ship *ship)
{
    return !ship_is_body(ship) && ship->fate == FATE_WHOLE && ship->kind != SHIP_COUGAR &&
           radar_blip(ship->position).shown;
}

BeebInk radar_ink(ShipKind kind)
{
    static const BeebInk inks[SHIP_KINDS] = {
        [SHIP_MISSILE] = BEEB_YELLOW,   [SHIP_STATION] = BEEB_GREEN,
        [SHIP_POD] = BEEB_BLUE,         [SHIP_PLATE] = BEEB_BLUE,
        [SHIP_CANISTER] = BEEB_BLUE,    [SHIP_WORM] = BEEB_BLUE,
        [SHIP_BOULDER] = BEEB_RED,      [SHIP_ASTEROID] = BEEB_RED,
        [SHIP_SPLINTER] = BEEB_RED,     [SHIP_HERMIT] = BEEB_RED,
        [SHIP_PYTHON] = BEEB_MAGENTA,   [SHIP_BOA] = BEEB_MAGENTA,
        [SHIP_ANACONDA] = BEEB_MAGENTA, [SHIP_PIRATE_PYTHON] = BEEB_MAGENTA,
        [SHIP_THARGOID] = BEEB_WHITE};
    return inks[kind] == BEEB_BLACK ? BEEB_CYAN : inks[kind];
}

const Ship *compass_target(const Bubble *bubble)
{
    if (bubble->witchspace || bubble->count == 0)
        return nullptr;
    return &bubble->ships[bubble_has_station(bubble) ? SUN_SLOT : PLANET_SLOT];
}

/* [COMPAS] */
Needle compass_needle(Vector position)
{
    Vector way = vector_resize(position, 96);
    return (Needle){COMPASS_X + way.x / 10, COMPASS_Y - way.y / 10, position.z >= 0};
}
