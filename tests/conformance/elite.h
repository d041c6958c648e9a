/* Elite's vector files. Each list ends with an empty entry. */
#pragma once

#include "conformance/table.h"

extern const Checker elite_universe_checkers[], elite_flight_checkers[], elite_combat_checkers[],
    elite_chance_checkers[], elite_picture_checkers[], elite_career_checkers[];
