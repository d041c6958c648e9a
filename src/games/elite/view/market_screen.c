/* One table to buy and sell. */
#include "games/elite/view/desk.h"

#include "assets.h"
#include "games/elite/almanac.h"
#include "games/elite/rules/market.h"
#include "gfx/svg.h"
#include "ui/widgets.h"

constexpr int BUYERS = 3;
constexpr int MARK_SQUARE = 24;
constexpr int MARK_SIZE = 20;

static const Binding buy_most = {"Fill up", {KEY_ENTER, KEY_PAD_ENTER, PAD_A}},
                     sell_all = {"Sell all", {KEY_DELETE, PAD_X}};
static const float name_at = 0.04f, unit_at = 0.35f, price_at = 0.47f, average_at = 0.63f,
                   percent_at = 0.8f, stock_at = 0.905f;

static Color grey_out(Color color)
{
    return color_shade(color_mix(color, UI_DIM, 0.9f), 0.7f);
}

static void draw_mark(Ui *ui, Box row, int good, bool tradable)
{
    Box box =
        ui_pixels(ui, (Box){row.x - 4, box_centre(row).y - MARK_SIZE / 2.0f, MARK_SIZE, MARK_SIZE});
    svg_draw(ui->canvas, (const char *)asset_elite_goods, good_name(good),
             (SvgStyle){{box.x, box.y}, box.width / MARK_SQUARE, tradable ? nullptr : grey_out});
}

static void draw_good(Screen *screen, Box row, int good)
{
    Ui *ui = screen->ui;
    const Commander *commander = &screen->game->commander;

    int price = market_price(good, screen->here.economy, commander->fluctuation),
        stock = commander->stock[good], held = commander->cargo[good];
    Color color = stock > 0 || held > 0 ? UI_TEXT : color_fade(UI_DIM, 0.8f),
          faint = color_fade(UI_DIM, 0.5f);
    draw_mark(ui, row, good, stock > 0 || held > 0);
    desk_cell(ui, row, name_at, good == screen->bridge->desk.goods.chosen ? TEXT_STRONG : TEXT_BODY,
              ALIGN_LEFT, color, good_name(good));
    if (good_is_contraband(good)) {
        Box tag = box_around((Vec2){row.x + 0.25f * row.width, box_centre(row).y}, 72, 18);
        ui_outline(ui, tag, UI_BUTTON_RADIUS, 1, color_fade(UI_DANGER, 0.6f));
        ui_text_in(ui, TEXT_LABEL, ALIGN_CENTRE, tag, UI_DANGER, "ILLEGAL");
    }
    desk_cell(ui, row, unit_at, TEXT_BODY, ALIGN_CENTRE, UI_DIM, good_unit(good));
    desk_cell(ui, row, price_at, TEXT_BODY, ALIGN_RIGHT, color, tenths_text(price).text);

    float excess = (float)price / (float)market_average_price(good) - 1,
          length = 0.1f * row.width * clamp_float(2 * excess, -1, 1);
    Color tone = fabsf(excess) < 0.06f ? UI_DIM : excess < 0 ? ui->accent : UI_WARNING;
    Vec2 middle = {row.x + average_at * row.width, box_centre(row).y};
    ui_fill(ui, box_around(middle, 0.2f * row.width, 1), 0, color_fade(UI_DIM, 0.18f));
    ui_fill(ui, (Box){middle.x + min_float(length, 0), middle.y - 4, fabsf(length), 8}, 0,
            color_fade(tone, 0.85f));
    ui_fill(ui, box_around(middle, 1, 16), 0, UI_DIM);
    desk_cell(ui, row, percent_at, TEXT_SMALL, ALIGN_RIGHT, tone,
              line_of("%+d%%", round_to_int(100 * excess)).text);
    desk_cell(ui, row, stock_at, TEXT_BODY, ALIGN_RIGHT, stock ? UI_TEXT : faint,
              stock ? line_of("%d", stock).text : "-");
    desk_cell(ui, row, 1, TEXT_STRONG, ALIGN_RIGHT, held ? ui->accent : faint,
              held ? line_of("%d", held).text : "-");
}

