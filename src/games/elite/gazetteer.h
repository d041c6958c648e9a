/* A sentence about each system. The original's choices pick its subject and shape; the words are
 * ours. */
#pragma once

#include "base/text.h"
#include "games/elite/rules/galaxy.h"

Line gazetteer_entry(const System *system);
