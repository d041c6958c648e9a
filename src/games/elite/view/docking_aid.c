/* The way in to the slot, and which of the station's tests the pilot would fail. */
#include "games/elite/view/bridge.h"

#include "games/elite/rules/docking.h"
#include "games/elite/view/advice.h"
#include "games/elite/view/phrases.h"
#include "ui/widgets.h"

constexpr int GATES = 6;
constexpr int GATE_STEP = 420;

static void draw_gates(Ui *ui, const Camera *camera, const Sighting *station, Color color)
{
    Region clip = canvas_clip(ui->canvas, camera->viewport);
    for (int gate = 1; gate <= GATES; gate++) {
        Vec3 corners[4];
        slot_corners(station, 2.2f, (float)(GATE_STEP * gate), corners);
        for (int i = 0; i < 4; i++)
            camera_draw_line(ui->canvas, camera, corners[i], corners[(i + 1) % 4], 1.5f * ui->scale,
                             color_fade(color, 0.6f * ramp(corners[0].z, 150, 600)));
    }
    ui->canvas->clip = clip;
}

static void draw_check(Ui *ui, Box row, const char *label, const char *value, Color color)
{
    ui_fill(ui, box_around((Vec2){row.x + 4, box_centre(row).y}, 8, 8), 4, color);
    ui_text_in(ui, TEXT_LABEL, ALIGN_LEFT, (Box){row.x + 16, row.y, 0, row.height}, UI_DIM, label);
    ui_text_in(ui, TEXT_SMALL, ALIGN_RIGHT, row, color, value);
}

static bool is_traffic_ahead(const Elite *game, const Sighting *station)
{
    for (const Ship *ship = game->bubble.ships + SUN_SLOT + 1;
         ship < game->bubble.ships + game->bubble.count; ship++)
        if (ship->fate == FATE_WHOLE && ship->position.z > 0 &&
            (float)ship->position.z < station->position.z &&
            max_int(abs(ship->position.x), abs(ship->position.y)) < 2 * DOCKING_REACH)
            return true;
    return false;
}

static Line docking_advice(const Elite *game, const Sighting *station, Death fault)
{
    if (fault == DEATH_STATION_HOSTILE)
        return line_of("The station is closed to you.");
    if (is_traffic_ahead(game, station))
        return line_of("A ship is in your way. Slow down and let it pass.");
    if (fault == DEATH_STATION_ANGLE)
        return line_of(slot_is_in_sight(station)
                           ? "Fly out to the frames, then turn to face the slot."
                           : "The slot is on the side that faces the planet.");
    if (!station_is_on_course(station))
        return line_of("Put the slot in the sights.");
    bool hurried = game->helm.speed > SAFE_SPEED && station->position.z < 1000;
    if (fault == DEATH_STATION_ROLL)
        return line_of("Roll %s to level the slot%s.",
                       station->basis.roof.x * station->basis.roof.y > 0 ? "left" : "right",
                       hurried ? ", or slow to 4" : "");
    return line_of(station->position.z < 400
                       ? "Not in yet. Roll with the slot until you are docked."
                       : "Lined up. Roll with the slot to keep it level.");
}

void docking_aid_draw(Ui *ui, const Camera *camera, const Vista *vista, const Elite *game)
{
    const Sighting *station = vista_find(vista, SHIP_STATION);
    if (!station || game->cockpit.autopilot || game->cockpit.facing != FACING_FRONT ||
        game->countdown > 0 || station->position.z < 0 ||
        vec3_length(station->position) > DOCKING_RANGE)
        return;
    Death fault = docking_fault(game);
    bool on_course = station_is_on_course(station), level = slot_is_level(&station->ship),
         slow = game->helm.speed <= SAFE_SPEED;
    draw_gates(ui, camera, station, fault == DEATH_NONE ? SAFE_GREEN : UI_WARNING);

    Box panel = {ui->input->touch ? 132 : ui->screen.width - UI_MARGIN - 256, 150, 256, 226},
        column = box_inset(panel, 16);
    ui_fill(ui, panel, UI_PANEL_RADIUS, color_fade(UI_PANEL, 0.88f));
    Box title = ui_take_row(&column, 20);
    ui_text_in(ui, TEXT_STRONG, ALIGN_LEFT, title, UI_TEXT, "Docking");
    ui_text_in(ui, TEXT_BODY, ALIGN_RIGHT, title, UI_DIM,
               range_text(vec3_length(station->position)).text);
    draw_check(ui, ui_take_row(&column, 16), "AIM", on_course ? "Near enough" : "Wide",
               on_course ? SAFE_GREEN : UI_WARNING);
    draw_check(ui, ui_take_row(&column, 16), "APPROACH",
               line_of("%d deg off",
                       round_to_int(acosf(clamp_float(-station->basis.nose.z, -1, 1)) / DEGREE))
                   .text,
               fault == DEATH_STATION_ANGLE ? UI_DANGER : SAFE_GREEN);
    draw_check(ui, ui_take_row(&column, 16), "SLOT",
               line_of("%d deg from level",
                       round_to_int(acosf(min_float(fabsf(station->basis.roof.x), 1)) / DEGREE))
                   .text,
               level ? SAFE_GREEN : UI_DANGER);
    draw_check(ui, ui_take_row(&column, 16), "SPEED",
               slow ? "A miss is a bump" : "Over 4: a miss kills", slow ? SAFE_GREEN : UI_WARNING);
    ui_paragraph(ui, ALIGN_LEFT, column, UI_TEXT, docking_advice(game, station, fault).text);
}