static void draw_table(Screen *screen)
{
    Ui *ui = screen->ui;
    desk_panel(screen->stage, screen->main);
    Box heading = desk_heading(ui, screen->main);
    desk_cell(ui, heading, name_at, TEXT_LABEL, ALIGN_LEFT, UI_DIM, "GOODS");
    desk_cell(ui, heading, unit_at, TEXT_LABEL, ALIGN_CENTRE, UI_DIM, "UNIT");
    desk_cell(ui, heading, price_at, TEXT_LABEL, ALIGN_RIGHT, UI_DIM, "PRICE CR");
    desk_cell(ui, heading, average_at, TEXT_LABEL, ALIGN_CENTRE, UI_DIM, "AGAINST AVERAGE");
    desk_cell(ui, heading, stock_at, TEXT_LABEL, ALIGN_RIGHT, UI_DIM, "STOCK");
    desk_cell(ui, heading, 1, TEXT_LABEL, ALIGN_RIGHT, UI_DIM, "HELD");
    Rows rows = desk_table(ui, screen->main, &screen->bridge->desk.goods, GOODS, GOODS);
    for (int good = 0; good < GOODS; good++)
        draw_good(screen, ui_list_row(&rows, good), good);
}

static void draw_hold(Screen *screen, Box panel)
{
    Ui *ui = screen->ui;
    const Commander *commander = &screen->game->commander;
    int size = hold_size(commander), used = hold_used(commander),
        good = screen->bridge->desk.goods.chosen;
    int chosen = good < GOOD_GOLD ? commander->cargo[good] : 0;
    Box column = box_inset(panel, 18);
    desk_panel(screen->stage, panel);
    Box row = ui_take_row(&column, 26);
    ui_text_in(ui, TEXT_FIGURE, ALIGN_LEFT, row, UI_TEXT, credits_text(commander->cash).text);
    ui_text_in(ui, TEXT_BODY, ALIGN_RIGHT, row, UI_DIM,
               line_of("%d t free", max_int(size - used, 0)).text);
    row = ui_take_row(&column, 18);
    int goods = used - commander->trumbles / TRUMBLES_PER_TONNE;
    for (int tonne = 0; tonne < size; tonne++)
        ui_fill(ui, ui_cell(row, tonne, size, 2), 2,
                tonne < goods  ? color_fade(ui->accent, tonne < chosen ? 1 : 0.5f)
                : tonne < used ? UI_WARNING
                               : color_fade(UI_DIM, 0.15f));
}

static Line margin_text(int tenths)
{
    return line_of("%s%s", tenths > 0 ? "+" : "", tenths_text(tenths).text);
}

/* The systems within a full tank that should pay most for a good. */
static void draw_buyers(Screen *screen, Box *column, int good)
{
    Ui *ui = screen->ui;
    const Commander *commander = &screen->game->commander;
    System chart[SYSTEMS];
    bool listed[SYSTEMS] = {};
    galaxy_chart(commander->galaxy, chart);
    for (int i = 0; i < BUYERS; i++) {
        const System *best = nullptr;
        for (const System *there = chart; there < chart + SYSTEMS; there++) {
            if (planner_can_jump(&screen->here, there) && !listed[there->number] &&
                (!best || almanac_margin(commander, &screen->here, there, good) >
                              almanac_margin(commander, &screen->here, best, good)))
                best = there;
        }
        Box row = ui_take_row(column, 15);
        if (!best)
            continue;
        listed[best->number] = true;
        int margin = almanac_margin(commander, &screen->here, best, good);
        desk_cell(ui, row, 0, TEXT_BODY, ALIGN_LEFT, UI_TEXT, best->name);
        desk_cell(ui, row, 0.44f, TEXT_SMALL, ALIGN_RIGHT, UI_DIM,
                  light_years_text(place_distance(screen->here.place, best->place)).text);
        desk_cell(
            ui, row, 0.47f, TEXT_SMALL, ALIGN_LEFT, system_is_dangerous(best) ? UI_DANGER : UI_DIM,
            ui_shorten(ui, TEXT_SMALL, 0.53f * row.width - 44, government_names[best->government])
                .text);
        desk_cell(ui, row, 1, TEXT_BODY, ALIGN_RIGHT, margin > 0 ? SAFE_GREEN : UI_DIM,
                  margin_text(margin).text);
    }
}

