/* What every screen draws with: one palette, one set of text styles, and units that scale with
 * the window. Its shorter side is always 720 units long. */
#pragma once

#include "base/text.h"
#include "gfx/shapes.h"
#include "gfx/type.h"
#include "ui/input.h"

#define UI_BACKGROUND rgb(0x0B0E14)
#define UI_PANEL rgb(0x141A24)
#define UI_RAISED rgb(0x222B3A)
#define UI_TEXT rgb(0xE8ECF1)
#define UI_DIM rgb(0x9AA4B6)
#define UI_DANGER rgb(0xFF5C5C)
#define UI_WARNING rgb(0xFFB454)
#define UI_OVERLAY color_fade(UI_BACKGROUND, 0.94f) /* a panel of figures, over any picture */

constexpr int UI_MARGIN = 32;
constexpr int UI_ROW = 40;
constexpr int UI_GAP = 8;
constexpr int UI_PANEL_RADIUS = 8;
constexpr int UI_BUTTON_RADIUS = 4;
constexpr int UI_LINE = 22;
constexpr int UI_MAX_WIDGETS = 96;

/* Which of a screen's widgets the keys and the pad are on. Each screen keeps its own. */
typedef struct {
    int index; /* in the order in which they are drawn */
    float seconds;
} Focus;

typedef struct {
    Canvas *canvas;
    Type *type;
    Input *input;
    float scale; /* pixels to a unit */
    Box screen;
    Color accent;
    float seconds; /* since the last frame */
    bool covered;  /* a menu will lie over what is being drawn, which gets no input */

    bool hintless; /* it is a replay, so the game's keys do nothing */

    /* The player's comfort. */
    float text_growth; /* of the small styles, as a share of their size */
    bool calm;         /* nothing may flash or flicker */

    /* The widgets of this frame. */
    Focus *focus;
    Box widgets[UI_MAX_WIDGETS];
    int widget_count;
    float repeat_delay;
    Control clicked_hint;

    bool moved, chose;
    bool shrunk; /* a wide layout had to be made much smaller */
} Ui;

typedef enum {
    TEXT_BODY,
    TEXT_STRONG,
    TEXT_SMALL,
    TEXT_LABEL, /* spaced; for capitals */
    TEXT_CAP,
    TEXT_FIGURE,
    TEXT_HEADING,
    TEXT_TITLE,
    TEXT_LOGO,
    TEXT_HERO,
} TextStyle;

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

void ui_begin(Ui *ui, Canvas *canvas, Input *input, float seconds);

/* Draws on another canvas from now on, in that one's units. */
void ui_use_canvas(Ui *ui, Canvas *canvas);

/* For a layout that needs its width: makes the units smaller, until the canvas is next used. */
void ui_fit_width(Ui *ui, float width);

/* Too narrow for columns side by side. */
static inline bool ui_is_narrow(const Ui *ui)
{
    return ui->screen.width < 1040;
}

/* The frame's time, for whatever stands still under a menu. */
static inline float ui_live_seconds(const Ui *ui)
{
    return ui->covered ? 0 : ui->seconds;
}

static inline Vec2 ui_pointer(const Ui *ui)
{
    return vec2_scale(ui->input->pointer, 1 / ui->scale);
}

/* On whole pixels, so that straight edges stay sharp. */
Box ui_pixels(const Ui *ui, Box box);

float ui_text_width(const Ui *ui, TextStyle style, const char *text);
/* `at` is on the baseline. Returns the width. */
float ui_text(Ui *ui, TextStyle style, Align align, Vec2 at, Color color, const char *text);
/* Centred on the box's height. */
void ui_text_in(Ui *ui, TextStyle style, Align align, Box box, Color color, const char *text);
/* The text, or as much of its beginning as fits, with dots for the rest. */
Line ui_shorten(const Ui *ui, TextStyle style, float width, const char *text);
/* Body text, wrapped to the box's width from its top. Both return the height that it takes.
 * Enlarged text that would overrun a box with a height keeps its usual size. */
float ui_paragraph(Ui *ui, Align align, Box box, Color color, const char *text);
float ui_paragraph_height(const Ui *ui, float width, const char *text);

void ui_fill(Ui *ui, Box box, float radius, Color color);
void ui_gradient(Ui *ui, Box box, Color top, Color bottom);
void ui_outline(Ui *ui, Box box, float radius, float width, Color color);
/* Rounds off a square-cornered picture, by framing it in the colour behind it. */
void ui_round_corners(Ui *ui, Box box, Color background);
void ui_line(Ui *ui, Vec2 from, Vec2 to, float width, Color color);
/* A convex shape, given about its own origin in multiples of `size`. */
void ui_shape(Ui *ui, const Vec2 *corners, int count, Vec2 origin, float size, Color color);
/* A triangle that points along a unit direction. */
void ui_arrow(Ui *ui, Vec2 centre, Vec2 direction, float size, Color color);
void ui_diamond(Ui *ui, Vec2 centre, float height, Color color);
