#include "games/cookie/rules/movers.h"

#include "games/cookie/rules/charlie.h"
#include "games/cookie/rules/hit_step.h"

/* Bits of `mode`: where gliders are steering, and how peel is flying. */
constexpr int GLIDE_DOWN = 1;
constexpr int GLIDE_RIGHT = 2;
enum { PEEL_RIGHT = 1, PEEL_DOWN = 2, PEEL_STEEP_FIRST = 4 };
constexpr int SPEED = 2;

/* These two are tested by a world actor, before it moves, and return whether they happened. */

/* [$6A46, $6A73] */
static bool actor_kills_charlie(const Play *play, const Actor *actor)
{
    Actor *charlie = &play->kitchen->actors[CHARLIE_SLOT];
    if (charlie->kind != KIND_CHARLIE ||
        !charlie_is_touched(charlie->x - actor->x, charlie->y - actor->y))
        return false;
    play_cue(play, CUE_STRUCK, actor);
    *charlie =
        (Actor){KIND_STRUCK, .x = charlie->x, .y = charlie->y, .timer = (uint8_t)(charlie->y - 16)};
    play_scatter(play);
    return true;
}

/* [$7317] */
static inline bool actor_takes_flour(const Play *play, Actor *actor)
{
    Actor *actors = play->kitchen->actors;
    for (Actor *bag = &actors[FIRST_FLOUR_SLOT]; bag < &actors[FIRST_WORLD_SLOT]; bag++)
        if (bag->kind == KIND_FLOUR && flour_is_on_target(bag->x - actor->x, bag->y - actor->y)) {
            actor->state = STATE_FLOURED;
            actor->timer = FLOURED_STEPS;
            actor->vx = bag->vx;
            actor->vy = bag->vy;
            flour_burst(bag);
            play_cue(play, CUE_HIT, actor);
            return true;
        }
    return false;
}

/* An ingredient that has not yet left the pantry can neither kill nor be hit. */
static bool mover_is_in_drawer(const Actor *actor)
{
    return kind_is_ingredient(actor->kind) && actor->x >= (actor->kind == KIND_CUSTARD ? 200 : 196);
}

static void set_bit(uint8_t *mode, int bit, bool on)
{
    *mode = (uint8_t)(on ? *mode | bit : *mode & ~bit);
}

static uint8_t moved(int place, int step)
{
    return (uint8_t)(place + step);
}

static void animate(Actor *actor)
{
    actor->frame ^= (actor->timer & 2) != 0;
}

/* True if the actor is at a wall, from which it then turns away. */
static bool move_between_walls(Actor *actor)
{
    actor->x = moved(actor->x, actor->vx);
    if (actor->x >= LEFT_WALL_X && actor->x < RIGHT_WALL_X)
        return false;
    actor->vx = actor->x < LEFT_WALL_X ? SPEED : -SPEED;
    return true;
}

/* Likewise for the top and the rims, but here it stays where it was. */
static bool move_between_heights(Actor *actor, int step, int top)
{
    int y = actor->y + step;
    if (y >= top && y < RIM_Y) {
        actor->y = (uint8_t)y;
        return false;
    }
    actor->vy = y < top ? SPEED : -SPEED;
    return true;
}

/* [$72B4] */
static void slide(Actor *actor)
{
    if (move_between_walls(actor))
        set_bit(&actor->mode, GLIDE_RIGHT, actor->vx > 0);
    actor->timer++;
    animate(actor);
}

/* [$72A3] */
static void glide(Actor *actor)
{
    if (move_between_heights(actor, actor->vy, CEILING_Y + 1))
        set_bit(&actor->mode, GLIDE_DOWN, actor->vy > 0);
    slide(actor);
}

static int8_t towards(int speed, bool positive, int step)
{
    int goal = positive ? SPEED : -SPEED;
    return (int8_t)(speed + clamp_int(goal - speed, -step, step));
}

/* It steers on every other pass. [$6A05] */
static void steer_and_glide(Actor *actor)
{
    int step = 1 - actor->timer % 2;
    actor->vy = towards(actor->vy, actor->mode & GLIDE_DOWN, step);
    actor->vx = towards(actor->vx, actor->mode & GLIDE_RIGHT, step);
    glide(actor);
}

