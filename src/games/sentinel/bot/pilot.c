#include "games/sentinel/bot/pilot.h"

enum { SLOWEST_TURN = 24, FASTEST_TURN = 3 * FINE / 2 };

static int turn_towards(int offset)
{
    int speed = clamp_int((offset < 0 ? -offset : offset) / 6, SLOWEST_TURN, FASTEST_TURN);
    return clamp_int(offset, -speed, speed);
}

Command pilot_command(Pilot *pilot, const World *world)
{
    if (!pilot->placed || pilot->robot != world->player)
        *pilot = (Pilot){pilot->coach, .placed = true, .robot = world->player,
                         .gaze = robot_gaze(world_player(world))};
    /* It watches its last action for a while, and then looks to the next. */
    if (world->busy < SENTINEL_TICK_RATE / 2 && !pilot->advised) {
        pilot->advice = coach_advise(&pilot->coach, world);
        pilot->advised = true;
    }
    bool on_target = pilot->advised;
    if (pilot->advised && action_needs_sights(pilot->advice.action)) {
        Direction goal = aim_direction(pilot->advice.aim);
        int across = wrap_signed(goal.yaw - pilot->gaze.yaw, FINE_TURN),
            up = goal.pitch - pilot->gaze.pitch;
        pilot->gaze = (Direction){floor_mod(pilot->gaze.yaw + turn_towards(across), FINE_TURN),
                                  pilot->gaze.pitch + turn_towards(up)};
        on_target = across == 0 && up == 0;
    }
    if (!on_target || !play_is_ready(world))
        return command_aimed(ACTION_NONE, (Aim){0}, pilot->gaze);
    pilot->advised = pilot->advice.action == ACTION_NONE && world->ticks % SENTINEL_TICK_RATE != 0;
    return command_aimed(pilot->advice.action, pilot->advice.aim, pilot->gaze);
}
