#include "games/sentinel/bot/trial.h"

#include "games/sentinel/bot/aiming.h"

#include <string.h>

void trial_copy(Trial *to, const Trial *from)
{
    memcpy(to, from, offsetof(Trial, plan.moves) + (size_t)from->plan.count * sizeof(Move));
}

/* A bit for each enemy that has a meanie. */
static unsigned meanie_owners(const World *world)
{
    unsigned owners = 0;
    for (int slot = 0; slot < world->enemy_count; slot++)
        owners |= (unsigned)(world->enemies[slot].meanie != NO_SLOT) << slot;
    return owners;
}

static bool went_well(Trial *trial, const Events *events)
{
    const World *world = &trial->world;
    bool jumped = false;
    for (const Event *event = events->list; event < events->list + events->count; event++) {
        trial->actions += event->kind == EVENT_ACTED;
        jumped |= event->kind == EVENT_ACTED && event->subject == ACTION_HYPERSPACE;
        if (event->kind == EVENT_REFUSED || (event->kind == EVENT_HYPERSPACED && !jumped))
            return false;
    }
    return world->outcome <= OUTCOME_WON;
}

/* Runs until the world has reached a tick and is ready; then, given advice, until that is done. */
static Tried run(Trial *trial, uint32_t until, const Advice *advice)
{
    World *world = &trial->world;
    Events events;
    unsigned owners = meanie_owners(world);
    for (bool done = false; !done;) {
        while (!play_is_ready(world))
            play_tick(world, (Command){}, &events);
        Command command = {};
        if (world->ticks >= until && !advice)
            break;
        done = world->ticks >= until && hands_command(world, advice, (Direction){}, &command);
        events.count = 0;
        play_tick(world, command, &events);
        if (events.count == 0)
            continue;
        unsigned before = owners;
        owners = meanie_owners(world);
        for (int slot = 0; (owners | before) >> slot; slot++)
            if ((owners | before) >> slot & 1 && object_is_enemy(&world->objects[slot]) &&
                world->objects[world->enemies[slot].target].type != OBJECT_ROBOT)
                return TRIED_SPOILT;
        if (!went_well(trial, &events))
            return TRIED_SPOILT;
    }
    return TRIED_WELL;
}

static bool find_aim(const World *world, Tile tile, Aim *aim)
{
    if (world->pace == PACE_ORIGINAL && world->controls.sights_on) {
        *aim = action_aim(world);
        Sight sight = action_sight(world, *aim);
        if (sight.end == SIGHT_HIT && tile_equal(sight.tile, tile))
            return true;
    }
    if (!aim_at_tile(world, world_player(world), tile, aim))
        return false;
    *aim = hands_quickest(world, *aim);
    return true;
}

Tried trial_act(Trial *trial, Step step, Action action, Tile tile)
{
    World *world = &trial->world;
    if (trial->plan.count == MAX_MOVES || world->outcome != OUTCOME_PLAYING)
        return TRIED_SPOILT;
    Move *move = &trial->plan.moves[trial->plan.count];
    *move = (Move){world->ticks > trial->next_tick ? world->ticks : trial->next_tick,
                   {step, action, tile}};
    if (action_needs_sights(action) && !find_aim(world, tile, &move->advice.aim))
        return TRIED_NO_AIM;
    trial->plan.count++;
    Tried tried = run(trial, move->tick, &move->advice);
    trial->next_tick = world->ticks + (uint32_t)trial->thinking;
    return tried;
}

Tried trial_wait(Trial *trial, int ticks)
{
    return run(trial, trial->world.ticks + trial->world.busy + (uint32_t)ticks, nullptr);
}

Tried trial_finish(Trial *trial)
{
    const World *world = &trial->world;
    Tile tower = world_tower_tile(world);
    Tried tried = TRIED_WELL;
    for (int made = 0; tried == TRIED_WELL && world->outcome == OUTCOME_PLAYING; made++) {
        ObjectType top = world_top_type(world, tower);
        if (tile_equal(object_tile(world_player(world)), tower))
            tried = trial_act(trial, STEP_WIN, ACTION_HYPERSPACE, tower);
        else if (top == OBJECT_SENTINEL)
            tried = world->energy >= 2 ? trial_act(trial, STEP_SENTINEL, ACTION_ABSORB, tower)
                                       : TRIED_NO_AIM;
        else if (top == OBJECT_ROBOT)
            tried = trial_act(trial, STEP_ENTER_TOWER, ACTION_TRANSFER, tower);
        else
            tried = trial_act(trial, STEP_CLAIM_TOWER, ACTION_ROBOT, tower);
        if (tried == TRIED_NO_AIM && made > 0)
            tried = TRIED_SPOILT;
    }
    return tried;
}
