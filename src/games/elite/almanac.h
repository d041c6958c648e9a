/* What a pilot can look up about the galaxies: names, facts in words, and where trade pays. */
#pragma once

#include "base/text.h"
#include "games/elite/planner.h"

/* Money, fuel and distance, as "12.5". */
Line tenths_text(int64_t tenths);
/* The same, with the unit. */
Line credits_text(int64_t tenths);
Line light_years_text(int64_t tenths);
Line inhabitants_text(const System *system);

/* Fills `found` with the numbers of the systems whose names are most like some text, the best
 * first: the name itself in any letter case, then names that begin so, then by spelling.
 * Returns how unlike the best is. */
int almanac_search(const System chart[SYSTEMS], const char *text, int *found, int count);

/* What one unit bought here should gain when sold there. */
int almanac_margin(const Commander *commander, const System *here, const System *there, int good);

/* As "3 jumps, 17.2 LY". */
Line route_text(const Route *route);
/* As "12 t Food, 3 kg Gold". */
Line manifest_text(const Manifest *manifest);
/* What the cargo aboard should fetch there. */
int almanac_cargo_worth(const Commander *commander, const System *there);
