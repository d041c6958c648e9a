/* The modern look's dashboard: the original's readings, with their names in full. */
#include "games/elite/view/bridge.h"

#include "games/elite/almanac.h"
#include "games/elite/rules/bubble.h"
#include "games/elite/view/phrases.h"
#include "games/elite/view/portrait.h"
#include "ui/widgets.h"

constexpr int WIDTH = 1216;
constexpr int HEIGHT = 104;
constexpr int HUMP = 24;
constexpr int GAUGE_WIDTH = 156;
constexpr int GAUGE_STEP = 30;
constexpr int SCANNER_WIDTH = 320;
constexpr int SCANNER_HEIGHT = 84;
constexpr int DIAL = 48;

static void draw_glass(Ui *ui, Box box)
{
    float middle = box_centre(box).x, right = box_right(box), bottom = box_bottom(box);
    const Vec2 rim[] = {
        {box.x, bottom},       {box.x, box.y + 16},          {box.x + 16, box.y},
        {middle - 248, box.y}, {middle - 224, box.y - HUMP}, {middle + 224, box.y - HUMP},
        {middle + 248, box.y}, {right - 16, box.y},          {right, box.y + 16},
        {right, bottom}};
    const Vec2 body[] = {rim[0], rim[1], rim[2], rim[7], rim[8], rim[9]};
    Color glass = color_fade(rgb(0x0F1620), 0.88f);
    ui_shape(ui, body, COUNT_OF(body), (Vec2){}, 1, glass);
    ui_shape(ui, rim + 3, 4, (Vec2){}, 1, glass);
    for (int i = 0; i < COUNT_OF(rim); i++)
        ui_line(ui, rim[i], rim[(i + 1) % COUNT_OF(rim)], 1,
                color_fade(ui->accent, i == 0 || i >= 8 ? 0.18f : 0.6f));
}

static void draw_caption(Ui *ui, Vec2 at, const char *label, const char *value, bool alarming)
{
    ui_text(ui, TEXT_LABEL, ALIGN_LEFT, at, alarming ? UI_DANGER : UI_DIM, label);
    ui_text(ui, TEXT_SMALL, ALIGN_RIGHT, (Vec2){at.x + GAUGE_WIDTH, at.y},
            alarming ? UI_DANGER : UI_TEXT, value);
}

static void draw_cells(Ui *ui, Vec2 at, int cells, float share, Color color)
{
    for (int i = 0; i < cells; i++) {
        Box cell =
            ui_cell((Box){at.x, at.y + 7, GAUGE_WIDTH, 5}, i, cells, cells < BAR_CELLS ? 4 : 1);
        float lit = clamp_float(share * (float)cells - (float)i, 0, 1);
        if (lit < 1)
            ui_fill(ui, cell, 0, color_fade(UI_DIM, 0.18f));
        cell.width *= lit;
        ui_fill(ui, cell, 0, color_shade(color, lerp(0.7f, 1, (float)i / (float)cells)));
    }
}

static void draw_gauges(Bridge *bridge, Ui *ui, const Elite *game, Box box)
{
    Dials dials = dials_read(game);
    const struct {
        Bar bar;
        const char *label;
        int value, most;
        float x, row;
    } gauges[] = {{BAR_FORE, "FORE SHIELD", game->fore_shield, FULL, 22, 0},
                  {BAR_AFT, "AFT SHIELD", game->aft_shield, FULL, 22, 1},
                  {BAR_FUEL, "FUEL", game->commander.fuel, FULL_TANK, 22, 2},
                  {BAR_CABIN, "CABIN TEMP", game->cockpit.cabin_heat, FULL, 200, 0},
                  {BAR_LASER, "LASER TEMP", game->cockpit.laser_heat, FULL, 200, 1},
                  {BAR_ALTITUDE, "ALTITUDE", game->altitude, FULL, 200, 2},
                  {BAR_SPEED, "SPEED", game->helm.speed, TOP_SPEED, 860, 0},
                  {BAR_BANK_4, "ENERGY", game->energy, FULL, 1038, 0}};
    for (int i = 0; i < COUNT_OF(gauges); i++) {
        Bar bar = gauges[i].bar;
        Vec2 at = {box.x + gauges[i].x, box.y + 22 + GAUGE_STEP * gauges[i].row};
        float share = (float)gauges[i].value / (float)gauges[i].most;
        bool alarming = bar == BAR_BANK_4 || bar == BAR_ALTITUDE
                            ? share < 0.25f
                            : dials.red[bar] && bar != BAR_SPEED;
        Line value = bar == BAR_FUEL    ? light_years_text(gauges[i].value)
                     : bar == BAR_SPEED ? line_of("%d", gauges[i].value)
                                        : line_of("%d%%", round_to_int(100 * share));
        bridge->gauges[bar] = lerp(bridge->gauges[bar], share,
                                   bridge->gauges_set ? min_float(ui->seconds / 0.1f, 1) : 1);
        draw_caption(ui, at, gauges[i].label, value.text, alarming);
        draw_cells(ui, at, bar == BAR_BANK_4 ? 4 : BAR_CELLS, bridge->gauges[bar],
                   alarming                               ? UI_DANGER
                   : bar == BAR_CABIN || bar == BAR_LASER ? UI_WARNING
                                                          : ui->accent);
    }
    bridge->gauges_set = true;
}

