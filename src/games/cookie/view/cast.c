#include "games/cookie/view/cartoon.h"

#include "base/text.h"
#include "gfx/shapes.h"

constexpr int THROW_TICKS = 6;
constexpr int RECOVERY_STEPS = 16;

/* At its own size, turning about its middle, with its base on the actor's. */
static Placing placing_of(Prop prop, Vec2 place)
{
    Vec2 half = vec2_scale(prop_size(prop), 0.5f);
    return (Placing){half, {place.x + half.x, place.y + 0.5f - half.y}, {1, 1}};
}

/* Wider and lower, or the reverse, keeping the feet where they are. */
static void squash(Placing *placing, float amount)
{
    placing->scale = (Vec2){placing->scale.x * (1 + amount), placing->scale.y * (1 - amount)};
    placing->at.y += placing->pivot.y * amount;
}

/* 1 at the moment of a knock, then a smaller swing the other way, and still after `ticks`. */
static float wobble(float age, float ticks)
{
    return age < ticks ? cosf(1.5f * PI * age / ticks) * (1 - 0.7f * age / ticks) : 0;
}

static void react_to_knocks(Placing *placing, const Moment *moment, const Motion *motion)
{
    float hit_age = moment_age(moment, motion->hit_age);
    squash(placing, (motion->bounced_off_wall ? -0.2f : 0.2f) *
                        wobble(moment_age(moment, motion->bounce_age), 8));
    squash(placing, (fabsf(motion->blow.x) > 0.9f ? -0.3f : 0.3f) * wobble(hit_age, 9));
    placing->whitened = ramp(hit_age, 3, 1);
    placing->angle += copysignf(12 * DEGREE, motion->blow.x) * sinf(PI * ramp(hit_age, 1, 14));
}

static void paint_foe(const Set *set, const Moment *moment, int slot, Kind kind)
{
    const Actor *actor = &moment->bake->kitchen.actors[slot];
    const Motion *motion = &moment->antics->motions[slot];
    float time = moment_age(moment, moment->antics->clock) + 7 * (float)slot;
    Prop prop = PROP_FOES + (kind - KIND_CUSTARD);
    Placing placing = placing_of(prop, moment_place(moment, slot));
    if (kind == KIND_WASHER)
        placing.angle = 0.35f * sinf(0.3f * time);
    else if (kind == KIND_FISH || kind == KIND_CAN)
        placing.angle = 0.14f * time;
    else if (kind == KIND_MONSTER)
        placing.scale.x = actor->frame % 2 ? -1 : 1;
    else
        placing.angle =
            (motion->floured ? 0.16f : 0.07f) * sinf((motion->floured ? 0.45f : 0.125f) * time);
    squash(&placing, (actor->kind == KIND_RUNNER || actor->state >= STATE_FLEEING
                          ? 0.08f * sinf(0.8f * time)
                          : 0.04f * sinf(0.25f * time)));
    react_to_knocks(&placing, moment, motion);
    set_place(set, motion->floured ? prop + FOE_KINDS : prop, placing);
    /* Its colour comes back as it is about to recover. */
    if (actor->state == STATE_FLOURED && kind != KIND_MONSTER && actor->timer < RECOVERY_STEPS) {
        placing.faded = (float)actor->timer / RECOVERY_STEPS;
        set_place(set, prop, placing);
    }
}

/* A small arrowhead shows which way the next bag will fly. */
static void paint_aim(const Set *set, const Kitchen *kitchen, Vec2 middle)
{
    Vec2 way = {kitchen->aim_x, kitchen->aim_y};
    way = vec2_unit(way);
    Vec2 base = vec2_add(middle, vec2_scale(way, 13.5f)), side = {-1.9f * way.y, 1.9f * way.x};
    Vec2 corners[] = {set_point(set, vec2_add(base, vec2_scale(way, 2.8f))),
                      set_point(set, vec2_add(base, side)), set_point(set, vec2_sub(base, side))};
    draw_polygon(set->canvas, corners, 3, paint_solid(color_fade(LAMP_AMBER, 0.85f)), (Border){});
}

static void paint_charlie(const Set *set, const Moment *moment, const Actor *charlie, Vec2 place)
{
    const Kitchen *kitchen = &moment->bake->kitchen;
    float thrown = moment_age(moment, moment->antics->throw_age);
    Prop prop = thrown < THROW_TICKS ? PROP_THROW
                : charlie->frame % 2 ? PROP_OTHER_STEP
                                     : PROP_WALK;
    Placing placing = placing_of(prop, place);
    draw_glow(set->canvas, set_box(set, box_around(placing.at, 52, 52)),
              color_light(LAMP_AMBER, 0.42f));
    if (kitchen->actors[CHARLIE_SLOT].kind == KIND_CHARLIE)
        paint_aim(set, kitchen, placing.at);
    if (prop == PROP_THROW) {
        placing.scale.x = kitchen->aim_x < 0 ? -1 : 1;
        placing.angle = placing.scale.x * 12 * DEGREE * ramp(thrown, THROW_TICKS, 1);
    } else if (charlie != &moment->antics->standing) {
        placing.angle =
            3 * DEGREE * ((float)charlie->x - moment->antics->motions[CHARLIE_SLOT].from.x);
    }
    squash(&placing, 0.025f * sinf(0.25f * moment_age(moment, moment->antics->clock)));
    set_place(set, prop, placing);
}

