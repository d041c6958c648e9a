#include "games/sentinel/view/classic.h"
#include "games/sentinel/view/hud.h"
#include "games/sentinel/view/player.h"
#include "games/sentinel/view/words.h"
#include "ui/hints.h"
#include "ui/shortcuts.h"
#include "ui/touch.h"
#include "ui/widgets.h"

constexpr int WIN_TICKS = 45;
constexpr int DEFEAT_PAUSE_TICKS = 25;
constexpr int TOUCH_ROOM = 456;

static void paint_classic(View *view, Ui *ui, Outlook *outlook)
{
    ClassicScreen screen;
    outlook_paint_classic(outlook, &view->art, &screen, ui->covered);
    Box room = canvas_box(ui->canvas);
    room.height -= (HINTS_HEIGHT - 4) * ui->scale;
    Box box = bitmap_fit(room, 2 * VIEW_WIDTH, STATUS_HEIGHT + VIEW_HEIGHT);
    canvas_clear(ui->canvas, UI_BACKGROUND);
    classic_present(ui->canvas, box, classic_screen_bitmap(&screen), outlook->world->enemy_count);
    float status = box.height * STATUS_HEIGHT / (STATUS_HEIGHT + VIEW_HEIGHT);
    outlook->picture = (Box){box.x, box.y + status, box.width, box.height - status};
}

/* The hint, or else the guide's step; null with neither. */
static const Advice *advice_for(const View *view)
{
    if (view->helper.help == HELP_NONE)
        return view->player.guided ? &view->player.advice : nullptr;
    return view->helper.help == HELP_HINTS && !view->helper.retreating
               ? adviser_hint(&view->helper.adviser)
               : nullptr;
}

static float draw_action_hints(Ui *ui, const Outlook *outlook, const View *view)
{
    static const char *const next_help[HELP_KINDS] = {"Hint", "Show me", "Stop"};
    static const Action order[] = {ACTION_ABSORB,   ACTION_TREE,  ACTION_BOULDER,   ACTION_ROBOT,
                                   ACTION_TRANSFER, ACTION_UTURN, ACTION_HYPERSPACE};
    const Advice *advice = advice_for(view);
    bool lost = helper_despairs(&view->helper);
    Hint hints[COUNT_OF(order) + 8];
    int count = 0;
    if (outlook->world->pace == PACE_ORIGINAL) {
        hints[count++] = (Hint){&sentinel_bindings[PAN_LEFT], ""};
        hints[count++] = (Hint){&sentinel_bindings[PAN_RIGHT], ""};
        hints[count++] = (Hint){&sentinel_bindings[PAN_UP], ""};
        hints[count++] = (Hint){&sentinel_bindings[PAN_DOWN], "Look"};
        hints[count++] = (Hint){&sentinel_bindings[BINDING_SIGHTS], "Sights"};
    }
    for (int i = 0; i < COUNT_OF(order); i++) {
        Action action = order[i];
        bool refused = action_needs_sights(action) &&
                       action_refusal(outlook->world, action, outlook->sight) != REFUSAL_NONE;
        bool advised = advice && action == advice->action && guide_is_met(outlook, *advice);
        hints[count++] = (Hint){action_binding(action), nullptr,
                                advised   ? HINT_LIT
                                : refused ? HINT_FADED
                                          : HINT_PLAIN};
    }
    hints[count++] = (Hint){&sentinel_bindings[BINDING_UNDO], lost ? "Back to a win" : nullptr,
                            lost ? HINT_LIT : HINT_PLAIN};
    hints[count++] = (Hint){&sentinel_bindings[BINDING_HINT], next_help[view->helper.help]};
    hints[count++] = (Hint){&shortcuts[SHORTCUT_PAUSE]};
    if (ui_touch_controls(ui, outlook->world->pace == PACE_FREE ? SWIPE_LOOKS : SWIPE_STEERS,
                          ui->screen.height, hints, count))
        return ui->screen.height - (ui_is_narrow(ui) ? TOUCH_ROOM : 0.0f);
    return ui_hints(ui, hints, count);
}

static void shade_bottom(Ui *ui, float height)
{
    ui_gradient(ui, (Box){0, ui->screen.height - height, ui->screen.width, height},
                color_fade(UI_BACKGROUND, 0), UI_BACKGROUND);
}

