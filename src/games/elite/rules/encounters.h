/* Who turns up. The chances are the original's effective ones, with its generator's bias in them.
 */
#pragma once

#include "games/elite/rules/state.h"

typedef enum { RAID_NONE, RAID_LONE, RAID_PACK, RAID_CONSTRICTOR } Raid;

/* Due every 256 ticks, and after an in-system jump. */
Raid encounters_roll(const Tick *tick, int government);
/* A Thargoid and its Thargon. */
void encounters_add_thargoids(const Tick *tick);
