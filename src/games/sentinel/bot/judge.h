/* The solver's opinions: how good a position is, and which moves are worth trying from it. */
#pragma once

#include "games/sentinel/bot/shadow.h"
#include "games/sentinel/bot/trial.h"

constexpr int MAX_HOPS = 48;

/* What stays the same through a search, and where it has been. */
typedef struct {
    Heights ground, from_tower, from_enemies[MAX_ENEMIES];
    int summit; /* an eye that looks down on the tower */
    uint8_t visits[TILES][TILES];
    /* Weights that vary from one attempt to the next. */
    int action_cost, boulder_cost;
    int thrift, plenty; /* the worth of a unit of energy, up to so many tenths */
    int grounding;      /* of a level of the tile underfoot */
    int caution;        /* in percent */
    int noise, slack;
    uint32_t random;
} Judge;

/* What can be seen from the player's robot, and who can see it. */
typedef struct {
    Heights shadow;
    Exposure lines[MAX_ENEMIES];
    int highest; /* of the tiles in view */
    int slack;   /* how far into shadow a tile is still worth a look */
    bool tower_in_view;
} Outpost;

/* To a robot on some boulders, or to one that is there already. */
typedef struct {
    Tile tile;
    int boulders, worth;
} Hop;

void judge_prepare(Judge *judge, const World *world);
int judge_random(Judge *judge, int limit);
void judge_survey(const Judge *judge, const World *world, Outpost *outpost);
int judge_score(const Judge *judge, const Trial *trial, const Outpost *outpost);
/* The best first. Returns how many, which is `most` at most. */
int judge_hops(Judge *judge, const Trial *trial, const Outpost *outpost, Hop *hops, int most);
/* The slot that is best to absorb next, among those whose bits are not set; or NO_SLOT. */
int judge_morsel(const Trial *trial, const Outpost *outpost, uint64_t passed_over);
