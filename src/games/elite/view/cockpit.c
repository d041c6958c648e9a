/* A frame of flight, in either look. */
#include "games/elite/view/desk.h"

#include "games/elite/almanac.h"
#include "games/elite/rules/bubble.h"
#include "games/elite/rules/practice.h"
#include "games/elite/rules/travel.h"
#include "games/elite/view/phrases.h"
#include "games/elite/view/portrait.h"
#include "ui/shortcuts.h"
#include "ui/touch.h"
#include "ui/widgets.h"

constexpr int FOCAL_UNITS = 720;
constexpr int DASHBOARD_ROOM = 144;
constexpr int MOST_TRUMBLES_SHOWN = 8;

static void draw_sights(Ui *ui, Vec2 centre, const Elite *game)
{
    Color color =
        game->cockpit.missile_armed
            ? UI_WARNING
            : color_fade(UI_TEXT, game->commander.lasers[game->cockpit.facing] || game->practice
                                      ? 0.9f
                                      : 0.4f);
    for (int arm = 0; arm < 4; arm++) {
        Vec2 way = vec2_polar((float)arm * PI / 2, 1);
        markers_line(ui, vec2_add(centre, vec2_scale(way, 26)),
                     vec2_add(centre, vec2_scale(way, 46)), color);
    }
    ui_fill(ui, box_around(centre, 3, 3), 1.5f, color);
}

static Camera paint_modern(Bridge *bridge, Stage *stage)
{
    Ui *ui = stage->ui;
    const Elite *game = stage->state;
    const Vista *vista = &bridge->vista;
    float bottom = ui->screen.height - HINT_STRIP;
    Camera camera =
        camera_make((Vec3){}, 0, 0, ui_pixels(ui, (Box){0, 0, ui->screen.width, bottom}),
                    FOCAL_UNITS * stage->zoom * ui->scale);
    camera.centre.y =
        (ui->screen.height - (game->phase == PHASE_DEAD ? 260.0f : DASHBOARD_ROOM)) / 2 * ui->scale;
    float since_hurt = min_float(vista->since[ELITE_HIT], vista->since[ELITE_CRASHED]),
          hurt = ui->calm ? 0 : 1 - ramp(since_hurt, 0, 5);
    Camera shaken = camera;
    shaken.centre.y += 3 * hurt * ui->scale * sinf(7 * vista->time);
    Region clip = canvas_clip(ui->canvas, camera.viewport);
    cosmos_paint(
        &(Cosmos){ui->canvas, shaken, ui->scale, &bridge->shipyard, &bridge->terrain, vista});
    ui->canvas->clip = clip;
    if (hurt > 0)
        ui_gradient(ui, (Box){0, 0, ui->screen.width, 70}, color_light(UI_DANGER, 0.45f * hurt),
                    (Color){});
    if (ui->calm && since_hurt < 2 * ELITE_TICK_RATE && game->phase == PHASE_FLYING)
        ui_text(ui, TEXT_HEADING, ALIGN_CENTRE, (Vec2){ui->screen.width / 2, 116}, UI_DANGER,
                "Taking damage");
    ui_fill(ui, (Box){0, bottom, ui->screen.width, HINT_STRIP + 1}, 0, SPACE_BLACK);
    if (game->phase == PHASE_DEAD)
        return camera;
    if (game->scene == SCENE_NONE && game->phase == PHASE_FLYING)
        draw_sights(ui, vec2_scale(camera.centre, 1 / ui->scale), game);
    if (game->cockpit.message != MESSAGE_NONE)
        ui_text(ui, TEXT_HEADING, ALIGN_CENTRE, (Vec2){ui->screen.width / 2, bottom - 190},
                UI_WARNING, message_text(game).text);
    dashboard_draw(bridge, ui, game, bottom);
    return camera;
}

/* Beside the screen, what its two-letter labels stand for. */
static void name_dials(Ui *ui, Box screen)
{
    static const char *const names[][2] = {{"FORE SHIELD", "SPEED"}, {"AFT SHIELD", "ROLL"},
                                           {"FUEL", "PITCH"},        {"CABIN TEMP", "ENERGY"},
                                           {"LASER TEMP", ""},       {"ALTITUDE", ""},
                                           {"MISSILES", ""}};
    float pixel = screen.height / MONITOR_HEIGHT;
    for (int row = 0; row < COUNT_OF(names); row++) {
        Box line = {screen.x - 10, screen.y + pixel * (float)(SPACE_HEIGHT + 8 * row), 0,
                    8 * pixel};
        ui_text_in(ui, TEXT_LABEL, ALIGN_RIGHT, line, UI_DIM, names[row][0]);
        line.x = box_right(screen) + 10;
        ui_text_in(ui, TEXT_LABEL, ALIGN_LEFT, line, UI_DIM, names[row][1]);
    }
}

