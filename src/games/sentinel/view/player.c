#include "games/sentinel/view/player.h"

#include "games/sentinel/rules/enemies.h"
#include "games/sentinel/view/words.h"

/* In units of TURN. */
static const float mouse_turn = 1.0f / 16, slow_turn = 3, fast_turn = 64;
static const float lowest_gaze = -46, highest_gaze = 63;

static void ask_coach(Player *player, const World *world)
{
    if (player->guided)
        player->advice = coach_advise(&player->coach, world);
    player->advised_exposure = enemies_exposure(world);
}

void player_begin(Player *player, Stage *stage)
{
    const World *world = stage->state;
    GuideChoice guide = (GuideChoice)stage->options[OPTION_GUIDE];
    *player = (Player){
        .gaze = gaze_of(((const Effects *)stage->effects)->gaze),
        .guided = world->landscape == 0 && !stage->watching && world->outcome == OUTCOME_PLAYING &&
                  (guide == GUIDE_ALWAYS ||
                   (guide == GUIDE_UNTIL_WON && !progress_has_passed(stage->profile, 0))),
    };
    ask_coach(player, world);
}

static bool steers_freely(const Player *player, const Stage *stage)
{
    return ((const World *)stage->state)->pace == PACE_FREE && !stage->watching && !player->led;
}

Gaze player_gaze(const Player *player, const Stage *stage)
{
    const Effects *effects = stage->effects;
    return steers_freely(player, stage)
               ? player->gaze
               : gaze_lerp(gaze_of(effects->last_gaze), gaze_of(effects->gaze), stage->blend);
}

bool player_aim(const Player *player, const Stage *stage, Aim *aim)
{
    const World *world = stage->state;
    *aim = world->pace == PACE_FREE ? aim_nearest(gaze_direction(player_gaze(player, stage)))
                                    : action_aim(world);
    return world->pace == PACE_FREE || world->controls.sights_on;
}

static void say(Player *player, Line message, bool refused)
{
    player->message = message;
    player->message_seconds = 3.5f;
    player->refused = refused;
}

/* In units a second. Keys start slowly and sticks are gentle near the middle, for fine aim. */
static Vec2 turning_speed(Player *player, const Ui *ui)
{
    const Binding *keys = sentinel_bindings;
    Vec2 stick =
        input_stick(ui->input, &keys[PAN_LEFT], &keys[PAN_RIGHT], &keys[PAN_UP], &keys[PAN_DOWN]);
    if (vec2_length(stick) > 0)
        return vec2_scale(stick,
                          fast_turn * lerp(0.1f, 1.2f, vec2_length(stick) * vec2_length(stick)));
    Vec2 way = {
        (float)(input_held(ui->input, &keys[PAN_RIGHT]) - input_held(ui->input, &keys[PAN_LEFT])),
        (float)(input_held(ui->input, &keys[PAN_DOWN]) - input_held(ui->input, &keys[PAN_UP]))};
    player->seconds_turning = vec2_length(way) > 0 ? player->seconds_turning + ui->seconds : 0;
    return vec2_scale(way, lerp(slow_turn, fast_turn, ease(player->seconds_turning, 0.05f, 0.8f)));
}

static void look_round(Player *player, const Stage *stage)
{
    const Ui *ui = stage->ui;
    Vec2 turn = vec2_add(vec2_scale(ui->input->motion, mouse_turn),
                         vec2_scale(turning_speed(player, ui), ui->seconds));
    /* The classic view is half as wide. */
    turn = vec2_scale(turn, stage->look == LOOK_CLASSIC ? 0.5f : 1);
    player->gaze.yaw = wrap_float(player->gaze.yaw + turn.x * stage->steering.x, TURN);
    player->gaze.pitch =
        clamp_float(player->gaze.pitch - turn.y * stage->steering.y, lowest_gaze, highest_gaze);
}

