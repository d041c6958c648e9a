#include "games/elite/view/desk.h"

#include "games/elite/almanac.h"

#include "games/elite/rules/market.h"
#include "games/elite/view/advice.h"
#include "games/elite/view/phrases.h"
#include "games/elite/view/portrait.h"
#include "ui/shortcuts.h"
#include "ui/widgets.h"

constexpr int BAR_HEIGHT = 64;
constexpr int HEADING_HEIGHT = 40;
constexpr int SIDE_WIDTH = 368;
constexpr int WIDEST = 1500;
constexpr int TALLEST = 760;
constexpr int GUIDE_HEIGHT = 36;

const Binding tab_keys[TABS] = {
    {"Launch", {KEY_1, PAD_B}}, {"Market", {KEY_2}}, {"Equip", {KEY_3}}, {"Local", {KEY_4}},
    {"Galaxy", {KEY_5}},        {"Status", {KEY_6}}, {"Log", {KEY_7}}};

const Binding buy_best_cargo = {"Best cargo", {KEY_B, PAD_RIGHT_TRIGGER}};

static const Binding next_tab = {"Next screen", {KEY_TAB, PAD_RIGHT_BUMPER, PAD_Y}},
                     last_tab = {"", {PAD_LEFT_BUMPER}};

static void draw_frame(const Stage *stage, Box box)
{
    if (stage->look == LOOK_CLASSIC)
        ui_outline(stage->ui, box, 0, 2, rgb(0xFFFF00));
    else
        ui_outline(stage->ui, box, UI_PANEL_RADIUS, 1, color_fade(UI_DIM, 0.16f));
}

void desk_clear(const Stage *stage)
{
    canvas_clear(stage->ui->canvas, stage->look == LOOK_CLASSIC ? rgb(0) : UI_BACKGROUND);
}

void desk_panel(const Stage *stage, Box box)
{
    ui_fill(stage->ui, box, UI_PANEL_RADIUS, stage->look == LOOK_CLASSIC ? rgb(0) : UI_PANEL);
    draw_frame(stage, box);
}

void desk_edge(const Stage *stage, Box box)
{
    if (stage->look == LOOK_MODERN)
        ui_round_corners(stage->ui, box, UI_BACKGROUND);
    draw_frame(stage, box);
}

void desk_picture(Screen *screen, Box box, float focal)
{
    bridge_picture(screen->bridge, screen->stage, ui_pixels(screen->ui, box), focal);
    desk_edge(screen->stage, box);
    screen->stage->scenery = box;
}

void desk_fact(Ui *ui, Box *column, const char *label, const char *value, Color color)
{
    Box row = ui_take_row(column, 16);
    ui_text_in(ui, TEXT_LABEL, ALIGN_LEFT, row, UI_DIM, text_in_capitals(label).text);
    ui_text_in(ui, TEXT_BODY, ALIGN_RIGHT, row, color, value);
}

Box desk_heading(Ui *ui, Box panel)
{
    Box row = {panel.x + DESK_PADDING, panel.y, panel.width - 2 * DESK_PADDING, HEADING_HEIGHT};
    ui_fill(ui, (Box){row.x, box_bottom(row) - 2, row.width, 1}, 0, color_fade(UI_DIM, 0.16f));
    return row;
}

Rows desk_table(Ui *ui, Box panel, List *list, int count, int shown)
{
    Box box = {panel.x + 2, panel.y + HEADING_HEIGHT, panel.width - 4,
               panel.height - HEADING_HEIGHT - UI_GAP};
    return ui_list(ui, box, list, count, box.height / (float)shown);
}

void desk_cell(Ui *ui, Box row, float share, TextStyle style, Align align, Color color,
               const char *text)
{
    ui_text_in(ui, style, align, (Box){row.x + share * row.width, row.y, 0, row.height}, color,
               text);
}

Manifest desk_best_cargo(const Screen *screen)
{
    const Commander *commander = &screen->game->commander;
    if (screen->game->phase != PHASE_DOCKED || screen->game->selected == commander->system)
        return (Manifest){};
    System there = galaxy_system(commander->galaxy, screen->game->selected);
    Purse purse = planner_purse(commander);
    return planner_cargo(&purse, &there);
}

