/* Elite's X-ray: the bubble, what each ship is about, and the station's tests. */
#include "games/elite/view/bridge.h"

#include "games/elite/rules/bubble.h"
#include "games/elite/rules/docking.h"
#include "games/elite/rules/motion.h"
#include "games/elite/rules/station_check.h"
#include "games/elite/view/phrases.h"
#include "ui/widgets.h"

constexpr int WIDTH = 372;
constexpr int ROW = 10;
constexpr int PADDING = 12;

static const char *intent_of(const Ship *ship)
{
    if (ship->fate != FATE_WHOLE)
        return "exploding";
    if (ship_is_body(ship))
        return "";
    if (ship->kind == SHIP_STATION)
        return ship->roles & ROLE_HOSTILE ? "angry" : "calm";
    if (ship->kind == SHIP_MISSILE)
        return ship->target == TARGET_PLAYER ? "after you" : "homing";
    return !ship->active                ? "drifting"
           : ship->roles & ROLE_HOSTILE ? "attacking"
           : ship->roles & ROLE_DOCKING ? "docking"
           : ship->roles & ROLE_HUNTER  ? "hunting"
                                        : "to planet";
}

static bool place_of(const Ui *ui, const Camera *camera, Vec3 point, Vec2 *at)
{
    *at = vec2_scale(camera_project(camera, (Vec3){point.x, point.y, max_float(point.z, 1)}),
                     1 / ui->scale);
    return point.z > 1 && box_contains(box_scale(camera->viewport, 1 / ui->scale), *at);
}

static void draw_energy(Ui *ui, Box bar, const Ship *ship, Color color)
{
    if (ship_is_body(ship))
        return;
    ui_fill(ui, bar, 0, color_fade(UI_DIM, 0.3f));
    bar.width *= ramp(ship->energy, 0, (float)max_int(ship_class(ship)->energy, 1));
    ui_fill(ui, bar, 0, color);
}

static void list_bubble(Ui *ui, Box *column, const Bubble *bubble)
{
    ui_text_in(ui, TEXT_LABEL, ALIGN_LEFT, ui_take_row(column, ROW), ui->accent,
               line_of("THE BUBBLE: %d OF %d SLOTS", bubble->count, BUBBLE_SLOTS).text);
    for (int slot = 0; slot < bubble->count; slot++) {
        const Ship *ship = &bubble->ships[slot];
        Box row = ui_take_row(column, ROW);
        Color color = ship_is_hostile(ship) ? UI_DANGER : UI_TEXT;
        ui_text_in(ui, TEXT_SMALL, ALIGN_LEFT, row, color,
                   line_of("%d  %s", slot, ship_title(ship->kind)).text);
        ui_text_in(ui, TEXT_SMALL, ALIGN_LEFT, (Box){row.x + 150, row.y, 0, row.height}, UI_DIM,
                   intent_of(ship));
        draw_energy(ui, (Box){row.x + 232, row.y + 3, 48, 4}, ship, color);
        ui_text_in(ui, TEXT_SMALL, ALIGN_RIGHT, row, UI_DIM,
                   range_text((float)vector_length(ship->position)).text);
    }
}

static void draw_test(Ui *ui, Box *column, const char *label, bool passed, Line value)
{
    Box row = ui_take_row(column, ROW);
    ui_text_in(ui, TEXT_SMALL, ALIGN_LEFT, row, UI_DIM, label);
    ui_text_in(ui, TEXT_CAP, ALIGN_RIGHT, row, passed ? SAFE_GREEN : UI_WARNING,
               line_of("%s%s", value.text, passed ? " yes" : "  no").text);
}

static void draw_limit(Ui *ui, Box *column, const char *label, int value, int most)
{
    draw_test(ui, column, label, value <= most, line_of("%d <= %d", value, most));
}

static void list_tests(Ui *ui, Box *column, const Elite *game)
{
    const Ship *planet = &game->bubble.ships[PLANET_SLOT], *station = &game->bubble.ships[SUN_SLOT];
    bool docking = bubble_has_station(&game->bubble);
    column->y += UI_GAP;
    ui_text_in(ui, TEXT_LABEL, ALIGN_LEFT, ui_take_row(column, ROW), ui->accent,
               docking ? "THE DOCKING TESTS"
                       : line_of("THE STATION CHECK, IN %d TICKS",
                                 game->cockpit.counter % STATION_CHECK_TICKS)
                             .text);
    if (!docking) {
        draw_limit(ui, column, "Planet in range", vector_reach(planet->position),
                   STATION_PLANET_REACH);
        draw_limit(ui, column, "Station's spot in range", vector_reach(station_spot(planet)),
                   STATION_SPOT_REACH);
        return;
    }
    draw_test(ui, column, "Station calm", !(station->roles & ROLE_HOSTILE), (Line){});
    draw_limit(ui, column, "Slot facing you", station->axes.nose.z, -SLOT_FACING);
    draw_test(ui, column, "Planet behind, or dead ahead", planet_allows_docking(planet->position),
              (Line){});
    draw_test(ui, column, "Slot level", slot_is_level(station),
              line_of("%d >= %d", abs(station->axes.roof.x), SLOT_LEVEL));
    draw_limit(ui, column, "Close enough", vector_reach(station->position), DOCKING_REACH);
}

void elite_xray_draw(Ui *ui, const Camera *camera, const Vista *vista, const Elite *game)
{
    const Bubble *bubble = &game->bubble;
    bool awaited = !bubble->witchspace && !bubble_has_station(bubble);
    Vec2 at;
    for (const Sighting *seen = vista->objects; seen < vista->objects + vista->count; seen++) {
        Color color = ship_is_hostile(&seen->ship) ? UI_DANGER : UI_TEXT;
        if (ship_is_body(&seen->ship) || !place_of(ui, camera, seen->position, &at))
            continue;
        ui_outline(ui, box_around(at, 24, 24), 12, 1.5f, color);
        ui_tag(ui, TEXT_SMALL, ALIGN_CENTRE, (Vec2){at.x, at.y - 34}, color,
               line_of("%s, %s", ship_title(seen->ship.kind), intent_of(&seen->ship)).text);
        draw_energy(ui, (Box){at.x - 24, at.y - 22, 48, 4}, &seen->ship, color);
    }
    if (awaited && place_of(ui, camera,
                            vec3_of(vector_facing(station_spot(&bubble->ships[PLANET_SLOT]),
                                                  game->cockpit.facing)),
                            &at)) {
        ui_diamond(ui, at, 14, SAFE_GREEN);
        ui_tag(ui, TEXT_SMALL, ALIGN_CENTRE, (Vec2){at.x, at.y - 22}, SAFE_GREEN,
               "The station would be put here");
    }
    int rows = 1 + bubble->count + (bubble->witchspace ? 0 : awaited ? 3 : 6);
    Box panel = {2 * UI_GAP, 108, WIDTH, (float)((ROW + UI_GAP) * rows + 2 * PADDING)},
        column = box_inset(panel, PADDING);
    ui_fill(ui, panel, UI_PANEL_RADIUS, UI_OVERLAY);
    list_bubble(ui, &column, bubble);
    if (!bubble->witchspace)
        list_tests(ui, &column, game);
}
