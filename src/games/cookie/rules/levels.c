#include "games/cookie/rules/levels.h"

#include "games/cookie/rules/charlie.h"

#include <string.h>

constexpr int WAIT_PASSES = 32;
constexpr int CAKE_POINTS = 2500;
constexpr int PARADE_X = 240;
constexpr int PARADE_Y = 104;
constexpr int CHASE_X = 144;

/* [$6C58] */
void level_begin(Kitchen *kitchen)
{
    Chef *chef = &kitchen->chefs[kitchen->player];
    chef->needed = (uint8_t)level_needs(chef->level);
    memset(kitchen->actors, 0, sizeof kitchen->actors);
    kitchen->actors[FIRST_WORLD_SLOT] = (Actor){KIND_WAIT, .timer = WAIT_PASSES};
}

/* The cake is the only source of extra lives. [$6C3C] */
static void complete_level(const Play *play)
{
    Chef *chef = play_chef(play);
    bool baked = chef->level > 0 && chef->level % STAGES == 0;
    chef->level = (int16_t)min_int(chef->level + 1, LEVEL_LIMIT);
    if (!baked) {
        level_begin(play->kitchen);
        return;
    }
    chef->lives = (int16_t)min_int(chef->lives + 1, LEVEL_LIMIT);
    play_score(play, CAKE_POINTS);
    memset(play->kitchen->actors, 0, sizeof play->kitchen->actors);
    for (int piece = 0; piece < STAGES; piece++)
        play->kitchen->actors[FIRST_WORLD_SLOT + piece] = (Actor){
            KIND_CAKE, .frame = (uint8_t)piece, .x = (uint8_t)(64 + ACTOR_WIDTH * piece), .y = 176};
}

/* Charlie chases the new ingredient across the screen. [$6D89] */
static void run_in_parade(const Play *play, Actor *actor)
{
    Kitchen *kitchen = play->kitchen;
    Actor *chaser = &kitchen->actors[CHARLIE_SLOT];
    if (actor->mode == PARADE_STARTING) {
        actor->mode = PARADE_RUNNING;
        return;
    }
    if (actor->mode == PARADE_RUNNING) {
        if (kitchen->passes % 4 == 0)
            actor->frame ^= 1;
        int x = actor->x - 2;
        actor->x = (uint8_t)x;
        if (x < CHASE_X && chaser->kind == KIND_CHASER && chaser->mode == PARADE_WAITING)
            chaser->mode = PARADE_STARTING;
        if (x < 0 && actor == chaser)
            charlie_renew(kitchen);
        else if (x < 0)
            *actor = (Actor){};
    }
    if (actor->kind == KIND_CHASER && kitchen->clock == 0)
        play_cue(play, CUE_STEP, actor);
}

void interlude_update(const Play *play, Actor *actor)
{
    if (actor->kind == KIND_CAKE) { /* [$64F4] */
        if (actor->y-- == RIM_Y) {
            play_cue(play, CUE_CAKE, actor);
            level_begin(play->kitchen);
        }
    } else if (actor->kind != KIND_WAIT) {
        run_in_parade(play, actor);
    } else if (--actor->timer == 0) { /* [$6C31] */
        *actor = (Actor){KIND_RUNNER, .x = PARADE_X, .y = PARADE_Y, .mode = PARADE_STARTING};
        play->kitchen->actors[CHARLIE_SLOT] = (Actor){KIND_CHASER, .x = PARADE_X, .y = PARADE_Y};
    }
}

/* Later cycles are no faster, but more of the slots give nasties. [$7214] */
static void open_drawer(const Play *play, int slot)
{
    static const Kind nasties[] = {KIND_TACK, KIND_TACK, KIND_WASHER, KIND_BOLT};
    int level = play_chef(play)->level, stage = level_stage(level);
    bool nasty = slot >= MONSTER_SLOT - min_int(level_cycle(level), 4);
    play->kitchen->actors[slot] = (Actor){
        .kind = (Kind)(nasty ? (int)nasties[dice_roll(play->dice) % 4] : KIND_CUSTARD + stage),
        .x = DRAWER_X,
        .y = (uint8_t)(FIRST_DRAWER_Y + DRAWER_SPACING * stage),
        .vx = -2,
        .vy = 2,
    };
}

/* [$67E2] */
static void raise_monster(const Play *play)
{
    static const uint8_t bins[] = {8, 40, 152, 184};
    Actor *monster = &play->kitchen->actors[MONSTER_SLOT];
    *monster = (Actor){KIND_MONSTER, .frame = play_chef(play)->needed % 2,
                       .x = bins[dice_roll(play->dice) % 4], .y = SUNK_Y};
    monster->vx = (int8_t)-(play->kitchen->passes % 4);
    monster->vy = (int8_t)(-4 - floor_mod(dice_roll(play->dice) + monster->vx, 4));
    play_cue(play, CUE_LID, monster);
}

/* [$71BE] */
void level_end_pass(const Play *play, int count)
{
    Kitchen *kitchen = play->kitchen;
    kitchen->passes = (uint8_t)((kitchen->passes + 1) % 32);
    kitchen->live = (uint8_t)count;
    if (play_chef(play)->needed == 0 && count == 0)
        complete_level(play);
    if (count == WORLD_SLOTS || (dice_roll(play->dice) + kitchen->passes) % 32 != 0 ||
        kitchen->ready > 0 || play_chef(play)->needed == 0 ||
        kitchen->actors[CHARLIE_SLOT].kind != KIND_CHARLIE)
        return;
    int slot = FIRST_WORLD_SLOT;
    while (slot < ACTOR_SLOTS && kitchen->actors[slot].kind != KIND_NONE)
        slot++;
    if (slot < ACTOR_SLOTS)
        open_drawer(play, slot);
    if (kitchen->actors[MONSTER_SLOT].kind == KIND_NONE)
        raise_monster(play);
}
