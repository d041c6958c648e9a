/* The classic screen's frame and dashboard. */
#include "games/elite/view/wireframe.h"

#include "assets.h"
#include "games/elite/rules/bubble.h"
#include "games/elite/rules/travel.h"
#include "games/elite/view/phrases.h"

#include <string.h>

constexpr int LEFT_BARS = 16;
constexpr int RIGHT_BARS = 208;
constexpr int BAR_WIDTH = 2 * BAR_CELLS;
constexpr int ROW = 8;
constexpr int ROWS = 7;

static void frame(Bitmap bitmap, Region box, int ink)
{
    bitmap_fill(bitmap, (Region){box.left, box.top, box.right, box.top + 1}, ink);
    bitmap_fill(bitmap, (Region){box.left, box.bottom - 1, box.right, box.bottom}, ink);
    for (int y = box.top; y < box.bottom; y++)
        bitmap_row(bitmap, y)[box.left] = bitmap_row(bitmap, y)[box.right - 1] = (uint8_t)ink;
}

static void paint_scanner_grid(Bitmap fascia)
{
    Vec2 centre = {RADAR_X, RADAR_Y - SPACE_HEIGHT};
    for (int step = 0; step < 360; step++) {
        float angle = (float)step * DEGREE;
        bitmap_plot(fascia, (int)(centre.x + 69 * cosf(angle)), (int)(centre.y + 18 * sinf(angle)),
                    BEEB_RED);
        bitmap_plot(fascia, COMPASS_X + 1 + round_to_int(10 * cosf(angle)),
                    COMPASS_Y - SPACE_HEIGHT + round_to_int(10 * sinf(angle)), BEEB_RED);
    }
    for (int row = -1; row <= 1; row++)
        for (int x = row ? -56 : -68; x <= (row ? 56 : 68); x += 4)
            bitmap_plot(fascia, RADAR_X + x, (int)centre.y + 9 * row, BEEB_RED);
    for (int y = -18; y <= 18; y += 2) {
        bitmap_plot(fascia, RADAR_X, (int)centre.y + y, BEEB_RED);
        for (int side = -1; side <= 1 && y < 0 && y > -18; side += 2)
            bitmap_plot(fascia, RADAR_X + 2 * side * y, (int)centre.y + y, BEEB_GREEN);
    }
}

bool monitor_load(Monitor *monitor)
{
    static const char *const labels[ROWS][2] = {{"FS", "SP"}, {"AS", "RL"}, {"FU", "DC"},
                                                {"CT", " 1"}, {"LT", " 2"}, {"AL", " 3"},
                                                {"", " 4"}};
    if (!sheet_parse(&monitor->font, (const char *)asset_pixel_font))
        return false;
    Bitmap fascia = {monitor->fascia, SPACE_WIDTH, DASHBOARD_HEIGHT};
    for (int row = 0; row < ROWS; row++)
        for (int side = 0; side < 2; side++) {
            int x = side ? RIGHT_BARS : LEFT_BARS;
            pixel_text(fascia, (PixelFont){&monitor->font, 7, 1}, side ? x + BAR_WIDTH + 2 : 1,
                       ROW * row + 1, BEEB_CYAN, labels[row][side]);
            bitmap_fill(fascia, (Region){x, ROW * row + ROW - 1, x + BAR_WIDTH, ROW * row + ROW},
                        BEEB_GREEN);
        }
    bitmap_fill(fascia,
                (Region){LEFT_BARS + BAR_WIDTH + 1, 0, LEFT_BARS + BAR_WIDTH + 2, DASHBOARD_HEIGHT},
                BEEB_YELLOW);
    bitmap_fill(fascia, (Region){RIGHT_BARS - 1, 0, RIGHT_BARS, DASHBOARD_HEIGHT}, BEEB_YELLOW);
    paint_scanner_grid(fascia);
    return true;
}

static void fill_cells(Bitmap screen, int x, int row, int from, int to, int ink)
{
    int y = SPACE_HEIGHT + ROW * row + 2;
    bitmap_fill(screen, (Region){x + 2 * from, y, x + 2 * to, y + 3}, ink);
}

