#include "games/cookie/view/view.h"

#include "games/cookie/rules/charlie.h"
#include "games/cookie/rules/hit_step.h"
#include "ui/widgets.h"

constexpr int BAG_SPEED = FLOUR_SPEEDUP * CHARLIE_SPEED;
constexpr int LONGEST_FLIGHT = 200;

typedef struct {
    Actor path[LONGEST_FLIGHT + 1]; /* before each step, and after the last */
    int steps;
} Flight;

static void fly(Flight *flight, const int *inputs)
{
    static const int8_t ways[][2] = {{0, 1},  {1, 1},   {1, 0},  {1, -1},
                                     {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}};
    Kitchen kitchen;
    uint32_t random = 0;
    kitchen_start(&kitchen, 1, 1);
    play_chef(&(Play){&kitchen})->needed = 10;
    Actor *actor = &kitchen.actors[FIRST_WORLD_SLOT];
    *actor = (Actor){KIND_CUSTARD,
                     STATE_FLOURED,
                     .x = (uint8_t)(4 * inputs[0]),
                     .y = (uint8_t)(4 * inputs[1]),
                     .vx = (int8_t)(BAG_SPEED * ways[inputs[2]][0]),
                     .vy = (int8_t)(BAG_SPEED * ways[inputs[2]][1]),
                     .timer = FLOURED_STEPS};
    flight->path[flight->steps = 0] = *actor;
    while (flight->steps < LONGEST_FLIGHT && actor->kind == KIND_CUSTARD &&
           actor->state == STATE_FLOURED) {
        hit_step(&(Play){&kitchen, dice_from(&random), &(Events){}}, actor);
        flight->path[++flight->steps] = *actor;
    }
}

static const char *const zone_names[] = {
    [ZONE_BIN] = "bin", [ZONE_RIM] = "rim", [ZONE_BOWL] = "bowl"};

static void draw_kitchen(Ui *ui, Vec2 origin, float scale)
{
    static const uint32_t colors[] = {
        [ZONE_BIN] = 0x4A5A70, [ZONE_RIM] = 0xFF5C5C, [ZONE_BOWL] = 0x3E9C74};
    Box room = {origin.x + scale * LEFT_WALL_X, origin.y + scale * CEILING_Y,
                scale * (RIGHT_WALL_X + 3 - LEFT_WALL_X), scale * (SUNK_Y - CEILING_Y)};
    ui_outline(ui, room, 0, 1.5f, UI_DIM);
    for (int x = LEFT_WALL_X, end = x; x < RIGHT_WALL_X + 3; x = end) {
        while (end < RIGHT_WALL_X + 3 && zone_at(end) == zone_at(x))
            end++;
        Box zone = {origin.x + scale * (float)x, origin.y + scale * RIM_Y, scale * (float)(end - x),
                    scale * (SUNK_Y - RIM_Y)};
        ui_fill(ui, zone, 0, color_fade(rgb(colors[zone_at(x)]), 0.6f));
        if (end - x > 8)
            ui_text(ui, TEXT_SMALL, ALIGN_CENTRE, (Vec2){box_centre(zone).x, box_bottom(zone) + 16},
                    UI_TEXT, zone_names[zone_at(x)]);
    }
}

static const char *news_of(const Actor *before, const Actor *actor)
{
    if (actor == before)
        return "A bag of flour hits it, and it takes the bag's velocity.";
    if (actor->kind != KIND_CUSTARD)
        return actor->kind == KIND_SPLASH ? "It has sunk into the bowl: one fewer is needed."
                                          : "It has sunk into a bin, and is wasted.";
    if (actor->state != STATE_FLOURED)
        return "Its 64 steps are up, so it recovers and wanders off.";
    if (actor->vy != before->vy || actor->vx != before->vx)
        return actor->y >= RIM_Y ? "It meets a rim, and bounces."
                                 : "It meets a wall or the ceiling, and bounces.";
    return actor->y >= RIM_Y ? "Below the rims, its timer stands still."
                             : "It flies straight on: there is no gravity.";
}

static void show_flour(void *, Ui *ui, Box box, const int *inputs, int step, Workings *workings)
{
    Flight flight;
    fly(&flight, inputs);
    step = min_int(step, flight.steps);
    float scale = (box.height - 44) / (SUNK_Y - CEILING_Y);
    Vec2 origin = {box_centre(box).x - scale * RIGHT_WALL_X / 2, box.y + 16 - scale * CEILING_Y};
    const Actor *actor = &flight.path[step],
                *seen = actor->kind == KIND_CUSTARD ? actor : actor - 1;
    draw_kitchen(ui, origin, scale);
    for (const Actor *place = flight.path; place < flight.path + flight.steps; place++)
        ui_fill(ui,
                box_around(vec2_add(origin, vec2_scale((Vec2){place->x, place->y}, scale)), 4, 4),
                2, color_fade(UI_TEXT, place <= seen ? 1 : 0.25f));
    Vec2 at = vec2_add(origin, vec2_scale((Vec2){seen->x, seen->y}, scale)),
         way = {seen->vx, seen->vy};
    ui_fill(ui, box_around(at, 20, 20), 10, ui->accent);
    if (actor == seen && actor->state == STATE_FLOURED) {
        ui_line(ui, at, vec2_add(at, vec2_scale(way, 8)), 2, ui->accent);
        ui_arrow(ui, vec2_add(at, vec2_scale(way, 8)), vec2_unit(way), 12, ui->accent);
    }
    ui_paragraph(ui, ALIGN_LEFT, (Box){box.x + 16, box.y + 16, 170, 0}, UI_DIM,
                 "The rules know an ingredient only by one corner, shown here as a ball. The dots "
                 "are its steps.");
    workings->last_step = flight.steps;
    workings_add(workings, "Place", line_of("%d, %d", seen->x, seen->y));
    workings_add(workings, "Velocity", line_of("%d, %d", seen->vx, seen->vy));
    workings_add(workings, "Steps until it recovers",
                 line_of("%d", seen->state == STATE_FLOURED ? seen->timer : 0));
    workings_add(workings, "Beneath it", line_of("%s", zone_names[zone_at(seen->x)]));
    workings_add(workings, "Mode, its last bearing", line_of("%02X", seen->mode));
    workings->news = line_of("%s", news_of(&flight.path[max_int(step - 1, 0)], actor));
}

static const char *const way_names[] = {"Down",    "Down right", "Right",     "Up right", "Up",
                                        "Up left", "Left",       "Down left", nullptr};

const Exhibit flour_exhibit = {
    "flour",
    "The hit step",
    "MoveHitActor",
    "An ingredient that is hit by flour takes the bag's velocity. For 64 steps it flies straight "
    "and bounces off the walls, the ceiling and the rims, until it drops into the bowl or a bin, "
    "or recovers.",
    "The whole game is this game of billiards, in a 16K machine. There is no physics: a step is "
    "two additions, a bounce sets a speed, and the bowl and bins are just ranges of x.",
    "A bounce never sends it straight up or down; a coin is tossed for the side. Its place is one "
    "byte, so a step off the left edge reads as the right wall, and it can cling there.",
    {{.label = "Across", .min = 1, .max = 48, .initial = 36, .counted = true},
     {.label = "Down", .min = 9, .max = 38, .initial = 16, .counted = true},
     {.label = "Hit towards", .choice_keys = way_names, .choice_names = way_names, .initial = 3}},
    8,
    show_flour};