/* When nothing can be traded, asking for one brings the reason. */
static void trade(Screen *screen, OrderKind kind, int amount)
{
    int good = screen->bridge->desk.goods.chosen;
    const Commander *commander = &screen->game->commander;
    if (screen->game->phase == PHASE_DOCKED &&
        (kind == ORDER_BUY ? commander->stock : commander->cargo)[good] == 0)
        bridge_notify(screen->bridge, line_of(kind == ORDER_BUY ? "The station has no %s to sell"
                                                                : "You have no %s to sell",
                                              good_name(good))
                                          .text);
    else
        bridge_order(screen->bridge, (Order){kind, good, max_int(amount, 1)});
}

static void draw_deal(Screen *screen, Box panel)
{
    Ui *ui = screen->ui;
    const Commander *commander = &screen->game->commander;
    int good = screen->bridge->desk.goods.chosen;
    bool docked = screen->game->phase == PHASE_DOCKED;
    int most = docked ? market_most_affordable(commander, screen->here.economy, good) : 0,
        held = docked ? commander->cargo[good] : 0;
    Box column = box_inset(panel, 18);
    desk_panel(screen->stage, panel);
    Box row = ui_take_row(&column, 26);
    ui_text_in(ui, TEXT_HEADING, ALIGN_LEFT, row, UI_TEXT, good_name(good));
    int paid = held > 0 ? ((const Spectacle *)screen->stage->effects)->paid[good] : 0,
        gain = paid ? market_price(good, screen->here.economy, commander->fluctuation) - paid : 0;
    ui_text_in(ui, TEXT_BODY, ALIGN_RIGHT, row,
               gain > 0   ? SAFE_GREEN
               : gain < 0 ? UI_WARNING
                          : UI_DIM,
               gain
                   ? line_of("Paid %s, now %s", tenths_text(paid).text, margin_text(gain).text).text
                   : line_of("Average %s Cr", tenths_text(market_average_price(good)).text).text);
    ui_text_in(ui, TEXT_LABEL, ALIGN_LEFT, ui_take_row(&column, 14), UI_DIM,
               gain ? "ONE JUMP AWAY, AGAINST HERE" : "LIKELY PROFIT, ONE JUMP AWAY");
    draw_buyers(screen, &column, good);
    ui_take_row(&column, 0);
    row = ui_take_row(&column, 36);
    if (ui_key_button(ui, ui_cell(row, 0, 2, UI_GAP), &ui_left, "Sell 1", held > 0))
        trade(screen, ORDER_SELL, 1);
    if (ui_key_button(ui, ui_cell(row, 1, 2, UI_GAP), &ui_right, "Buy 1", most > 0))
        trade(screen, ORDER_BUY, 1);
    row = ui_take_row(&column, 36);
    if (ui_key_button(ui, ui_cell(row, 0, 2, UI_GAP), &sell_all, "Sell all", held > 0))
        trade(screen, ORDER_SELL, held);
    if (ui_key_button(ui, ui_cell(row, 1, 2, UI_GAP), &buy_most,
                      most > 0 ? line_of("Buy %d", most).text : "Buy most", most > 0))
        trade(screen, ORDER_BUY, most);
}

void market_screen(Screen *screen)
{
    constexpr int HOLD_HEIGHT = 88;
    constexpr int DEAL_HEIGHT = 250;
    Ui *ui = screen->ui;
    Box column = screen->side,
        picture = ui_take_row(&column, column.height - HOLD_HEIGHT - DEAL_HEIGHT - 2 * UI_GAP);
    draw_table(screen);
    vista_of_station(&screen->bridge->vista, &screen->here, screen->bridge->seconds);
    desk_picture(screen, picture, 1.45f);
    ui_text(ui, TEXT_STRONG, ALIGN_LEFT, (Vec2){picture.x + 18, picture.y + 32}, UI_TEXT,
            economy_names[screen->here.economy]);
    draw_hold(screen, ui_take_row(&column, HOLD_HEIGHT));
    draw_deal(screen, ui_take_row(&column, DEAL_HEIGHT));
    screen->hints[0] = (Hint){&ui_up, ""};
    screen->hints[1] = (Hint){&ui_down, "Choose goods"};
    screen->hints[2] = (Hint){&ui_right, "Buy one"};
    screen->hints[3] = (Hint){&ui_left, "Sell one"};
    screen->hints[4] =
        (Hint){&buy_best_cargo, "Best cargo for the destination",
               screen->game->selected == screen->here.number ? HINT_FADED : HINT_PLAIN};
    if (input_take(ui->input, &buy_best_cargo)) {
        Manifest manifest = desk_best_cargo(screen);
        desk_buy(screen, &manifest);
    }
}
