/* What Elite's commands share. */
#pragma once

#include "games/elite/planner.h"
#include "hosts/cli/cli.h"

extern const Option galaxy_option;

/* The systems of a name, in any letter case and whatever spaces are round it. Returns how many. */
int elite_named(const System chart[SYSTEMS], const char *name, int numbers[SYSTEMS]);
/* Says that there is none, and gives the nearest names. */
Status elite_refuse_name(const char *name, int galaxy);
cJSON *elite_json_of_name(const System *system, int galaxy);
/* A chart, with a system marked and a route from it; either may be left out, as -1 or null. */
Status elite_write_map(const char *path, int galaxy, int marked, const Route *route);
