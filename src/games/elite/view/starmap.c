#include "games/elite/view/starmap.h"

#include "games/elite/almanac.h"
#include "games/elite/view/cosmos.h"
#include "ui/widgets.h"

#include <string.h>

constexpr int LEGEND_HEIGHT = 36;
constexpr int CLOSE_SCALE = 26;
constexpr int GRID = 2;

typedef enum { STAR_MARKED, STAR_ON_ROUTE, STAR_IN_RANGE, STAR_OTHER } Prominence;

/* What a label may lie over, if it finds no better place. */
typedef enum { COVER_NOTHING, COVER_LINES, COVER_STARS } Cover;

void starmap_make(Starmap *map, int galaxy, Box box)
{
    Vec2 size = place_in_space((Place){UINT8_MAX, UINT8_MAX});
    *map = (Starmap){.box = box,
                     .centre = vec2_scale(size, 0.5f),
                     .scale = min_float(0.93f * box.width / size.x, 0.9f * box.height / size.y),
                     .here = NO_SYSTEM,
                     .selected = NO_SYSTEM,
                     .pointed = NO_SYSTEM};
    galaxy_chart(galaxy, map->systems);
}

Vec2 starmap_point(const Starmap *map, Place place)
{
    return vec2_add(box_centre(map->box),
                    vec2_scale(vec2_sub(place_in_space(place), map->centre), map->scale));
}

static float range_radius(const Starmap *map)
{
    return map->scale * (float)map->fuel / 10;
}

/* Where a jump of the route starts. */
static Place stop_before(const Starmap *map, int jump)
{
    return jump == 0 ? map->ship : map->systems[map->route->stops[jump - 1]].place;
}

static Box leg_tag(Vec2 from, Vec2 to)
{
    return box_around(vec2_lerp(from, to, 0.5f), 56, 20);
}

static Prominence prominence(const Starmap *map, int number)
{
    if (number == map->here || number == map->selected || number == map->pointed)
        return STAR_MARKED;
    if (map->route && memchr(map->route->stops, number, (size_t)map->route->jumps))
        return STAR_ON_ROUTE;
    return map->fuel > 0 && place_distance(map->ship, map->systems[number].place) <= map->fuel
               ? STAR_IN_RANGE
               : STAR_OTHER;
}

static bool has_detail(const Starmap *map, int number)
{
    return map->scale >= CLOSE_SCALE && prominence(map, number) != STAR_OTHER;
}

static TextStyle style_of(const Starmap *map, int number)
{
    return prominence(map, number) == STAR_MARKED ? TEXT_STRONG
           : has_detail(map, number)              ? TEXT_BODY
                                                  : TEXT_SMALL;
}

static const char *detail_of(const Starmap *map, int number)
{
    return number == map->here ? "You are here" : government_names[map->systems[number].government];
}

static bool boxes_meet(Box a, Box b)
{
    return a.x < box_right(b) && b.x < box_right(a) && a.y < box_bottom(b) && b.y < box_bottom(a);
}

static bool crosses_range(const Starmap *map, Box box)
{
    Vec2 offset = vec2_sub(box_centre(box), starmap_point(map, map->ship));
    float x = fabsf(offset.x), y = fabsf(offset.y), radius = range_radius(map);
    return hypotf(max_float(x - box.width / 2, 0), max_float(y - box.height / 2, 0)) < radius &&
           hypotf(x + box.width / 2, y + box.height / 2) > radius;
}

static bool crosses_route(const Starmap *map, Box box)
{
    constexpr int SAMPLES = 24;
    for (int jump = 0; map->route && jump < map->route->jumps; jump++) {
        Vec2 from = starmap_point(map, stop_before(map, jump)),
             to = starmap_point(map, stop_before(map, jump + 1));
        for (int i = 0; i < SAMPLES; i++)
            if (box_contains(box, vec2_lerp(from, to, (float)i / SAMPLES)))
                return true;
        if (map->scale >= CLOSE_SCALE && boxes_meet(box, leg_tag(from, to)))
            return true;
    }
    return false;
}

static bool has_room(const Starmap *map, const Box labels[SYSTEMS], Box label, Cover cover)
{
    if (cover == COVER_NOTHING &&
        (crosses_range(map, box_inset(label, -2)) || crosses_route(map, label)))
        return false;
    Box inside = box_inset(map->box, 4);
    if (label.x < inside.x || label.y < inside.y || box_right(label) > box_right(inside) ||
        box_bottom(label) > box_bottom(inside) - LEGEND_HEIGHT)
        return false;
    for (int number = 0; number < SYSTEMS; number++)
        if ((labels[number].width > 0 && boxes_meet(box_inset(label, -2), labels[number])) ||
            (cover != COVER_STARS &&
             boxes_meet(label, box_around(starmap_point(map, map->systems[number].place), 10, 10))))
            return false;
    return true;
}