void desk_buy(Screen *screen, const Manifest *manifest)
{
    /* Until the last orders have gone through, the manifest is out of date. */
    if (screen->bridge->controls.order_count > 0)
        return;
    for (int good = 0; good < GOODS; good++)
        if (manifest->amounts[good] > 0)
            bridge_order(screen->bridge, (Order){ORDER_BUY, good, manifest->amounts[good]});
    bridge_notify(screen->bridge,
                  manifest->profit > 0 ? line_of("Bought %s", manifest_text(manifest).text).text
                  : screen->game->phase != PHASE_DOCKED ? verdict_text(NOT_DOCKED)
                  : screen->game->selected == screen->here.number
                      ? verdict_text(NO_DESTINATION)
                      : "Nothing more that you can buy would pay at your destination");
}

static void draw_banner(Ui *ui, float y, Control control, Color color, const char *text)
{
    float cap = control && !ui->input->touch ? ui_cap_width(ui, control) + 10 : 0;
    Box box = box_around((Vec2){ui->screen.width / 2, y},
                         cap + ui_text_width(ui, TEXT_BODY, text) + 32, 32);
    ui_fill(ui, box, 16, color_fade(color_mix(UI_BACKGROUND, color, 0.1f), 0.94f));
    ui_outline(ui, box, 16, 1, color_fade(color, 0.6f));
    if (cap > 0)
        ui_cap(ui, (Vec2){box.x + 16, y}, control, color);
    ui_text_in(ui, TEXT_BODY, ALIGN_LEFT, (Box){box.x + 16 + cap, box.y, 0, box.height}, UI_TEXT,
               text);
}

void desk_notice(const Bridge *bridge, Ui *ui, float y)
{
    if (bridge->notice_seconds > 0 && !ui->covered)
        draw_banner(ui, y, CONTROL_NONE, UI_WARNING,
                    ui_shorten(ui, TEXT_BODY, ui->screen.width - 64, bridge->notice.text).text);
}

static bool desk_has_guide(const Bridge *bridge, const Stage *stage)
{
    return stage->options[OPTION_GUIDE] && !bridge_page(bridge, stage)->guided;
}

void desk_guide(const Bridge *bridge, Stage *stage, float y)
{
    if (!desk_has_guide(bridge, stage))
        return;
    Step step = advice_step(stage->state, bridge->controls.fast);
    draw_banner(stage->ui, y,
                step.key ? input_control_for(stage->ui->input, step.key) : CONTROL_NONE, SAFE_GREEN,
                step.text.text);
}

static void draw_tabs(Screen *screen, float x)
{
    Ui *ui = screen->ui;
    Desk *desk = &screen->bridge->desk;
    int chosen = desk->searching ? (int)desk->tab
                                 : floor_mod((int)desk->tab + input_take(ui->input, &next_tab) -
                                                 input_take(ui->input, &last_tab),
                                             TABS);
    for (Tab tab = 0; tab < TABS; tab++) {
        const char *label =
            tab == TAB_FLY && screen->game->phase == PHASE_FLYING ? "Cockpit" : tab_keys[tab].label;
        Box box = {x, 0, ui_text_width(ui, TEXT_BODY, label) + 54, BAR_HEIGHT};
        x += box.width;
        if (tab == desk->tab) {
            float glow = lerp(0.4f, 1, ease(desk->tab_seconds, 0, 0.12f));
            ui_gradient(ui, box, (Color){}, color_fade(ui->accent, 0.16f * glow));
            ui_fill(ui, (Box){box.x, BAR_HEIGHT - 2, box.width, 2}, 0,
                    color_fade(ui->accent, glow));
        }
        ui_cap(ui, (Vec2){box.x + 11, BAR_HEIGHT / 2.0f}, tab_keys[tab].controls[0],
               tab == desk->tab ? ui->accent : UI_DIM);
        ui_text_in(ui, TEXT_BODY, ALIGN_LEFT,
                   (Box){box.x + (ui->input->touch ? 27.0f : 42.0f), 0, 0, BAR_HEIGHT},
                   tab == desk->tab || box_contains(box, ui_pointer(ui)) ? UI_TEXT : UI_DIM, label);
        if (ui_clicked(ui, box) || (!desk->searching && input_take(ui->input, &tab_keys[tab])))
            chosen = (int)tab;
    }
    if (chosen != (int)desk->tab) {
        bridge_show(screen->bridge, screen->game, (Tab)chosen);
        screen->bridge->notice_seconds = 0;
        ui->moved = true;
    }
}

