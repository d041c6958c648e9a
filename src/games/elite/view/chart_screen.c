/* The two charts: choosing a system by pointing, by the arrows or by name, with its data beside. */
#include "games/elite/view/desk.h"

#include "games/elite/almanac.h"
#include "games/elite/gazetteer.h"
#include "games/elite/rules/market.h"
#include "games/elite/view/starmap.h"
#include "ui/widgets.h"

#include <ctype.h>
#include <string.h>

enum { LOCAL_SCALE = 32, POINTING_REACH = 30 };

static const Binding find = {"Find by name", {KEY_F}},
                     home = {"Back to the ship", {KEY_O, PAD_LEFT_STICK}};
static const Binding galactic = {"Galactic jump", {KEY_G, PAD_LEFT_TRIGGER}},
                     done = {"Done", {KEY_ENTER, KEY_PAD_ENTER, KEY_ESCAPE, PAD_A, PAD_B}},
                     rub_out = {"", {KEY_BACKSPACE}};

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
    float least = POINTING_REACH;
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

static int type_name(Desk *desk, Input *input, const Starmap *map)
{
    size_t length = strlen(desk->search);
    int found = map->selected;
    desk->searching = !input_take(input, &done);
    if (input_take(input, &rub_out) && length > 0)
        desk->search[length - 1] = '\0';
    else if (isalpha((unsigned char)input->typed) && length + 1 < NAME_SIZE)
        desk->search[length] = input->typed;
    else
        return found;
    if (*desk->search)
        almanac_search(map->systems, desk->search, &found, 1);
    return found;
}

static int choose_system(Screen *screen, const Starmap *map)
{
    static const Binding *const arrows[] = {&ui_right, &ui_down, &ui_left, &ui_up};
    Desk *desk = &screen->bridge->desk;
    Input *input = screen->ui->input;
    if (map->pointed != NO_SYSTEM && desk_clicked(screen->ui, map->box)) {
        desk->searching = false;
        return map->pointed;
    }
    if (desk->searching)
        return type_name(desk, input, map);
    if (input_take(input, &find)) {
        desk->searching = true;
        memset(desk->search, 0, sizeof desk->search);
    }
    for (int i = 0; i < COUNT_OF(arrows); i++)
        if (input_take(input, arrows[i]))
            return neighbour_towards(
                map, (Vec2){rintf(cosf((float)i * PI / 2)), rintf(sinf((float)i * PI / 2))});
    return input_take(input, &home) ? map->here : map->selected;
}

/* The local chart is centred on the ship, and slides only as far as keeps the selection in view. */
static void frame_locally(Screen *screen, Starmap *map)
{
    Vec2 ship = place_in_space(map->ship),
         offset = vec2_sub(place_in_space(map->systems[map->selected].place), ship),
         *pan = &screen->bridge->desk.pan;
    map->scale = LOCAL_SCALE;
    Vec2 reach = {map->box.width / 2 / LOCAL_SCALE - 3, map->box.height / 2 / LOCAL_SCALE - 1.5f};
    *pan = vec2_lerp(*pan,
                     (Vec2){offset.x - clamp_float(offset.x, -reach.x, reach.x),
                            offset.y - clamp_float(offset.y, -reach.y, reach.y)},
                     min_float(10 * screen->ui->seconds, 1));
    map->centre = vec2_add(vec2_add(ship, *pan), (Vec2){0, 0.5f});
    map->all_named = true;
}

