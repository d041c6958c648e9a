#include "games/sentinel/bot/adviser.h"

constexpr int THINKING_TICKS = 170;
constexpr int REVIEW_TICKS = 25;
constexpr int LEAST_NOTICE_TICKS = 40;

/* In moves tried. */
constexpr int SLICE = 300;
constexpr int FIRST_HINT_EFFORT = 4 * SLICE;
constexpr int ANCHORED_EFFORT = 3 * SLICE;
constexpr int HOPELESS_EFFORT = 20 * SLICE;
constexpr int UTMOST_EFFORT = 80 * SLICE;

void adviser_reset(Adviser *adviser)
{
    adviser->plan.count = 0;
    adviser->prospect = PROSPECT_UNSURE;
    adviser->reviewed = adviser->searching = false;
}

const Advice *adviser_hint(const Adviser *adviser)
{
    return adviser->plan.count > 0 ? &adviser->plan.moves[0].advice : nullptr;
}

void adviser_notice(Adviser *adviser, const World *world, const Events *events)
{
    const Advice *hint = adviser_hint(adviser);
    for (const Event *event = events->list; event < events->list + events->count; event++) {
        bool moved = event->kind == EVENT_TRANSFERRED || event->kind == EVENT_HYPERSPACED,
             changed = moved || event->kind == EVENT_CREATED || event->kind == EVENT_ABSORBED;
        adviser->reviewed &= event->kind == EVENT_PANNED || event->kind == EVENT_ROTATED;
        if (!changed)
            continue;
        Tile tile = object_tile(moved ? world_player(world) : &world->objects[event->subject]);
        bool followed = hint && event > events->list && event[-1].kind == EVENT_ACTED &&
                        event[-1].subject == (int)hint->action &&
                        (event->kind == EVENT_ABSORBED ? event->subject == adviser->hinted_slot
                                                       : tile_equal(tile, hint->tile));
        adviser->plan.count = followed ? adviser->plan.count - 1
                              : event->kind == EVENT_HYPERSPACED || event->kind == EVENT_CREATED
                                  ? 0
                                  : adviser->plan.count;
        for (int i = 0; followed && i < adviser->plan.count; i++)
            adviser->plan.moves[i] = adviser->plan.moves[i + 1];
        adviser->shown_at = world->ticks;
        adviser->searching = false;
    }
}

static void begin_trial(Trial *trial, const Adviser *adviser, const World *world)
{
    uint32_t due = (adviser->plan.count > 0 ? adviser->shown_at : world->ticks) + THINKING_TICKS,
             soonest = world->ticks + LEAST_NOTICE_TICKS;
    trial->world = *world;
    trial->thinking = THINKING_TICKS;
    trial->next_tick = due > soonest ? due : soonest;
    trial->actions = trial->plan.count = 0;
}

/* Returns how many of a plan's first moves can still be made. */
static int try_plan(Trial *trial, const Plan *plan, int most)
{
    int made = 0;
    for (const Move *move = plan->moves; made < min_int(plan->count, most); move++, made++) {
        if (move->advice.step == STEP_JUMP)
            return made + (trial->world.energy >= object_energy(OBJECT_ROBOT));
        if (trial_act(trial, move->advice.step, move->advice.action, move->advice.tile) !=
            TRIED_WELL)
            break;
    }
    return made;
}

/* Takes up a plan, as far as it works from the present; or with `only_wins`, only if it wins. */
static bool adopt(Adviser *adviser, const World *world, const Plan *plan, bool only_wins)
{
    Trial trial;
    begin_trial(&trial, adviser, world);
    int made = try_plan(&trial, plan, MAX_MOVES);
    bool wins = trial.world.outcome == OUTCOME_WON && made == plan->count;
    if (only_wins && !wins)
        return false;
    const Advice *hint = adviser_hint(adviser), *next = &plan->moves[0].advice;
    if (!hint || made == 0 || hint->action != next->action || !tile_equal(hint->tile, next->tile))
        adviser->shown_at = world->ticks;
    for (int i = 0; i < made; i++)
        adviser->plan.moves[i] = i < trial.plan.count ? trial.plan.moves[i] : plan->moves[i];
    adviser->plan.count = made;
    adviser->hinted_slot =
        made > 0 ? world_top(world, adviser->plan.moves[0].advice.tile) : NO_SLOT;
    adviser->prospect = wins                                ? PROSPECT_WIN
                        : adviser->prospect == PROSPECT_WIN ? PROSPECT_UNSURE
                                                            : adviser->prospect;
    adviser->searching &= !wins;
    return wins;
}

