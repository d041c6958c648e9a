/* The dust that shows the player's speed and turning. It lives on the screen, not in space. */
#pragma once

#include "games/elite/rules/state.h"
#include "gfx/geometry.h"

/* Each is an offset from the middle of the view in the original's pixels, y upwards, and a depth.
 */
Vec3 mote_scattered(uint32_t *random);
/* One tick on. */
Vec3 mote_moved(Vec3 mote, const Helm *helm, Facing facing);
/* True if it had left the view, and has been replaced by one flowing in. */
bool mote_renew(Vec3 *mote, const Helm *helm, Facing facing, uint32_t *random);
