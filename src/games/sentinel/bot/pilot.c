#include "games/sentinel/bot/pilot.h"

constexpr int SLICE = 150;
constexpr int FIRST_LEAD = 40;
constexpr int LONGEST_LEAD_AWAKE = 160;
constexpr int LONGEST_LEAD = 2560;
constexpr int SETTLE_TICKS = 8;
constexpr int WATCH_TICKS = 35;

/* It slows as it nears the aim, and is there a moment before it is due. */
static int turn_by(int offset, int ticks_left)
{
    return 2 * offset / max_int(ticks_left - SETTLE_TICKS, 2);
}

Command follower_command(Follower *follower, const Plan *plan, const World *world)
{
    if (!follower->placed || follower->robot != world->player)
        *follower =
            (Follower){follower->next, true, world->player, robot_gaze(world_player(world))};
    Command command = world->pace == PACE_FREE ? command_aimed(ACTION_NONE, (Aim){}, follower->gaze)
                                               : command_keys(0);
    if (!plan || follower->next == plan->count)
        return command;
    const Move *move = &plan->moves[follower->next];
    int ticks_left = max_int(world->busy - 1, (int)(move->tick - world->ticks));
    if (action_needs_sights(move->advice.action) && ticks_left < ABSORB_TICKS - WATCH_TICKS) {
        Direction goal = aim_direction(move->advice.aim), *gaze = &follower->gaze;
        gaze->yaw =
            floor_mod(gaze->yaw + turn_by(wrap_signed(goal.yaw - gaze->yaw, FINE_TURN), ticks_left),
                      FINE_TURN);
        gaze->pitch += turn_by(goal.pitch - gaze->pitch, ticks_left);
    }
    if (ticks_left <= 0)
        follower->next += hands_command(world, &move->advice, follower->gaze, &command);
    return command;
}

void pilot_reset(Pilot *pilot, const World *world, Direction gaze)
{
    pilot->follower = (Follower){0, true, world->player, gaze};
    pilot->lead = pilot->opening.count = 0;
}

void pilot_open_with(Pilot *pilot, const Plan *plan)
{
    pilot->opening = *plan;
}

static void try_opening(Trial *root, const Plan *opening)
{
    for (const Move *move = opening->moves; move < opening->moves + opening->count; move++) {
        Advice advice = move->advice;
        Trial trial;
        trial_copy(&trial, root);
        if (advice.step > STEP_TRANSFER ||
            trial_act(&trial, advice.step, advice.action, advice.tile) != TRIED_WELL)
            return;
        trial_copy(root, &trial);
        if (advice.step == STEP_TRANSFER)
            return;
    }
}

Command pilot_command(Pilot *pilot, const World *world)
{
    Solver *solver = &pilot->solver;
    if (world->outcome == OUTCOME_PLAYING &&
        (pilot->lead == 0 || (!solver->won && world->ticks >= pilot->due))) {
        pilot->lead = clamp_int(4 * pilot->lead, FIRST_LEAD,
                                world->awake ? LONGEST_LEAD_AWAKE : LONGEST_LEAD);
        Trial root = {*world};
        trial_wait(&root, pilot->lead);
        pilot->due = root.world.ticks;
        try_opening(&root, &pilot->opening);
        pilot->opening.count = 0;
        solver_begin(solver, &root, (Wish){});
    }
    bool planned = pilot->lead > 0 &&
                   (solver->won ||
                    (solver->root.world.outcome == OUTCOME_PLAYING && solver_work(solver, SLICE)));
    return follower_command(&pilot->follower, planned ? &solver->best.plan : nullptr, world);
}
