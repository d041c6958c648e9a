#include "games/elite/view/bridge.h"

#include "assets.h"
#include "games/elite/almanac.h"
#include "games/elite/rules/bubble.h"
#include "games/elite/rules/market.h"
#include "games/elite/view/advice.h"
#include "games/elite/view/hall.h"
#include "games/elite/view/phrases.h"
#include "games/elite/view/story.h"

#include <stdlib.h>
#include <string.h>

constexpr int LEAST_WIDTH = 1240;

static void *create(void)
{
    Bridge *bridge = calloc(1, sizeof *bridge);
    if (!bridge || !shipyard_load(&bridge->shipyard) || !monitor_load(&bridge->monitor) ||
        !bank_parse(&bridge->sounds, (const char *)asset_elite_sounds)) {
        free(bridge);
        return nullptr;
    }
    terrain_make(&bridge->terrain);
    return bridge;
}

static void enter(void *view, Stage *stage)
{
    Bridge *bridge = view;
    /* Coming back from an abandoned game, the setup is that game's. */
    bridge->seed = bridge->playing ? 0 : stage->setup.seed;
    bridge->playing = stage->pausable = false;
    bridge->notice_seconds = 0;
    hall_go_to(&bridge->hall, HALL_TITLE);
}

void bridge_start(Bridge *bridge, Stage *stage, Voyage voyage)
{
    stage->setup = setup_default();
    stage->setup.seed = bridge->seed ? bridge->seed : stage->entropy;
    stage->setup.values[SETUP_VOYAGE] = (int32_t)voyage;
    stage->setup.values[SETUP_PAGE] = (int32_t)((const Logbook *)stage->profile)->latest;
    stage->request = REQUEST_START;
}

static void settle(Bridge *bridge, Tab tab)
{
    bridge->controls = (Controls){};
    bridge->desk = (Desk){tab, .tab_seconds = 60};
    bridge->notice_seconds = 0;
    bridge->gauges_set = false;
}

static void rejoin(void *view, Stage *stage)
{
    Bridge *bridge = view;
    const Elite *game = stage->state;
    settle(bridge, game->phase == PHASE_FLYING && game->covered ? TAB_LOCAL : TAB_FLY);
    bridge->waltz_seconds = 0;
    bridge->rewound = true;
}

static void begin(void *view, Stage *stage)
{
    Bridge *bridge = view;
    const Elite *game = stage->state;
    bridge->playing = stage->running = true;
    keeper_begin(bridge, stage);
    /* Or starting a career again would fly into the very same ambush. */
    if (bridge->saving && !bridge->seed)
        stage->setup.seed = stage->entropy;
    course_start(&bridge->course, game);
    rejoin(bridge, stage);
    bridge->rewound = false;
}

void bridge_order(Bridge *bridge, Order order)
{
    if (order.kind == ORDER_BUY || order.kind == ORDER_SELL || order.kind == ORDER_EQUIP ||
        (order.kind == ORDER_SELECT && bridge->desk.tab != TAB_FLY))
        bridge->notice_seconds = 0;
    if (bridge->controls.order_count < MAX_ORDERS)
        bridge->controls.orders[bridge->controls.order_count++] = order;
}

void bridge_notify(Bridge *bridge, const char *text)
{
    bridge->notice = line_of("%s", text);
    bridge->notice_seconds = max_float(3, (float)strlen(text) / 12);
}

void bridge_show(Bridge *bridge, const Elite *game, Tab tab)
{
    Desk *desk = &bridge->desk;
    if (game->phase == PHASE_FLYING && (tab == TAB_FLY) != (desk->tab == TAB_FLY))
        bridge_order(bridge, (Order){ORDER_COVER, tab != TAB_FLY});
    *desk = (Desk){tab, .goods = desk->goods, .gear = desk->gear, .pan = desk->pan};
    bridge->controls.fast = false;
}

static void steer(void *view, Stage *stage)
{
    Bridge *bridge = view;
    const Elite *game = stage->state;
    keeper_follow_rewind(bridge, stage);
    int next = course_follow(&bridge->course, game);
    if (next != game->selected && bridge->controls.order_count == 0)
        bridge_order(bridge, (Order){ORDER_SELECT, next});
    controls_read(bridge, stage);
}

static Command command(void *view, Stage *stage)
{
    return controls_command(&((Bridge *)view)->controls, stage->state);
}

/* A ship can come from behind, unseen. Lasers and missiles explain themselves. */
static void explain_crash(Bridge *bridge, const Ship *ship)
{
    if (ship && ship->kind == SHIP_STATION)
        bridge_notify(bridge, "You missed the slot, and bumped the station");
    else if (ship && ship->kind != SHIP_MISSILE && ship->fate != FATE_WHOLE)
        bridge_notify(bridge, line_of("Collision %s: %s", ship->position.z < 0 ? "astern" : "ahead",
                                      ship_title(ship->kind))
                                  .text);
}