static void draw_playing(View *view, const Stage *stage, const Outlook *outlook)
{
    Ui *ui = stage->ui;
    if (stage->xray && !outlook->travelling)
        xray_draw(ui, outlook, &view->gazes);
    float warning_top = ui_is_narrow(ui) ? 168 : 80;
    if (outlook->look == LOOK_MODERN) {
        shade_bottom(ui, ui_is_narrow(ui) ? 160 : 104);
        hud_draw_instruments(ui, outlook);
    } else {
        warning_top = outlook->picture.y / ui->scale + 16;
    }
    if (ui->covered)
        return;
    float hints_top = draw_action_hints(ui, outlook, view);
    hud_draw_warning(ui, outlook, warning_top);
    hud_draw_sights(ui, outlook, &view->player);
    if (stage->advising && !stage->watching)
        hud_draw_prospect(ui, &view->helper, 80);
    if (advice_for(view) && !outlook->travelling && !guide_is_met(outlook, *advice_for(view)))
        player_settle_on(&view->player, stage, advice_for(view)->aim);
    if (advice_for(view) && !stage->watching)
        guide_draw(ui, outlook, *advice_for(view), hints_top - UI_GAP);
    else if (outlook->look == LOOK_CLASSIC)
        hud_draw_goal(ui, outlook, hints_top - UI_GAP);
}

static void draw_defeat(View *view, Stage *stage, const Outlook *outlook)
{
    Ui *ui = stage->ui;
    /* A key that was meant for the game must not dismiss the news. */
    if (outlook->effects->ended_age < DEFEAT_PAUSE_TICKS)
        return;
    ui_gradient(ui, (Box){0, ui->screen.height - 220, ui->screen.width, 84}, (Color){}, rgb(0));
    ui_fill(ui, (Box){0, ui->screen.height - 136, ui->screen.width, 136}, 0, rgb(0));
    const Hint hints[] = {{&ui_confirm, "Try again", HINT_LIT},
                          {&sentinel_bindings[BINDING_UNDO]},
                          {&shortcuts[SHORTCUT_REWIND]},
                          {&ui_back, "Leave"}};
    float bottom = ui_hints(ui, hints, COUNT_OF(hints));
    ui_text(ui, TEXT_TITLE, ALIGN_CENTRE, (Vec2){ui->screen.width / 2, bottom - 44}, UI_DANGER,
            "Absorbed");
    ui_text(ui, TEXT_BODY, ALIGN_CENTRE, (Vec2){ui->screen.width / 2, bottom - 14}, UI_TEXT,
            words_for_defeat(outlook->world).text);
    if (input_take(ui->input, &ui_confirm)) {
        view_play(view, stage);
    } else if (input_take(ui->input, &ui_back)) {
        speaker_silence(stage->speaker);
        view_show(view, SCREEN_PREVIEW);
    }
}

static void move_on(View *view, Stage *stage, const World *world)
{
    view_choose(view, landscape_after(world->landscape, world->energy));
    view->victory = (Victory){true, world->landscape, world->energy,
                              effects_all_actions(stage->effects), stage->aided};
    speaker_silence(stage->speaker);
    speaker_play(stage->speaker, &view->art.sounds, "win");
}

/* In words, for a screen reader: the hint, and how far to turn to it. */
static Line hint_status(const View *view, const Outlook *outlook)
{
    const Advice *hint = view->helper.help == HELP_HINTS ? advice_for(view) : nullptr;
    if (!hint)
        return (Line){};
    Gaze goal = gaze_of(aim_direction(hint->aim)), gaze = outlook->viewpoint.gaze;
    Line way = guide_is_met(outlook, *hint)
                   ? line_of("now")
                   : line_of("%.2f right, %.2f up",
                             (double)(wrap_float(goal.yaw - gaze.yaw, TURN) * 360 / TURN),
                             (double)((goal.pitch - gaze.pitch) * 360 / TURN));
    return line_of(", step %d: %s, %s", outlook->effects->actions + 1,
                   action_binding(hint->action)->label, way.text);
}

void play_frame(View *view, Stage *stage)
{
    Outlook outlook = outlook_make(view, stage);
    const World *world = outlook.world;
    if (stage->look == LOOK_CLASSIC)
        paint_classic(view, stage->ui, &outlook);
    else
        outlook_paint_modern(&outlook, &view->art, stage->ui->canvas);

    stage->status =
        line_of("Landscape %04X, energy %d, level %g%s", world->landscape, world->energy,
                (double)(world_player(world)->y - EYE_HEIGHT) / LEVEL_HEIGHT,
                hint_status(view, &outlook).text);
    if (world->outcome == OUTCOME_PLAYING)
        draw_playing(view, stage, &outlook);
    else if (world->outcome != OUTCOME_WON)
        draw_defeat(view, stage, &outlook);
    else if (outlook.effects->ended_age >= WIN_TICKS && !stage->watching)
        move_on(view, stage, world);
}
