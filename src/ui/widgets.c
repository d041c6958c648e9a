#include "ui/widgets.h"

#include "ui/hints.h"

#include <assert.h>

const Binding ui_confirm = {"Choose", {KEY_ENTER, KEY_PAD_ENTER, KEY_SPACE, PAD_A}};
const Binding ui_back = {"Back", {KEY_ESCAPE, PAD_B}};
const Binding ui_left = {"Left", {KEY_LEFT, PAD_LEFT, STICK_LEFT}};
const Binding ui_right = {"Right", {KEY_RIGHT, PAD_RIGHT, STICK_RIGHT}};
const Binding ui_up = {"Up", {KEY_UP, PAD_UP, STICK_UP}};
const Binding ui_down = {"Down", {KEY_DOWN, PAD_DOWN, STICK_DOWN}};

static const Binding click = {"Click", {MOUSE_LEFT}};
static const Binding next = {"Next", {KEY_TAB}};

static const struct {
    const Binding *binding;
    Vec2 way;
} directions[] = {{&ui_left, {-1, 0}}, {&ui_right, {1, 0}}, {&ui_up, {0, -1}}, {&ui_down, {0, 1}}};

bool ui_is_menu_key(const Ui *ui)
{
    const Binding *const keys[] = {&ui_confirm, &ui_back, &ui_left, &ui_right,
                                   &ui_up,      &ui_down, &click};
    for (int i = 0; i < COUNT_OF(keys); i++)
        if (input_binds(ui->input, keys[i], ui->input->pressed))
            return true;
    return false;
}

/* A held direction presses itself again, on every device. */
static void repeat_directions(Ui *ui)
{
    ui->repeat_delay = ui->input->pressed ? 0.4f : ui->repeat_delay - ui->seconds;
    for (int i = 0; i < COUNT_OF(directions) && ui->repeat_delay < 0; i++)
        if (input_held(ui->input, directions[i].binding))
            ui->input->pressed = directions[i].binding->controls[0];
    if (ui->repeat_delay < 0)
        ui->repeat_delay = 0.12f;
}

void ui_widgets_begin(Ui *ui, Focus *focus)
{
    ui->focus = focus;
    ui->widget_count = 0;
    focus->seconds += ui->seconds;
    repeat_directions(ui);
}

static void move_focus(Ui *ui, int index)
{
    if (index != ui->focus->index) {
        *ui->focus = (Focus){index, 0};
        ui->moved = true;
    }
}

/* The gap between two ranges, or minus their overlap. */
static float gap_between(float a, float a_size, float b, float b_size)
{
    return max_float(a, b) - min_float(a + a_size, b + b_size);
}

static int nearest_towards(const Ui *ui, Vec2 way)
{
    Box from = ui->widgets[ui->focus->index];
    int best = ui->focus->index;
    float least = INFINITY;
    for (int i = 0; i < ui->widget_count; i++) {
        Box to = ui->widgets[i];
        Vec2 offset = vec2_sub(box_centre(to), box_centre(from));
        Vec2 gap = {gap_between(from.x, from.width, to.x, to.width),
                    gap_between(from.y, from.height, to.y, to.height)};
        float ahead = way.x != 0 ? gap.x : gap.y, aside = way.x != 0 ? gap.y : gap.x;
        float cost = ahead + (aside < 0 ? 0 : 1000 + aside) + fabsf(vec2_cross(offset, way)) / 100;
        if (ahead > -1 && offset.x * way.x + offset.y * way.y > 0 && cost < least) {
            least = cost;
            best = i;
        }
    }
    return best;
}

void ui_widgets_end(Ui *ui)
{
    if (ui->widget_count == 0)
        return;
    ui->focus->index = clamp_int(ui->focus->index, 0, ui->widget_count - 1);
    for (int i = 0; i < COUNT_OF(directions); i++)
        if (input_take(ui->input, directions[i].binding))
            move_focus(ui, nearest_towards(ui, directions[i].way));
    if (input_take(ui->input, &next))
        move_focus(ui, (ui->focus->index + 1) % ui->widget_count);
}