static Camera paint_classic(Bridge *bridge, Stage *stage)
{
    Ui *ui = stage->ui;
    const Elite *game = stage->state;
    Box screen =
        bitmap_fit(ui_pixels(ui, (Box){0, 0, ui->screen.width, ui->screen.height - HINT_STRIP}),
                   SPACE_WIDTH, MONITOR_HEIGHT);
    canvas_clear(ui->canvas, rgb(0));
    bitmap_present(ui->canvas, screen,
                   monitor_paint(&bridge->monitor, &bridge->shipyard, &bridge->vista, game),
                   &beeb_palette);
    if (game->phase != PHASE_DEAD)
        name_dials(ui, box_scale(screen, 1 / ui->scale));
    screen.height = screen.width * SPACE_HEIGHT / SPACE_WIDTH;
    return camera_make((Vec3){}, 0, 0, screen, screen.width);
}

static void draw_corner(Ui *ui, Align align, int row, Color color, const char *text)
{
    ui_tag(ui, row == 0 ? TEXT_LABEL : TEXT_SMALL, align,
           (Vec2){align == ALIGN_LEFT ? UI_MARGIN : ui->screen.width - UI_MARGIN,
                  32 + 20 * (float)row},
           color, text);
}

static void draw_readouts(Bridge *bridge, Ui *ui, const Elite *game, Look look)
{
    const Commander *commander = &game->commander;
    const Ship *goal = compass_target(&game->bubble);
    Laser laser = commander->lasers[game->cockpit.facing];
    if (look == LOOK_MODERN)
        draw_corner(ui, ALIGN_LEFT, 0, UI_TEXT, facing_titles[game->cockpit.facing]);
    draw_corner(ui, ALIGN_LEFT, 1, UI_DIM, laser_names[laser]);
    if (bridge->controls.fast)
        draw_corner(ui, ALIGN_LEFT, 2, UI_WARNING,
                    line_of("Time x%d, except while you steer", FAST_TIME).text);
    draw_corner(ui, ALIGN_RIGHT, 0, UI_TEXT,
                game->practice == PRACTICE_DOCKING ? "DOCKING PRACTICE"
                : game->practice                   ? "COMBAT PRACTICE"
                : !goal ? "WITCHSPACE"
                        : text_in_capitals(bridge->vista.system.name).text);
    if (game->practice == PRACTICE_COMBAT)
        ui_text(ui, TEXT_HEADING, ALIGN_CENTRE, (Vec2){ui->screen.width / 2, 44}, UI_TEXT,
                game->practice_ticks < FLY_PAST_TICKS
                    ? "Destroy all three. Each missile adds a minute."
                    : clock_text(practice_score(game)).text);
    if (game->practice)
        return;
    draw_corner(ui, ALIGN_RIGHT, 1, UI_DIM, credits_text(commander->cash).text);
    if (goal)
        draw_corner(ui, ALIGN_RIGHT, 2, UI_DIM,
                    line_of("%s %s", goal->kind == SHIP_PLANET ? "Planet" : "Station",
                            range_text((float)(vector_length(goal->position) -
                                               (goal->kind == SHIP_PLANET ? UNIT : 0)))
                                .text)
                        .text);
    if (game->countdown > 0)
        ui_tag(ui, TEXT_HEADING, ALIGN_CENTRE, (Vec2){ui->screen.width / 2, 80}, ui->accent,
               line_of("%s in %d", galaxy_system(commander->galaxy, game->destination).name,
                       hyperspace_number_shown(game))
                   .text);
}

