#include "games/sentinel/bot/solver.h"

#include "games/sentinel/rules/enemies.h"

#include <limits.h>
#include <string.h>

constexpr int MOST_MORSELS = 10;
constexpr int ENDING_ACTIONS = 4;
constexpr int BREADTH = 2;
constexpr int JUMPS = 2;
constexpr int JUMPS_FROM_PIT = 6;
constexpr int WAIT_PERCENT = 15;
constexpr int BIDE_PERCENT = 80;

/* In picks. */
constexpr int PATIENCE = 10;
constexpr int ATTEMPT_PICKS = 60;
constexpr int ATTEMPT_GROWTH = 10;

/* In the judge's points. */
constexpr int FATIGUE = 250;
constexpr int WORTHWHILE_LOSS = 40;
constexpr int UNTOUCHED_COST = 20;

/* In ticks. */
constexpr int LONGEST_DELAY = 40;
constexpr int LONGEST_BIDING = 5500;

static bool is_too_long(const Solver *solver, const Trial *trial, int more)
{
    return solver->won && trial->actions + more >= solver->best.actions;
}

static bool is_in_same_place(const Solver *solver, const World *a, const World *b)
{
    return tile_equal(object_tile(world_player(a)), object_tile(world_player(b))) &&
           world_player(a)->y == world_player(b)->y && (!solver->won || a->energy == b->energy);
}

/* It takes the place of a worse one in the same spot, or else of the worst. */
static void offer(Solver *solver, const Trial *trial)
{
    if (!solver->won && trial->score > solver->best.score && trial->plan.count > 0)
        trial_copy(&solver->best, trial);
    Trial *rival = nullptr;
    bool same = false;
    for (Trial *other = solver->pool; other < solver->pool + solver->count && !same; other++) {
        same = is_in_same_place(solver, &other->world, &trial->world);
        rival = same || !rival || other->score < rival->score ? other : rival;
    }
    if (!rival || (!same && solver->count < POOL_SIZE))
        trial_copy(&solver->pool[solver->count++], trial);
    else if (trial->score > rival->score)
        trial_copy(rival, trial);
}

static bool try_ending(Solver *solver, const Trial *trial)
{
    const World *world = &trial->world;
    if (world_player(world)->y < solver->judge.summit &&
        world_top_type(world, world_tower_tile(world)) == OBJECT_SENTINEL)
        return false;
    Trial ending;
    trial_copy(&ending, trial);
    if (trial_finish(&ending) != TRIED_WELL || is_too_long(solver, &ending, 0))
        return false;
    trial_copy(&solver->best, &ending);
    solver->won = true;
    return true;
}

static Step step_to_absorb(ObjectType type)
{
    return type == OBJECT_TREE                              ? STEP_GATHER
           : type == OBJECT_SENTRY || type == OBJECT_MEANIE ? STEP_STRIKE
                                                            : STEP_RECLAIM;
}

/* Absorbs what is in sight, and offers the line after each mouthful. Returns the moves tried. */
static int settle(Solver *solver, Trial *trial)
{
    const World *world = &trial->world;
    if (try_ending(solver, trial))
        return ENDING_ACTIONS;
    Outpost outpost;
    uint64_t passed_over = 0;
    int tried = 0, best = INT_MIN;
    judge_survey(&solver->judge, world, &outpost);
    while (!is_too_long(solver, trial, ENDING_ACTIONS)) {
        trial->picks = 0;
        trial->score = judge_score(&solver->judge, trial, &outpost);
        offer(solver, trial);
        best = max_int(best, trial->score);
        if (tried == MOST_MORSELS || trial->score < best - WORTHWHILE_LOSS ||
            world->objects[SENTINEL_SLOT].type != OBJECT_SENTINEL)
            break;
        Tried result = TRIED_NO_AIM;
        bool hungry = world->energy < 2;
        for (int slot; result == TRIED_NO_AIM &&
                       (slot = judge_morsel(trial, &outpost, passed_over)) != NO_SLOT;) {
            passed_over |= UINT64_C(1) << slot;
            result = trial_act(trial, step_to_absorb(world->objects[slot].type), ACTION_ABSORB,
                               object_tile(&world->objects[slot]));
        }
        tried++;
        if (result != TRIED_WELL ||
            ((hungry || outpost.tower_in_view) && try_ending(solver, trial)))
            break;
    }
    return tried + 1;
}

static Tried make_hop(Trial *trial, Hop hop)
{
    ObjectType top = world_top_type(&trial->world, hop.tile);
    Tried tried =
        top == OBJECT_TREE ? trial_act(trial, STEP_GATHER, ACTION_ABSORB, hop.tile) : TRIED_WELL;
    for (int i = 0; i < hop.boulders && tried == TRIED_WELL; i++)
        tried = trial_act(trial, STEP_BOULDER, ACTION_BOULDER, hop.tile);
    if (top != OBJECT_ROBOT && tried == TRIED_WELL)
        tried = trial_act(trial, STEP_ROBOT, ACTION_ROBOT, hop.tile);
    return tried == TRIED_WELL ? trial_act(trial, STEP_TRANSFER, ACTION_TRANSFER, hop.tile) : tried;
}

static bool is_finished(const Solver *solver)
{
    return solver->won && !solver->wish.shortest;
}

