/* The whole app at one frame, for a front end that rewinds or runs ahead.
 *
 * A snapshot is raw memory. Only the running program that took it, or a twin of that, may restore
 * it. */
#pragma once

#include "shell/app.h"

/* Always the same. */
size_t snapshot_size(App *app);
void snapshot_take(App *app, uint8_t *snapshot);
/* With `unseen`, the frames since were only a guess at the future, and going back is no aid. */
void snapshot_restore(App *app, const uint8_t *snapshot, bool unseen);
