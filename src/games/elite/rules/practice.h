/* Two flights that change no commander: an approach to the station, and the NES's fight with three
 * pirates. */
#pragma once

#include "games/elite/rules/flight.h"

constexpr int FLY_PAST_TICKS = 32;
constexpr int MISSILE_PENALTY_SECONDS = 60;

/* A few seconds' flight from the station's slot, a little off its line. */
void practice_start_docking(Elite *game, uint32_t seed);
void practice_start_combat(Elite *game, uint32_t seed);
/* In place of flight_tick. */
void practice_tick_combat(const Tick *tick, Hands hands);
/* The fight's time so far in ticks, with the penalty for missiles. */
uint32_t practice_score(const Elite *game);

static inline bool practice_is_over(const Elite *game)
{
    return game->practice && (game->practice_won || game->phase != PHASE_FLYING);
}
