/* The description of an Elite: its fields, their ranges, and what must hold between them. */
#pragma once

#include "base/fields.h"
#include "games/elite/rules/state.h"

extern const Schema elite_schema;

/* The fields of a Commander that is a member of a struct. */
/* NOLINTBEGIN(bugprone-macro-parentheses): member names cannot be bracketed */
#define COMMANDER_FIELDS(Struct, who)                                                            \
    FIELD(Struct, who.galaxy, 0, GALAXIES - 1), FIELD(Struct, who.system, 0, SYSTEMS - 1),       \
        FIELD(Struct, who.x, 0, UINT8_MAX), FIELD(Struct, who.y, 0, UINT8_MAX),                  \
        FIELD(Struct, who.cash, 0, UINT32_MAX), FIELD(Struct, who.tally, 0, TALLY_LIMIT),        \
        FIELD(Struct, who.fuel, 0, FULL_TANK), FIELD(Struct, who.legal, 0, UINT8_MAX),           \
        FIELD(Struct, who.missiles, 0, MAX_MISSILES), FIELD(Struct, who.missions, 0, INT8_MAX),  \
        FIELD_ARRAY(Struct, who.lasers, 0, LASER_KINDS - 1), FIELD(Struct, who.large_bay, 0, 1), \
        FIELD(Struct, who.ecm, 0, 1), FIELD(Struct, who.scoops, 0, 1),                           \
        FIELD(Struct, who.pod, 0, 1), FIELD(Struct, who.bomb, 0, 1),                             \
        FIELD(Struct, who.docking_computer, 0, 1), FIELD(Struct, who.galactic_drive, 0, 1),      \
        FIELD(Struct, who.energy_unit, 0, ENERGY_UNIT_NAVAL),                                    \
        FIELD_ARRAY(Struct, who.cargo, 0, UINT8_MAX),                                            \
        FIELD_ARRAY(Struct, who.stock, 0, UINT8_MAX), FIELD(Struct, who.fluctuation, 0, UINT8_MAX)
/* NOLINTEND(bugprone-macro-parentheses) */
