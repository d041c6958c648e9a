#include "ui/ui.h"

#include "ui/touch.h"

#include <string.h>

static const float capital_height = 0.75f; /* of an em */

static Typeface typeface(const Ui *ui, TextStyle style)
{
    static const Typeface faces[] = {
        [TEXT_BODY] = {FONT_REGULAR, 15, 0},  [TEXT_STRONG] = {FONT_BOLD, 15, 0},
        [TEXT_SMALL] = {FONT_REGULAR, 13, 0}, [TEXT_LABEL] = {FONT_REGULAR, 11, 0.16f},
        [TEXT_CAP] = {FONT_MONO, 12, 0},      [TEXT_FIGURE] = {FONT_MONO, 24, 0},
        [TEXT_HEADING] = {FONT_BOLD, 22, 0},  [TEXT_TITLE] = {FONT_BOLD, 32, 0},
        [TEXT_LOGO] = {FONT_BOLD, 28, 0.3f},  [TEXT_HERO] = {FONT_BOLD, 64, 0},
    };
    Typeface face = faces[style];
    if (style <= TEXT_CAP) {
        face.size *= 1 + ui->text_growth;
        /* Spaced capitals grow into their own gaps. */
        face.tracking = max_float(face.tracking - 0.6f * ui->text_growth, 0);
    }
    face.size *= ui->scale;
    return face;
}

void ui_use_canvas(Ui *ui, Canvas *canvas)
{
    ui->canvas = canvas;
    ui->scale = (float)max_int(min_int(canvas->width, canvas->height), 1) / 720;
    ui->screen = box_scale(canvas_box(canvas), 1 / ui->scale);
}

void ui_fit_width(Ui *ui, float width)
{
    ui->shrunk |= ui->screen.width < 0.7f * width;
    ui->scale *= min_float(ui->screen.width / width, 1);
    ui->screen = box_scale(canvas_box(ui->canvas), 1 / ui->scale);
}

void ui_begin(Ui *ui, Canvas *canvas, Input *input, float seconds)
{
    ui_use_canvas(ui, canvas);
    ui->input = input;
    ui->seconds = seconds;
    if (!input->pressed) {
        input->pressed = ui->clicked_hint;
        ui->clicked_hint = CONTROL_NONE;
    }
    if (input->touch) {
        input->touch->button_count = 0;
        input->touch->swipe = SWIPE_POINTS;
        input->touch->scale = ui->scale;
    }
    ui->focus = nullptr;
    ui->widget_count = 0;
    ui->covered = ui->moved = ui->chose = ui->shrunk = false;
}

Box ui_pixels(const Ui *ui, Box box)
{
    box = box_scale(box, ui->scale);
    return (Box){rintf(box.x), rintf(box.y), rintf(box_right(box)) - rintf(box.x),
                 rintf(box_bottom(box)) - rintf(box.y)};
}

float ui_text_width(const Ui *ui, TextStyle style, const char *text)
{
    return type_width(ui->type, typeface(ui, style), text) / ui->scale;
}

static float align_share(Align align)
{
    return align == ALIGN_LEFT ? 0 : align == ALIGN_CENTRE ? 0.5f : 1;
}

float ui_text(Ui *ui, TextStyle style, Align align, Vec2 at, Color color, const char *text)
{
    float width = ui_text_width(ui, style, text);
    at.x -= width * align_share(align);
    type_draw(ui->type, ui->canvas, typeface(ui, style), vec2_scale(at, ui->scale), color, text);
    return width;
}

void ui_text_in(Ui *ui, TextStyle style, Align align, Box box, Color color, const char *text)
{
    float height = capital_height * typeface(ui, style).size / ui->scale;
    Vec2 at = {box.x + box.width * align_share(align), box_centre(box).y + height / 2};
    ui_text(ui, style, align, at, color, text);
}

