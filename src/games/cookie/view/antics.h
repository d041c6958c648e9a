/* Cookie's effects: what moves on the screen but is no part of the rules. Ages are in ticks. */
#pragma once

#include "games/cookie/rules/schedule.h"
#include "gfx/geometry.h"

constexpr int AGES_AGO = 10000;
constexpr int MAX_BURSTS = 64;

/* How an actor has been moving. */
typedef struct {
    Vec2 from; /* its place before its last step */
    Vec2 blow; /* the unit direction of the last bag to hit it */
    int hit_age, bounce_age;
    bool bounced_off_wall;
    bool floured; /* it stays white if it is scattered */
} Motion;

typedef enum {
    BURST_SPECK,
    BURST_CLOUD,
    BURST_SPLASH,
    BURST_DUST,
    BURST_POINTS,
    BURST_PENALTY,
    BURST_STARS
} BurstKind;

/* Particles. Their places follow from the age, so they can be drawn between ticks. */
typedef struct {
    BurstKind kind;
    int age;
    Vec2 at, way;
    int value; /* points, or the Kind that splashed */
    uint32_t seed;
} Burst;

typedef struct {
    Bake last;
    Motion motions[ACTOR_SLOTS];
    int pass_age, pass_ticks; /* since the last world pass, and from it to the next */
    Burst bursts[MAX_BURSTS];
    int clock, throw_age, needed_age;

    bool in_kitchen; /* false during a parade, and before the first */
    Actor standing;  /* Charlie stays where he was until the parade */
    int level;       /* on show; it changes with the parade */
    float filled;    /* the share of this level's ingredient in the bowl, eased */
    int out_player;
} Antics;

void antics_start(Antics *antics, const Bake *bake);
void antics_tick(Antics *antics, const Bake *bake, const Events *events);

/* One frame of a game, for either look to paint. */
typedef struct {
    const Bake *bake;
    const Antics *antics;
    float blend;
    int best; /* score */
    bool calm;
    bool demo; /* its scores are nobody's, and are not shown */
} Moment;

/* Charlie is not until he is ready, nor anyone before their part in the parade. */
bool actor_is_shown(const Kitchen *kitchen, const Actor *actor);
/* The bottom left of the actor in a slot, between its steps. */
Vec2 moment_place(const Moment *moment, int slot);
/* The number on the bowl. */
int moment_needed(const Moment *moment);

static inline float moment_age(const Moment *moment, int ticks)
{
    return (float)ticks + moment->blend;
}

const char *ingredient_name(int stage);
