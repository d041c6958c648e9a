#include "games/sentinel/view/hud.h"

#include "games/sentinel/rules/enemies.h"
#include "games/sentinel/view/status.h"
#include "games/sentinel/view/words.h"
#include "ui/widgets.h"

constexpr int LABEL_BASELINE = 36;
constexpr int ICON_HEIGHT = 24;
constexpr int ICON_BASELINE = 72;

typedef struct {
    int count;
    Vec2 corners[6];
} Piece;

static const Piece robot_icon[] = {
    {6, {{-0.1f, -0.97f}, {0, -1}, {0.1f, -0.97f}, {0.1f, -0.82f}, {0, -0.77f}, {-0.1f, -0.82f}}},
    {4, {{-0.19f, -0.73f}, {0.19f, -0.73f}, {0.1f, -0.42f}, {-0.1f, -0.42f}}},
    {3, {{-0.24f, -0.73f}, {-0.23f, -0.32f}, {-0.34f, -0.62f}}},
    {3, {{0.24f, -0.73f}, {0.34f, -0.62f}, {0.23f, -0.32f}}},
    {4, {{-0.13f, -0.39f}, {-0.02f, -0.39f}, {-0.04f, 0}, {-0.17f, 0}}},
    {4, {{0.02f, -0.39f}, {0.13f, -0.39f}, {0.17f, 0}, {0.04f, 0}}},
    {},
};
static const Piece boulder_icon[] = {
    {6,
     {{-0.26f, -0.5f}, {0.26f, -0.5f}, {0.38f, -0.25f}, {0.26f, 0}, {-0.26f, 0}, {-0.38f, -0.25f}}},
    {},
};
static const Piece tree_icon[] = {
    {3, {{0, -1}, {0.2f, -0.55f}, {-0.2f, -0.55f}}},
    {3, {{0, -0.8f}, {0.31f, -0.2f}, {-0.31f, -0.2f}}},
    {4, {{-0.05f, -0.21f}, {0.05f, -0.21f}, {0.05f, 0}, {-0.05f, 0}}},
    {},
};

static void draw_energy(Ui *ui, const Outlook *outlook)
{
    static const Piece *const icons[CELL_FRAME_RIGHT + 1] = {[CELL_GOLD_ROBOT] = robot_icon,
                                                             [CELL_ROBOT] = robot_icon,
                                                             [CELL_TREE] = tree_icon,
                                                             [CELL_BOULDER] = boulder_icon};
    int energy = outlook->world->energy;
    Color figures =
        color_mix(UI_DANGER, UI_TEXT, ramp((float)outlook->effects->drained_age, 15, 45));
    ui_text(ui, TEXT_LABEL, ALIGN_LEFT, (Vec2){UI_MARGIN, LABEL_BASELINE}, UI_DIM, "ENERGY");
    Vec2 at = {UI_MARGIN, ICON_BASELINE};
    at.x += ui_text(ui, TEXT_TITLE, ALIGN_LEFT, at, figures, line_of("%d", energy).text) + 24;
    Cell cells[VIEW_COLUMNS];
    status_cells(energy, cells);
    for (int i = 0; i < VIEW_COLUMNS; i++) {
        for (const Piece *piece = icons[cells[i]]; piece && piece->count; piece++)
            ui_shape(ui, piece->corners, piece->count, at, ICON_HEIGHT,
                     cells[i] == CELL_GOLD_ROBOT ? rgb(0xFFD45C) : ui->accent);
        at.x += icons[cells[i]] ? 22 : 0;
    }
    ui_tag(ui, TEXT_SMALL, ALIGN_LEFT, (Vec2){UI_MARGIN + 4, 92}, UI_TEXT,
           words_for_goal(outlook->world).text);
}

