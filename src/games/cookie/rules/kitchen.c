#include "games/cookie/rules/kitchen.h"

const char *const cue_names[CUE_COUNT] = {"step", "go",     "throw", "hit",  "good", "bad", "lid",
                                          "toss", "struck", "dirge", "cake", "out",  "end"};

int actor_points(const Actor *actor)
{
    if (kind_is_ingredient(actor->kind))
        return 55 + 10 * (actor->kind - KIND_CUSTARD);
    return actor->kind == KIND_MONSTER ? 125 : actor->state == STATE_FLOURED ? 150 : 0;
}

void play_cue(const Play *play, Cue cue, const Actor *actor)
{
    events_add(play->events, (int)cue, (int)(actor - play->kitchen->actors));
}

void play_score(const Play *play, int points)
{
    play_chef(play)->score = (play_chef(play)->score + points) % SCORE_LIMIT;
}

int8_t play_either_way(const Play *play, int bit)
{
    return dice_roll(play->dice) & bit ? 2 : -2;
}

/* [$6EAC] */
void play_new_heading(const Play *play, Actor *actor)
{
    actor->vx = play_either_way(play, 4);
    actor->vy = play_either_way(play, 8);
}

/* [$6AFC] */
void play_scatter(const Play *play)
{
    for (int slot = FIRST_WORLD_SLOT; slot < ACTOR_SLOTS; slot++) {
        Actor *actor = &play->kitchen->actors[slot];
        if (actor->kind != KIND_NONE)
            *actor = (Actor){actor->kind, STATE_FLEEING, actor->frame, actor->x, actor->y};
    }
}