static void draw_data(Screen *screen, const System *system)
{
    enum { DATA_HEIGHT = 336 };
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
                distance > commander->fuel ? UI_DANGER : SAFE_GREEN,
                distance > commander->fuel ? "Out of range" : "Destination set");
    desk_panel(screen->stage, side);
    Box column = box_inset(side, 18);
    desk_fact(ui, &column, "Economy", economy_names[system->economy], UI_TEXT);
    desk_fact(ui, &column, "Government", government_names[system->government],
              system->government < 2 ? UI_DANGER : UI_TEXT);
    desk_fact(ui, &column, "Tech level", line_of("%d", system->tech).text, UI_TEXT);
    desk_fact(ui, &column, "Population",
              line_of("%s billion", tenths_text(system->population).text).text, UI_TEXT);
    desk_fact(ui, &column, "People", inhabitants_text(system).text, UI_TEXT);
    desk_fact(ui, &column, "Productivity", line_of("%d M Cr", system->productivity).text, UI_TEXT);
    desk_fact(ui, &column, "Radius", line_of("%d km", system->radius_km).text, UI_TEXT);
    ui_paragraph(ui, ALIGN_LEFT, ui_take_row(&column, 4 * UI_LINE + 16), UI_DIM,
                 gazetteer_entry(system).text);
    Venture venture = almanac_venture(commander, &screen->here, system);
    if (distance > 0 && venture.profit > 0 && screen->game->phase == PHASE_DOCKED)
        desk_fact(
            ui, &column, "Best cargo",
            line_of("%s, about +%d Cr", good_name(venture.good), (venture.profit + 5) / 10).text,
            SAFE_GREEN);
}

static void draw_search(Screen *screen, const System *selected)
{
    Ui *ui = screen->ui;
    const char *typed = screen->bridge->desk.search;
    Box box = {screen->main.x + 16, screen->main.y + 16, 340, UI_ROW}, text = box_inset(box, 14);
    bool matches =
        text_equal_ignoring_case(line_of("%.*s", (int)strlen(typed), selected->name).text, typed);
    ui_fill(ui, box, UI_BUTTON_RADIUS, UI_PANEL);
    ui_outline(ui, box, UI_BUTTON_RADIUS, 2, ui->accent);
    ui_text_in(ui, TEXT_STRONG, ALIGN_LEFT, text, UI_TEXT, line_of("%s_", typed).text);
    ui_text_in(ui, TEXT_SMALL, ALIGN_RIGHT, text, matches ? UI_DIM : UI_WARNING,
               !*typed
                   ? "Type a system's name"
                   : line_of(matches ? "%s" : "No such name; nearest: %s", selected->name).text);
    screen->hints[0] = (Hint){&done};
}

void chart_screen(Screen *screen)
{
    Bridge *bridge = screen->bridge;
    const Commander *commander = &screen->game->commander;
    Starmap map;
    starmap_make(&map, commander->galaxy, screen->main);
    map.ship = commander_place(commander);
    map.fuel = commander->fuel;
    map.here = commander->system;
    map.selected = screen->game->selected;
    if (bridge->desk.tab == TAB_LOCAL)
        frame_locally(screen, &map);
    map.pointed = system_pointed_at(screen->ui, &map);
    int chosen = choose_system(screen, &map);
    if (chosen != map.selected) {
        bridge_order(bridge, (Order){ORDER_SELECT, chosen});
        screen->ui->moved = true;
    }
    starmap_draw(screen->ui, &map);
    desk_edge(screen->stage, screen->main);
    draw_data(screen, &map.systems[map.selected]);
    if (bridge->desk.searching) {
        draw_search(screen, &map.systems[map.selected]);
        return;
    }
    const Hint hints[] = {{&ui_left, ""},       {&ui_right, ""}, {&ui_up, ""},
                          {&ui_down, "Select"}, {&find},         {&home}};
    memcpy(screen->hints, hints, sizeof hints);
    if (bridge->desk.tab == TAB_GALAXY) {
        ui_text(screen->ui, TEXT_LABEL, ALIGN_LEFT, (Vec2){map.box.x + 20, map.box.y + 28}, UI_DIM,
                line_of("GALAXY %d", commander->galaxy + 1).text);
        screen->hints[COUNT_OF(hints)] =
            (Hint){&galactic, NULL, commander->galactic_drive ? HINT_LIT : HINT_FADED};
        if (input_take(screen->ui->input, &galactic))
            bridge_order(bridge, (Order){ORDER_GALACTIC});
    }
}
