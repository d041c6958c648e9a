#include "games/cookie/rules/schema.h"

#include "games/cookie/rules/schedule.h"

static const Field fields[] = {
    FIELD(Bake, kitchen.credit, 0, 20),
    FIELD(Bake, kitchen.clock, 0, 7),
    FIELD(Bake, kitchen.passes, 0, 31),
    FIELD(Bake, kitchen.live, 0, WORLD_SLOTS),
    FIELD(Bake, kitchen.ready, 0, UINT8_MAX),
    FIELD(Bake, kitchen.aim_x, -2, 2),
    FIELD(Bake, kitchen.aim_y, -2, 2),
    FIELD(Bake, kitchen.players, 1, 2),
    FIELD(Bake, kitchen.player, 0, 1),
    FIELD_EACH(Bake, kitchen.chefs, score, 0, SCORE_LIMIT - 1),
    FIELD_EACH(Bake, kitchen.chefs, level, 0, LEVEL_LIMIT),
    FIELD_EACH(Bake, kitchen.chefs, lives, 0, LEVEL_LIMIT),
    FIELD_EACH(Bake, kitchen.chefs, needed, 0, MOST_NEEDED),
    FIELD_EACH(Bake, kitchen.actors, kind, 0, KIND_COUNT - 1),
    FIELD_EACH(Bake, kitchen.actors, state, 0, STATE_FALLING),
    FIELD_EACH(Bake, kitchen.actors, frame, 0, 5),
    FIELD_EACH(Bake, kitchen.actors, x, 0, UINT8_MAX),
    FIELD_EACH(Bake, kitchen.actors, y, 0, UINT8_MAX),
    FIELD_EACH(Bake, kitchen.actors, vx, INT8_MIN, INT8_MAX),
    FIELD_EACH(Bake, kitchen.actors, vy, INT8_MIN, INT8_MAX),
    FIELD_EACH(Bake, kitchen.actors, mode, 0, UINT8_MAX),
    FIELD_EACH(Bake, kitchen.actors, timer, 0, UINT8_MAX),
    FIELD(Bake, kitchen.over, false, true),
    FIELD(Bake, random, 0, UINT32_MAX),
    FIELD(Bake, hold, 0, HOLD_OUT),
    FIELD(Bake, hold_ticks, 0, LONGEST_HOLD),
};

static bool belongs_in_slot(Kind kind, int slot)
{
    bool charlie = (kind >= KIND_CHARLIE && kind <= KIND_GONE) || kind == KIND_CHASER;
    bool flour = kind == KIND_FLOUR || kind == KIND_PUFF;
    return kind == KIND_NONE || (slot == CHARLIE_SLOT      ? charlie
                                 : slot < FIRST_WORLD_SLOT ? flour
                                                           : !charlie && !flour);
}

static bool restore(void *object)
{
    const Kitchen *kitchen = &((const Bake *)object)->kitchen;
    for (int slot = 0; slot < ACTOR_SLOTS; slot++)
        if (!belongs_in_slot(kitchen->actors[slot].kind, slot))
            return false;
    return kitchen->player < kitchen->players &&
           (kitchen->players == 2 || kitchen->chefs[1].lives == 0);
}

const Schema bake_schema = {
    .kind = "cookie.state",
    .version = 1,
    .size = sizeof(Bake),
    .fields = fields,
    .field_count = COUNT_OF(fields),
    .restore = restore,
};
