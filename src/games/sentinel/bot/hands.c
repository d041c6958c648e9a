#include "games/sentinel/bot/hands.h"

#include <stdlib.h>

static int yaw_to_go(const World *world, Aim aim)
{
    return wrap_signed(aim.yaw - world_player(world)->yaw, TURN);
}

/* A U-turn would wake the enemies, and until then time is free. */
static bool needs_uturn(const World *world, Aim aim)
{
    return world->awake && abs(yaw_to_go(world, aim)) > TURN / 4;
}

static bool is_in_view(const World *world, Aim aim)
{
    return yaw_to_go(world, aim) == 0 && aim.pitch == world_player(world)->pitch;
}

static unsigned keys_towards(int right, int up)
{
    return (right ? keys_pan(right > 0 ? PAN_RIGHT : PAN_LEFT) : 0) |
           (up ? keys_pan(up > 0 ? PAN_UP : PAN_DOWN) : 0);
}

static unsigned keys_for(const World *world, const Advice *advice)
{
    const Controls *controls = &world->controls;
    Aim aim = advice->aim;
    if (!action_needs_sights(advice->action))
        return keys_action(advice->action);
    if (needs_uturn(world, aim))
        return controls->uturn_blocked ? 0 : keys_action(ACTION_UTURN);
    if (controls->sights_on != is_in_view(world, aim))
        return controls->sights_key_down ? 0 : KEYS_SIGHTS;
    unsigned keys =
        controls->sights_on
            ? keys_towards(aim.sights_x - controls->sights_x, aim.sights_y - controls->sights_y)
            : keys_towards(yaw_to_go(world, aim), aim.pitch - world_player(world)->pitch);
    return keys ? keys : keys_action(advice->action);
}

bool hands_command(const World *world, const Advice *advice, Direction gaze, Command *command)
{
    if (world->pace == PACE_FREE) {
        *command = command_aimed(advice->action, advice->aim, gaze);
        return true;
    }
    unsigned keys = keys_for(world, advice);
    *command = command_keys(keys);
    return keys == keys_action(advice->action);
}

int hands_ticks(const World *world, Aim aim)
{
    if (world->pace == PACE_FREE)
        return 0;
    bool kept = world->controls.sights_on && is_in_view(world, aim),
         uturn = needs_uturn(world, aim);
    int yaw = abs(yaw_to_go(world, aim)),
        pans = (uturn ? TURN / 2 - yaw : yaw) / PAN_YAW +
               abs(aim.pitch - world_player(world)->pitch) / PAN_PITCH;
    return UTURN_TICKS * uturn + PAN_TICKS * pans +
           max_int(abs(aim.sights_x - (kept ? world->controls.sights_x : SIGHTS_HOME_X)),
                   abs(aim.sights_y - (kept ? world->controls.sights_y : SIGHTS_HOME_Y)));
}

Aim hands_quickest(const World *world, Aim aim)
{
    Aim best = aim;
    for (int view = 0; view < 9 && world->pace == PACE_ORIGINAL; view++) {
        int right = view % 3 - 1, up = view / 3 - 1;
        Aim other = {floor_mod(aim.yaw + PAN_YAW * right, TURN), aim.pitch + PAN_PITCH * up,
                     aim.sights_x - PAN_PIXELS * right, aim.sights_y - PAN_PIXELS * up};
        if (aim_is_valid(other) && hands_ticks(world, other) < hands_ticks(world, best))
            best = other;
    }
    return best;
}
