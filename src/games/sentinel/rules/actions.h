/* The player's seven actions. Each takes effect at once; the schedule charges its time. */
#pragma once

#include "games/sentinel/rules/events.h"
#include "games/sentinel/rules/sight.h"

/* When several keys are held, the earliest wins. */
typedef enum {
    ACTION_NONE,
    ACTION_ABSORB,
    ACTION_TRANSFER,
    ACTION_ROBOT,
    ACTION_TREE,
    ACTION_BOULDER,
    ACTION_HYPERSPACE,
    ACTION_UTURN,
    ACTION_COUNT,
} Action;

typedef enum {
    REFUSAL_NONE,
    REFUSAL_NO_TILE,
    REFUSAL_NO_ENERGY,
    REFUSAL_NO_ROOM,
    REFUSAL_NOTHING_THERE,
    REFUSAL_TOWER,
    REFUSAL_SENTINEL_GONE,
    REFUSAL_NOT_A_ROBOT,
} Refusal;

constexpr int CREATE_TICKS = 85;
constexpr int ABSORB_TICKS = 80;
constexpr int TRANSFER_TICKS = 175;
constexpr int HYPERSPACE_TICKS = 110;
constexpr int UTURN_TICKS = 45;

static inline bool action_needs_sights(Action action)
{
    return action >= ACTION_ABSORB && action <= ACTION_BOULDER;
}

/* What the action creates, or OBJECT_NONE. */
ObjectType action_creates(Action action);

/* The player's view and sights as they stand. */
Aim action_aim(const World *world);
/* What a valid aim selects from the player's robot. */
Sight action_sight(const World *world, Aim aim);
/* Why an action that needs the sights would be refused. */
Refusal action_refusal(const World *world, Action action, Sight sight);

/* Wakes the enemies and acts along the present aim. These return the ticks that it takes. */
int action_take(World *world, Action action, Events *events);
/* First turns the view and the sights to a valid aim, if the action needs one. */
int action_take_aimed(World *world, Action action, Aim aim, Events *events);

/* Among a tick's events. One that was refused changed nothing, and does not count. */
bool action_was_taken(const Events *events);

/* `cause` is the victor if the jump cannot be paid for. */
void action_hyperspace(World *world, ObjectType cause, Events *events);
void action_end_game(World *world, Outcome outcome, ObjectType victor, Events *events);