static Box place_label(const Ui *ui, const Starmap *map, const Box labels[SYSTEMS], int number)
{
    static const Vec2 ways[] = {{1, 0},     {-1, 0}, {1, -0.7f}, {1, 0.7f},  {-1, -0.7f},
                                {-1, 0.7f}, {0, -1}, {0, 1},     {0.6f, -1}, {-0.6f, 1}};
    bool marked = prominence(map, number) == STAR_MARKED, detailed = has_detail(map, number);
    Vec2 star = starmap_point(map, map->systems[number].place);
    float width = max_float(ui_text_width(ui, style_of(map, number), map->systems[number].name),
                            detailed ? ui_text_width(ui, TEXT_SMALL, detail_of(map, number)) : 0);
    float height = detailed ? 30 : 14, gap = marked ? 17 : 9;
    int covers = 1 + (marked ? COVER_STARS : COVER_LINES);
    for (int i = 0; i < covers * COUNT_OF(ways) && box_contains(map->box, star); i++) {
        Vec2 way = ways[i % COUNT_OF(ways)];
        Box label = box_around(
            (Vec2){star.x + way.x * (width / 2 + gap), star.y + way.y * (height / 2 + gap)}, width,
            height);
        if (has_room(map, labels, label, (Cover)(i / COUNT_OF(ways))))
            return label;
    }
    return (Box){};
}

void starmap_place_labels(const Ui *ui, const Starmap *map, Box labels[SYSTEMS])
{
    for (int number = 0; number < SYSTEMS; number++)
        labels[number] = (Box){};
    for (Prominence level = STAR_MARKED; level <= (map->all_named ? STAR_OTHER : STAR_ON_ROUTE);
         level++)
        for (int number = 0; number < SYSTEMS; number++)
            if (prominence(map, number) == level)
                labels[number] = place_label(ui, map, labels, number);
}

static void draw_star(Ui *ui, Vec2 at, int economy, float size, float brightness)
{
    bool industrial = economy < 4;
    Color color = color_shade(industrial ? rgb(0xA8D4FF) : SAFE_GREEN, brightness);
    draw_glow(ui->canvas, box_scale(box_around(at, 7 * size, 7 * size), ui->scale),
              color_light(color, 0.8f));
    if (industrial)
        ui_diamond(ui, at, 1.4f * size, color);
    else
        draw_disc(ui->canvas, vec2_scale(at, ui->scale), size / 2 * ui->scale, paint_solid(color));
}

static float grid_years(const Starmap *map)
{
    return map->scale >= CLOSE_SCALE ? GRID : 5 * GRID;
}

static void draw_background(Ui *ui, const Starmap *map)
{
    Vec2 origin = starmap_point(map, (Place){}), ship = starmap_point(map, map->ship);
    float step = map->scale * grid_years(map), radius = range_radius(map);
    ui_fill(ui, map->box, 0, SPACE_BLACK);
    for (int line = -16; line < 64; line++) {
        ui_fill(ui, (Box){origin.x + step * (float)line, map->box.y, 1, map->box.height}, 0,
                color_fade(UI_DIM, 0.06f));
        ui_fill(ui, (Box){map->box.x, origin.y + step * (float)line, map->box.width, 1}, 0,
                color_fade(UI_DIM, 0.06f));
    }
    ui_fill(ui, box_around(ship, 2 * radius, 2 * radius), radius, color_fade(ui->accent, 0.07f));
    for (int ring = 1; ring <= 6; ring++)
        ui_outline(ui, box_around(ship, 2 * radius, 2 * radius), radius,
                   0.006f * radius * (float)(ring * ring), color_light(rgb(0x1E78D8), 0.03f));
    ui_outline(ui, box_around(ship, 2 * radius, 2 * radius), radius, 1.5f, ui->accent);
}

/* Between the stars in view that are one full tank apart, or less. */
static void draw_lanes(Ui *ui, const Starmap *map)
{
    const System *shown[SYSTEMS];
    int count = 0;
    for (const System *system = map->systems; system < map->systems + SYSTEMS; system++)
        if (box_contains(map->box, starmap_point(map, system->place)))
            shown[count++] = system;
    for (int a = 0; a < count; a++)
        for (int b = 0; b < a; b++)
            if (planner_can_jump(shown[a], shown[b]))
                ui_line(ui, starmap_point(map, shown[a]->place),
                        starmap_point(map, shown[b]->place), 1, color_fade(ui->accent, 0.055f));
}

static void draw_leg_length(Ui *ui, const Starmap *map, Place from, Place to)
{
    Box tag = leg_tag(starmap_point(map, from), starmap_point(map, to));
    int tenths = place_distance(from, to);
    if (map->scale < CLOSE_SCALE || map->scale * (float)tenths / 10 < tag.width + 24)
        return;
    ui_fill(ui, tag, tag.height / 2, SPACE_BLACK);
    ui_outline(ui, tag, tag.height / 2, 1, UI_WARNING);
    ui_text_in(ui, TEXT_SMALL, ALIGN_CENTRE, tag, UI_WARNING, light_years_text(tenths).text);
}