static void draw_turn(Ui *ui, Vec2 at, const char *label, float share, const char *less,
                      const char *more)
{
    float middle = at.x + GAUGE_WIDTH / 2.0f, mark = middle + share * (GAUGE_WIDTH / 2.0f - 2);
    draw_caption(ui, at, label, share < 0 ? less : share > 0 ? more : "", false);
    ui_fill(ui, (Box){at.x, at.y + 9, GAUGE_WIDTH, 1}, 0, color_fade(UI_DIM, 0.35f));
    ui_fill(ui, (Box){min_float(middle, mark), at.y + 8, fabsf(mark - middle), 3}, 0, ui->accent);
    ui_fill(ui, (Box){mark - 2, at.y + 5, 4, 9}, 0, UI_TEXT);
}

static void draw_lamp(Ui *ui, Box box, const char *label, bool lit, Color color)
{
    ui_fill(ui, box, UI_BUTTON_RADIUS, color_fade(color, lit ? 0.16f : 0));
    ui_outline(ui, box, UI_BUTTON_RADIUS, 1, lit ? color : color_fade(UI_DIM, 0.3f));
    ui_text_in(ui, TEXT_LABEL, ALIGN_CENTRE, box, lit ? color : color_fade(UI_DIM, 0.6f), label);
}

static void draw_stores(Ui *ui, const Elite *game, Vec2 at)
{
    static const Vec2 missile[] = {{0, -9}, {3, -3}, {4.5f, 8}, {-4.5f, 8}, {-3, -3}};
    Color readiness = game->cockpit.lock != NO_LOCK ? UI_DANGER
                      : game->cockpit.missile_armed ? UI_WARNING
                                                    : SAFE_GREEN;
    ui_text(ui, TEXT_LABEL, ALIGN_LEFT, (Vec2){at.x, at.y + 5}, UI_DIM, "MISSILES");
    for (int i = 0, count = game->commander.missiles; i < MAX_MISSILES; i++)
        ui_shape(ui, missile, COUNT_OF(missile), (Vec2){at.x + 91 + 20 * (float)i, at.y}, 1,
                 i >= count       ? color_fade(UI_DIM, 0.2f)
                 : i == count - 1 ? readiness
                                  : SAFE_GREEN);
    draw_lamp(ui, (Box){at.x, at.y + 22, 52, 20}, "ECM", game->cockpit.ecm_ticks > 0, UI_WARNING);
    draw_lamp(ui, (Box){at.x + 60, at.y + 22, 96, 20}, "SAFE ZONE",
              bubble_has_station(&game->bubble), SAFE_GREEN);
}

static Vec2 on_scanner(Vec2 centre, float angle, float share)
{
    return (Vec2){centre.x + share * SCANNER_WIDTH / 2 * sinf(angle),
                  centre.y - share * SCANNER_HEIGHT / 2 * cosf(angle)};
}

static void draw_scanner_grid(Ui *ui, Vec2 centre)
{
    constexpr int STEPS = 40;
    draw_glow(ui->canvas,
              ui_pixels(ui, box_around(centre, 1.3f * SCANNER_WIDTH, 1.3f * SCANNER_HEIGHT)),
              color_light(ui->accent, 0.3f));
    for (int i = 0; i < 3 * STEPS; i++) {
        int ring = 1 + i / STEPS;
        float angle = 2 * PI * (float)i / STEPS, share = (float)ring / 3;
        ui_line(ui, on_scanner(centre, angle, share),
                on_scanner(centre, angle + 2 * PI / STEPS, share), ring == 3 ? 1.5f : 1,
                color_shade(ui->accent, ring == 3 ? 1 : 0.35f));
    }
    for (int i = 0; i < 4; i++)
        ui_line(ui, centre, on_scanner(centre, (float)i * PI / 2, 1), 1,
                color_fade(ui->accent, 0.2f));
    for (int side = -1; side <= 1; side += 2)
        ui_line(ui, centre, on_scanner(centre, (float)side * 40 * DEGREE, 1), 1,
                color_fade(ui->accent, 0.55f));
    ui_arrow(ui, centre, (Vec2){0, -1}, 8, UI_TEXT);
}

/* Red means hostile here, where the original's colours go by kind. */
static Color blip_color(const Ship *ship)
{
    if (ship_is_hostile(ship))
        return UI_DANGER;
    return ship->kind == SHIP_STATION          ? SAFE_GREEN
           : ship->kind == SHIP_MISSILE        ? UI_WARNING
           : radar_ink(ship->kind) == BEEB_RED ? rgb(0xB09878)
                                               : SKY_BLUE;
}

