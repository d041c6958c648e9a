/* Landscapes: their numbers, and the world that each number stands for.
 * A number is its four digits read as hexadecimal, so landscape 1234 is 0x1234. */
#pragma once

#include "games/sentinel/rules/world.h"

constexpr int LANDSCAPE_LIMIT =
    0xE000; /* from here on, choosing the number of enemies never ends */
constexpr int DECIMAL_LANDSCAPES = 10000;
constexpr int LANDSCAPE_DIGITS = 4;
constexpr int STARTING_ENERGY = 10;

/* The terrain and every object, with the generator as the last tree leaves it. */
void landscape_generate(World *world, int landscape);

/* The original's landscapes in order, for a count from 0 to 9999. */
int landscape_from_count(int count);
bool landscape_is_decimal(int landscape);
/* Where a win leads, given the energy left after the last hyperspace. */
int landscape_after(int landscape, int energy);
