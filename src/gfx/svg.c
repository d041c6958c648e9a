#include "gfx/svg.h"

#include "base/text.h"
#include "gfx/path.h"
#include "gfx/shapes.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *start, *end; /* its '<' and its '>' */
} Tag;

typedef struct {
    Canvas *canvas;
    const char *svg;
    SvgStyle style;
    bool defining_clip, clipping;
    Coverage clip;
} Drawing;

static bool next_tag(const char *from, Tag *tag)
{
    tag->start = strchr(from, '<');
    tag->end = tag->start ? strchr(tag->start, '>') : nullptr;
    return tag->end;
}

static bool tag_is(Tag tag, const char *name)
{
    size_t length = strlen(name);
    return strncmp(tag.start + 1, name, length) == 0 && strchr(" >", tag.start[1 + length]);
}

/* Its value, which ends at a quotation mark, or null. */
static const char *attribute(Tag tag, const char *name)
{
    size_t length = strlen(name);
    for (const char *equals = tag.start;
         (equals = memchr(equals + 1, '=', (size_t)(tag.end - equals)));)
        if ((size_t)(equals - tag.start) > length && *(equals - length - 1) == ' ' &&
            strncmp(equals - length, name, length) == 0)
            return equals + 2;
    return nullptr;
}

static float number(Tag tag, const char *name, float otherwise)
{
    const char *value = attribute(tag, name);
    return value ? strtof(value, nullptr) : otherwise;
}

static Vec2 place(const Drawing *drawing, float x, float y)
{
    return vec2_add(drawing->style.origin, vec2_scale((Vec2){x, y}, drawing->style.scale));
}

static Vec2 place_of(const Drawing *drawing, Tag tag, const char *x, const char *y)
{
    return place(drawing, number(tag, x, 0), number(tag, y, 0));
}

static Vec2 read_point(const Drawing *drawing, const char **text)
{
    char *end;
    float x = strtof(*text, &end), y = strtof(end + (*end == ','), &end);
    *text = end;
    return place(drawing, x, y);
}

static void read_path(const Drawing *drawing, const char *text, Path *path)
{
    while (text && *text && *text != '"') {
        char command = *text++;
        if (command == 'M') {
            path_move(path, read_point(drawing, &text));
        } else if (command == 'L') {
            path_line(path, read_point(drawing, &text));
        } else if (command == 'C') {
            Vec2 first = read_point(drawing, &text), second = read_point(drawing, &text);
            path_curve(path, first, second, read_point(drawing, &text));
        } else if (command == 'Z') {
            path_close(path);
        }
    }
}

static Color read_color(const Drawing *drawing, const char *value)
{
    Color color = rgb(value ? (uint32_t)strtoul(value + 1, nullptr, 16) : 0);
    return drawing->style.recolor ? drawing->style.recolor(color) : color;
}

static Paint read_paint(const Drawing *drawing, const char *value, float opacity)
{
    if (*value == '#')
        return paint_solid(color_fade(read_color(drawing, value), opacity));
    const char *id = value + strcspn(value, "#") + 1;
    const char *found = strstr(
        drawing->svg, line_of("<linearGradient id=\"%.*s\"", (int)strcspn(id, ")"), id).text);
    Tag gradient, stops[2];
    if (!found || !next_tag(found, &gradient) || !next_tag(gradient.end, &stops[0]) ||
        !next_tag(stops[0].end, &stops[1]))
        return (Paint){};
    Color colors[2];
    for (int i = 0; i < 2; i++)
        colors[i] = color_fade(read_color(drawing, attribute(stops[i], "stop-color")),
                               opacity * number(stops[i], "stop-opacity", 1));
    return paint_gradient(place_of(drawing, gradient, "x1", "y1"), colors[0],
                          place_of(drawing, gradient, "x2", "y2"), colors[1]);
}

static void paint_path(Drawing *drawing, const Path *path, float stroke_width, Paint paint)
{
    Coverage coverage = coverage_of(drawing->canvas, path, stroke_width);
    if (drawing->clipping)
        coverage_clip(&coverage, &drawing->clip);
    coverage_paint(drawing->canvas, &coverage, paint);
    coverage_free(&coverage);
}

static void draw_shape(Drawing *drawing, Tag tag)
{
    float scale = drawing->style.scale, opacity = number(tag, "opacity", 1);
    Vec2 radii =
        vec2_scale((Vec2){number(tag, "rx", 0), number(tag, "ry", number(tag, "rx", 0))}, scale);
    Vec2 corner = place_of(drawing, tag, "x", "y");
    Box box = {corner.x, corner.y, scale * number(tag, "width", 0),
               scale * number(tag, "height", 0)};
    Path path;
    path.count = 0;
    if (tag_is(tag, "path"))
        read_path(drawing, attribute(tag, "d"), &path);
    else
        path_rounded_box(&path,
                         tag_is(tag, "rect") ? box
                                             : box_around(place_of(drawing, tag, "cx", "cy"),
                                                          2 * radii.x, 2 * radii.y),
                         radii);

    if (drawing->defining_clip) {
        coverage_free(&drawing->clip);
        drawing->clip = coverage_of(drawing->canvas, &path, 0);
        return;
    }
    const char *fill = attribute(tag, "fill"), *stroke = attribute(tag, "stroke");
    if (fill && tag_is(tag, "rect") && !drawing->clipping)
        draw_box(drawing->canvas, box, radii.x,
                 read_paint(drawing, fill, opacity)); /* much faster */
    else if (fill)
        paint_path(drawing, &path, 0, read_paint(drawing, fill, opacity));
    if (stroke)
        paint_path(drawing, &path, scale * number(tag, "stroke-width", 1),
                   read_paint(drawing, stroke, opacity));
}

bool svg_draw(Canvas *canvas, const char *svg, const char *id, SvgStyle style)
{
    const char *group = strstr(svg, line_of("<g id=\"%s\"", id).text);
    Drawing drawing = {canvas, svg, style};
    Tag tag = {group, group ? group + 1 : ""};
    for (int depth = 1; depth > 0 && next_tag(tag.end, &tag);) {
        if (tag_is(tag, "g") || tag_is(tag, "/g")) {
            depth += tag_is(tag, "g") ? 1 : -1;
            drawing.clipping = attribute(tag, "clip-path");
        } else if (tag_is(tag, "clipPath") || tag_is(tag, "/clipPath")) {
            drawing.defining_clip = tag_is(tag, "clipPath");
        } else if (tag_is(tag, "path") || tag_is(tag, "rect") || tag_is(tag, "ellipse")) {
            draw_shape(&drawing, tag);
        }
    }
    coverage_free(&drawing.clip);
    return group;
}
