/* The Sentinel's X-ray: each gaze, the tiles that it can see and when, and the sight line. */
#include "games/sentinel/view/hud.h"

#include "games/sentinel/rules/enemies.h"
#include "ui/widgets.h"

#include <limits.h>

constexpr int CELL = 7;
constexpr int SOON_TICKS = 12 * SENTINEL_TICK_RATE;
constexpr int NEVER = INT_MAX;

static void survey(Gazes *gazes, const World *world, int slot)
{
    const Object *enemy = &world->objects[slot];
    for (int z = 0; z < TILES; z++)
        for (int x = 0; x < TILES; x++) {
            Object thing = {
                OBJECT_TREE, (uint8_t)x, (uint8_t)z,
                .y = (int16_t)(LEVEL_HEIGHT * terrain_level(&world->terrain, (Tile){x, z}) +
                               EYE_HEIGHT)};
            gazes->sees[slot][z][x] = object_is_enemy(enemy) &&
                                      terrain_is_flat(&world->terrain, (Tile){x, z}) &&
                                      sight_look(world, enemy, &thing, TURN).base;
        }
}

static int ticks_until_seen(const Gazes *gazes, const World *world, Tile tile)
{
    int soonest = NEVER;
    for (int slot = 0; slot < world->enemy_count; slot++)
        if (gazes->sees[slot][tile.z][tile.x] && object_is_enemy(&world->objects[slot]))
            soonest = min_int(soonest, enemy_ticks_to_face(world, slot, tile));
    return soonest;
}

static Color color_of(int ticks)
{
    return ticks == 0            ? UI_DANGER
           : ticks <= SOON_TICKS ? UI_WARNING
           : ticks == NEVER      ? rgb(0x5CC8FF)
                                 : UI_DIM;
}

/* False if it is far from where the player is looking. */
static bool place_of(const Ui *ui, const Outlook *outlook, Vec3 point, Vec2 *place)
{
    Vec3 way = vec3_sub(point, outlook->viewpoint.eye);
    Gaze gaze = {atan2f(way.x, way.z) / RADIANS_PER_UNIT,
                 atan2f(way.y, hypotf(way.x, way.z)) / RADIANS_PER_UNIT};
    *place = vec2_scale(outlook_place(outlook, gaze), 1 / ui->scale);
    return vec3_dot(vec3_unit(way), gaze_vector(outlook->viewpoint.gaze)) > 0.5f;
}

static void shade_tile(Ui *ui, const Outlook *outlook, Tile tile, Color color)
{
    Vec3 middle = object_eye(
        &(Object){.x = (uint8_t)tile.x,
                  .z = (uint8_t)tile.z,
                  .y = (int16_t)(LEVEL_HEIGHT * terrain_level(&outlook->world->terrain, tile))});
    Vec2 corners[4];
    for (int i = 0; i < 4; i++)
        if (!place_of(ui, outlook,
                      vec3_add(middle, (Vec3){i == 0 || i == 3 ? -0.46f : 0.46f, 0,
                                              i < 2 ? -0.46f : 0.46f}),
                      &corners[i]))
            return;
    ui_shape(ui, corners, 4, (Vec2){}, 1, color_fade(color, 0.34f));
}

static void label_enemy(Ui *ui, const Outlook *outlook, int slot)
{
    const Enemy *mind = &outlook->world->enemies[slot];
    const double step = (double)TICKS_PER_TIMER_STEP / SENTINEL_TICK_RATE;
    Vec2 at;
    if (!place_of(ui, outlook,
                  vec3_add(object_eye(&outlook->world->objects[slot]), (Vec3){0, 0.7f, 0}), &at))
        return;
    Line doing = !outlook->world->awake    ? line_of("asleep")
                 : mind->meanie != NO_SLOT ? line_of("has a meanie")
                 : mind->drain_timer
                     ? line_of("locked on %s, drains in %.1f s",
                               mind->target == outlook->world->player ? "you" : "a robot",
                               step * (mind->drain_timer - 1))
                     : line_of("turns %s in %.1f s", mind->turn_step > 0 ? "right" : "left",
                               step * max_int(mind->turn_timer - 1, 0));
    ui_tag(ui, TEXT_SMALL, ALIGN_CENTRE, at, mind->drain_timer ? UI_DANGER : UI_TEXT,
           line_of("%d: %s", slot, doing.text).text);
}

static Vec2 on_map(Box map, Tile tile)
{
    return (Vec2){map.x + CELL * ((float)tile.x + 0.5f),
                  box_bottom(map) - CELL * ((float)tile.z + 0.5f)};
}

static Vec2 heading(float yaw, float length)
{
    return (Vec2){length * sinf(yaw * RADIANS_PER_UNIT), -length * cosf(yaw * RADIANS_PER_UNIT)};
}

