/* The whole app at one frame, for a front end that rewinds or runs ahead.
 *
 * A snapshot is raw memory. Only the running program that took it, or a twin of that, may restore
 * it. */
#pragma once

#include "shell/app.h"

typedef enum {
    RESTORE_AFTER_GUESS, /* the frames since only ran ahead, and were never played */
    RESTORE_FOR_PLAYER,  /* which is an aid */
    RESTORE_UNEXPLAINED, /* it may be either, so it is not held against the player */
} Restore;

/* Always the same. */
size_t snapshot_size(App *app);
void snapshot_take(App *app, uint8_t *snapshot);
void snapshot_restore(App *app, const uint8_t *snapshot, Restore reason);