/* Dangerous stops are ringed in red. With no route, a faint line points at the selected system. */
static void draw_route(Ui *ui, const Starmap *map)
{
    Vec2 from = starmap_point(map, map->ship);
    if (map->route && !map->route->found)
        ui_line(ui, from, starmap_point(map, map->systems[map->selected].place), 1.5f,
                color_fade(UI_DANGER, 0.4f));
    for (int jump = 0; map->route && jump < map->route->jumps; jump++) {
        const System *stop = &map->systems[map->route->stops[jump]];
        Vec2 to = starmap_point(map, stop->place);
        ui_line(ui, from, to, 6, color_light(UI_WARNING, 0.12f));
        ui_line(ui, from, to, 2, UI_WARNING);
        draw_leg_length(ui, map, stop_before(map, jump), stop->place);
        ui_outline(ui, box_around(to, 14, 14), 7, 1.5f,
                   system_is_dangerous(stop) ? UI_DANGER : UI_WARNING);
        from = to;
    }
}

/* Returns where the legend's next symbol goes. */
static float draw_key(Ui *ui, Box strip, float x, const char *text)
{
    ui_text_in(ui, TEXT_SMALL, ALIGN_LEFT, (Box){x, strip.y, 0, strip.height}, UI_DIM, text);
    return x + ui_text_width(ui, TEXT_SMALL, text) + 22;
}

static void draw_legend(Ui *ui, const Starmap *map)
{
    Box strip = {map->box.x, box_bottom(map->box) - LEGEND_HEIGHT, map->box.width, LEGEND_HEIGHT};
    float y = box_centre(strip).y, years = grid_years(map);
    ui_fill(ui, strip, 0, color_fade(SPACE_BLACK, 0.9f));
    float x = strip.x + 28;
    for (int i = 0; i < 2; i++) {
        draw_star(ui, (Vec2){x, y}, 7 * i, 7, 1);
        x = draw_key(ui, strip, x + 12, i ? "Agricultural" : "Industrial");
    }
    ui_fill(ui, (Box){x - 6, y, years * map->scale, 1}, 0, UI_DIM);
    x = draw_key(ui, strip, x + years * map->scale + 2, line_of("%d LY", (int)years).text);
    if (map->route && map->route->jumps > 1) {
        ui_outline(ui, box_around((Vec2){x, y}, 12, 12), 6, 1.5f, UI_DANGER);
        draw_key(ui, strip, x + 12, "Dangerous stop");
    }
    if (map->here != NO_SYSTEM || map->route)
        ui_text_in(ui, TEXT_SMALL, ALIGN_RIGHT, box_inset(strip, 20), ui->accent,
                   line_of("The circle is your range: %s LY", tenths_text(map->fuel).text).text);
}

void starmap_draw(Ui *ui, const Starmap *map)
{
    Box labels[SYSTEMS];
    starmap_place_labels(ui, map, labels);
    Region clip = canvas_clip(ui->canvas, ui_pixels(ui, map->box));
    draw_background(ui, map);
    if (map->scale >= CLOSE_SCALE)
        draw_lanes(ui, map);
    draw_route(ui, map);
    if (map->route && map->here == NO_SYSTEM)
        ui_tag(ui, TEXT_SMALL, ALIGN_CENTRE, starmap_point(map, map->ship), UI_TEXT,
               "You are here");
    for (int number = 0; number < SYSTEMS; number++) {
        const System *system = &map->systems[number];
        Vec2 at = starmap_point(map, system->place);
        draw_star(ui, at, system->economy, (map->all_named ? 5.0f : 3.0f) + (float)system->tech / 5,
                  prominence(map, number) == STAR_OTHER ? 0.75f : 1);
        if (prominence(map, number) == STAR_MARKED)
            ui_outline(ui, box_around(at, 22, 22), 11, 1.5f,
                       number == map->here       ? UI_TEXT
                       : number == map->selected ? UI_WARNING
                                                 : UI_DIM);
    }
    for (int number = 0; number < SYSTEMS; number++) {
        Box label = labels[number];
        if (label.width == 0)
            continue;
        Align align = box_right(label) < starmap_point(map, map->systems[number].place).x
                          ? ALIGN_RIGHT
                          : ALIGN_LEFT;
        if (!map->all_named || crosses_range(map, label) || crosses_route(map, label))
            ui_fill(ui, box_inset(label, -3), 3, color_fade(SPACE_BLACK, 0.85f));
        label.height = 14;
        ui_text_in(ui, style_of(map, number), align, label,
                   prominence(map, number) == STAR_OTHER ? UI_DIM : UI_TEXT,
                   map->systems[number].name);
        label.y += 16;
        if (has_detail(map, number))
            ui_text_in(ui, TEXT_SMALL, align, label,
                       number != map->here && system_is_dangerous(&map->systems[number]) ? UI_DANGER
                                                                                         : UI_DIM,
                       detail_of(map, number));
    }
    draw_legend(ui, map);
    ui->canvas->clip = clip;
}