/* Builds on a stack until a robot on it would stand above the player, and moves there. */
static bool finish_stack(Trial *trial, Tile tile)
{
    const World *world = &trial->world;
    int eye = world_player(world)->y;
    while (world_top_type(world, tile) == OBJECT_BOULDER) {
        bool low = world_platform(world, tile) + EYE_HEIGHT <= eye;
        if (trial_act(trial, low ? STEP_BOULDER : STEP_ROBOT, low ? ACTION_BOULDER : ACTION_ROBOT,
                      tile) != TRIED_WELL)
            return false;
    }
    return world_top_type(world, tile) == OBJECT_ROBOT &&
           world->objects[world_top(world, tile)].y > eye &&
           trial_act(trial, STEP_TRANSFER, ACTION_TRANSFER, tile) == TRIED_WELL;
}

/* The solver would as soon pull down a stack that has been begun, which baffles a person. */
static bool finish_any_stack(Trial *root)
{
    for (const Object *object = root->world.objects; object < root->world.objects + SLOTS;
         object++) {
        if (object->type != OBJECT_BOULDER)
            continue;
        Trial trial;
        trial_copy(&trial, root);
        if (finish_stack(&trial, object_tile(object))) {
            trial_copy(root, &trial);
            return true;
        }
    }
    return false;
}

/* If anchored, it keeps to the hint on show or, with none, to what the player is building. */
static void begin_search(Adviser *adviser, const World *world, bool anchored)
{
    Trial root;
    begin_trial(&root, adviser, world);
    const Advice *hint = adviser_hint(adviser);
    adviser->anchored = anchored && (hint ? hint->step != STEP_JUMP : finish_any_stack(&root));
    if (adviser->anchored && hint)
        try_plan(&root, &adviser->plan, 1);
    else if (!adviser->anchored)
        root.next_tick = world->ticks + (uint32_t)root.thinking;
    solver_begin(&adviser->solver, &root, (Wish){.no_luck = true});
    adviser->searching = true;
    adviser->effort = 0;
}

static int level_of(const World *world)
{
    return terrain_level(&world->terrain, object_tile(world_player(world)));
}

/* With no win in sight: the most promising line if it gets anywhere, or else a jump and a fresh
 * look. */
static void make_do(Adviser *adviser, const World *world)
{
    const Trial *best = &adviser->solver.best;
    bool climbs = level_of(&best->world) > level_of(world) || best->world.energy > world->energy;
    if (best->plan.count > 0 && (climbs || world->energy < object_energy(OBJECT_ROBOT)))
        adopt(adviser, world, &best->plan, false);
    else if (world->energy >= object_energy(OBJECT_ROBOT))
        adopt(adviser, world, &(Plan){1, {{0, {STEP_JUMP, ACTION_HYPERSPACE}}}}, false);
}

static void search(Adviser *adviser, const World *world)
{
    Solver *solver = &adviser->solver;
    adviser->effort += SLICE;
    if (solver_work(solver, SLICE)) {
        /* The game has moved on since the search began, so the win may be stale. */
        if (!adopt(adviser, world, &solver->best.plan, true))
            begin_search(adviser, world, false);
    } else if (adviser->anchored && adviser->effort >= ANCHORED_EFFORT) {
        begin_search(adviser, world, false);
    } else if (adviser->effort == FIRST_HINT_EFFORT && !adviser_hint(adviser)) {
        make_do(adviser, world);
    } else if (adviser->effort == HOPELESS_EFFORT) {
        adviser->prospect = PROSPECT_NONE;
        if (world->ticks - adviser->shown_at < 2 * REVIEW_TICKS || !adviser_hint(adviser))
            make_do(adviser, world);
    }
}

void adviser_think(Adviser *adviser, const World *world)
{
    if (world->outcome != OUTCOME_PLAYING) {
        adviser->plan.count = 0;
    } else if (!adviser->reviewed || world->ticks - adviser->reviewed_at >= REVIEW_TICKS) {
        adviser->reviewed = true;
        adviser->reviewed_at = world->ticks;
        bool outdated = world->awake && adviser->effort >= UTMOST_EFFORT;
        if (!adopt(adviser, world, &adviser->plan, false) && (!adviser->searching || outdated))
            begin_search(adviser, world, true);
    } else if (adviser->searching && adviser->effort < UTMOST_EFFORT) {
        search(adviser, world);
    }
}
