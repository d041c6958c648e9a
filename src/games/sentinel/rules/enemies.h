/* The Sentinel, its sentries and their meanies. */
#pragma once

#include "games/sentinel/rules/actions.h"

constexpr int TICKS_PER_TIMER_STEP = 3;
/* What the timers are set to. */
constexpr int WAIT_AFTER_LOOK = 4;
constexpr int WAIT_AFTER_SWIVEL = 10;
constexpr int WAIT_AFTER_DRAIN = 30;
constexpr int WAIT_AFTER_MEANIE = 50;
constexpr int WAIT_AFTER_LOCK = 120;
constexpr int WAIT_AFTER_ROTATION = 200;

/* One tick of every enemy's timers, once they are awake. */
void enemies_run_timers(World *world);
/* Gives each enemy a turn. True if a meanie forced the player to hyperspace. */
bool enemies_play_round(World *world, Events *events);

/* How long until an enemy faces a tile, if nothing holds it up: 0 if it does now. */
int enemy_ticks_to_face(const World *world, int slot, Tile tile);
/* Whether a standing enemy has a lock on the player's robot. */
bool enemy_watches_player(const World *world, int slot);
/* The best view that any enemy with such a lock has: what the scanner shows. */
Exposure enemies_exposure(const World *world);