static void queue_action(Player *player, Stage *stage, Action action)
{
    const World *world = stage->state;
    const Effects *effects = stage->effects;
    if (action == ACTION_HYPERSPACE) {
        /* A second press during a jump is a slip, and would cost another three units. */
        if (world->busy > 0 && effects->journey.kind == EVENT_HYPERSPACED &&
            effects->journey.age < HYPERSPACE_TICKS)
            return;
        if (world->energy < object_energy(OBJECT_ROBOT) &&
            !(player->warned_of_jump && player->message_seconds > 0)) {
            say(player, line_of("Hyperspace costs 3. Jump again to give up this landscape."), true);
            player->warned_of_jump = true;
            return;
        }
    }
    player->queued = action;
    player_aim(player, stage, &player->queued_aim);
}

/* Only presses made in play count, so the button that closes a menu does nothing here. */
static void read_original_keys(Player *player, Stage *stage)
{
    const World *world = stage->state;
    for (int key = 0; key < BINDING_UNDO; key++) {
        if (input_take(stage->ui->input, &sentinel_bindings[key])) {
            player->keys_down |= 1U << key;
            player->keys_tapped |= 1U << key;
            if (key > BINDING_SIGHTS && action_needs_sights((Action)(key - BINDING_SIGHTS)) &&
                !world->controls.sights_on)
                say(player, line_of("Switch the sights on first."), true);
        }
        if (!input_held(stage->ui->input, &sentinel_bindings[key]))
            player->keys_down &= ~(1U << key);
    }
}

void player_settle_on(Player *player, const Stage *stage, Aim aim)
{
    const float ring = 0.6f;
    Gaze goal = gaze_of(aim_direction(aim));
    if (steers_freely(player, stage) && vec2_length(stage->ui->input->motion) == 0 &&
        player->seconds_turning == 0 &&
        hypotf(wrap_float(goal.yaw - player->gaze.yaw, TURN), goal.pitch - player->gaze.pitch) <
            ring)
        player->gaze = gaze_lerp(player->gaze, goal, min_float(8 * stage->ui->seconds, 1));
}

void player_steer(Player *player, Stage *stage)
{
    const World *world = stage->state;

    if (world->outcome != OUTCOME_PLAYING || stage->watching || player->led)
        return;
    if (world->pace == PACE_ORIGINAL) {
        read_original_keys(player, stage);
        return;
    }
    look_round(player, stage);
    for (Action action = ACTION_ABSORB; action < ACTION_COUNT; action++)
        if (input_take(stage->ui->input, action_binding(action)))
            queue_action(player, stage, action);
}

Command player_command(Player *player, Stage *stage)
{
    const World *world = stage->state;
    if (world->pace == PACE_ORIGINAL) {
        unsigned keys = player->keys_down | player->keys_tapped;
        /* A tap for the sights or an action waits, as it does at the free pace. */
        player->keys_tapped &= play_is_ready(world) ? 0 : ~(KEYS_SIGHTS - 1U);
        return command_keys(keys);
    }
    Action action = ACTION_NONE;
    if (play_is_ready(world)) {
        action = player->queued;
        player->queued = ACTION_NONE;
    }
    return command_aimed(action, player->queued_aim, gaze_direction(player->gaze));
}

void player_observe(Player *player, Stage *stage, const Events *events)
{
    const World *world = stage->state;
    const Effects *effects = stage->effects;
    Action action = ACTION_NONE;
    bool changed = enemies_exposure(world) != player->advised_exposure;
    for (const Event *event = events->list; event < events->list + events->count; event++) {
        if (event->kind == EVENT_ACTED) {
            action = (Action)event->subject;
            player->message_seconds = 0;
            player->warned_of_jump = false;
        } else if (event->kind == EVENT_REFUSED) {
            say(player, words_for_refusal(world, action, (Refusal)event->subject), true);
        } else if (event->kind == EVENT_HYPERSPACED && action == ACTION_NONE) {
            say(player, line_of("A meanie forced you to hyperspace."), false);
        }
        changed |= event->kind != EVENT_PANNED && event->kind != EVENT_ROTATED;
    }
    if (effects->journey.age == 0 || player->led) {
        player->gaze = gaze_of(effects->gaze);
        player->queued = ACTION_NONE;
    }
    if (changed)
        ask_coach(player, world);
}