static void paint_dials(Bitmap screen, const Elite *game)
{
    static const struct {
        int x, row, ink;
    } bars[BARS] = {
        {RIGHT_BARS, 0, BEEB_WHITE},   {RIGHT_BARS, 3, BEEB_MAGENTA}, {RIGHT_BARS, 4, BEEB_MAGENTA},
        {RIGHT_BARS, 5, BEEB_MAGENTA}, {RIGHT_BARS, 6, BEEB_MAGENTA}, {LEFT_BARS, 0, BEEB_MAGENTA},
        {LEFT_BARS, 1, BEEB_MAGENTA},  {LEFT_BARS, 2, BEEB_YELLOW},   {LEFT_BARS, 3, BEEB_WHITE},
        {LEFT_BARS, 4, BEEB_WHITE},    {LEFT_BARS, 5, BEEB_YELLOW}};
    Dials dials = dials_read(game);
    for (Bar bar = 0; bar < BARS; bar++)
        fill_cells(screen, bars[bar].x, bars[bar].row, 0, dials.cells[bar],
                   dials.red[bar] ? BEEB_RED : bars[bar].ink);
    fill_cells(screen, RIGHT_BARS, 1, dials.roll_cell, dials.roll_cell + 1, BEEB_WHITE);
    fill_cells(screen, RIGHT_BARS, 2, dials.pitch_cell, dials.pitch_cell + 1, BEEB_WHITE);
    int readiness = game->cockpit.lock != NO_LOCK ? BEEB_RED
                    : game->cockpit.missile_armed ? BEEB_YELLOW
                                                  : BEEB_GREEN;
    for (int i = 0; i < game->commander.missiles; i++)
        fill_cells(screen, LEFT_BARS, 6, 13 - 4 * i, 16 - 4 * i,
                   i == game->commander.missiles - 1 ? readiness : BEEB_GREEN);
}

static void paint_instruments(Bitmap screen, const Bubble *bubble)
{
    for (const Ship *ship = bubble->ships; ship < bubble->ships + bubble->count; ship++) {
        if (!radar_sees(ship))
            continue;
        Blip blip = radar_blip(ship->position);
        int ink = (int)radar_ink(ship->kind);
        bitmap_fill(screen, (Region){blip.x, blip.dot_y, blip.x + 4, blip.dot_y + 1}, ink);
        bitmap_fill(screen,
                    (Region){blip.x + 2, min_int(blip.dot_y, blip.base_y), blip.x + 4,
                             max_int(blip.dot_y, blip.base_y) + 1},
                    ink);
    }
    const Ship *target = compass_target(bubble);
    if (target) {
        Needle needle = compass_needle(target->position);
        bitmap_fill(screen,
                    (Region){needle.x - 1, needle.y - needle.ahead, needle.x + 3, needle.y + 1},
                    needle.ahead ? BEEB_YELLOW : BEEB_GREEN);
    }
}

Bitmap monitor_paint(Monitor *monitor, const Shipyard *shipyard, const Vista *vista,
                     const Elite *game)
{
    Bitmap space = wireframe_paint(monitor, shipyard, vista),
           screen = {monitor->inks, SPACE_WIDTH, MONITOR_HEIGHT};
    PixelFont font = {&monitor->font, 8, 1};
    frame(space, (Region){0, 0, SPACE_WIDTH, SPACE_HEIGHT},
          game->commander.pod ? BEEB_WHITE : BEEB_YELLOW);
    if (game->phase == PHASE_DEAD) {
        bitmap_fill(screen, (Region){0, SPACE_HEIGHT, SPACE_WIDTH, MONITOR_HEIGHT}, BEEB_BLACK);
        pixel_text_centred(space, font, SPACE_WIDTH / 2, 48, BEEB_CYAN, "GAME OVER");
        return screen;
    }
    if (game->scene == SCENE_NONE)
        pixel_text_centred(space, font, SPACE_WIDTH / 2, ROW, BEEB_CYAN,
                           facing_titles[game->cockpit.facing]);
    if (game->countdown > 0)
        pixel_text(space, font, ROW, ROW, BEEB_RED,
                   line_of("%d", hyperspace_number_shown(game)).text);
    if (game->cockpit.message != MESSAGE_NONE)
        pixel_text_centred(space, (PixelFont){&monitor->font, 7, 1}, SPACE_WIDTH / 2, 168,
                           BEEB_YELLOW, text_in_capitals(message_text(game).text).text);
    memcpy(bitmap_row(screen, SPACE_HEIGHT), monitor->fascia, sizeof monitor->fascia);
    paint_dials(screen, game);
    paint_instruments(screen, &game->bubble);
    if (game->cockpit.ecm_ticks > 0)
        pixel_text(screen, font, 54, 239, BEEB_WHITE, "E");
    if (bubble_has_station(&game->bubble))
        pixel_text(screen, font, 196, 239, BEEB_WHITE, "S");
    return screen;
}