static Vec3 unfaced(Vec3 seen, Facing facing)
{
    const Vec3 ways[] = {
        seen, {-seen.x, seen.y, -seen.z}, {-seen.z, seen.y, seen.x}, {seen.z, seen.y, -seen.x}};
    return ways[facing];
}

static void draw_scanner(Ui *ui, const Vista *vista, const Elite *game, Vec2 centre)
{
    draw_scanner_grid(ui, centre);
    for (const Sighting *seen = vista->objects;
         seen < vista->objects + vista->count && game->phase == PHASE_FLYING; seen++) {
        if (!radar_sees(&seen->ship))
            continue;
        Vec3 at = vec3_scale(unfaced(seen->position, game->cockpit.facing), 0.5f / RADAR_REACH);
        Vec2 foot = {centre.x + at.x * SCANNER_WIDTH, centre.y - at.z * SCANNER_HEIGHT};
        Vec2 head = {foot.x, clamp_float(foot.y - at.y * 1.7f * SCANNER_HEIGHT, centre.y - 62,
                                         centre.y + 56)};
        Color color = blip_color(&seen->ship);
        ui_line(ui, foot, head, 2, color_fade(color, 0.8f));
        ui_fill(ui, box_around(foot, 6, 2), 1, color_fade(color, 0.6f));
        ui_fill(ui, box_around(head, 8, 4), 1, color);
    }
}

static void draw_dial(Ui *ui, Vec2 centre, const char *label, const char *value, Color color)
{
    ui_fill(ui, box_around(centre, DIAL, DIAL), DIAL / 2.0f, color_fade(UI_BACKGROUND, 0.7f));
    ui_outline(ui, box_around(centre, DIAL, DIAL), DIAL / 2.0f, 1, color_fade(ui->accent, 0.5f));
    ui_text(ui, TEXT_LABEL, ALIGN_CENTRE, (Vec2){centre.x, centre.y + 42}, UI_DIM, label);
    ui_text(ui, TEXT_LABEL, ALIGN_CENTRE, (Vec2){centre.x, centre.y + 58}, color, value);
}

static void draw_condition(Ui *ui, const Elite *game, Vec2 centre, float seconds)
{
    Color color = condition_color(game->condition);
    float pulse =
        game->condition == CONDITION_RED && !ui->calm ? 0.7f + 0.3f * sinf(4 * PI * seconds) : 0.8f;
    draw_dial(ui, centre, "CONDITION", condition_titles[game->condition], color);
    draw_glow(ui->canvas, ui_pixels(ui, box_around(centre, 70, 70)),
              color_light(color, 1.4f * pulse));
    ui_fill(ui, box_around(centre, 18, 18), 9, color_shade(color, pulse + 0.2f));
}

/* A full dot is ahead, and a ring behind. */
static void draw_compass(Ui *ui, const Elite *game, Vec2 centre)
{
    const Ship *target = compass_target(&game->bubble);
    draw_dial(ui, centre, "COMPASS",
              !target                        ? ""
              : target->kind == SHIP_STATION ? "STATION"
                                             : "PLANET",
              SAFE_GREEN);
    ui_fill(ui, box_around(centre, DIAL, 1), 0, color_fade(ui->accent, 0.25f));
    ui_fill(ui, box_around(centre, 1, DIAL), 0, color_fade(ui->accent, 0.25f));
    if (!target)
        return;
    Vec3 way = vec3_scale(vec3_unit(vec3_of(target->position)), DIAL / 2.0f - 5);
    Box dot = box_around((Vec2){centre.x + way.x, centre.y - way.y}, 8, 8);
    ui_outline(ui, dot, 4, way.z >= 0 ? 4 : 1.5f, way.z >= 0 ? SAFE_GREEN : UI_WARNING);
}

void dashboard_draw(Bridge *bridge, Ui *ui, const Elite *game, float bottom)
{
    Box box = {(ui->screen.width - WIDTH) / 2, bottom - HEIGHT, WIDTH, HEIGHT};
    float middle = ui->screen.width / 2;
    draw_glass(ui, box);
    draw_gauges(bridge, ui, game, box);
    draw_turn(ui, (Vec2){box.x + 860, box.y + 22 + GAUGE_STEP}, "ROLL",
              (float)-game->helm.roll_rate / 31, "Left", "Right");
    draw_turn(ui, (Vec2){box.x + 860, box.y + 22 + 2 * GAUGE_STEP}, "PITCH",
              (float)game->helm.pitch_rate / 8, "Down", "Up");
    draw_stores(ui, game, (Vec2){box.x + 1038, box.y + 53});
    draw_scanner(ui, &bridge->vista, game, (Vec2){middle, box.y + 44});
    draw_condition(ui, game, (Vec2){middle - 203, box.y + 36}, bridge->seconds);
    draw_compass(ui, game, (Vec2){middle + 203, box.y + 36});
}
