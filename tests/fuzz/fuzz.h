/* What the fuzz targets share. Each mends its input's checksums, to get at what lies behind them.
 */
#pragma once

#include "run/replay.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define REQUIRE(condition) ((condition) ? (void)0 : abort())

/* Parses a replay, loads it, seeks in it and draws it. It takes over the contents. */
void fuzz_replay(Bytes *contents, uint32_t choice);
/* Reads a file of commanders, and flies and exports one of them. */
void fuzz_commanders(const char *name, const uint8_t *data, size_t size);
/* Runs and draws a game from a profile, on each of its first screens. */
void fuzz_profile(const Game *game, const void *profile, uint32_t choice);
