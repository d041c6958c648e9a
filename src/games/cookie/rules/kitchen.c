#include "games/cookie/rules/kitchen.h"

const char *const cue_names[CUE_COUNT] = {"step", "go",     "throw", "hit",  "good", "bad", "lid",
                                          "toss", "struck", "dirge", "cake", "out",  "end"};

void play_cue(Play play, Cue cue, const Actor *actor)
{
    events_add(play.events, (int)cue, (int)(actor - play.kitchen->actors));
}

void play_score(Play play, int points)
{
    play_chef(play)->score = (play_chef(play)->score + points) % SCORE_LIMIT;
}

int8_t play_either_way(Play play, int bit)
{
    return dice_roll(play.dice) & bit ? 2 : -2;
}

/* [$6EAC] */
void play_new_heading(Play play, Actor *actor)
{
    actor->vx = play_either_way(play, 4);
    actor->vy = play_either_way(play, 8);
}

/* [$6AFC] */
void play_scatter(Play play)
{
    for (int slot = FIRST_WORLD_SLOT; slot < ACTOR_SLOTS; slot++) {
        Actor *actor = &play.kitchen->actors[slot];
        if (actor->kind != KIND_NONE)
            *actor = (Actor){actor->kind, STATE_FLEEING, actor->frame, actor->x, actor->y};
    }
}
