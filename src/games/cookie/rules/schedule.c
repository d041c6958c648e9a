#include "games/cookie/rules/schedule.h"

#include "games/cookie/rules/charlie.h"
#include "games/cookie/rules/levels.h"
#include "games/cookie/rules/movers.h"

constexpr int CHARLIES = 5;

/* The second player needs no special rule: with nothing needed on level 0, the first pass of
 * their turn finds that level complete. [$6428] */
void kitchen_start(Kitchen *kitchen, int players, int level)
{
    *kitchen = (Kitchen){.players = (uint8_t)players,
                         .chefs = {{.level = (int16_t)level, .lives = CHARLIES - 1}}};
    level_begin(kitchen);
    if (players == 2)
        kitchen->chefs[1] = level == 1 ? (Chef){} : kitchen->chefs[0];
    kitchen->chefs[1].lives = players == 2 ? CHARLIES : 0;
}

void kitchen_fast_step(const Play *play, unsigned keys)
{
    Kitchen *kitchen = play->kitchen;
    kitchen->clock = (uint8_t)((kitchen->clock + 1) % 8);
    if (kitchen->actors[CHARLIE_SLOT].kind == KIND_CHASER)
        interlude_update(play, &kitchen->actors[CHARLIE_SLOT]);
    else
        charlie_update(play, keys);
    for (int slot = FIRST_FLOUR_SLOT; slot < FIRST_WORLD_SLOT && !kitchen->over; slot++)
        if (kitchen->actors[slot].kind != KIND_NONE)
            flour_update(&kitchen->actors[slot]);
}

static void run_pass(const Play *play)
{
    int count = 0;
    Actor *actors = play->kitchen->actors;
    for (Actor *actor = actors + FIRST_WORLD_SLOT; actor < actors + ACTOR_SLOTS; actor++) {
        count += actor->kind != KIND_NONE && actor->kind != KIND_WAIT && actor->kind != KIND_RUNNER;
        if (actor->kind >= KIND_WAIT)
            interlude_update(play, actor);
        else if (actor->kind != KIND_NONE)
            mover_update(play, actor);
    }
    level_end_pass(play, count);
}

/* [$6463, $7160] */
void kitchen_tick(const Play *play, unsigned keys)
{
    Kitchen *kitchen = play->kitchen;
    if (!kitchen->over)
        kitchen_fast_step(play, keys);
    if (kitchen->over)
        return;
    kitchen->credit += TICK_CREDIT;
    if (kitchen->credit >= pass_cost(kitchen)) {
        kitchen->credit = (uint8_t)(kitchen->credit - pass_cost(kitchen));
        run_pass(play);
    }
}

static void hold(Bake *bake, Hold reason)
{
    static const uint8_t ticks[] = {
        [HOLD_START] = 75, [HOLD_DIRGE] = 75, [HOLD_CAKE] = LONGEST_HOLD, [HOLD_OUT] = 120};
    bake->hold = reason;
    bake->hold_ticks = ticks[reason];
}

void bake_start(Bake *bake, int players, int level, uint32_t seed)
{
    kitchen_start(&bake->kitchen, players, level);
    bake->random = hash_scatter(seed);
    hold(bake, HOLD_START);
}

/* A tick is so short that the calls within it show in its time. */
[[gnu::flatten]] void bake_tick(Bake *bake, unsigned keys, Events *events)
{
    if (bake->hold_ticks > 0) {
        if (--bake->hold_ticks == 0)
            bake->hold = HOLD_NONE;
        return;
    }
    kitchen_tick(&(Play){&bake->kitchen, dice_from(&bake->random), events}, keys);
    for (int i = 0; i < events->count; i++) {
        Cue cue = events->list[i].kind;
        if (cue == CUE_DIRGE || cue == CUE_CAKE || cue == CUE_OUT)
            hold(bake, cue == CUE_DIRGE ? HOLD_DIRGE : cue == CUE_CAKE ? HOLD_CAKE : HOLD_OUT);
    }
}