static void draw_bar(Screen *screen, Box page)
{
    Ui *ui = screen->ui;
    const Commander *commander = &screen->game->commander;

    Condition condition = screen->game->condition;
    ui_text(ui, TEXT_HEADING, ALIGN_LEFT, (Vec2){page.x, 33}, UI_TEXT,
            screen->game->bubble.witchspace ? "Witchspace" : screen->here.name);
    ui_text(ui, TEXT_LABEL, ALIGN_LEFT, (Vec2){page.x, 51}, condition_color(condition),
            condition == CONDITION_DOCKED
                ? "DOCKED"
                : line_of("IN FLIGHT: %s", condition_titles[condition]).text);
    const Line figures[][2] = {
        {{"CASH"}, credits_text(commander->cash)},
        {{"HOLD"}, line_of("%d / %d t", hold_used(commander), hold_size(commander))},
        {{"FUEL"}, light_years_text(commander->fuel)}};
    float x = box_right(page);
    for (int i = 0; i < COUNT_OF(figures); i++) {
        ui_text(ui, TEXT_LABEL, ALIGN_RIGHT, (Vec2){x, 26}, UI_DIM, figures[i][0].text);
        x -= max_float(
                 ui_text(ui, TEXT_STRONG, ALIGN_RIGHT, (Vec2){x, 47}, UI_TEXT, figures[i][1].text),
                 64) +
             24;
    }
    ui_fill(ui, (Box){0, BAR_HEIGHT - 1, ui->screen.width, 1}, 0, color_fade(UI_DIM, 0.2f));
    draw_tabs(screen, ui->screen.width / 2 - 430);
}

void desk_frame(Bridge *bridge, Stage *stage)
{
    static void (*const screens[TABS])(Screen *) = {launch_screen, market_screen, equip_screen,
                                                    chart_screen,  chart_screen,  status_screen,
                                                    log_screen};
    Ui *ui = stage->ui;
    const Elite *game = stage->state;
    float width = min_float(ui->screen.width - 2 * UI_MARGIN, WIDEST),
          top = BAR_HEIGHT + 12.0f + (desk_has_guide(bridge, stage) ? GUIDE_HEIGHT : 0.0f);
    Box page = {(ui->screen.width - width) / 2, top, width,
                min_float(ui->screen.height - HINT_STRIP - 4 - top, TALLEST)};
    Screen screen = {bridge, stage, ui, game, commander_system(&game->commander), page, page};
    screen.main.width -= SIDE_WIDTH + 16;
    screen.side = (Box){box_right(page) - SIDE_WIDTH, page.y, SIDE_WIDTH, page.height};
    desk_clear(stage);
    bridge->desk.tab_seconds += ui->seconds;
    /* The bar is full from side to side, so its text cannot grow. */
    float growth = ui->text_growth;
    ui->text_growth = 0;
    draw_bar(&screen, page);
    ui->text_growth = growth;
    desk_guide(bridge, stage, BAR_HEIGHT + 24);
    ui_widgets_begin(ui, &bridge->desk.focus);
    screens[bridge->desk.tab](&screen);
    ui_widgets_end(ui);

    int count = 0;
    while (screen.hints[count].binding)
        count++;
    if (!bridge->desk.searching) {
        screen.hints[count++] = (Hint){&next_tab};
        screen.hints[count++] = game->phase == PHASE_FLYING
                                    ? (Hint){&tab_keys[TAB_FLY], "Cockpit"}
                                    : (Hint){&shortcuts[SHORTCUT_PAUSE], "Menu"};
    }
    if (bridge->notice_seconds > 0)
        desk_notice(bridge, ui, ui->screen.height - HINT_STRIP / 2.0f);
    else
        ui_hints_in_strip(ui, screen.hints, count, HINT_STRIP);
}
