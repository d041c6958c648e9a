/* Elite's view: what its cockpit and its screens share. */
#pragma once

#include "games/elite/bot/captain.h"
#include "games/elite/elite.h"
#include "games/elite/logbook.h"
#include "games/elite/rules/career.h"
#include "games/elite/view/cosmos.h"
#include "games/elite/view/course.h"
#include "games/elite/view/wireframe.h"
#include "ui/hints.h"
#include "ui/list.h"

constexpr int MAX_ORDERS = 24;
constexpr int HINT_STRIP = 40;
constexpr int FAST_TIME = 8;

typedef enum {
    TAB_FLY,
    TAB_MARKET,
    TAB_EQUIP,
    TAB_LOCAL,
    TAB_GALAXY,
    TAB_STATUS,
    TAB_LOG,
    TABS
} Tab;

typedef struct {
    Hands hands;
    unsigned tapped; /* since the last tick */
    Vec2 mouse;      /* the stick that the mouse pushes, from -1 to 1 */
    bool was_analogue, fast;
    bool stops_at_once;
    bool piloted, let_go; /* by the docking computer: in the last tick; on leaving the safe zone */
    Order orders[MAX_ORDERS]; /* one goes with each tick */
    int order_count;
} Controls;

typedef struct {
    Tab tab; /* in flight, TAB_FLY is the cockpit */
    float tab_seconds;
    Focus focus;
    List goods, gear;
    int mount;
    Vec2 pan; /* of the local chart, in light years from the ship */
    bool searching;
    char search[NAME_SIZE];
} Desk;

typedef enum { HALL_TITLE, HALL_ROSTER, HALL_NAMING, HALL_IMPORT, HALL_EXPORT } Room;

/* The screens before a game. */
typedef struct {
    Room room, behind;
    Focus focus;
    List roster, list;
    int wanted;  /* the page for the roster to move to, or -1 */
    int subject; /* the page being named or exported; -1 for a new commander */
    char name[COMMANDER_NAME_SIZE];
    Line file_name;
    Finds finds;
} Hall;

typedef struct {
    Shipyard shipyard;
    Monitor monitor;
    Terrain terrain;
    SoundBank sounds;
    Vista vista;
    float seconds;

    bool playing;
    bool saving;
    bool rewound; /* so its page may be ahead of it */
    int page;     /* its place in the logbook; with -1, the first save makes one */
    uint32_t seed;
    Hall hall;
    Course course;
    Controls controls;
    Desk desk;
    float gauges[BARS];
    bool gauges_set; /* after which they ease */
    Line notice;
    float notice_seconds;
    float waltz_seconds; /* until its next phrase */
    int waltz_phrase;

    struct {
        Elite game;
        Spectacle spectacle;
        Captain captain;
        float owed, seconds;
    } attract;
} Bridge;

extern const GameView elite_view;

void bridge_order(Bridge *bridge, Order order);
void bridge_notify(Bridge *bridge, const char *text);
void bridge_show(Bridge *bridge, const Elite *game, Tab tab);
void bridge_start(Bridge *bridge, Stage *stage, Voyage voyage);
/* Of the commander in play, who may have none in the logbook. */
const Page *bridge_page(const Bridge *bridge, const Stage *stage);
/* Paints the bridge's vista in the stage's look, in a box of pixels. The focal length is a share
 * of its height. */
void bridge_picture(Bridge *bridge, Stage *stage, Box box, float focal);

void keeper_begin(Bridge *bridge, Stage *stage);
void keeper_follow_rewind(Bridge *bridge, Stage *stage);
void keeper_note(Bridge *bridge, Stage *stage, Event event);

void controls_read(Bridge *bridge, Stage *stage);
Command controls_command(Controls *controls, const Elite *game);

void noises_for_events(Bridge *bridge, Stage *stage, const Events *events);
void noises_play_waltz(Bridge *bridge, Stage *stage);

void cockpit_frame(Bridge *bridge, Stage *stage);
void dispatch_frame(Bridge *bridge, Stage *stage);
void desk_frame(Bridge *bridge, Stage *stage);
void attract_poster(Bridge *bridge, Stage *stage, Box box);

/* The cockpit's parts. */
void ending_draw(Bridge *bridge, Stage *stage);
void dashboard_draw(Bridge *bridge, Ui *ui, const Elite *game, float bottom);
/* With a dark edge, so that it shows against anything. */
void markers_line(Ui *ui, Vec2 from, Vec2 to, Color color);
void markers_draw(Ui *ui, const Camera *camera, const Vista *vista, const Elite *game);
void elite_xray_draw(Ui *ui, const Camera *camera, const Vista *vista, const Elite *game);
void docking_aid_draw(Ui *ui, const Camera *camera, const Vista *vista, const Elite *game);
