#include "games/cookie/view/antics.h"

#include "games/cookie/rules/levels.h"

#include <stdlib.h>

const char *ingredient_name(int stage)
{
    static const char *const names[STAGES] = {"Custard", "Sugar", "Chocolate", "Cheese", "Peel"};
    return names[stage];
}

static Vec2 place_of(const Actor *actor)
{
    return (Vec2){actor->x, actor->y};
}

static Vec2 middle_of(const Actor *actor)
{
    return vec2_add(place_of(actor), (Vec2){ACTOR_WIDTH / 2.0f, -7});
}

static Motion motion_at_rest(const Actor *actor)
{
    return (Motion){place_of(actor), .hit_age = AGES_AGO, .bounce_age = AGES_AGO};
}

void antics_start(Antics *antics, const Bake *bake)
{
    *antics = (Antics){.last = *bake,
                       .pass_ticks = 1,
                       .throw_age = AGES_AGO,
                       .needed_age = AGES_AGO,
                       .level = kitchen_chef(&bake->kitchen)->level};
    for (int slot = 0; slot < ACTOR_SLOTS; slot++)
        antics->motions[slot] = motion_at_rest(&bake->kitchen.actors[slot]);
    for (int i = 0; i < MAX_BURSTS; i++)
        antics->bursts[i].age = AGES_AGO;
}

static void add_burst(Antics *antics, Burst burst)
{
    Burst *oldest = antics->bursts;
    for (Burst *other = oldest; other < antics->bursts + MAX_BURSTS; other++)
        oldest = other->age > oldest->age ? other : oldest;
    burst.seed = (uint32_t)(64 * antics->clock + (int)(oldest - antics->bursts));
    *oldest = burst;
}

static void age_by_a_tick(int *age)
{
    *age = min_int(*age + 1, AGES_AGO);
}

static void grow_older(Antics *antics)
{
    antics->clock = (antics->clock + 1) % (1 << 20);
    age_by_a_tick(&antics->throw_age);
    age_by_a_tick(&antics->needed_age);
    age_by_a_tick(&antics->pass_age);
    for (int i = 0; i < MAX_BURSTS; i++)
        age_by_a_tick(&antics->bursts[i].age);
    for (int slot = 0; slot < ACTOR_SLOTS; slot++) {
        age_by_a_tick(&antics->motions[slot].hit_age);
        age_by_a_tick(&antics->motions[slot].bounce_age);
    }
}

static void follow_step(Motion *motion, const Actor *before, const Actor *actor)
{
    bool same = before->kind != KIND_NONE && actor->kind != KIND_SPLASH &&
                abs(actor->x - before->x) <= ACTOR_WIDTH &&
                abs(actor->y - before->y) <= ACTOR_WIDTH;
    if (!same) {
        *motion = motion_at_rest(actor);
        return;
    }
    motion->from = place_of(before);
    if (actor->state < STATE_FLEEING)
        motion->floured = actor->state == STATE_FLOURED;
    bool off_wall =
        before->vx * actor->vx < 0 && (actor->x < LEFT_WALL_X + 6 || actor->x > RIGHT_WALL_X - 6);
    if (off_wall ||
        (before->vy * actor->vy < 0 && (actor->y < CEILING_Y + 6 || actor->y > RIM_Y - 6))) {
        motion->bounce_age = 0;
        motion->bounced_off_wall = off_wall;
    }
}

static void follow_actors(Antics *antics, const Kitchen *kitchen)
{
    const Kitchen *last = &antics->last.kitchen;
    bool passed = kitchen->passes != last->passes;
    if (passed) {
        antics->pass_age = 0;
        antics->pass_ticks =
            max_int((pass_cost(kitchen) - kitchen->credit + TICK_CREDIT - 1) / TICK_CREDIT, 1);
    }
    for (int slot = 0; slot < (passed ? ACTOR_SLOTS : FIRST_WORLD_SLOT); slot++) {
        const Actor *actor = &kitchen->actors[slot];
        follow_step(&antics->motions[slot], &last->actors[slot], actor);
        bool trailing =
            actor->kind == KIND_FLOUR
                ? antics->clock % 2
                : actor->state == STATE_FLOURED && actor->y < RIM_Y && actor->kind != KIND_MONSTER;
        if (trailing)
            add_burst(antics, (Burst){BURST_SPECK,
                                      .at = middle_of(last->actors[slot].kind ? &last->actors[slot]
                                                                              : actor)});
    }
}

