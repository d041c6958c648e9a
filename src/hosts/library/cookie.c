#include "hosts/library/instance.h"

#include "games/cookie/rules/hit_step.h"
#include "triptych/routines.h"

#include <string.h>

static_assert(sizeof(TriptychActor) == sizeof(Actor), "the two have the same members");

int triptych_flour(TriptychActor *actor, uint8_t *needed, uint32_t *random)
{
    if (!actor || !needed || !random || *needed > MOST_NEEDED ||
        !(kind_is_ingredient(actor->kind) || kind_is_junk(actor->kind)))
        return library_refuse(
            "the hit step needs an actor of kind 7 to 16, a number up to 99 and a counter");
    Kitchen kitchen = {.players = 1, .chefs = {{.level = 1, .needed = *needed}}};
    Actor *inner = &kitchen.actors[FIRST_WORLD_SLOT];
    memcpy(inner, actor, sizeof *inner);
    hit_step(&(Play){&kitchen, dice_from(random), &(Events){}}, inner);
    memcpy(actor, inner, sizeof *actor);
    *needed = kitchen.chefs[0].needed;
    return kitchen.chefs[0].score;
}