static void heed(Bridge *bridge, Stage *stage, Event event)
{
    const Elite *game = stage->state;
    switch ((EliteEvent)event.kind) {
    case ELITE_REFUSED: bridge_notify(bridge, verdict_text((Verdict)event.subject)); break;
    case ELITE_ANSWERED:
        bridge_show(bridge, game,
                    event.subject == DISPATCH_TRUMBLE_OFFER && !game->commander.trumbles ? TAB_FLY
                                                                                         : TAB_LOG);
        break;
    case ELITE_CRASHED:
        explain_crash(bridge, bubble_find(&game->bubble, (uint8_t)event.subject));
        break;
    case ELITE_LOCKED:
    case ELITE_DISARMED: bridge->notice_seconds = 0; break;
    case ELITE_STATION_FOUND:
        bridge_notify(bridge, "The station is in range: the compass now points to it");
        bridge->controls.fast = false;
        break;
    case ELITE_ARRIVED:
        bridge_notify(bridge,
                      game->bubble.witchspace
                          ? "A misjump! This is witchspace"
                          : line_of("Arrived at %s", commander_system(&game->commander).name).text);
        bridge_show(bridge, game, TAB_FLY);
        break;
    case ELITE_DOCKED:
    case ELITE_EJECTED:
        bridge_show(bridge, game, hold_used(&game->commander) > 0 ? TAB_MARKET : TAB_FLY);
        bridge->notice_seconds = 0;
        if (story_rumour_here(game) && (game->commander.missions & MISSION_HUNTING))
            bridge_show(bridge, game, TAB_LOG);
        break;
    case ELITE_LAUNCHED: bridge->desk = (Desk){}; break;
    case ELITE_HIT:
    case ELITE_DIED: bridge_show(bridge, game, TAB_FLY); break;
    default: break;
    }
}

/* A hired computer works only in the safe zone, and can drift out of it as it turns. */
static void mind_computer(Bridge *bridge, const Elite *game)
{
    Controls *controls = &bridge->controls;
    bool in_zone = bubble_has_station(&game->bubble);
    if (controls->piloted && !game->cockpit.autopilot && !in_zone && game->cockpit.hired) {
        bridge_notify(bridge, "The hired computer works only in the safe zone. Head for the "
                              "planet, and it will take over again");
        controls->let_go = true;
    } else if (controls->let_go && in_zone) {
        controls->tapped |= HOLD_AUTOPILOT;
    }
    controls->let_go &= game->cockpit.hired && !in_zone;
    controls->piloted = game->cockpit.autopilot;
}

static void observe(void *view, Stage *stage, const Events *events)
{
    Bridge *bridge = view;
    const Elite *game = stage->state;
    for (const Event *event = events->list; event < events->list + events->count; event++) {
        heed(bridge, stage, *event);
        keeper_note(bridge, stage, *event);
    }
    noises_for_events(bridge, stage, events);
    mind_computer(bridge, game);
    if (bridge->notice_seconds <= 0 && game->phase == PHASE_FLYING && advice_is_stranded(game))
        bridge_notify(bridge, "No system is in range. Rewind, or Start again in the menu to go "
                              "back to your last station");
    const char *danger = bridge->controls.fast ? advice_danger(game) : nullptr;
    if (danger) {
        bridge->controls.fast = false;
        bridge_notify(bridge, line_of("Normal time: %s", danger).text);
    }
}

void bridge_picture(Bridge *bridge, Stage *stage, Box box, float focal)
{
    Canvas *canvas = stage->ui->canvas;
    Region clip = canvas_clip(canvas, box);
    if (stage->look == LOOK_CLASSIC) {
        /* Its pixels come in whole sizes, so the distance makes up the rest of the zoom. */
        Box screen = bitmap_cover(box, SPACE_WIDTH, SPACE_HEIGHT);
        for (int i = 0; i < bridge->vista.count; i++)
            bridge->vista.objects[i].position.z *=
                screen.width / SPACE_WIDTH * FOCAL_PIXELS / (focal * box.height);
        bitmap_present(canvas, screen,
                       wireframe_paint(&bridge->monitor, &bridge->shipyard, &bridge->vista),
                       &beeb_palette);
    } else {
        cosmos_paint(&(Cosmos){canvas, camera_make((Vec3){}, 0, 0, box, focal * box.height),
                               stage->ui->scale, &bridge->shipyard, &bridge->terrain,
                               &bridge->vista});
    }
    canvas->clip = clip;
}

/* As the compass shows it. */
static Line bearing_of(const Elite *game)
{
    const Ship *goal = game->phase == PHASE_FLYING ? compass_target(&game->bubble) : nullptr;
    if (!goal || goal->kind != SHIP_PLANET)
        return (Line){};
    Vec3 at = vec3_of(goal->position);
    int hour = floor_mod(round_to_int(atan2f(at.x, at.y) * 6 / PI) - 1, 12) + 1;
    return at.z > 6 * hypotf(at.x, at.y) ? line_of(", planet ahead")
                                         : line_of(", planet at %d o'clock", hour);
}