/* Where a jump lands depends on the tick, so each try waits a different while. */
static int try_luck(Solver *solver, const Trial *from, int jumps)
{
    Judge *judge = &solver->judge;
    Trial trial;
    int tried = 0;
    for (int i = 0;
         i < jumps && from->world.energy >= object_energy(OBJECT_ROBOT) && !is_finished(solver);
         i++) {
        trial_copy(&trial, from);
        if (trial_wait(&trial, judge_random(judge, LONGEST_DELAY)) == TRIED_WELL &&
            trial_act(&trial, STEP_JUMP, ACTION_HYPERSPACE, (Tile){}) == TRIED_WELL)
            tried += settle(solver, &trial);
    }
    trial_copy(&trial, from);
    if (judge_random(judge, 100) < WAIT_PERCENT && from->world.awake && !is_finished(solver) &&
        trial_wait(&trial, 200 + judge_random(judge, 600)) == TRIED_WELL)
        tried += 10 + settle(solver, &trial);
    return tried;
}

/* Each time that a line is picked, it goes on to the hops that it has not tried. */
static int try_hops(Solver *solver, const Trial *from)
{
    const Object *player = world_player(&from->world);
    Outpost outpost;
    Hop hops[MAX_HOPS];
    Trial trial;
    int first = min_int(from->picks * BREADTH, MAX_HOPS / 2), tried = 4;
    judge_survey(&solver->judge, &from->world, &outpost);
    int count =
        judge_hops(&solver->judge, from, &outpost, hops, min_int(first + 4 * BREADTH, MAX_HOPS));
    uint8_t *visits = &solver->judge.visits[player->z][player->x];
    *visits = (uint8_t)min_int(*visits + 1, 4);
    first = first < count ? first : judge_random(&solver->judge, max_int(count, 1));
    for (int i = first, made = 0; i < count && made < BREADTH && !is_finished(solver); i++) {
        if (is_too_long(solver, from, hops[i].boulders + 1 + ENDING_ACTIONS))
            continue;
        trial_copy(&trial, from);
        Tried result = make_hop(&trial, hops[i]);
        tried += 1 + trial.plan.count - from->plan.count;
        if (result == TRIED_WELL) {
            made++;
            tried += settle(solver, &trial);
        }
    }
    return tried;
}

static int extend_best(Solver *solver)
{
    Trial *best = solver->pool, from;
    for (Trial *other = best; other < solver->pool + solver->count; other++)
        best = other->score > best->score ? other : best;
    trial_copy(&from, best);
    best->score -= FATIGUE;
    best->picks++;
    int tried = try_hops(solver, &from);
    bool stuck = ++solver->picks > PATIENCE || solver->restarts > 0 || tried <= 4;
    return tried + (stuck && !solver->wish.no_luck && (!solver->won || solver->restarts % 4 == 0)
                        ? try_luck(solver, &from, tried <= 4 ? JUMPS_FROM_PIT : JUMPS)
                        : 0);
}

/* The only way out of a pit may be watched at first, so later attempts let the enemies turn. */
static bool bide_time(Judge *judge, Trial *trial)
{
    int energy = trial->world.energy;
    return (trial->world.awake ||
            trial_act(trial, STEP_WAKE, ACTION_UTURN, (Tile){}) == TRIED_WELL) &&
           trial_wait(trial, judge_random(judge, LONGEST_BIDING)) == TRIED_WELL &&
           trial->world.energy == energy;
}

/* Each attempt weighs things differently; once there is a win to beat, that includes actions. */
static void choose_weights(Judge *judge, bool first, bool won)
{
    judge->noise = 40 + (first ? 0 : judge_random(judge, 40));
    judge->thrift = 30 + (first ? 0 : judge_random(judge, won ? 8 : 80));
    judge->grounding = 1 + (first ? 0 : judge_random(judge, won ? 105 : 150));
    judge->plenty = won ? 100 + judge_random(judge, 100) : 160;
    judge->caution = won ? judge_random(judge, 70) : 100;
    judge->slack = first ? 40 : 70;
    judge->action_cost = won ? 20 + judge_random(judge, 40) : 0;
    judge->boulder_cost = won ? 49 : 70;
}

static int restart(Solver *solver)
{
    Judge *judge = &solver->judge;
    bool first = solver->restarts == 0;
    choose_weights(judge, first, solver->won);
    memset(judge->visits, 0, sizeof judge->visits);
    solver->count = solver->picks = 0;

    Trial trial;
    trial_copy(&trial, &solver->root);
    if (!first && !solver->won && !solver->wish.no_luck &&
        judge_random(judge, 100) < BIDE_PERCENT && !bide_time(judge, &trial))
        trial_copy(&trial, &solver->root);
    bool bided = trial.world.ticks > solver->root.world.ticks;
    int tried = 100 * bided + settle(solver, &trial);
    /* What is in sight may be half built, so it is tried left alone as well as eaten. */
    if (solver->count == 0 || (!bided && solver->pool[0].plan.count > solver->root.plan.count)) {
        Trial *untouched = &solver->pool[solver->count++];
        trial_copy(untouched, &solver->root);
        untouched->score = solver->count > 1 ? solver->pool[0].score - UNTOUCHED_COST : 0;
    }
    return tried;
}

void solver_begin(Solver *solver, const Trial *root, Wish wish)
{
    solver->wish = wish;
    solver->won = false;
    solver->restarts = 0;
    solver->judge.random = 0;
    judge_prepare(&solver->judge, &root->world);
    trial_copy(&solver->root, root);
    trial_copy(&solver->best, root);
    solver->root.picks = 0;
    solver->best.score = INT_MIN;
    restart(solver);
}

bool solver_work(Solver *solver, int moves)
{
    while (moves > 0 && !is_finished(solver)) {
        if (solver->picks <
            ATTEMPT_PICKS + (solver->won ? 0 : ATTEMPT_GROWTH * min_int(solver->restarts, 10))) {
            moves -= extend_best(solver);
        } else {
            solver->restarts++;
            moves -= restart(solver);
        }
    }
    return solver->won;
}
