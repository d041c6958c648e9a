/* From keys, mouse and pad to the ship's controls. */
#include "games/elite/view/bridge.h"

#include "games/elite/bot/aim.h"
#include "games/elite/view/advice.h"
#include "ui/widgets.h"

#include <string.h>

static const float mouse_gain = 1.0f / 130, mouse_spring = 5; /* a count; a second */

static unsigned read_held(Controls *controls, Input *input, bool inverted)
{
    static const unsigned holds[] = {[FLY_LEFT] = HOLD_LEFT,     [FLY_RIGHT] = HOLD_RIGHT,
                                     [FLY_CLIMB] = HOLD_CLIMB,   [FLY_DIVE] = HOLD_DIVE,
                                     [FLY_FASTER] = HOLD_FASTER, [FLY_SLOWER] = HOLD_SLOWER,
                                     [FLY_FIRE] = HOLD_FIRE};
    unsigned held = 0;
    for (int i = 0; i < COUNT_OF(holds); i++) {
        unsigned hold = inverted && (i == FLY_CLIMB || i == FLY_DIVE)
                            ? holds[FLY_CLIMB + FLY_DIVE - i]
                            : holds[i];
        controls->tapped |= input_take(input, &elite_bindings[i]) ? hold : 0;
        held |= input_held(input, &elite_bindings[i]) ? hold : 0;
    }
    return held;
}

static void toggle_fast_time(Bridge *bridge, const Elite *game)
{
    const char *danger = advice_danger(game);
    if (danger)
        bridge_notify(bridge, line_of("No fast time: %s", danger).text);
    bridge->controls.fast = !bridge->controls.fast && !danger;
}

static void read_taps(Bridge *bridge, Input *input, const Elite *game)
{
    const unsigned taps[ELITE_BINDINGS] = {
        [FLY_MISSILE] = game->cockpit.lock == NO_LOCK ? HOLD_ARM : HOLD_MISSILE,
        [FLY_DISARM] = HOLD_DISARM,
        [FLY_ECM] = HOLD_ECM,
        [FLY_BOMB] = HOLD_BOMB,
        [FLY_POD] = HOLD_POD,
        [FLY_JUMP] = HOLD_JUMP,
        [FLY_AUTOPILOT] = game->cockpit.autopilot ? HOLD_MANUAL : HOLD_AUTOPILOT};
    for (Fly key = FLY_MISSILE; key < ELITE_BINDINGS; key++) {
        if (!input_take(input, &elite_bindings[key]))
            continue;
        bridge->controls.tapped |= taps[key];
        if (taps[key] == HOLD_ARM)
            bridge_notify(bridge, game->commander.missiles > 0
                                      ? "Missile armed: put a target in the sights"
                                      : "There are no missiles left");
        else if (key == FLY_HYPERSPACE)
            bridge_order(bridge, (Order){ORDER_HYPERSPACE});
        else if (key == FLY_VIEW)
            bridge_order(bridge, (Order){ORDER_FACE, game->cockpit.facing + 1});
        else if (key == FLY_TIME)
            toggle_fast_time(bridge, game);
        else if (key == FLY_SCREENS && !game->practice)
            bridge_show(bridge, game, TAB_LOCAL);
    }
    if (input->pressed > KEY_1 && input->pressed - KEY_1 < TABS && !game->practice)
        bridge_show(bridge, game, (Tab)(input->pressed - KEY_1));
}

/* The mouse pushes a stick that springs back, so the turn is about as long as the movement. */
static void read_sticks(Controls *controls, const Stage *stage)
{
    const Input *input = stage->ui->input;
    Vec2 *mouse = &controls->mouse,
         pad = input_stick(input, &elite_bindings[FLY_LEFT], &elite_bindings[FLY_RIGHT],
                           &elite_bindings[FLY_CLIMB], &elite_bindings[FLY_DIVE]);
    *mouse = vec2_scale(*mouse, expf(-mouse_spring * stage->ui->seconds));
    if (stage->options[OPTION_MOUSE])
        *mouse = (Vec2){
            clamp_float(mouse->x + input->motion.x * mouse_gain * stage->steering.x, -1, 1),
            clamp_float(mouse->y + input->motion.y * mouse_gain * stage->steering.y, -1.4f, 1.4f)};
    Vec2 stick = {mouse->x + pad.x * fabsf(pad.x) * stage->steering.x,
                  mouse->y + pad.y * stage->steering.y};
    Hands sticks = aim_rates(round_to_int(-31 * clamp_float(stick.x, -1, 1)),
                             round_to_int(-8 * clamp_float(stick.y, -1, 1)));
    if (sticks.roll == 0 && sticks.pitch == 0 && vec2_length(pad) == 0)
        return;
    sticks.held = controls->hands.held;
    if (vec2_length(pad) > 0) {
        sticks.held &= ~(unsigned)HOLD_STICKS;
        controls->tapped &= ~(unsigned)HOLD_STICKS;
    }
    controls->hands = sticks;
}

void controls_read(Bridge *bridge, Stage *stage)
{
    const Elite *game = stage->state;
    Controls *controls = &bridge->controls;
    Input *input = stage->ui->input;
    bool undamped = !stage->options[OPTION_DAMPING],
         no_recentring = !stage->options[OPTION_RECENTRING];
    if (controls->order_count == 0 &&
        (game->helm.undamped != undamped || game->helm.no_recentring != no_recentring))
        bridge_order(bridge, (Order){ORDER_OPTIONS, undamped, no_recentring});
    controls->stops_at_once = stage->options[OPTION_DAMPING] == DAMPING_AT_ONCE;
    controls->hands = (Hands){};
    if (game->scene != SCENE_NONE && game->phase != PHASE_DEAD && input_take(input, &ui_confirm))
        bridge_order(bridge, (Order){ORDER_GO_ON});
    if (game->phase != PHASE_FLYING || game->practice_won || bridge->desk.tab != TAB_FLY)
        return;
    controls->hands.held = read_held(controls, input, stage->steering.y < 0);
    read_taps(bridge, input, game);
    if (!game->cockpit.autopilot)
        read_sticks(controls, stage);
}

/* Does for the player what a pad's stick does when it is let go. */
static Hands centre_idle_sticks(Hands hands, const Helm *helm)
{
    int roll = hands.held & (HOLD_LEFT | HOLD_RIGHT) ? helm->roll_stick : 0,
        pitch = hands.held & (HOLD_CLIMB | HOLD_DIVE) ? helm->pitch_stick : 0;
    return hands.analogue || (roll == helm->roll_stick && pitch == helm->pitch_stick)
               ? hands
               : (Hands){hands.held, true, roll, pitch};
}

Command controls_command(Controls *controls, const Elite *game)
{
    Hands hands = controls->hands;
    hands.held |= controls->tapped;
    controls->tapped = 0;
    /* A stick that has been let go centres at once. */
    hands.analogue |= controls->was_analogue;
    controls->was_analogue = controls->hands.analogue;
    if (controls->stops_at_once && game->phase == PHASE_FLYING && !game->cockpit.autopilot)
        hands = centre_idle_sticks(hands, &game->helm);
    Order order = controls->order_count > 0 ? controls->orders[0] : (Order){};
    controls->order_count = max_int(controls->order_count - 1, 0);
    memmove(controls->orders, controls->orders + 1, (size_t)controls->order_count * sizeof order);
    return elite_command(hands, order);
}
