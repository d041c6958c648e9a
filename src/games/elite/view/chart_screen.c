/* The two charts: choosing a system by pointing, by the arrows or by name, with its data beside. */
#include "games/elite/view/desk.h"

#include "games/elite/almanac.h"
#include "games/elite/gazetteer.h"
#include "games/elite/rules/market.h"
#include "games/elite/view/story.h"
#include "ui/typing.h"
#include <string.h>

constexpr int LOCAL_SCALE = 32;
constexpr int POINTING_REACH = 30;
constexpr int PLAN_HEIGHT = 52;

static const Binding find = {"Find by name", {KEY_F, PAD_X}},
                     home = {"Centre on the ship", {KEY_O, PAD_LEFT_STICK}};
static const Binding galactic = {"Galactic jump", {KEY_G, PAD_LEFT_TRIGGER}},
                     thrift = {"", {KEY_R, PAD_A}}, caution = {"", {KEY_A, PAD_RIGHT_STICK}};

/* The nearest system that lies roughly that way. */
static int neighbour_towards(const Starmap *map, Vec2 way)
{
    int best = map->selected;
    float least = INFINITY;
    for (int number = 0; number < SYSTEMS; number++) {
        Vec2 offset = vec2_sub(place_in_space(map->systems[number].place),
                               place_in_space(map->systems[map->selected].place));
        float ahead = offset.x * way.x + offset.y * way.y,
              cost = ahead + 2 * fabsf(vec2_cross(offset, way));
        if (ahead > 0 && cost < least) {
            least = cost;
            best = number;
        }
    }
    return best;
}

static int system_pointed_at(const Ui *ui, const Starmap *map)
{
    int best = NO_SYSTEM;
    float least = ui->input->touch ? 3 * POINTING_REACH : POINTING_REACH;
    for (int number = 0; number < SYSTEMS && box_contains(map->box, ui_pointer(ui)); number++) {
        float distance =
            vec2_length(vec2_sub(starmap_point(map, map->systems[number].place), ui_pointer(ui)));
        if (distance < least) {
            least = distance;
            best = number;
        }
    }
    return best;
}

static int choose_system(Screen *screen, const Starmap *map)
{
    static const Binding *const arrows[] = {&ui_right, &ui_down, &ui_left, &ui_up};
    Desk *desk = &screen->bridge->desk;
    Input *input = screen->ui->input;
    if (map->pointed != NO_SYSTEM && ui_clicked(screen->ui, map->box)) {
        desk->searching = false;
        return map->pointed;
    }
    if (desk->searching)
        return map->selected;
    if (input_take(input, &find)) {
        desk->searching = true;
        input->typed = 0;
        memset(desk->search, 0, sizeof desk->search);
    }
    for (int i = 0; i < COUNT_OF(arrows); i++)
        if (input_take(input, arrows[i]))
            return neighbour_towards(
                map, (Vec2){rintf(cosf((float)i * PI / 2)), rintf(sinf((float)i * PI / 2))});
    return input_take(input, &home) ? screen->game->commander.system : map->selected;
}

/* The local chart is centred on the ship, and slides only as far as keeps the selection in view. */
static void frame_locally(Screen *screen, Starmap *map)
{
    Vec2 ship = place_in_space(map->ship),
         offset = vec2_sub(place_in_space(map->systems[map->selected].place), ship),
         *pan = &screen->bridge->desk.pan;
    map->scale = min_float(LOCAL_SCALE, map->box.height / 16);
    Vec2 reach = {map->box.width / 2 / map->scale - 3, map->box.height / 2 / map->scale - 1.5f};
    *pan = vec2_lerp(*pan,
                     (Vec2){offset.x - clamp_float(offset.x, -reach.x, reach.x),
                            offset.y - clamp_float(offset.y, -reach.y, reach.y)},
                     min_float(10 * screen->ui->seconds, 1));
    map->centre = vec2_add(vec2_add(ship, *pan), (Vec2){0, 0.5f});
    map->all_named = true;
}