static void draw_pieces(Ui *ui, const Outlook *outlook, Box map)
{
    const World *world = outlook->world;
    Region clip = canvas_clip(ui->canvas, ui_pixels(ui, map));
    for (int slot = 0; slot < world->enemy_count; slot++) {
        const Object *enemy = &world->objects[slot];
        if (!object_is_enemy(enemy))
            continue;
        Vec2 at = on_map(map, object_tile(enemy)),
             wedge[] = {{0, 0},
                        heading((float)enemy->yaw - GAZE_ARC / 2.0f, 1),
                        heading((float)enemy->yaw + GAZE_ARC / 2.0f, 1)};
        ui_shape(ui, wedge, COUNT_OF(wedge), at, 1.5f * map.width, color_fade(UI_DANGER, 0.16f));
        ui_diamond(ui, at, slot == SENTINEL_SLOT ? 15 : 11, rgb(0xFFFFFF));
        ui_diamond(ui, at, slot == SENTINEL_SLOT ? 11 : 7, UI_DANGER);
    }
    Vec2 home = on_map(map, object_tile(world_player(world)));
    float reach = outlook->aiming && outlook->sight.steps > 0
                      ? (float)outlook->sight.steps / 16 *
                            cosf(outlook->viewpoint.gaze.pitch * RADIANS_PER_UNIT)
                      : 2;
    ui_line(ui, home,
            vec2_add(home, heading(outlook->aiming ? gaze_of(aim_direction(outlook->aim)).yaw
                                                   : outlook->viewpoint.gaze.yaw,
                                   CELL * reach)),
            1.5f, rgb(0xFFFFFF));
    ui_fill(ui, box_around(home, 9, 9), 4.5f, ui->accent);
    ui->canvas->clip = clip;
}

static void draw_key(Ui *ui, const Outlook *outlook, const Gazes *gazes, Box column)
{
    static const char *const ends[] = {"leaves the map", "selects a tile", "meets a slope",
                                       "meets ground from below", "meets a stack"};
    static const char *const names[] = {"Seen", "Next", "Later", "Never"};
    static const int examples[] = {0, SOON_TICKS, 2 * SOON_TICKS, NEVER};
    Box row = ui_take_row(&column, 12);
    for (int i = 0; i < COUNT_OF(names); i++)
        ui_text_in(ui, TEXT_SMALL, ALIGN_LEFT, ui_cell(row, i, COUNT_OF(names), 0),
                   color_of(examples[i]), names[i]);
    if (!outlook->aiming)
        return;
    ui_text_in(ui, TEXT_SMALL, ALIGN_LEFT, ui_take_row(&column, 12), UI_TEXT,
               line_of("Sight line %s", ends[outlook->sight.end]).text);
    int ticks = outlook->sight.end == SIGHT_HIT
                    ? ticks_until_seen(gazes, outlook->world, outlook->sight.tile)
                    : -1;
    if (ticks >= 0)
        ui_text_in(ui, TEXT_SMALL, ALIGN_LEFT, ui_take_row(&column, 12), color_of(ticks),
                   ticks == NEVER ? "No enemy can see its ground"
                   : ticks == 0
                       ? "It is in a gaze now"
                       : line_of("A gaze reaches it in %d s", ticks / SENTINEL_TICK_RATE).text);
}

void xray_draw(Ui *ui, const Outlook *outlook, Gazes *gazes)
{
    const World *world = outlook->world;
    for (int due = gazes->landscape == world->landscape + 1 ? 1 : MAX_ENEMIES; due > 0;
         due--, gazes->next = (gazes->next + 1) % MAX_ENEMIES)
        survey(gazes, world, gazes->next);
    gazes->landscape = world->landscape + 1;
    int arrivals[TILES][TILES];
    Region clip = canvas_clip(ui->canvas, outlook->look == LOOK_CLASSIC ? outlook->picture
                                                                        : canvas_box(ui->canvas));
    for (int i = 0; i < TILES * TILES; i++) {
        Tile tile = {i % TILES, i / TILES};
        int ticks = arrivals[tile.z][tile.x] = ticks_until_seen(gazes, world, tile);
        if (ticks <= SOON_TICKS)
            shade_tile(ui, outlook, tile, color_of(ticks));
    }
    for (int slot = 0; slot < world->enemy_count; slot++)
        if (object_is_enemy(&world->objects[slot]))
            label_enemy(ui, outlook, slot);
    ui->canvas->clip = clip;

    Box map = {UI_MARGIN - 4, 236, CELL * TILES, CELL * TILES};
    ui_fill(ui, (Box){map.x - 12, map.y - 12, map.width + 24, map.height + 88}, UI_PANEL_RADIUS,
            UI_OVERLAY);
    for (int i = 0; i < TILES * TILES; i++) {
        Tile tile = {i % TILES, i / TILES};
        int ticks = arrivals[tile.z][tile.x];
        if (terrain_is_flat(&world->terrain, tile))
            ui_fill(ui, box_around(on_map(map, tile), CELL - 1, CELL - 1), 0,
                    color_fade(color_of(ticks), ticks <= SOON_TICKS ? 1 : 0.45f));
    }
    draw_pieces(ui, outlook, map);
    draw_key(ui, outlook, gazes, (Box){map.x, box_bottom(map) + 12, map.width, 60});
}
