#include "games/cookie/rules/charlie.h"

#include "games/cookie/rules/hit_step.h"

constexpr int THROW_INTERVAL = 8;
constexpr int PUFF_TICKS = 3;
constexpr int DROWNED_Y = 180;

/* [$6FFD] */
void charlie_renew(Kitchen *kitchen)
{
    kitchen->actors[CHARLIE_SLOT] = (Actor){KIND_CHARLIE, .x = 96, .y = 120};
    kitchen->aim_x = CHARLIE_SPEED;
    kitchen->aim_y = 0;
    kitchen->ready = kitchen->players == 1 ? 128 : 255;
}

static void throw_flour(const Play *play, const Actor *charlie)
{
    Kitchen *kitchen = play->kitchen;
    for (Actor *bag = &kitchen->actors[FIRST_FLOUR_SLOT]; bag < &kitchen->actors[FIRST_WORLD_SLOT];
         bag++)
        if (bag->kind == KIND_NONE) {
            *bag = (Actor){KIND_FLOUR, .x = charlie->x, .y = charlie->y,
                           .vx = (int8_t)(FLOUR_SPEEDUP * kitchen->aim_x),
                           .vy = (int8_t)(FLOUR_SPEEDUP * kitchen->aim_y)};
            play_cue(play, CUE_THROW, bag);
            return;
        }
}

/* Right beats left and up beats down. He aims the way that he last really moved, so sliding along
 * a wall aims along it. */
static void fly(Kitchen *kitchen, Actor *charlie, unsigned keys)
{
    int dx = keys & MOVE_RIGHT ? CHARLIE_SPEED : keys & MOVE_LEFT ? -CHARLIE_SPEED : 0;
    int dy = keys & MOVE_UP ? -CHARLIE_SPEED : keys & MOVE_DOWN ? CHARLIE_SPEED : 0;
    dx = is_between(charlie->x + dx, 1, 195) ? dx : 0;
    dy = is_between(charlie->y + dy, 40, 159) ? dy : 0;
    if (dx == 0 && dy == 0)
        return;
    charlie->x = (uint8_t)(charlie->x + dx);
    charlie->y = (uint8_t)(charlie->y + dy);
    charlie->frame = kitchen->clock / 4;
    kitchen->aim_x = (int8_t)dx;
    kitchen->aim_y = (int8_t)dy;
}

/* [$7048] */
static void obey_keys(const Play *play, Actor *charlie, unsigned keys)
{
    if (play->kitchen->ready > 0) {
        if (--play->kitchen->ready > 0)
            return;
        play_cue(play, CUE_GO, charlie);
    }
    if ((keys & THROW) && charlie->timer == 0)
        throw_flour(play, charlie);
    charlie->timer = (uint8_t)(keys & THROW ? (charlie->timer + 1) % THROW_INTERVAL : 0);
    fly(play->kitchen, charlie, keys);
}

/* [$6BAF] */
static void take_next_turn(const Play *play)
{
    Kitchen *kitchen = play->kitchen;
    bool other_has_lives = kitchen->chefs[!kitchen->player].lives > 0;
    if (play_chef(play)->lives == 0) {
        events_add(play->events, CUE_OUT, kitchen->player);
        if (!other_has_lives) {
            events_add(play->events, CUE_END, kitchen->player);
            kitchen->over = true;
            return;
        }
    }
    if (other_has_lives)
        kitchen->player = !kitchen->player;
    play_chef(play)->lives--;
    charlie_renew(kitchen);
}

void charlie_update(const Play *play, unsigned keys)
{
    Actor *charlie = &play->kitchen->actors[CHARLIE_SLOT];
    switch (charlie->kind) {
    case KIND_CHARLIE: obey_keys(play, charlie, keys); break;
    case KIND_STRUCK: /* His timer is the height of his hat, which flies up. [$6AA0] */
        if (charlie->timer < 2)
            *charlie = (Actor){KIND_SINKING, .x = charlie->x, .y = charlie->y};
        else
            charlie->timer -= 2;
        break;
    case KIND_SINKING: /* [$6B8B] */
        if (++charlie->y >= DROWNED_Y) {
            *charlie = (Actor){KIND_GONE};
            play_cue(play, CUE_DIRGE, charlie);
        }
        break;
    case KIND_GONE:
        if (play->kitchen->live == 0)
            take_next_turn(play);
        break;
    default: break;
    }
}

void flour_burst(Actor *flour)
{
    *flour = (Actor){KIND_PUFF, .x = flour->x, .y = flour->y, .timer = PUFF_TICKS};
}

/* [$6F78, $65E8] */
void flour_update(Actor *flour)
{
    if (flour->kind == KIND_FLOUR) {
        int x = flour->x + flour->vx, y = flour->y + flour->vy;
        if (is_between(x, 1, 195) && is_between(y, CEILING_Y, 167)) {
            flour->x = (uint8_t)x;
            flour->y = (uint8_t)y;
        } else {
            flour_burst(flour);
        }
    } else if (flour->kind == KIND_PUFF && flour->timer > 0) {
        flour->frame = flour->timer-- % 2;
    } else {
        *flour = (Actor){};
    }
}