static void draw_flight_hints(Ui *ui, const Elite *game)
{
    const Binding *keys = elite_bindings;
    bool near_station = bubble_has_station(&game->bubble), flying_itself = game->cockpit.autopilot;
    Hint hints[20] = {{&keys[FLY_LEFT], ""},   {&keys[FLY_RIGHT], ""},
                      {&keys[FLY_CLIMB], ""},  {&keys[FLY_DIVE], "Steer"},
                      {&keys[FLY_FASTER], ""}, {&keys[FLY_SLOWER], "Speed"}};
    int count = 6;
    if (game->practice != PRACTICE_DOCKING) {
        bool locked = game->cockpit.lock != NO_LOCK,
             jammable = game->commander.ecm && bubble_has_incoming_missile(&game->bubble);
        hints[count++] = (Hint){&keys[FLY_FIRE]};
        hints[count++] = jammable ? (Hint){&keys[FLY_ECM], nullptr, HINT_LIT}
                                  : (Hint){&keys[FLY_MISSILE], locked ? "Fire missile" : "Missile",
                                           locked ? HINT_LIT : HINT_PLAIN};
    }
    if (!game->practice) {
        if (near_station || flying_itself)
            hints[count++] =
                (Hint){&keys[FLY_AUTOPILOT],
                       flying_itself                                             ? "Fly by hand"
                       : game->commander.docking_computer || game->cockpit.hired ? "Dock"
                                                                                 : "Dock, 5 Cr"};
        if (flying_itself || !near_station)
            hints[count++] =
                near_station ? (Hint){&keys[FLY_JUMP], "Dock now"}
                             : (Hint){&keys[FLY_JUMP], nullptr,
                                      jump_verdict(&game->bubble) == DONE ? HINT_LIT : HINT_FADED};
        if (hyperspace_verdict(game) == DONE)
            hints[count++] = (Hint){&keys[FLY_HYPERSPACE], nullptr, HINT_LIT};
        else
            hints[count++] = (Hint){&keys[FLY_TIME], "Time"};
        hints[count++] = (Hint){&keys[FLY_SCREENS], "Charts"};
    }
    hints[count++] = (Hint){&keys[FLY_VIEW], "View"};
    /* Fingers have no keys to fall back on for the rarer controls. */
    const Commander *commander = &game->commander;
    bool desperate = game->energy < FULL / 2;
    const struct {
        Fly key;
        bool wanted;
    } extras[] = {{FLY_DISARM, game->cockpit.missile_armed || game->cockpit.lock != NO_LOCK},
                  {FLY_BOMB, commander->bomb && desperate},
                  {FLY_POD, commander->pod && desperate}};
    for (int i = 0; i < COUNT_OF(extras) && ui->input->touch; i++)
        if (extras[i].wanted)
            hints[count++] = (Hint){&keys[extras[i].key]};
    hints[count++] = (Hint){&shortcuts[SHORTCUT_PAUSE], "Menu"};
    if (!ui_touch_controls(ui, SWIPE_STEERS, ui->screen.height - DASHBOARD_ROOM - UI_GAP, hints,
                           count))
        ui_hints_in_strip(ui, hints, count, HINT_STRIP);
}

/* They get everywhere, and more of them show as they multiply. */
static void draw_trumbles(Ui *ui, int trumbles, float seconds)
{
    for (int i = 0; i < MOST_TRUMBLES_SHOWN && trumbles >> (2 * i) > 0; i++) {
        float across = 0.5f + (i % 2 ? 1.0f : -1.0f) *
                                  (0.33f + 0.12f * sinf(0.13f * seconds + 2.1f * (float)i));
        trumble_draw(ui,
                     (Vec2){across * ui->screen.width,
                            ui->screen.height - 172 - 7 * fabsf(sinf(2.6f * seconds + (float)i))},
                     46);
    }
}

void cockpit_frame(Bridge *bridge, Stage *stage)
{
    Ui *ui = stage->ui;
    const Elite *game = stage->state;
    const Spectacle *spectacle = stage->effects;
    Controls next = bridge->controls;
    vista_of_flight(&bridge->vista, game, spectacle,
                    stage->watching ? spectacle->hands
                                    : command_hands(controls_command(&next, game)),
                    stage->blend);
    Camera camera = (stage->look == LOOK_CLASSIC ? paint_classic : paint_modern)(bridge, stage);
    if (game->phase == PHASE_DEAD || (practice_is_over(game) && game->scene == SCENE_NONE)) {
        ending_draw(bridge, stage);
        return;
    }
    stage->wants_mouse = stage->options[OPTION_MOUSE] && !stage->watching;
    draw_flight_hints(ui, game);
    if (game->scene != SCENE_NONE)
        return;
    (stage->xray ? elite_xray_draw : markers_draw)(ui, &camera, &bridge->vista, game);
    if (!stage->xray && (stage->options[OPTION_DOCKING_AID] || game->practice == PRACTICE_DOCKING))
        docking_aid_draw(ui, &camera, &bridge->vista, game);
    draw_trumbles(ui, game->commander.trumbles, bridge->seconds);
    draw_readouts(bridge, ui, game, stage->look);
    desk_guide(bridge, stage, 34);
    desk_notice(bridge, ui,
                stage->look == LOOK_CLASSIC ? ui->screen.height - 66 : ui->screen.height - 200);
}
