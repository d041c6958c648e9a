#include "games/cookie/bot/baker.h"

#include "games/cookie/rules/hit_step.h"

#include <stdlib.h>
#include <string.h>

constexpr int TICKS_BETWEEN_PLANS = 4;
constexpr int PLANS_TRIED = 28;
constexpr int ELBOW_ROOM = 24;
constexpr int DEATH = 40000;
constexpr int INGREDIENT = 3000;

/* Nearer misses cost more, since the imagined dice will not be the real ones. */
static int crowding(const Kitchen *kitchen)
{
    const Actor *charlie = &kitchen->actors[CHARLIE_SLOT];
    int cost = 0;
    for (const Actor *actor = &kitchen->actors[FIRST_WORLD_SLOT];
         actor < kitchen->actors + ACTOR_SLOTS; actor++) {
        int closeness =
            ELBOW_ROOM - max_int(abs(actor->x - charlie->x), abs(actor->y - charlie->y));
        if (closeness > 0 && (kind_is_ingredient(actor->kind) || kind_is_junk(actor->kind)) &&
            actor->state < STATE_FLEEING)
            cost += closeness * closeness;
    }
    return cost;
}

/* High over the bowl is the place to be, and a floured actor falling towards it is as good as in.
 */
static int prospects(const Kitchen *kitchen)
{
    const Actor *charlie = &kitchen->actors[CHARLIE_SLOT];
    int worth = -2 * abs(charlie->x - 96) - 3 * abs(charlie->y - 56);
    for (const Actor *actor = &kitchen->actors[FIRST_WORLD_SLOT];
         actor < kitchen->actors + ACTOR_SLOTS; actor++)
        if (actor->state == STATE_FLOURED && actor->vy > 0 && actor->kind != KIND_MONSTER) {
            int x = actor->x + actor->vx * max_int(RIM_Y + 4 - actor->y, 0) / actor->vy;
            if (zone_at(x) == ZONE_BOWL)
                worth += kind_is_ingredient(actor->kind) ? INGREDIENT / 2 : -3 * INGREDIENT;
        }
    return worth;
}

static int judge(const Plan *plan, const Kitchen *now, uint32_t random)
{
    Kitchen kitchen = *now;
    int worth = 0;
    for (int tick = 0; tick < PLAN_TICKS && kitchen_chef(&kitchen)->needed > 0; tick++) {
        int needed = kitchen_chef(&kitchen)->needed, urgency = 2 * PLAN_TICKS - tick;
        Events events;
        events.count = 0;
        kitchen_tick(&(Play){&kitchen, dice_from(&random), &events}, plan->keys[tick]);
        if (kitchen.actors[CHARLIE_SLOT].kind != KIND_CHARLIE)
            return worth - DEATH * (PLAN_TICKS + 8 - tick) / PLAN_TICKS;
        worth +=
            (needed - kitchen_chef(&kitchen)->needed) * INGREDIENT * urgency / (2 * PLAN_TICKS);
        if (tick % 4 == 0)
            worth -= crowding(&kitchen) * (PLAN_TICKS - tick) / 16;
    }
    return worth + prospects(&kitchen) + (kitchen_chef(&kitchen)->score - kitchen_chef(now)->score);
}

static int roll_below(uint32_t *random, int limit)
{
    return dice_roll(dice_from(random)) * limit / 256;
}

/* Keeps the start of a plan, and makes up the rest as a few flights, some ending in a throw. */
static Plan vary(Plan plan, uint32_t *random)
{
    static const uint8_t flights[] = {0,
                                      0,
                                      MOVE_LEFT,
                                      MOVE_RIGHT,
                                      MOVE_UP,
                                      MOVE_DOWN,
                                      MOVE_UP | MOVE_LEFT,
                                      MOVE_UP | MOVE_RIGHT,
                                      MOVE_DOWN | MOVE_LEFT,
                                      MOVE_DOWN | MOVE_RIGHT};
    static const uint8_t throws[] = {MOVE_DOWN, MOVE_DOWN, MOVE_DOWN | MOVE_LEFT,
                                     MOVE_DOWN | MOVE_RIGHT};
    int tick = roll_below(random, 2) ? 0 : roll_below(random, PLAN_TICKS / 2);
    while (tick < PLAN_TICKS) {
        uint8_t keys = flights[roll_below(random, COUNT_OF(flights))];
        for (int end = min_int(tick + 3 + roll_below(random, 22), PLAN_TICKS); tick < end; tick++)
            plan.keys[tick] = keys;
        int choice = roll_below(random, 2 * COUNT_OF(throws));
        if (choice <= COUNT_OF(throws) && tick + 2 < PLAN_TICKS) {
            plan.keys[tick++] = choice < COUNT_OF(throws) ? throws[choice] : keys;
            plan.keys[tick++] = THROW;
        }
    }
    return plan;
}

static void replan(Baker *baker, const Kitchen *kitchen)
{
    uint32_t future = hash_scatter(baker->ticks);
    /* A new plan must be clearly better, or he would dither. */
    int best = judge(&baker->plan, kitchen, future) + 30;
    for (int i = 0; i < PLANS_TRIED; i++) {
        Plan plan = vary(baker->plan, &baker->random);
        int worth = judge(&plan, kitchen, future);
        if (worth > best) {
            best = worth;
            baker->plan = plan;
        }
    }
}

unsigned baker_keys(Baker *baker, const Bake *bake)
{
    const Kitchen *kitchen = &bake->kitchen;
    if (bake->hold != HOLD_NONE || kitchen->ready > 0 ||
        kitchen->actors[CHARLIE_SLOT].kind != KIND_CHARLIE)
        return 0;
    if (baker->ticks++ % TICKS_BETWEEN_PLANS == 0)
        replan(baker, kitchen);
    unsigned keys = baker->plan.keys[0];
    memmove(baker->plan.keys, baker->plan.keys + 1, PLAN_TICKS - 1);
    baker->plan.keys[PLAN_TICKS - 1] = 0;
    return keys;
}