static Line status_of(const Elite *game)
{
    const Commander *commander = &game->commander;
    const Bubble *bubble = &game->bubble;
    const char *doing = game->phase == PHASE_DOCKED  ? "Docked at"
                        : game->phase == PHASE_DEAD  ? "Lost near"
                        : bubble->witchspace         ? "In witchspace from"
                        : game->cockpit.autopilot    ? "Docking at"
                        : bubble_has_station(bubble) ? "In the safe zone of"
                                                     : "Flying to";
    return line_of("%s %s, %s Cr, %d t aboard%s",
                   game->practice ? line_of("Practice: %s", doing).text : doing,
                   commander_system(commander).name, tenths_text(commander->cash).text,
                   hold_used(commander), bearing_of(game).text);
}

/* Screens are not recorded, so a replay shows the one that suits the last order. */
static Tab tab_to_watch(const Elite *game, const Spectacle *spectacle)
{
    if (game->phase != PHASE_DOCKED)
        return game->phase == PHASE_FLYING && game->covered ? TAB_LOCAL : TAB_FLY;
    switch (spectacle->order) {
    case ORDER_BUY:
    case ORDER_SELL: return TAB_MARKET;
    case ORDER_EQUIP: return TAB_EQUIP;
    case ORDER_SELECT: return TAB_LOCAL;
    default: return TAB_FLY;
    }
}

static void draw(void *view, Stage *stage)
{
    Bridge *bridge = view;
    Ui *ui = stage->ui;
    const Elite *game = stage->state;
    ui_fit_width(ui, LEAST_WIDTH);
    bridge->seconds = bridge->playing ? stage->seconds : bridge->seconds + ui_live_seconds(ui);
    bridge->vista.calm = ui->calm;
    if (bridge->playing && stage->watching) {
        /* Nothing carries over between frames, so a tick looks the same however it was reached. */
        settle(bridge, tab_to_watch(game, stage->effects));
        bridge->course.goal = game->selected;
        course_follow(&bridge->course, game);
    }
    bridge->notice_seconds -= ui->seconds;
    stage->wants_mouse = false;
    if (bridge->playing) {
        bool at_desk = game->phase == PHASE_DOCKED ? game->scene == SCENE_NONE && !game->practice
                                                   : bridge->desk.tab != TAB_FLY;
        stage->xray &= !at_desk;
        (!at_desk ? cockpit_frame : game->dispatch ? dispatch_frame : desk_frame)(bridge, stage);
        noises_play_waltz(bridge, stage);
        stage->status =
            line_of("%s%s", status_of(game).text, bridge->controls.fast ? ", fast time" : "");
    } else {
        hall_frame(bridge, stage);
    }
    ui_use_canvas(ui, ui->canvas);

    const Controls *controls = &bridge->controls;
    bool steering = controls->hands.analogue || (controls->hands.held & HOLD_STICKS);
    stage->urgent = game->phase == PHASE_DOCKED && controls->order_count > 0;
    /* After a death time stands still, so that rewinding starts from the wreck. */
    bool over =
        game->phase == PHASE_DEAD && game->scene == SCENE_NONE && controls->order_count == 0;
    stage->speed = over ? 0.0f : stage->urgent || (controls->fast && !steering) ? FAST_TIME : 1.0f;
    stage->running = stage->pausable = bridge->playing;
    stage->typing = bridge->playing ? bridge->desk.searching : bridge->hall.room == HALL_NAMING;
}

static void poster(void *view, Stage *stage, Box box)
{
    ((Bridge *)view)->vista.calm = stage->ui->calm;
    attract_poster(view, stage, box);
}

static Line summary(const void *profile)
{
    const Page *page = logbook_latest(profile);
    return page ? line_of("%.12s, at %s", page->name, commander_system(&page->commander).name)
                : line_of("No commander yet");
}

static void receive(void *view, Stage *stage, const Parcel *file)
{
    transfer_receive(view, stage, file);
}

static void paint_original(void *view, Stage *stage)
{
    Bridge *bridge = view;
    vista_of_flight(&bridge->vista, stage->state, stage->effects, (Hands){}, 0);
    bitmap_present(stage->ui->canvas, canvas_box(stage->ui->canvas),
                   monitor_paint(&bridge->monitor, &bridge->shipyard, &bridge->vista, stage->state),
                   &beeb_palette);
}

const GameView elite_view = {
    .create = create,
    .destroy = free,
    .enter = enter,
    .begin = begin,
    .rejoin = rejoin,
    .steer = steer,
    .command = command,
    .observe = observe,
    .draw = draw,
    .poster = poster,
    .summary = summary,
    .size = sizeof(Bridge),
    .changing = offsetof(Bridge, vista),
    .original = {SPACE_WIDTH, MONITOR_HEIGHT, paint_original},
    .receive = receive,
};
