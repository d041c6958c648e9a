#include "games/sentinel/rules/play.h"

#include "games/sentinel/rules/codes.h"
#include "games/sentinel/rules/enemies.h"

Command command_aimed(Action action, Aim aim, Direction gaze)
{
    return (Command){(uint8_t)action,
                     {(int16_t)aim.yaw, (int16_t)aim.pitch, (int16_t)aim.sights_x,
                      (int16_t)aim.sights_y, (int16_t)wrap_signed(gaze.yaw, FINE_TURN),
                      (int16_t)gaze.pitch}};
}

Direction command_gaze(Command command)
{
    return (Direction){command.arguments[4], command.arguments[5]};
}

static Aim command_aim(Command command)
{
    const int16_t *values = command.arguments;
    return (Aim){values[0], values[1], values[2], values[3]};
}

Command command_keys(unsigned keys)
{
    return (Command){VERB_KEYS, {(int16_t)keys}};
}

void play_start(World *world, int landscape, Pace pace)
{
    landscape_generate(world, landscape);
    /* Play takes up the stream where the original's check of the code leaves it. */
    code_draw(&world->generator, PORT_BBC);
    generator_skip(&world->generator, 1);
    world->pace = pace;
    world->controls.sights_x = SIGHTS_HOME_X;
    world->controls.sights_y = SIGHTS_HOME_Y;
}

bool play_is_ready(const World *world)
{
    return world->busy <= 1;
}

static int obey(World *world, Command command, Events *events)
{
    if (world->pace == PACE_ORIGINAL)
        return keys_read(world, command.verb == VERB_KEYS ? (uint16_t)command.arguments[0] : 0U,
                         events);
    Action action = command.verb;
    if (action == ACTION_NONE || action >= ACTION_COUNT ||
        (action_needs_sights(action) && !aim_is_valid(command_aim(command))))
        return 0;
    return action_take_aimed(world, action, command_aim(command), events);
}

/* The original's enemies think in the time that drawing leaves over, but their timers never
 * stop. `busy` stands for that drawing. [ProcessGameplay, IRQHandler] */
void play_tick(World *world, Command command, Events *events)
{
    if (world->outcome != OUTCOME_PLAYING)
        return;
    world->ticks++;
    enemies_run_timers(world);
    if (world->busy > 0 && --world->busy > 0)
        return;
    if (enemies_play_round(world, events))
        world->busy = HYPERSPACE_TICKS;
    else if (world->outcome == OUTCOME_PLAYING)
        world->busy = (uint8_t)obey(world, command, events);
}
