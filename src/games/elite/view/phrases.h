/* What the rules' messages, refusals and deaths are called. */
#pragma once

#include "base/text.h"
#include "games/elite/rules/state.h"

extern const char *const facing_titles[MOUNTS], *const mount_names[MOUNTS],
                                                    *const condition_titles[4];

Line message_text(const Elite *game);
const char *verdict_text(Verdict verdict);
/* What happened, and what to do next time. */
Line death_cause(const Elite *game);
const char *death_advice(Death death);
/* Of a distance in space, whose unit is taken to be a metre. */
Line range_text(float range);
/* Ticks as "1:02.5". */
Line clock_text(uint32_t ticks);
/* Of whatever kind of station, just "Station". */
const char *ship_title(ShipKind kind);