static void draw_data(Screen *screen, const System *system)
{
    constexpr int DATA_HEIGHT = 300;
    Ui *ui = screen->ui;
    const Commander *commander = &screen->game->commander;
    int distance = place_distance(commander_place(commander), system->place);
    Box side = screen->side, picture = ui_take_row(&side, side.height - DATA_HEIGHT - UI_GAP);
    vista_of_planet(&screen->bridge->vista, system, screen->bridge->seconds);
    screen->bridge->vista.objects[0].position.x = 0.62f * UNIT;
    desk_picture(screen, picture, min_float(1.45f, 360 / picture.height));
    ui_text(ui, TEXT_HEADING, ALIGN_LEFT, (Vec2){picture.x + 18, picture.y + 36}, UI_TEXT,
            system->name);
    ui_text(ui, TEXT_SMALL, ALIGN_LEFT, (Vec2){picture.x + 18, picture.y + 58}, UI_DIM,
            distance ? line_of("%s LY away", tenths_text(distance).text).text : "You are here");
    if (distance > 0)
        ui_text(ui, TEXT_SMALL, ALIGN_LEFT, (Vec2){picture.x + 18, picture.y + 78},
                distance > commander->fuel ? UI_WARNING : SAFE_GREEN,
                distance > commander->fuel ? "Out of range" : "In range");
    desk_panel(screen->stage, side);
    Box column = box_inset(side, 18);
    desk_fact(ui, &column, "Economy", economy_names[system->economy], UI_TEXT);
    desk_fact(ui, &column, "Government", government_names[system->government],
              system_is_dangerous(system) ? UI_DANGER : UI_TEXT);
    desk_fact(ui, &column, "Tech level", line_of("%d", system->tech).text, UI_TEXT);
    desk_fact(ui, &column, "Population",
              line_of("%s billion", tenths_text(system->population).text).text, UI_TEXT);
    desk_fact(ui, &column, "People", inhabitants_text(system).text, UI_TEXT);
    desk_fact(ui, &column, "Productivity", line_of("%d M Cr", system->productivity).text, UI_TEXT);
    desk_fact(ui, &column, "Radius", line_of("%d km", system->radius_km).text, UI_TEXT);
    int rumour = distance == 0 ? story_rumour_here(screen->game) : 0;
    ui_paragraph(ui, ALIGN_LEFT, column, rumour ? UI_WARNING : UI_DIM,
                 rumour ? story_rumour_text(rumour, commander->fluctuation)
                        : gazetteer_entry(system).text);
}

static void search(Screen *screen, const Starmap *map)
{
    Ui *ui = screen->ui;
    Desk *desk = &screen->bridge->desk;
    const char *name = map->systems[map->selected].name;
    Box box = {map->box.x + 20, map->box.y + 20, 400, ui_typing_height(ui)};
    ui_fill(ui, box_inset(box, -8), UI_PANEL_RADIUS, UI_PANEL);
    Typing typing = ui_typing(ui, box, desk->search, sizeof desk->search, "A system's name");
    desk->searching = typing != TYPING_DONE && typing != TYPING_CANCELLED;
    if (typing == TYPING_CHANGED && *desk->search)
        almanac_search(map->systems, desk->search, &screen->bridge->course.goal, 1);
    bool matches = text_equal_ignoring_case(line_of("%.*s", (int)strlen(desk->search), name).text,
                                            desk->search);
    if (*desk->search)
        ui_text_in(ui, TEXT_SMALL, ALIGN_RIGHT, (Box){box.x, box.y, box.width - 14, UI_ROW},
                   matches ? UI_DIM : UI_WARNING,
                   line_of(matches ? "%s" : "No such name; nearest: %s", name).text);
    screen->hints[0] = (Hint){&typing_done};
    screen->hints[1] = (Hint){&typing_rub_out};
}

static Line describe_course(const Course *course, const Starmap *map)
{
    const char *goal = map->systems[course->goal].name;
    const Route *route = &course->route;
    if (!route->found && map->here == NO_SYSTEM)
        return line_of("%s is out of range: pick a system inside the circle", goal);
    if (!route->found)
        return line_of("%s is unreachable%s", goal,
                       course->wish.safe ? " by safe stops" : ": a gap is over 7 LY");
    if (route->jumps == 0)
        return line_of("Choose a destination, near or far");
    return line_of("%s: %s%s%s", goal, route_text(route).text,
                   route->jumps > 1 ? ", first to " : "",
                   route->jumps > 1 ? map->systems[route->stops[0]].name : "");
}