/* It bounces diagonally. [$7281] */
static void move_custard(const Play *play, Actor *actor)
{
    if (mover_is_in_drawer(actor)) {
        actor->vy = play_either_way(play, 4);
        slide(actor);
    } else {
        glide(actor);
    }
}

/* It jitters. [$6CB7] */
static void move_sugar(const Play *play, Actor *actor)
{
    static const int8_t wobbles[] = {3, -4, -3, -2, 0, 1, 2, 3};
    bool turning = ++actor->timer % 32 == 0;
    if (turning)
        play_new_heading(play, actor);
    else
        move_between_walls(actor);
    move_between_heights(actor, actor->vy + (turning ? actor->vy : wobbles[actor->timer % 8]),
                         CEILING_Y);
}

/* It wanders. [$69D4] */
static void move_chocolate(const Play *play, Actor *actor)
{
    if (mover_is_in_drawer(actor)) {
        glide(actor);
        return;
    }
    if (actor->timer % 16 == 0)
        actor->mode = (uint8_t)(dice_roll(play->dice) % 4);
    steer_and_glide(actor);
}

static void hop(const Play *play, Actor *actor)
{
    if (actor->timer % 8 == 0 && actor->vy != 8)
        actor->vy++;
    int y = actor->y + floor_div(actor->vy, 2);
    actor->y = (uint8_t)clamp_int(y, CEILING_Y, RIM_Y);
    if (y < CEILING_Y) {
        actor->vy = (int8_t)-actor->vy;
    } else if (y >= RIM_Y) {
        play_new_heading(play, actor);
        actor->vy = (int8_t)(-1 - dice_roll(play->dice) % 8);
    }
}

/* It hops. [$6930] */
static void move_cheese(const Play *play, Actor *actor)
{
    if (!mover_is_in_drawer(actor))
        hop(play, actor);
    slide(actor);
}

/* Its speeds across and down, at each step of a quarter circle. */
static int peel_speed(const Actor *actor, bool across)
{
    static const uint8_t slowing[] = {3, 3, 3, 3, 3, 2, 2, 2, 2, 2, 2, 1, 1, 1, 0, 0};
    static const uint8_t quickening[] = {0, 0, 1, 1, 1, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3};
    bool steep_first = actor->mode & PEEL_STEEP_FIRST;
    return (across == steep_first ? quickening : slowing)[actor->timer % 16];
}

static void swoop(const Play *play, Actor *actor)
{
    actor->timer = (uint8_t)((actor->timer + 1) % 16);
    if (actor->timer == 0)
        actor->mode = (uint8_t)(dice_roll(play->dice) % 8);
    int y = actor->y + (actor->mode & PEEL_DOWN ? 1 : -1) * peel_speed(actor, false);
    if (y < CEILING_Y || y >= RIM_Y)
        set_bit(&actor->mode, PEEL_DOWN, y < CEILING_Y);
    if (y >= CEILING_Y)
        actor->y = (uint8_t)min_int(y, RIM_Y);
}

/* It flies in quarter circles, and can slip out by the left wall to come back through the pantry.
 * [$669B] */
static void move_peel(const Play *play, Actor *actor)
{
    if (!mover_is_in_drawer(actor))
        swoop(play, actor);
    actor->x = moved(actor->x, (actor->mode & PEEL_RIGHT ? 1 : -1) * peel_speed(actor, true));
    if (actor->x < LEFT_WALL_X || actor->x >= RIGHT_WALL_X)
        set_bit(&actor->mode, PEEL_RIGHT, actor->x < LEFT_WALL_X);
    animate(actor);
}

/* All three hunt Charlie alike. [$6996] */
static void move_nasty(const Play *play, Actor *actor)
{
    const Actor *charlie = &play->kitchen->actors[CHARLIE_SLOT];
    if (actor->timer % 16 == 0)
        actor->mode = (uint8_t)((actor->x < charlie->x ? GLIDE_RIGHT : 0) |
                                (actor->y < charlie->y ? GLIDE_DOWN : 0));
    steer_and_glide(actor);
}

