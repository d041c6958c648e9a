#include "games/sentinel/view/hud.h"

#include "games/sentinel/rules/enemies.h"
#include "games/sentinel/view/words.h"
#include "ui/hints.h"

#include <ctype.h>

static Vec2 place_of(const Ui *ui, const Outlook *outlook, Aim aim)
{
    return vec2_scale(outlook_place(outlook, gaze_of(aim_direction(aim))), 1 / ui->scale);
}

/* At the free pace the sights stay dead centre; their grid is finer than a player can see. */
static Vec2 sights_place(const Ui *ui, const Outlook *outlook)
{
    if (outlook->aiming && outlook->world->pace == PACE_ORIGINAL)
        return place_of(ui, outlook, outlook->aim);
    return vec2_scale(outlook_place(outlook, outlook->viewpoint.gaze), 1 / ui->scale);
}

static void draw_cross(Ui *ui, Vec2 centre, Color color)
{
    static const Vec2 arms[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    for (int i = 0; i < COUNT_OF(arms); i++) {
        ui_line(ui, vec2_add(centre, vec2_scale(arms[i], 5)),
                vec2_add(centre, vec2_scale(arms[i], 16)), 4, color_fade(UI_BACKGROUND, 0.7f));
        ui_line(ui, vec2_add(centre, vec2_scale(arms[i], 6)),
                vec2_add(centre, vec2_scale(arms[i], 15)), 2, color);
    }
}

static void draw_tag(Ui *ui, TextStyle style, Vec2 centre, Color color, float opacity,
                     const char *text)
{
    Box box =
        box_around(centre, ui_text_width(ui, style, text) + 20, style == TEXT_SMALL ? 24 : 30);
    ui_fill(ui, box, UI_BUTTON_RADIUS, color_fade(UI_BACKGROUND, 0.88f * opacity));
    ui_text_in(ui, style, ALIGN_CENTRE, box, color_fade(color, opacity), text);
}

static void draw_target_name(Ui *ui, const Outlook *outlook, Vec2 place)
{
    ObjectType type = outlook->sight.end == SIGHT_HIT
                          ? world_top_type(outlook->world, outlook->sight.tile)
                          : OBJECT_NONE;
    if (type == OBJECT_NONE)
        return;
    bool absorbable = action_refusal(outlook->world, ACTION_ABSORB, outlook->sight) == REFUSAL_NONE;
    Line name = absorbable ? line_of("%s  +%d", object_name(type), object_energy(type))
                           : line_of("%s", object_name(type));
    name.text[0] = (char)toupper(name.text[0]);
    draw_tag(ui, TEXT_SMALL, place, UI_TEXT, 0.9f, name.text);
}

void hud_draw_sights(Ui *ui, const Outlook *outlook, const Player *player)
{
    if (outlook->travelling)
        return;
    const World *world = outlook->world;
    Vec2 centre = sights_place(ui, outlook);
    if (outlook->aiming && outlook->look == LOOK_MODERN)
        draw_cross(ui, centre,
                   outlook->refused                  ? UI_DANGER
                   : outlook->sight.end == SIGHT_HIT ? rgb(0xFFFFFF)
                                                     : UI_DIM);
    /* The ring runs down while an action takes its time. */
    if (world->busy > 1 && outlook->effects->busy_total >= UTURN_TICKS) {
        float left = ((float)world->busy - outlook->blend) / (float)outlook->effects->busy_total;
        draw_arc(ui->canvas, vec2_scale(centre, ui->scale), 24 * ui->scale, min_float(left, 1),
                 2 * ui->scale, color_fade(UI_TEXT, 0.7f));
    }
    Vec2 below = {centre.x, centre.y + 48};
    if (player->queued != ACTION_NONE && world->busy > 1)
        draw_tag(ui, TEXT_SMALL, below, ui->accent, 1,
                 line_of("Next: %s", action_binding(player->queued)->label).text);
    else if (player->message_seconds > 0)
        draw_tag(ui, TEXT_BODY, (Vec2){ui->screen.width / 2, below.y + 8},
                 player->refused ? rgb(0xFF8A80) : UI_WARNING,
                 ramp(player->message_seconds, 0, 0.3f), player->message.text);
    else
        draw_target_name(ui, outlook, below);
}

static void draw_edge_glow(Ui *ui, Color color)
{
    Box screen = canvas_box(ui->canvas);
    float depth = rintf(44 * ui->scale);
    const struct {
        Box box;
        Vec2 edge, inside;
    } sides[] = {
        {{0, 0, depth, screen.height}, {0, 0}, {depth, 0}},
        {{screen.width - depth, 0, depth, screen.height},
         {screen.width, 0},
         {screen.width - depth, 0}},
        {{0, 0, screen.width, depth / 2}, {0, 0}, {0, depth / 2}},
        {{0, screen.height - depth / 2, screen.width, depth / 2},
         {0, screen.height},
         {0, screen.height - depth / 2}},
    };
    for (int i = 0; i < COUNT_OF(sides); i++)
        draw_box(ui->canvas, sides[i].box, 0,
                 paint_gradient(sides[i].edge, color, sides[i].inside, color_fade(color, 0)));
}

static Line warning_words(const World *world, Exposure warning)
{
    int soonest = WAIT_AFTER_LOCK;
    for (int slot = 0; slot < world->enemy_count; slot++) {
        const Enemy *mind = &world->enemies[slot];
        if (!enemy_watches_player(world, slot))
            continue;
        if (mind->meanie != NO_SLOT)
            return line_of("A meanie is turning towards you. Absorb it, or move.");
        if (mind->exposure == warning)
            soonest = min_int(soonest, mind->drain_timer);
    }
    int seconds =
        ((soonest - 1) * TICKS_PER_TIMER_STEP + SENTINEL_TICK_RATE - 1) / SENTINEL_TICK_RATE;
    if (warning == EXPOSURE_HALF)
        return line_of("Your head is seen. A tree nearby may become a meanie.");
    return seconds > 0 ? line_of("You are seen. Draining starts in %d.", seconds)
                       : line_of("You are being drained. Move!");
}

void hud_draw_warning(Ui *ui, const Outlook *outlook, float top)
{
    const Effects *effects = outlook->effects;
    if (!effects->warning)
        return;
    Color color = effects->warning == EXPOSURE_FULL ? UI_DANGER : UI_WARNING;
    float pulse = 0.5f - 0.5f * cosf(2 * PI * ((float)effects->warning_age + outlook->blend) /
                                     SENTINEL_TICK_RATE);
    draw_edge_glow(
        ui, color_fade(color, outlook->calm ? 0.3f
                                            : 0.2f + 0.16f * pulse +
                                                  0.4f * ramp((float)effects->drained_age, 25, 0)));
    draw_tag(ui, TEXT_STRONG, (Vec2){ui->screen.width / 2, top + 15}, color, 1,
             warning_words(outlook->world, effects->warning).text);
}

bool guide_is_met(const Outlook *outlook, Advice advice)
{
    return !action_needs_sights(advice.action) ||
           (outlook->sight.end == SIGHT_HIT && tile_equal(outlook->sight.tile, advice.tile));
}

/* A ring where the sights should go, or an arrow towards it when that is out of view. */
static void draw_marker(Ui *ui, const Outlook *outlook, Advice advice, float bottom)
{
    Vec2 goal = place_of(ui, outlook, advice.aim), sights = sights_place(ui, outlook);
    Box visible =
        outlook->look == LOOK_CLASSIC ? box_scale(outlook->picture, 1 / ui->scale) : ui->screen;
    visible.height = min_float(visible.height, bottom - visible.y);
    float pulse = 0.5f + 0.5f * sinf(5 * outlook->seconds);
    if (box_contains(box_inset(visible, 16), goal)) {
        float size = 26 + 6 * pulse;
        ui_outline(ui, box_around(goal, size + 4, size + 4), size, 6,
                   color_fade(UI_BACKGROUND, 0.6f));
        ui_outline(ui, box_around(goal, size, size), size, 2.5f, UI_WARNING);
        ui_arrow(ui, (Vec2){goal.x, goal.y - 32 - 6 * pulse}, (Vec2){0, 1}, 14, UI_WARNING);
        return;
    }
    Vec2 way = vec2_sub(goal, sights);
    way = vec2_unit(way);
    Vec2 place = vec2_add(sights, vec2_scale(way, 96 + 10 * pulse));
    Vec2 tail = vec2_sub(place, vec2_scale(way, 36));
    ui_line(ui, vec2_sub(tail, vec2_scale(way, 2)), place, 11, color_fade(UI_BACKGROUND, 0.6f));
    ui_arrow(ui, place, way, 32, color_fade(UI_BACKGROUND, 0.6f));
    ui_line(ui, tail, place, 7, UI_WARNING);
    ui_arrow(ui, place, way, 24, UI_WARNING);
}

static const char *how_to_aim(const Ui *ui, const Outlook *outlook)
{
    if (outlook->world->pace == PACE_ORIGINAL)
        return outlook->aiming ? "Move the sights to the marker"
                               : "Pan to the marker, then sights on";
    return ui->input->touch       ? "Swipe towards the marker"
           : ui->input->using_pad ? "Steer to the marker with a stick"
                                  : "Move the mouse to the marker";
}

void guide_draw(Ui *ui, const Outlook *outlook, Advice advice, float bottom)
{
    constexpr int PADDING = 16;
    constexpr int TITLE_HEIGHT = 30;

    Lesson lesson = words_for_advice(outlook->world, advice);
    float width = min_float(ui->screen.width - 2 * UI_MARGIN, 600);
    float height = TITLE_HEIGHT + ui_paragraph_height(ui, width - 2 * PADDING, lesson.reason) +
                   2 * PADDING - 6;
    Box panel = {(ui->screen.width - width) / 2, bottom - height, width, height};
    bool met = guide_is_met(outlook, advice);
    /* It steps out of the way of its own marker. */
    if (!met && box_contains(box_inset(panel, -32), place_of(ui, outlook, advice.aim)))
        panel.y = 168;
    if (!met && !outlook->travelling)
        draw_marker(ui, outlook, advice, bottom);

    ui_fill(ui, panel, UI_PANEL_RADIUS,
            color_fade(UI_PANEL, outlook->look == LOOK_CLASSIC ? 1 : 0.88f));
    Box row = {panel.x + PADDING, panel.y + 12, width - 2 * PADDING, CAP_HEIGHT};
    ui_text_in(ui, TEXT_STRONG, ALIGN_LEFT, row, UI_TEXT, lesson.title);
    if (!met) {
        ui_text_in(ui, TEXT_BODY, ALIGN_RIGHT, row, UI_WARNING, how_to_aim(ui, outlook));
    } else if (advice.action != ACTION_NONE) {
        Control control = input_control_for(ui->input, action_binding(advice.action));
        row.width -= ui_cap_width(ui, control);
        ui_cap(ui, (Vec2){box_right(row), box_centre(row).y}, control, ui->accent);
        row.width -= UI_GAP;
        ui_text_in(ui, TEXT_STRONG, ALIGN_RIGHT, row, ui->accent,
                   ui->input->touch ? line_of("Tap %s", action_binding(advice.action)->label).text
                                    : "Press");
    }
    ui_paragraph(ui, ALIGN_LEFT, (Box){row.x, row.y + TITLE_HEIGHT, width - 2 * PADDING, 0}, UI_DIM,
                 lesson.reason);
}

/* It shows until the first action, and again after each move. */
void hud_draw_goal(Ui *ui, const Outlook *outlook, float bottom)
{
    const World *world = outlook->world;
    bool fresh = !world->awake || outlook->effects->journey.age < 2 * TRANSFER_TICKS;
    if (fresh || world->objects[SENTINEL_SLOT].type != OBJECT_SENTINEL)
        draw_tag(ui, TEXT_BODY, (Vec2){ui->screen.width / 2, bottom - 15}, UI_TEXT, 1,
                 words_for_goal(world).text);
}

void hud_draw_prospect(Ui *ui, const Helper *helper, float top)
{
    bool winning = helper->adviser.prospect == PROSPECT_WIN;
    const char *text = helper->help == HELP_SHOWING
                           ? helper->pilot.solver.won ? "Showing you. Touch a control to take over."
                                                      : "Looking for a win..."
                       : helper->retreating      ? "Going back to where a win is known..."
                       : winning                 ? "A win is known from here"
                       : helper_despairs(helper) ? "No sure win is known from here"
                                                 : "Looking for a win...";
    float width = ui_text_width(ui, TEXT_SMALL, text) + 20;
    draw_tag(ui, TEXT_SMALL, (Vec2){ui->screen.width - UI_MARGIN - width / 2, top + 12},
             helper_despairs(helper) ? UI_WARNING
             : winning               ? ui->accent
                                     : UI_TEXT,
             1, text);
}