/* Takes as many words as fit; a word too long for a line, such as a path, is broken. */
static Line take_line(const Ui *ui, float width, const char **text)
{
    Line line = line_of("%.*s", (int)strcspn(*text, "\n"), *text);
    size_t length = strlen(line.text);
    while (length > 1 && ui_text_width(ui, TEXT_BODY, line.text) > width) {
        const char *space = strrchr(line.text, ' ');
        length = space && space > line.text ? (size_t)(space - line.text) : length - 1;
        line.text[length] = '\0';
    }
    *text += length;
    *text += **text == ' ' || **text == '\n';
    return line;
}

float ui_paragraph(Ui *ui, Align align, Box box, Color color, const char *text)
{
    float height = 0, growth = ui->text_growth;
    if (growth > 0 && box.height > 0 && ui_paragraph_height(ui, box.width, text) > box.height)
        ui->text_growth = 0;
    while (*text) {
        Line line = take_line(ui, box.width, &text);
        ui_text_in(ui, TEXT_BODY, align, (Box){box.x, box.y + height, box.width, UI_LINE}, color,
                   line.text);
        height += UI_LINE;
    }
    ui->text_growth = growth;
    return height;
}

float ui_paragraph_height(const Ui *ui, float width, const char *text)
{
    int lines = 0;
    for (; *text; lines++)
        take_line(ui, width, &text);
    return (float)lines * UI_LINE;
}

void ui_fill(Ui *ui, Box box, float radius, Color color)
{
    draw_box(ui->canvas, ui_pixels(ui, box), radius * ui->scale, paint_solid(color));
}

void ui_gradient(Ui *ui, Box box, Color top, Color bottom)
{
    box = ui_pixels(ui, box);
    draw_box(ui->canvas, box, 0, paint_downwards(box, top, bottom));
}

void ui_outline(Ui *ui, Box box, float radius, float width, Color color)
{
    draw_outline(ui->canvas, ui_pixels(ui, box), radius * ui->scale,
                 max_float(width * ui->scale, 1), color);
}

void ui_round_corners(Ui *ui, Box box, Color background)
{
    float width = ceilf(4 * ui->scale);
    draw_outline(ui->canvas, box_inset(ui_pixels(ui, box), -width),
                 UI_PANEL_RADIUS * ui->scale + width, width, background);
}

void ui_line(Ui *ui, Vec2 from, Vec2 to, float width, Color color)
{
    draw_line(ui->canvas, vec2_scale(from, ui->scale), vec2_scale(to, ui->scale), width * ui->scale,
              color);
}

void ui_shape(Ui *ui, const Vec2 *corners, int count, Vec2 origin, float size, Color color)
{
    Vec2 placed[MAX_CORNERS];
    for (int i = 0; i < count; i++)
        placed[i] = vec2_scale(vec2_add(origin, vec2_scale(corners[i], size)), ui->scale);
    draw_polygon(ui->canvas, placed, count, paint_solid(color), (Border){});
}

void ui_arrow(Ui *ui, Vec2 centre, Vec2 direction, float size, Color color)
{
    Vec2 tip = vec2_scale(direction, 0.5f), side = {-direction.y * 0.55f, direction.x * 0.55f};
    Vec2 back = vec2_scale(direction, -0.4f);
    ui_shape(ui, (Vec2[]){tip, vec2_add(back, side), vec2_sub(back, side)}, 3, centre, size, color);
}

void ui_diamond(Ui *ui, Vec2 centre, float height, Color color)
{
    static const Vec2 corners[] = {{0, -0.5f}, {0.38f, 0}, {0, 0.5f}, {-0.38f, 0}};
    ui_shape(ui, corners, COUNT_OF(corners), centre, height, color);
}

Line ui_shorten(const Ui *ui, TextStyle style, float width, const char *text)
{
    Line shown = line_of("%s", text);
    for (int length = min_int((int)strlen(text), 160);
         length > 0 && ui_text_width(ui, style, shown.text) > width; length--)
        shown = line_of("%.*s...", length - 1, text);
    return shown;
}