static void draw_heading(Ui *ui, const Outlook *outlook, Vec2 centre)
{
    const float half_width = 144, spread = 4.4f, yaw = outlook->viewpoint.gaze.yaw;
    for (int mark = 0; mark < TURN; mark += 4) {
        float offset = spread * wrap_float((float)mark - yaw, TURN),
              opacity = ramp(fabsf(offset), half_width, 60);
        if (opacity == 0)
            continue;
        Vec2 top = {centre.x + offset, centre.y};
        ui_line(ui, top, (Vec2){top.x, top.y + (mark % 16 ? 4.0f : 8.0f)}, 1,
                color_fade(UI_TEXT, opacity * (mark % 16 ? 0.45f : 0.9f)));
        if (mark % 32 == 0)
            ui_text(ui, TEXT_SMALL, ALIGN_CENTRE, (Vec2){top.x, top.y - 7},
                    color_fade(UI_TEXT, opacity), compass_points[mark / 32]);
    }
    ui_arrow(ui, (Vec2){centre.x, centre.y + 17}, (Vec2){0, -1}, 9, ui->accent);

    const World *world = outlook->world;
    for (int slot = world->enemy_count - 1; slot >= 0; slot--) {
        const Object *enemy = &world->objects[slot == SENTINEL_SLOT ? TOWER_SLOT : slot];
        bool watching = enemy_watches_player(world, slot);
        Vec3 way = vec3_sub(object_eye(enemy), outlook->viewpoint.eye);
        if ((slot != SENTINEL_SLOT && !watching) || (way.x == 0 && way.z == 0))
            continue;
        float offset = spread * wrap_float(atan2f(way.x, way.z) / RADIANS_PER_UNIT - yaw, TURN);
        Color color = object_is_enemy(&world->objects[slot]) ? UI_DANGER : ui->accent;
        Vec2 place = {centre.x + clamp_float(offset, -half_width, half_width), centre.y - 26};
        ui_diamond(ui, place, slot == SENTINEL_SLOT ? 13 : 10, color);
        if (fabsf(offset) > half_width)
            ui_arrow(ui, (Vec2){place.x + copysignf(13, offset), place.y},
                     (Vec2){copysignf(1, offset), 0}, 6, color);
    }
}

static void draw_static(Ui *ui, const Scanner *scanner, Box box, Color color)
{
    Vec2 cell = {box.width / SCANNER_WIDTH, box.height / SCANNER_HEIGHT};
    for (int y = 0; y < SCANNER_HEIGHT; y++)
        for (int x = 0; x < SCANNER_WIDTH; x++)
            if (scanner->inks[y][x] == INK_TILE)
                ui_fill(
                    ui,
                    (Box){box.x + (float)x * cell.x, box.y + (float)y * cell.y, cell.x, cell.y - 1},
                    0, color);
}

static void draw_scanner(Ui *ui, const Outlook *outlook)
{
    const Effects *effects = outlook->effects;
    Box box = {ui->screen.width - UI_MARGIN - 192, 48, 192, 24};
    Color color = effects->warning == EXPOSURE_FULL ? UI_DANGER
                  : effects->warning                ? UI_WARNING
                                                    : UI_DIM;
    const char *state = effects->warning == EXPOSURE_FULL ? "SEEN"
                        : effects->warning                ? "HALF SEEN"
                        : outlook->world->awake           ? "CLEAR"
                                                          : "ASLEEP";
    ui_text(ui, TEXT_LABEL, ALIGN_LEFT, (Vec2){box.x, LABEL_BASELINE}, UI_DIM, "SCANNER");
    ui_text(ui, TEXT_LABEL, ALIGN_RIGHT, (Vec2){box_right(box), LABEL_BASELINE}, color, state);
    ui_fill(ui, box, UI_BUTTON_RADIUS, color_fade(UI_BACKGROUND, 0.6f));
    ui_outline(ui, box, UI_BUTTON_RADIUS, 1, color_fade(color, effects->warning ? 1 : 0.5f));
    Box inside = box_inset(box, 4);
    for (int image = SCANNER_IMAGES - 1; image > 0 && !outlook->calm; image--)
        draw_static(ui, &effects->scanners[image], inside, color_fade(color, 0.36f / (float)image));
    Scanner now = outlook_scanner(outlook, ui->covered);
    draw_static(ui, &now, inside, color);
}

void hud_draw_instruments(Ui *ui, const Outlook *outlook)
{
    float height = ui_is_narrow(ui) ? 200 : 136;
    ui_gradient(ui, (Box){0, 0, ui->screen.width, height}, color_fade(UI_BACKGROUND, 0.72f),
                color_fade(UI_BACKGROUND, 0));
    draw_energy(ui, outlook);
    draw_heading(ui, outlook, (Vec2){ui->screen.width / 2, ui_is_narrow(ui) ? 140 : 48});
    draw_scanner(ui, outlook);
}