Widget ui_widget(Ui *ui, Box box)
{
    assert(ui->widget_count < UI_MAX_WIDGETS);
    int index = ui->widget_count++;
    ui->widgets[index] = box;
    bool pointed = box_contains(box, ui_pointer(ui));
    bool clicked = pointed && input_take(ui->input, &click);
    if (clicked || (pointed && ui->input->pointer_moved))
        move_focus(ui, index);
    Widget widget = {.focused = ui->focus->index == index};
    widget.chosen = clicked || (widget.focused && input_take(ui->input, &ui_confirm));
    widget.glow = widget.focused ? lerp(0.4f, 1, ease(ui->focus->seconds, 0, 0.12f)) : 0;
    ui->chose |= widget.chosen;
    return widget;
}

void ui_focus_ring(Ui *ui, Box box, Widget widget)
{
    if (widget.focused)
        ui_outline(ui, box, UI_BUTTON_RADIUS, 2, color_fade(ui->accent, widget.glow));
}

bool ui_button(Ui *ui, Box box, const char *label)
{
    Widget widget = ui_widget(ui, box);
    ui_fill(ui, box, UI_BUTTON_RADIUS,
            color_mix(color_fade(UI_RAISED, 0.9f), ui->accent, widget.glow));
    ui_text_in(ui, TEXT_STRONG, ALIGN_CENTRE, box, widget.focused ? UI_BACKGROUND : UI_TEXT, label);
    return widget.chosen;
}

bool ui_clicked(Ui *ui, Box box)
{
    return box_contains(box, ui_pointer(ui)) && input_take(ui->input, &click);
}

bool ui_drag(Ui *ui, Box box, bool *dragging)
{
    const Input *input = ui->input;
    bool clicked = ui_clicked(ui, box), swiped = input->touch && box_contains(box, ui_pointer(ui));
    *dragging = clicked || (input->held[MOUSE_LEFT] && (*dragging || swiped));
    return clicked || (*dragging && input->pointer_moved);
}

bool ui_key_button(Ui *ui, Box box, const Binding *key, const char *label, bool able)
{
    Control control = ui->input->touch ? CONTROL_NONE : input_control_for(ui->input, key);
    Color color = able ? ui->accent : color_fade(UI_DIM, 0.7f);
    ui_fill(ui, box, UI_BUTTON_RADIUS,
            color_fade(color, box_contains(box, ui_pointer(ui)) ? 0.26f
                              : able                            ? 0.12f
                                                                : 0));
    ui_outline(ui, box, UI_BUTTON_RADIUS, 1, color_fade(color, able ? 1 : 0.5f));
    float cap = control ? ui_cap_width(ui, control) + UI_GAP : 0,
          x = box_centre(box).x - (cap + ui_text_width(ui, TEXT_STRONG, label)) / 2;
    if (control)
        ui_cap(ui, (Vec2){x, box_centre(box).y}, control, color);
    ui_text_in(ui, TEXT_STRONG, ALIGN_LEFT, (Box){x + cap, box.y, 0, box.height},
               able ? UI_TEXT : color, label);
    return ui_clicked(ui, box) || input_take(ui->input, key);
}

void ui_slider(Ui *ui, Box track, float share, Color color)
{
    Box bar = box_around(box_centre(track), track.width, 4);
    ui_fill(ui, bar, 2, color_fade(UI_DIM, 0.3f));
    bar.width *= share;
    ui_fill(ui, bar, 2, color);
    ui_fill(ui, box_around((Vec2){box_right(bar), box_centre(bar).y}, 12, 12), 6, color);
}

/* Choices go round; numbers stop at their ends. */
static int step_option(const Option *option, int value, int step)
{
    if (option->choice_keys)
        return floor_mod(value + step, option_max(option) + 1);
    return clamp_int(value + step, option->min, option->max);
}

