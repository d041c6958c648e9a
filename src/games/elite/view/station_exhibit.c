#include "games/elite/view/bridge.h"

#include "games/elite/rules/bubble.h"
#include "games/elite/rules/motion.h"
#include "games/elite/rules/station_check.h"
#include "ui/widgets.h"

constexpr int TICKS_A_STEP = 8;
constexpr int LONGEST_APPROACH = 400 * TICKS_A_STEP;
constexpr int START_RANGE = 92000;
constexpr int ORBIT = 34000;

typedef struct {
    Bubble bubble;
    int ticks;
    bool found;
} Approach;

/* Flies straight on, and stops above the planet. */
static Approach approach_until(const int *inputs, int ticks)
{
    Approach run = {};
    Ship *planet = bubble_place(&run.bubble, PLANET_SLOT, planet_new((Vector){0, 0, START_RANGE}));
    bubble_place(&run.bubble, SUN_SLOT, ship_new(SHIP_SUN, (Vector){}));

    for (int i = 0; i < 5 * inputs[1]; i++)
        ship_move(planet, &(Helm){});
    planet->position.x = 4000 * inputs[2];
    while (run.ticks < ticks && !run.found) {
        ship_move(planet, &(Helm){.speed = (uint8_t)(planet->position.z > ORBIT ? inputs[0] : 0)});
        if (++run.ticks % 16 == 0)
            planet->axes = axes_tidy(planet->axes);
        run.found = station_check(&run.bubble, run.ticks);
    }
    return run;
}

static void draw_plan(Ui *ui, Box box, const Approach *run, bool from_above)
{
    const Ship *planet = &run->bubble.ships[PLANET_SLOT];
    float scale = box.height / (2 * STATION_PLANET_REACH + 90000);
    Vec2 home = {box_centre(box).x, box_bottom(box) - scale * (STATION_PLANET_REACH + 4000)};
    Vector places[] = {planet->position, station_spot(planet)};
    Vec2 at[2];
    for (int i = 0; i < 2; i++)
        at[i] = vec2_add(home, vec2_scale((Vec2){(float)(from_above ? places[i].x : places[i].y),
                                                 (float)-places[i].z},
                                          scale));
    ui_outline(ui,
               box_around(home, 2 * scale * STATION_PLANET_REACH, 2 * scale * STATION_PLANET_REACH),
               0, 1.5f, ui->accent);
    ui_outline(ui, box_around(home, 2 * scale * STATION_SPOT_REACH, 2 * scale * STATION_SPOT_REACH),
               0, 1.5f, SAFE_GREEN);
    ui_fill(ui, box_around(at[0], 2 * scale * UNIT, 2 * scale * UNIT), scale * UNIT,
            color_fade(ui->accent, 0.45f));
    ui_line(ui, at[0], at[1], 1.5f, UI_TEXT);
    ui_diamond(ui, at[1], run->found ? 24 : 12, SAFE_GREEN);
    ui_arrow(ui, home, (Vec2){0, -1}, 14, UI_TEXT);
    ui_tag(ui, TEXT_SMALL, ALIGN_LEFT, (Vec2){home.x + 14, home.y}, UI_TEXT, "You");
    ui_tag(ui, TEXT_SMALL, ALIGN_LEFT, (Vec2){at[1].x + 16, at[1].y}, SAFE_GREEN,
           run->found ? "Station" : "Spot");
    ui_tag(ui, TEXT_LABEL, ALIGN_LEFT, (Vec2){box.x + 16, box.y + 18}, UI_DIM,
           from_above ? "FROM ABOVE" : "FROM THE SIDE");
    ui_tag(ui, TEXT_SMALL, ALIGN_CENTRE, (Vec2){home.x, home.y + scale * STATION_PLANET_REACH - 13},
           ui->accent, "Planet's middle must be in here");
    ui_tag(ui, TEXT_SMALL, ALIGN_CENTRE, (Vec2){home.x, home.y + scale * STATION_SPOT_REACH - 13},
           SAFE_GREEN, "Spot must be in here");
}

static void show_station(void *, Ui *ui, Box box, const int *inputs, int step, Workings *workings)
{
    Approach run = approach_until(inputs, TICKS_A_STEP * step);
    const Ship *planet = &run.bubble.ships[PLANET_SLOT];
    int reach = vector_reach(planet->position), spot = vector_reach(station_spot(planet));
    for (int side = 0; side < 2; side++)
        draw_plan(ui, ui_cell(box, side, 2, 0), &run, side == 0);
    workings->last_step = approach_until(inputs, LONGEST_APPROACH).ticks / TICKS_A_STEP;
    workings_add(workings, "Tick, of 16 a second", line_of("%d", run.ticks));
    workings_add(workings, "Next check in",
                 line_of("%d", floor_mod(-run.ticks, STATION_CHECK_TICKS)));
    workings_add(workings, "Planet, furthest axis",
                 line_of("%d %s %d", reach,
                         reach > STATION_PLANET_REACH ? "> " : "<=", STATION_PLANET_REACH));
    workings_add(
        workings, "Spot, furthest axis",
        line_of("%d %s %d", spot, spot > STATION_SPOT_REACH ? "> " : "<=", STATION_SPOT_REACH));
    workings_add(workings, "Slot 1 holds", line_of("%s", run.found ? "the station" : "the sun"));
    workings->news = line_of(
        "%s", run.found ? "Both are in range at a check, so the station replaces the sun."
              : reach > STATION_PLANET_REACH
                  ? "The planet is too far for the spot even to be looked at."
              : spot > STATION_SPOT_REACH ? "The planet is in range, but its nose points away."
                                          : "Both are in range, but no check is due yet.");
}

const Exhibit station_exhibit = {
    "station",
    "The station check",
    "Main flight loop part 14",
    "Every 32 ticks the game looks at a spot two radii out along the tumbling planet's nose. If "
    "the planet and that spot are both near you, the station is made there, in the slot that held "
    "the sun.",
    "There was no memory for an orbit, or for a sun and a station at once. The planet already "
    "turns, so its nose serves as an orbit for nothing, and cubes need only comparisons where "
    "spheres need squares.",
    "The station has no place until you come near, so it tends to be on your side of the planet. "
    "The sun vanishes as it appears. If the nose points away from you, you wait for it to come "
    "round.",
    {{.label = "Speed", .min = 10, .max = TOP_SPEED, .initial = TOP_SPEED, .counted = true},
     {.label = "Planet's turn", .max = 20, .initial = 6, .counted = true},
     {.label = "Aim off by", .min = -12, .max = 12, .initial = 3, .counted = true}},
    10,
    show_station};
