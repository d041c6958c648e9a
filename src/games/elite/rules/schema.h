/* The description of an Elite: its fields, their ranges, and what must hold between them. */
#pragma once

#include "base/fields.h"
#include "games/elite/rules/state.h"

extern const Schema elite_schema, commander_schema;

bool commanders_equal(const Commander *a, const Commander *b);

/* A Commander's fields, given macros that describe a value and an array wherever it is kept. */
/* clang-format off */
#define COMMANDER_FIELDS(ONE, ROW) \
    ONE(galaxy, 0, GALAXIES - 1), ONE(system, 0, SYSTEMS - 1), \
    ONE(x, 0, UINT8_MAX), ONE(y, 0, UINT8_MAX), \
    ONE(cash, 0, UINT32_MAX), ONE(tally, 0, TALLY_LIMIT), \
    ONE(fuel, 0, FULL_TANK), ONE(legal, 0, UINT8_MAX), \
    ONE(missiles, 0, MAX_MISSILES), ONE(missions, 0, INT8_MAX), \
    ROW(lasers, 0, LASER_KINDS - 1), ONE(large_bay, 0, 1), ONE(ecm, 0, 1), \
    ONE(scoops, 0, 1), ONE(pod, 0, 1), ONE(bomb, 0, 1), \
    ONE(docking_computer, 0, 1), ONE(galactic_drive, 0, 1), \
    ONE(energy_unit, 0, ENERGY_UNIT_NAVAL), ROW(cargo, 0, UINT8_MAX), \
    ROW(stock, 0, UINT8_MAX), ONE(fluctuation, 0, UINT8_MAX), \
    ONE(cheated, 0, 1), ONE(trumbles, 0, MOST_TRUMBLES)
/* clang-format on */
