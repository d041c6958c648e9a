/* The buttons and the stick that fingers play by. */
#include "ui/touch.h"

#include "ui/shortcuts.h"

constexpr int WIDTH = 128;
constexpr int HEIGHT = 80;
constexpr int GAP = 8;
constexpr int EDGE = 12;
constexpr int RADIUS = 16;
constexpr int RING = 140;
constexpr int KNOB = 64;

static void run_button(Ui *ui, Box box, Hint hint)
{
    Touch *touch = ui->input->touch;
    Control control = input_control_for(ui->input, hint.binding);
    if (!control || touch->button_count == MAX_TOUCH_BUTTONS)
        return;
    touch->buttons[touch->button_count].pixels = ui_pixels(ui, box_inset(box, -GAP / 2.0f));
    touch->buttons[touch->button_count++].control = control;
    bool lit = hint.tone == HINT_LIT || ui->input->held[control];
    Color ink = lit ? ui->accent : color_fade(UI_TEXT, hint.tone == HINT_FADED ? 0.45f : 0.95f);
    ui_fill(ui, box, RADIUS,
            color_fade(color_mix(UI_BACKGROUND, ui->accent, lit ? 0.25f : 0), 0.6f));
    ui_outline(ui, box, RADIUS, lit ? 3 : 1.5f, color_fade(ink, lit ? 1 : 0.4f));
    const char *label = hint.label ? hint.label : hint.binding->label;
    float height = ui_paragraph_height(ui, box.width - GAP, label);
    ui_paragraph(ui, ALIGN_CENTRE,
                 (Box){box.x + GAP / 2.0f, box_centre(box).y - height / 2, box.width - GAP}, ink,
                 label);
}

/* At rest it shows faintly where a thumb would lie, though it works anywhere. */
static void draw_stick(Ui *ui, float bottom)
{
    Vec2 middle = {EDGE + 120, bottom - 100}, knob = middle;
    float opacity = 0.25f;
    for (const Finger *finger = ui->input->touch->fingers;
         finger < ui->input->touch->fingers + MAX_FINGERS; finger++)
        if (finger->role == FINGER_STEERING) {
            middle = vec2_scale(finger->start, 1 / ui->scale);
            knob = vec2_scale(finger->at, 1 / ui->scale);
            opacity = 0.55f;
        }
    ui_fill(ui, box_around(middle, RING, RING), RING / 2.0f, color_fade(UI_BACKGROUND, opacity));
    ui_outline(ui, box_around(middle, RING, RING), RING / 2.0f, 2, color_fade(UI_TEXT, opacity));
    ui_fill(ui, box_around(knob, KNOB, KNOB), KNOB / 2.0f, color_fade(UI_TEXT, opacity));
}

/* Swiping stands for the directions, and the shell's own keys have their place on the left. */
static bool needs_button(const Binding *binding)
{
    for (int i = 0; i < SHORTCUT_COUNT; i++)
        if (binding == &shortcuts[i])
            return false;
    for (int i = 0; i < BINDING_CONTROLS; i++)
        if (binding->controls[i] >= STICK_UP)
            return false;
    return true;
}

bool ui_touch_controls(Ui *ui, Swipe swipe, float bottom, const Hint *hints, int count)
{
    if (!ui->input->touch || ui->covered || ui->hintless)
        return ui->input->touch;
    ui->input->touch->swipe = swipe;
    ui->input->touch->scale = ui->scale;
    if (swipe == SWIPE_STEERS)
        draw_stick(ui, bottom);
    int buttons = 0, placed = 0;
    for (int i = 0; i < count; i++)
        buttons += needs_button(hints[i].binding);
    Vec2 size = buttons > 1 ? (Vec2){WIDTH, HEIGHT} : (Vec2){1.6f * WIDTH, 2 * HEIGHT};
    for (int i = 0; i < count; i++) {
        Hint hint = hints[i];
        if (!needs_button(hint.binding))
            continue;
        /* Keys that share a hint each need their own name. */
        if ((hint.label && !*hint.label) || (i > 0 && hints[i - 1].label && !*hints[i - 1].label))
            hint.label = nullptr;
        /* Those beyond five rows make a third column. */
        int row = placed < 10 ? placed / 2 : placed - 10, column = placed < 10 ? placed % 2 : 2;
        run_button(ui,
                   (Box){ui->screen.width - EDGE - size.x - (float)column * (size.x + GAP),
                         bottom - EDGE - size.y - (float)row * (size.y + GAP), size.x, size.y},
                   hint);
        placed++;
    }
    Box side = {EDGE, bottom - 2 * (HEIGHT + GAP) - 200, WIDTH - 24, HEIGHT - 8};
    run_button(ui, side, (Hint){&always_pause, "Menu"});
    side.y += side.height + GAP;
    run_button(ui, side, (Hint){&shortcuts[SHORTCUT_REWIND]});
    return true;
}
