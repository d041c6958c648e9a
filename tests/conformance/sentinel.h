/* The Sentinel's vector files. Each list ends with an empty entry. */
#pragma once

#include "conformance/table.h"
#include "games/sentinel/rules/landscape.h"

extern const Checker sentinel_world_checkers[], sentinel_play_checkers[],
    sentinel_screen_checkers[];

static inline int cell_landscape(Table *table, const char *column)
{
    return (int)cell_hex(table, column, LANDSCAPE_LIMIT - 1);
}

static inline void expect_generator(Table *table, const char *column, Generator generator)
{
    expect_text(table, column, line_of("%010llx", (unsigned long long)generator.bits).text);
}