/* One row: the route and what it would earn, then the buttons. */
static void draw_plan(Screen *screen, const Starmap *map, Box panel)
{
    constexpr int BUTTONS = 504;
    Ui *ui = screen->ui;
    Course *course = &screen->bridge->course;
    desk_panel(screen->stage, panel);
    Box row = box_inset(panel, UI_GAP),
        buttons = {box_right(row) - BUTTONS, row.y, BUTTONS, row.height};
    Manifest manifest = course->route.jumps > 0 ? desk_best_cargo(screen) : (Manifest){};
    Line cargo =
        manifest.profit > 0
            ? line_of("About %s Cr %sprofit at %s on %s", tenths_text(manifest.profit).text,
                      hold_used(&screen->game->commander) > 0 ? "more " : "",
                      map->systems[screen->game->selected].name, manifest_text(&manifest).text)
            : line_of("%s", course->route.jumps > 0 && screen->game->phase == PHASE_DOCKED
                                ? "Nothing more that you can buy here would pay there"
                                : "");
    Box words = {row.x + 12, row.y, buttons.x - row.x - 24,
                 *cargo.text ? row.height / 2 : row.height};
    ui_text_in(ui, TEXT_STRONG, ALIGN_LEFT, words, course->route.found ? UI_TEXT : UI_DANGER,
               describe_course(course, map).text);
    words.y += words.height + 2;
    ui_text_in(ui, TEXT_SMALL, ALIGN_LEFT, words, manifest.profit > 0 ? SAFE_GREEN : UI_DIM,
               ui_shorten(ui, TEXT_SMALL, words.width, cargo.text).text);
    if (ui_key_button(ui, ui_cell(buttons, 0, 3, UI_GAP), &buy_best_cargo, "Buy cargo",
                      manifest.profit > 0))
        desk_buy(screen, &manifest);
    course->wish.least_fuel ^=
        ui_key_button(ui, ui_cell(buttons, 1, 3, UI_GAP), &thrift,
                      course->wish.least_fuel ? "Least fuel" : "Fewest jumps", true);
    course->wish.safe ^= ui_key_button(ui, ui_cell(buttons, 2, 3, UI_GAP), &caution,
                                       course->wish.safe ? "Safe systems" : "Any systems", true);
}

void chart_screen(Screen *screen)
{
    Bridge *bridge = screen->bridge;
    const Commander *commander = &screen->game->commander;
    Box box = screen->main, plan = ui_take_row(&box, PLAN_HEIGHT);
    plan.width = box_right(screen->side) - plan.x;
    ui_take_row(&screen->side, PLAN_HEIGHT);
    Starmap map;
    course_follow(&bridge->course, screen->game);
    starmap_make(&map, commander->galaxy, box);
    map.ship = commander_place(commander);
    map.fuel = commander->fuel;
    map.here = screen->game->bubble.witchspace ? NO_SYSTEM : commander->system;
    map.selected = bridge->course.goal;
    map.route = &bridge->course.route;
    if (bridge->desk.tab == TAB_LOCAL)
        frame_locally(screen, &map);
    map.pointed = system_pointed_at(screen->ui, &map);
    starmap_draw(screen->ui, &map);
    desk_edge(screen->stage, box);
    draw_data(screen, &map.systems[map.selected]);
    bool searching = bridge->desk.searching;
    if (searching) {
        search(screen, &map);
        /* The letters are not also the plan's keys. */
        if (!control_is_pad(screen->ui->input->pressed) && screen->ui->input->pressed < MOUSE_LEFT)
            screen->ui->input->pressed = CONTROL_NONE;
    }
    draw_plan(screen, &map, plan);
    int chosen = choose_system(screen, &map);
    if (chosen != map.selected) {
        bridge->course.goal = chosen;
        screen->ui->moved = true;
    }
    if (searching)
        return;
    const Hint hints[] = {{&ui_left, ""},       {&ui_right, ""}, {&ui_up, ""},
                          {&ui_down, "Select"}, {&find},         {&home}};
    memcpy(screen->hints, hints, sizeof hints);
    if (bridge->desk.tab == TAB_GALAXY) {
        ui_text(screen->ui, TEXT_LABEL, ALIGN_LEFT, (Vec2){map.box.x + 20, map.box.y + 28}, UI_DIM,
                line_of("GALAXY %d", commander->galaxy + 1).text);
        screen->hints[COUNT_OF(hints)] =
            (Hint){&galactic, nullptr, commander->galactic_drive ? HINT_LIT : HINT_FADED};
        if (input_take(screen->ui->input, &galactic))
            bridge_order(bridge, (Order){ORDER_GALACTIC});
    }
}