/* It is thrown out of a bin and falls back, perhaps into the bowl. [$6765] */
static void move_rubbish(const Play *play, Actor *actor)
{
    if (actor->y >= RIM_Y) {
        hit_step(play, actor);
        return;
    }
    if (play->kitchen->passes % 8 == 0)
        actor->vy++;
    if (actor->y + actor->vy >= SUNK_Y) {
        *actor = (Actor){};
        return;
    }
    actor->y = moved(actor->y, actor->vy);
    if (actor->y < 36)
        actor->vy = (int8_t)-actor->vy;
    actor->x = moved(actor->x, actor->vx);
    if (actor->vx >= 0 ? actor->x >= 188 : actor->x < LEFT_WALL_X)
        actor->vx = (int8_t)-actor->vx;
}

static void toss_rubbish(const Play *play, Actor *monster)
{
    play_cue(play, CUE_TOSS, monster);
    if (monster->state == STATE_FLOURED) {
        *monster = (Actor){};
        return;
    }
    monster->kind = play_chef(play)->needed % 10 & 2 ? KIND_CAN : KIND_FISH;
    monster->frame = 0;
}

/* Its velocity is that of the rubbish that it will become. Even hidden, it can be hit. [$6607] */
static void move_monster(const Play *play, Actor *monster)
{
    if (monster->state == STATE_NORMAL && actor_takes_flour(play, monster)) {
        monster->mode = MONSTER_DUCKING;
        play_score(play, actor_points(monster));
    }
    switch (monster->mode) {
    case MONSTER_RISING:
        if (monster->y > RIM_Y) {
            monster->y--;
        } else {
            monster->timer = 16;
            monster->mode = MONSTER_LOOKING;
        }
        break;
    case MONSTER_LOOKING:
        if (--monster->timer == 0)
            monster->mode = MONSTER_DUCKING;
        else if (play->kitchen->passes % 8 == 0)
            monster->frame ^= 1;
        break;
    case MONSTER_DUCKING:
        if (monster->y + 4 < SUNK_Y) {
            monster->y += 4;
        } else {
            monster->timer = (uint8_t)(dice_roll(play->dice) % 16 | 1);
            monster->mode = MONSTER_HIDDEN;
        }
        break;
    default:
        if (--monster->timer == 0)
            toss_rubbish(play, monster);
    }
}

/* It runs for the nearer wall, then drops out of sight. [$6B18] */
static void flee(const Play *play, Actor *actor)
{
    if (actor->state == STATE_FLEEING) {
        int x = actor->x < MIDDLE_X ? actor->x - 4 : moved(actor->x, 4);
        if (actor->y >= RIM_Y || x < 0 || x >= RIGHT_WALL_X)
            actor->state = STATE_FALLING;
        actor->x = (uint8_t)clamp_int(x, 0, RIGHT_WALL_X);
    } else if (actor->y + 4 >= SUNK_Y) {
        *actor = (Actor){};
        return;
    } else {
        actor->y += 4;
    }
    if (play->kitchen->passes % 4 == 0)
        actor->frame ^= 1;
}

/* True if that was the whole of its update. Floured actors kill too, and can be hit again. */
static bool meet_charlie_and_flour(const Play *play, Actor *actor)
{
    if (actor_kills_charlie(play, actor))
        return true;
    actor_takes_flour(play, actor);
    if (actor->state != STATE_FLOURED)
        return false;
    hit_step(play, actor);
    return true;
}

void mover_update(const Play *play, Actor *actor)
{
    static void (*const moves[KIND_COUNT])(const Play *, Actor *) = {
        [KIND_CUSTARD] = move_custard, [KIND_SUGAR] = move_sugar, [KIND_CHOCOLATE] = move_chocolate,
        [KIND_CHEESE] = move_cheese,   [KIND_PEEL] = move_peel,   [KIND_TACK] = move_nasty,
        [KIND_WASHER] = move_nasty,    [KIND_BOLT] = move_nasty,  [KIND_FISH] = move_rubbish,
        [KIND_CAN] = move_rubbish,
    };
    if (actor->state >= STATE_FLEEING) {
        flee(play, actor);
    } else if (actor->kind == KIND_MONSTER) {
        move_monster(play, actor);
    } else if (actor->kind == KIND_SPLASH) { /* [$654C] */
        if (actor->frame++ >= 3)
            *actor = (Actor){};
    } else if (mover_is_in_drawer(actor) || !meet_charlie_and_flour(play, actor)) {
        moves[actor->kind](play, actor);
    }
}
