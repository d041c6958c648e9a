#include "games/elite/view/starmap.h"

#include "games/elite/almanac.h"
#include "games/elite/view/cosmos.h"

#include <string.h>

enum { LEGEND_HEIGHT = 36, CLOSE_SCALE = 26, GRID = 2 };

typedef enum { STAR_MARKED, STAR_ON_ROUTE, STAR_IN_RANGE, STAR_OTHER } Prominence;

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

static bool has_room(const Starmap *map, const Box labels[SYSTEMS], Box label, bool over_stars)
{
    Box inside = box_inset(map->box, 4);
    if (label.x < inside.x || label.y < inside.y || box_right(label) > box_right(inside) ||
        box_bottom(label) > box_bottom(inside) - LEGEND_HEIGHT)
        return false;
    for (int number = 0; number < SYSTEMS; number++)
        if ((labels[number].width > 0 && boxes_meet(box_inset(label, -2), labels[number])) ||
            (!over_stars &&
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
    /* A marked system's name may cover other stars, if nothing else will do. */
    for (int i = 0; i < (marked ? 2 : 1) * COUNT_OF(ways) && box_contains(map->box, star); i++) {
        Vec2 way = ways[i % COUNT_OF(ways)];
        Box label = box_around(
            (Vec2){star.x + way.x * (width / 2 + gap), star.y + way.y * (height / 2 + gap)}, width,
            height);
        if (has_room(map, labels, label, i >= COUNT_OF(ways)))
            return label;
    }
    return (Box){0};
}

void starmap_place_labels(const Ui *ui, const Starmap *map, Box labels[SYSTEMS])
{
    for (int number = 0; number < SYSTEMS; number++)
        labels[number] = (Box){0};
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
    draw_glow(ui->canvas, box_scale(box_around(at, 5 * size, 5 * size), ui->scale),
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
    Vec2 origin = starmap_point(map, (Place){0}), ship = starmap_point(map, map->ship);
    float step = map->scale * grid_years(map), radius = map->scale * (float)map->fuel / 10;
    ui_fill(ui, map->box, 0, rgb(0x04060A));
    for (int line = -16; line < 64; line++) {
        ui_fill(ui, (Box){origin.x + step * (float)line, map->box.y, 1, map->box.height}, 0,
                color_fade(UI_DIM, 0.06f));
        ui_fill(ui, (Box){map->box.x, origin.y + step * (float)line, map->box.width, 1}, 0,
                color_fade(UI_DIM, 0.06f));
    }
    ui_fill(ui, box_around(ship, 2 * radius, 2 * radius), radius, color_fade(ui->accent, 0.09f));
    ui_outline(ui, box_around(ship, 2 * radius, 2 * radius), radius, 1.5f, ui->accent);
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
        ui_line(ui, from, to, 1.5f, UI_WARNING);
        ui_outline(ui, box_around(to, 14, 14), 7, 1.5f,
                   system_is_dangerous(stop) ? UI_DANGER : UI_WARNING);
        from = to;
    }
}

static void draw_legend(Ui *ui, const Starmap *map)
{
    Box strip = {map->box.x, box_bottom(map->box) - LEGEND_HEIGHT, map->box.width, LEGEND_HEIGHT};
    float y = box_centre(strip).y, years = grid_years(map);
    ui_fill(ui, strip, 0, color_fade(rgb(0x04060A), 0.9f));
    for (int i = 0; i < 2; i++) {
        draw_star(ui, (Vec2){strip.x + 28 + 104 * (float)i, y}, 7 * i, 7, 1);
        ui_text_in(ui, TEXT_SMALL, ALIGN_LEFT,
                   (Box){strip.x + 40 + 104 * (float)i, strip.y, 0, strip.height}, UI_DIM,
                   i ? "Agricultural" : "Industrial");
    }
    ui_fill(ui, (Box){strip.x + 244, y, years * map->scale, 1}, 0, UI_DIM);
    ui_text_in(ui, TEXT_SMALL, ALIGN_LEFT,
               (Box){strip.x + 252 + years * map->scale, strip.y, 0, strip.height}, UI_DIM,
               line_of("%d LY", (int)years).text);
    Box mark = {strip.x + 316 + years * map->scale, strip.y, 0, strip.height};
    if (map->route && map->route->jumps > 1) {
        ui_outline(ui, box_around((Vec2){mark.x - 12, y}, 12, 12), 6, 1.5f, UI_DANGER);
        ui_text_in(ui, TEXT_SMALL, ALIGN_LEFT, mark, UI_DIM, "Dangerous stop");
    }
    if (map->here != NO_SYSTEM)
        ui_text_in(ui, TEXT_SMALL, ALIGN_RIGHT, box_inset(strip, 20), ui->accent,
                   line_of("The circle is your range: %s LY", tenths_text(map->fuel).text).text);
}

void starmap_draw(Ui *ui, const Starmap *map)
{
    Box labels[SYSTEMS];
    starmap_place_labels(ui, map, labels);
    Region clip = canvas_clip(ui->canvas, ui_pixels(ui, map->box));
    draw_background(ui, map);
    draw_route(ui, map);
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
        if (!map->all_named)
            ui_fill(ui, box_inset(label, -3), 3, color_fade(rgb(0x04060A), 0.85f));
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
