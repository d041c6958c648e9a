/* Everything that moves on the screen but is no part of the rules. It advances with the ticks, so
 * a game always looks the same, whatever the frame rate. Ages are in ticks. */
#pragma once

#include "games/sentinel/rules/play.h"
#include "games/sentinel/view/dissolve.h"
#include "games/sentinel/view/scanner.h"

constexpr int LONG_AGO = 30000;
constexpr int FADE_TICKS = 55;
constexpr int SWING_TICKS = 14;
constexpr int MAX_GHOSTS = 16;
constexpr int MAX_REDRAWS = 16;
constexpr int SCANNER_IMAGES = 3;
constexpr int VICTOR_DISTANCE = 5;

typedef struct {
    int16_t age;       /* since it appeared */
    int16_t swing_age; /* since it last turned */
    uint8_t swung_from;
} Presence;

/* An object that has gone, and is still fading. */
typedef struct {
    Object object;
    int16_t age;
} Ghost;

/* The classic view shows changes one at a time, so they wait their turn. */
typedef struct {
    uint8_t slot;
    RedrawMode mode;
    Object object;
} Redraw;

typedef struct {
    Object shown[SLOTS]; /* with none of the waiting changes */
    Redraw waiting[MAX_REDRAWS];
    int count;
    bool begun;     /* the first of them is in the dissolve */
    Direction gaze; /* when it began */
    int picks_per_tick;
} Redraws;

/* The last transfer, hyperspace or U-turn. */
typedef struct {
    SentinelEvent kind;
    uint8_t from_slot;
    Object from;
    Direction gaze;
    int age;
} Journey;

typedef enum { ROT_NONE, ROT_VIEW, ROT_VICTOR, ROT_LAST, ROT_OVER } Rot;

typedef struct {
    Noise noise;
    Dissolve dissolve;
    Redraws redraws;
    Scanner scanners[SCANNER_IMAGES]; /* now, then the afterimages */
    Exposure warning;                 /* what the scanner is showing */
    int warning_age;

    Object objects[SLOTS]; /* as of the last tick */
    Presence presences[SLOTS];
    Ghost ghosts[MAX_GHOSTS];

    Direction gaze, last_gaze; /* the middle of the view, at this tick and the one before */
    Pan pan;
    int pan_age;
    Journey journey;
    int busy_total, drained_age;
    int made_age; /* since the player last created or absorbed */

    Rot rot;
    int rot_age; /* in this part of the rot */

    int ended_age;
    int actions;
    bool counted_all; /* or else these effects began too late for the count to be set against par */
} Effects;

void effects_start(Effects *effects, const World *world);
void effects_tick(Effects *effects, const World *world, Command command, const Events *events);

/* 0 if that is not known. */
static inline int effects_all_actions(const Effects *effects)
{
    return effects->counted_all ? effects->actions : 0;
}
