#include "games/elite/rules/career.h"

#include "games/elite/rules/market.h"
#include "games/elite/rules/outfitter.h"
#include "games/elite/rules/practice.h"
#include "games/elite/rules/travel.h"

#include <string.h>

Command elite_command(Hands hands, Order order)
{
    return (Command){(uint8_t)order.kind,
                     {(int16_t)order.subject, (int16_t)order.amount,
                      (int16_t)wrap_signed((int)hands.held, 65536), hands.analogue,
                      (int16_t)hands.roll, (int16_t)hands.pitch}};
}

Hands command_hands(Command command)
{
    const int16_t *values = command.arguments;
    return (Hands){(uint16_t)values[2], values[3] != 0, values[4], values[5]};
}

Order command_order(Command command)
{
    return (Order){command.verb, command.arguments[0], command.arguments[1]};
}

static void resume(Elite *game)
{
    game->commander = game->saved;
    game->selected = game->destination = game->commander.system;
    game->helm.roll_stick = game->helm.roll_rate = 0;
    game->death = DEATH_NONE;
    travel_berth(game);
}

void career_start(Elite *game, const Commander *commander, uint32_t seed)
{
    memset(game, 0, sizeof *game);
    game->saved = *commander;
    game->random = hash_scatter(seed);
    resume(game);
}

static bool within(int value, int count)
{
    return value >= 0 && value < count;
}

static Verdict deal(const Tick *tick, Order order)
{
    Commander *commander = &tick->game->commander;
    if (tick->game->phase != PHASE_DOCKED)
        return NOT_DOCKED;
    System system = commander_system(commander);
    Verdict verdict = NOT_SOLD_HERE;
    if (order.kind == ORDER_EQUIP && within(order.subject, GEAR_COUNT) &&
        within(order.amount, MOUNTS))
        verdict = gear_buy(commander, system.tech, (Gear)order.subject, order.amount);
    else if (order.kind != ORDER_EQUIP && within(order.subject, GOODS))
        verdict = (order.kind == ORDER_BUY ? market_buy : market_sell)(commander, system.economy,
                                                                       order.subject, order.amount);
    if (verdict == DONE)
        tick_report(tick, ELITE_TRADED, (int)order.kind);
    return verdict;
}

static Verdict answer(const Tick *tick, bool accepted)
{
    Elite *game = tick->game;
    Verdict verdict = game->dispatch == DISPATCH_TRUMBLE_OFFER
                          ? missions_answer_offer(&game->commander, accepted)
                          : DONE;
    if (verdict == DONE && game->dispatch != DISPATCH_NONE) {
        tick_report(tick, ELITE_ANSWERED, game->dispatch);
        game->dispatch = DISPATCH_NONE;
        game->saved = game->commander;
    }
    return verdict;
}

/* Any change of view or screen clears the message. */
static void look(Elite *game, Facing facing, bool covered)
{
    game->cockpit.facing = facing;
    game->covered = covered;
    game->cockpit.message = MESSAGE_NONE;
    game->cockpit.message_ticks = 0;
}

static Verdict obey(const Tick *tick, Order order)
{
    Elite *game = tick->game;
    switch (order.kind) {
    case ORDER_BUY:
    case ORDER_SELL:
    case ORDER_EQUIP: return deal(tick, order);
    case ORDER_LAUNCH:
        if (game->phase != PHASE_DOCKED)
            return NOT_DOCKED;
        answer(tick, false);
        travel_launch(tick);
        break;
    case ORDER_SELECT: game->selected = (uint8_t)floor_mod(order.subject, SYSTEMS); break;
    case ORDER_HYPERSPACE: return hyperspace_start(tick);
    case ORDER_GALACTIC: return hyperspace_start_galactic(tick);
    case ORDER_FACE: look(game, (Facing)floor_mod(order.subject, MOUNTS), false); break;
    case ORDER_COVER: look(game, game->cockpit.facing, order.subject != 0); break;
    case ORDER_GO_ON:
        game->scene_ticks = 0;
        if (game->phase == PHASE_DEAD && !game->practice)
            resume(game);
        break;
    case ORDER_OPTIONS:
        game->helm.undamped = order.subject != 0;
        game->helm.no_recentring = order.amount != 0;
        break;
    case ORDER_ANSWER: return answer(tick, order.subject != 0);
    case ORDER_NONE: break;
    }
    return DONE;
}

void career_tick(Elite *game, Command command, Events *events)
{
    Tick tick = {game, dice_from(&game->random), events};

    if (game->scene_ticks > 0)
        game->scene_ticks--;
    tick_accept(&tick, obey(&tick, command_order(command)));
    if (game->scene_ticks == 0)
        game->scene = SCENE_NONE;
    if (game->phase == PHASE_FLYING && game->scene == SCENE_NONE)
        (game->practice == PRACTICE_COMBAT ? practice_tick_combat
                                           : flight_tick)(&tick, command_hands(command));
    if (game->phase == PHASE_DOCKED)
        game->saved = game->commander;
}