/* He cannot move yet; the ring runs down to when he can. */
static void paint_charlie_coming(const Set *set, const Moment *moment, Vec2 place)
{
    const Kitchen *kitchen = &moment->bake->kitchen;
    Placing placing = placing_of(PROP_WALK, place);
    placing.faded = 0.55f;
    set_place(set, PROP_WALK, placing);
    float left = ramp((float)kitchen->ready - moment->blend, 0, kitchen->players == 1 ? 128 : 255);
    draw_arc(set->canvas, set_point(set, placing.at), 15 * set->scale, left, 1.1f * set->scale,
             LAMP_AMBER);
    set_text(set, (Lettering){FONT_BOLD, 7, .align = 0.5f, .outlined = true},
             (Vec2){placing.at.x, placing.at.y - 21}, FLOUR_WHITE,
             kitchen->players == 1 ? "Ready?"
                                   : line_of("Player %d, ready?", kitchen->player + 1).text);
}

static void paint_struck(const Set *set, const Moment *moment, const Actor *charlie, Vec2 place)
{
    float time = moment_age(moment, moment->antics->clock);
    Placing body = placing_of(PROP_STRUCK, place);
    body.angle =
        charlie->kind == KIND_STRUCK ? 0.1f * sinf(1.3f * time) : 0.3f * sinf(0.15f * time);
    set_place(set, PROP_STRUCK, body);
    if (charlie->kind == KIND_STRUCK) {
        Placing hat =
            placing_of(PROP_HAT, (Vec2){place.x, (float)charlie->timer + 2 - 2 * moment->blend});
        hat.angle = 0.5f * sinf(0.3f * time);
        set_place(set, PROP_HAT, hat);
    }
}

static void paint_flour(const Set *set, const Moment *moment, const Actor *flour, Vec2 place)
{
    Prop prop = flour->kind == KIND_FLOUR ? PROP_BAG
                : flour->timer > 1        ? PROP_PUFF
                                          : PROP_SCATTERED_PUFF;
    Placing placing = placing_of(prop, place);
    if (prop == PROP_BAG) {
        placing.angle = copysignf(0.22f, flour->vx) * moment_age(moment, moment->antics->clock);
        Vec2 tail = vec2_sub(placing.at, (Vec2){2.6f * (float)flour->vx, 2.6f * (float)flour->vy}),
             side = {0.4f * (float)flour->vy, -0.4f * (float)flour->vx};
        Vec2 streak[] = {set_point(set, tail), set_point(set, vec2_add(placing.at, side)),
                         set_point(set, vec2_sub(placing.at, side))};
        draw_polygon(set->canvas, streak, 3,
                     paint_gradient(streak[0], (Color){}, set_point(set, placing.at),
                                    color_fade(FLOUR_WHITE, 0.5f)),
                     (Border){});
    }
    set_place(set, prop, placing);
}

static void paint_actor(const Set *set, const Moment *moment, int slot)
{
    const Actor *actor = &moment->bake->kitchen.actors[slot];
    Vec2 place = moment_place(moment, slot);
    switch (actor->kind) {
    case KIND_CHARLIE:
    case KIND_CHASER: paint_charlie(set, moment, actor, place); break;
    case KIND_STRUCK:
    case KIND_SINKING: paint_struck(set, moment, actor, place); break;
    case KIND_FLOUR:
    case KIND_PUFF: paint_flour(set, moment, actor, place); break;
    case KIND_RUNNER:
        paint_foe(set, moment, slot, (Kind)(KIND_CUSTARD + level_stage(moment->antics->level)));
        break;
    case KIND_CAKE:
        if (actor->frame == 0)
            set_place(set, PROP_CAKE, placing_of(PROP_CAKE, place));
        break;
    default:
        if (actor->kind >= KIND_CUSTARD && actor->kind <= KIND_MONSTER)
            paint_foe(set, moment, slot, actor->kind);
    }
}

void cast_paint(const Set *set, const Moment *moment)
{
    const Kitchen *kitchen = &moment->bake->kitchen;
    const Actor *charlie = &kitchen->actors[CHARLIE_SLOT], *standing = &moment->antics->standing;
    if (moment->bake->hold == HOLD_CAKE) {
        Placing cake = placing_of(PROP_CAKE, (Vec2){64, RIM_Y});
        squash(&cake, 0.05f * sinf(0.37f * moment_age(moment, moment->antics->clock)));
        cake.scale.x = 1;
        set_place(set, PROP_CAKE, cake);
    }
    for (int slot = ACTOR_SLOTS - 1; slot >= 0; slot--)
        if (actor_is_shown(kitchen, &kitchen->actors[slot]))
            paint_actor(set, moment, slot);
    if (moment->antics->in_kitchen && charlie->kind == KIND_NONE)
        paint_charlie(set, moment, standing, (Vec2){standing->x, standing->y});
    else if (moment->antics->in_kitchen && charlie->kind == KIND_CHARLIE && kitchen->ready > 0)
        paint_charlie_coming(set, moment, moment_place(moment, CHARLIE_SLOT));
}