Widget ui_option(Ui *ui, Box box, const Option *option, int *value)
{
    float width = min_float(200, box.width * 0.6f), middle = box_centre(box).y;
    Box field = {box_right(box) - width - 8, box.y, width, box.height};
    Box track = {field.x + 32, box.y, width - 64, box.height};
    Vec2 pointer = ui_pointer(ui);
    /* A tap is over before its frame. */
    bool clicking = (ui->input->held[MOUSE_LEFT] || ui->input->pressed == MOUSE_LEFT) &&
                    box_contains(box, pointer);
    Widget widget = ui_widget(ui, box);

    int before = *value;
    bool is_slider = !option->choice_keys && !option->counted;
    if (widget.focused && input_take(ui->input, &ui_left))
        *value = step_option(option, *value, -1);
    else if (widget.focused && input_take(ui->input, &ui_right))
        *value = step_option(option, *value, 1);
    else if (clicking && is_slider && box_contains(box_inset(track, -6), pointer) &&
             (widget.chosen || ui->input->pointer_moved))
        *value = round_to_int(lerp((float)option->min, (float)option->max,
                                   ramp(pointer.x, track.x, box_right(track))));
    else if (widget.chosen && (!is_slider || (clicking && pointer.x > field.x - UI_ROW / 2.0f)))
        *value = step_option(option, *value,
                             clicking && fabsf(pointer.x - field.x - 12) < UI_MARGIN ? -1 : 1);
    ui->moved |= *value != before;

    Color color = widget.focused ? ui->accent : UI_TEXT;
    ui_fill(ui, box, UI_BUTTON_RADIUS, color_fade(UI_RAISED, lerp(0.55f, 0.9f, widget.glow)));
    ui_focus_ring(ui, box, widget);
    ui_text_in(ui, TEXT_BODY, ALIGN_LEFT, (Box){box.x + 16, box.y, 0, box.height}, UI_TEXT,
               option->label);
    ui_arrow(ui, (Vec2){field.x + 12, middle}, (Vec2){-1, 0}, 9, widget.focused ? color : UI_DIM);
    ui_arrow(ui, (Vec2){box_right(field) - 12, middle}, (Vec2){1, 0}, 9,
             widget.focused ? color : UI_DIM);
    if (!is_slider)
        ui_text_in(ui, TEXT_STRONG, ALIGN_CENTRE, field, color,
                   option->counted ? option_format(option, *value).text
                                   : option->choice_names[*value]);
    else
        ui_slider(ui, track, ramp((float)*value, (float)option->min, (float)option->max), color);
    return widget;
}

bool ui_tab(Ui *ui, Box box, const char *label, bool open)
{
    ui_text_in(ui, open ? TEXT_STRONG : TEXT_BODY, ALIGN_CENTRE, box, open ? UI_TEXT : UI_DIM,
               label);
    ui_fill(ui, (Box){box.x, box_bottom(box) - 2, box.width, 2}, 0, open ? ui->accent : UI_RAISED);
    return ui_clicked(ui, box);
}

void ui_tag(Ui *ui, TextStyle style, Align align, Vec2 at, Color color, const char *text)
{
    float width = ui_text_width(ui, style, text);
    float height = style >= TEXT_FIGURE ? 36 : 16;
    Box box = {at.x - width * (float)align / 2, at.y - height / 2, width, height};
    if (*text)
        ui_fill(ui, (Box){box.x - height / 4, box.y, width + height / 2, height}, 3,
                color_fade(rgb(0), 0.6f));
    ui_text_in(ui, style, ALIGN_LEFT, box, color, text);
}

Box ui_take_row(Box *column, float height)
{
    Box row = {column->x, column->y, column->width, height};
    column->y += height + UI_GAP;
    column->height -= height + UI_GAP;
    return row;
}

Box ui_cell(Box row, int index, int count, float gap)
{
    float step = (row.width + gap) / (float)count;
    return (Box){row.x + step * (float)index, row.y, step - gap, row.height};
}

Box ui_dialog(Ui *ui, const char *title, float width, float content_height)
{
    constexpr int PADDING = 24;
    constexpr int TITLE_HEIGHT = 48;
    Vec2 centre = box_centre(ui->screen);
    centre.y -= 24;
    Box panel = box_around(centre, min_float(width, ui->screen.width - 2 * UI_MARGIN),
                           content_height + TITLE_HEIGHT + 2 * PADDING);
    ui_fill(ui, ui->screen, 0, color_fade(UI_BACKGROUND, 0.72f));
    ui_fill(ui, panel, UI_PANEL_RADIUS, UI_PANEL);
    ui_outline(ui, panel, UI_PANEL_RADIUS, 1, color_fade(UI_DIM, 0.16f));
    Box content = box_inset(panel, PADDING);
    ui_text_in(ui, TEXT_HEADING, ALIGN_LEFT, ui_take_row(&content, 28), UI_TEXT, title);
    ui_take_row(&content, TITLE_HEIGHT - 28 - 2 * UI_GAP);
    return content;
}