static void follow_hit(Antics *antics, const Kitchen *kitchen, int slot)
{
    const Kitchen *last = &antics->last.kitchen;
    /* The blow is the velocity of whichever bag burst; one thrown in this very tick had the aim's.
     */
    Vec2 blow = {last->aim_x, last->aim_y};
    for (int bag = FIRST_FLOUR_SLOT; bag < FIRST_WORLD_SLOT; bag++)
        if (last->actors[bag].kind == KIND_FLOUR && kitchen->actors[bag].kind == KIND_PUFF)
            blow = (Vec2){last->actors[bag].vx, last->actors[bag].vy};
    blow = vec2_unit(blow);
    antics->motions[slot].blow = blow;
    antics->motions[slot].hit_age = 0;
    add_burst(antics, (Burst){BURST_CLOUD,
                              .at = vec2_sub(middle_of(&last->actors[slot]), vec2_scale(blow, 4)),
                              .way = blow});
}

static void follow_event(Antics *antics, const Kitchen *kitchen, Event event)
{
    const Actor *before = &antics->last.kitchen.actors[event.subject];
    Vec2 rim = {middle_of(before).x, RIM_Y - 2};
    bool in_bowl = kind_is_ingredient(before->kind) == (event.kind == CUE_GOOD);
    switch ((Cue)event.kind) {
    case CUE_THROW: antics->throw_age = 0; break;
    case CUE_HIT:
        follow_hit(antics, kitchen, event.subject);
        if (before->kind == KIND_MONSTER)
            add_burst(antics, (Burst){BURST_POINTS, .at = rim, .value = actor_points(before)});
        break;
    case CUE_GOOD:
    case CUE_BAD:
        add_burst(antics,
                  (Burst){in_bowl ? BURST_SPLASH : BURST_DUST, .at = rim, .value = before->kind});
        if (in_bowl)
            antics->needed_age = 0;
        if (in_bowl && event.kind == CUE_BAD)
            add_burst(antics, (Burst){BURST_PENALTY, .at = rim});
        else if (event.kind == CUE_GOOD && kitchen_chef(kitchen)->needed > 0 &&
                 actor_points(before))
            add_burst(antics, (Burst){BURST_POINTS, .at = rim, .value = actor_points(before)});
        break;
    case CUE_STRUCK:
        add_burst(
            antics,
            (Burst){BURST_STARS, .at = vec2_lerp(middle_of(before),
                                                 middle_of(&kitchen->actors[CHARLIE_SLOT]), 0.5f)});
        break;
    case CUE_OUT: antics->out_player = event.subject; break;
    default: break;
    }
}

static void follow_scene(Antics *antics, const Kitchen *kitchen)
{
    const Actor *charlie = &kitchen->actors[CHARLIE_SLOT];
    if (charlie->kind == KIND_NONE) {
        antics->filled = approach(antics->filled, antics->in_kitchen, 0.02f);
        return;
    }
    const Chef *chef = kitchen_chef(kitchen);
    int level = max_int(chef->level, 1);
    float filled = chef->level ? ramp((float)chef->needed, (float)level_needs(level), 0) : 0;
    antics->filled = level == antics->level ? approach(antics->filled, filled, 0.02f) : filled;
    antics->level = level;
    antics->in_kitchen = charlie->kind != KIND_CHASER && chef->level > 0;
    antics->standing = *charlie;
}

void antics_tick(Antics *antics, const Bake *bake, const Events *events)
{
    grow_older(antics);
    follow_actors(antics, &bake->kitchen);
    for (int i = 0; i < events->count; i++)
        follow_event(antics, &bake->kitchen, events->list[i]);
    if (bake->hold != HOLD_OUT)
        follow_scene(antics, &bake->kitchen);
    antics->last = *bake;
}

bool actor_is_shown(const Kitchen *kitchen, const Actor *actor)
{
    if (actor->kind == KIND_RUNNER || actor->kind == KIND_CHASER)
        return actor->mode == PARADE_RUNNING;
    return actor->kind != KIND_NONE && (actor->kind != KIND_CHARLIE || kitchen->ready == 0);
}

/* A world actor is drawn reaching each place just as the next pass tests it there, so what the
 * player sees touch is what touches. */
Vec2 moment_place(const Moment *moment, int slot)
{
    const Antics *antics = moment->antics;
    float share = slot < FIRST_WORLD_SLOT
                      ? moment->blend
                      : ramp(moment_age(moment, antics->pass_age), 0, (float)antics->pass_ticks);
    return vec2_lerp(antics->motions[slot].from, place_of(&moment->bake->kitchen.actors[slot]),
                     share);
}

int moment_needed(const Moment *moment)
{
    const Chef *chef = kitchen_chef(&moment->bake->kitchen);
    return chef->level == moment->antics->level ? chef->needed
           : moment->antics->in_kitchen         ? 0
                                                : level_needs(moment->antics->level);
}
