/* A vector file: tab-separated rows under a header, with '#' comments. Columns whose names begin
 * with expect_ are outputs, and each must be checked in each row. */
#pragma once

#include "base/bytes.h"
#include "base/dice.h"
#include "base/ints.h"
#include "base/text.h"

constexpr int MAX_COLUMNS = 64;

typedef struct {
    const char *path;
    Bytes contents;
    char *next;
    int line;
    int column_count;
    const char *names[MAX_COLUMNS], *cells[MAX_COLUMNS];
    bool checked[MAX_COLUMNS];
    bool in_row, row_failed;
    int rows, failures;
    Line first_failure;
} Table;

/* If it cannot be read, it has a failure and no rows. */
void table_open(Table *table, const char *path);
/* Opens a file that lies beside another. `path` must outlive the table. */
void table_open_beside(Table *table, const Table *other, const char *name, Line *path);
void table_close(Table *table);
/* Ends the row in hand and moves to the next. */
bool table_next(Table *table);
void table_fail(Table *table, Line why);

/* A cell that is missing or out of range fails the row, and reads as "" or `min`. */
const char *cell_text(Table *table, const char *column);
int cell_int(Table *table, const char *column, int min, int max);
int64_t cell_hex(Table *table, const char *column, int64_t max);
/* The cell's place in a list that ends with null. */
int cell_choice(Table *table, const char *column, const char *const *choices);

/* The parts of a cell such as "robot,8,20 tree,3,4", one at a time. "-" has none. */
typedef struct {
    Table *table;
    const char *rest;
} Parts;

Parts cell_parts(Table *table, const char *column);
bool parts_left(const Parts *parts);
Line parts_word(Parts *parts);
int parts_int(Parts *parts, int min, int max);
int parts_choice(Parts *parts, const char *const *choices);

/* These name the column without its expect_. An empty result is written "-". */
void expect_text(Table *table, const char *column, const char *found);
void expect_int(Table *table, const char *column, int64_t found);
void expect_near(Table *table, const char *column, double found, double tolerance);
/* For files judged as a whole: this marks the column checked, and leaves the verdict to the caller.
 */
const char *expected_text(Table *table, const char *column);
int expected_int(Table *table, const char *column);
void expect_hash(Table *table, const char *column, uint32_t found);

/* A result being written out, item by item. */
typedef struct {
    char text[4096];
    size_t length;
} Joined;

void join(Joined *joined, const char *separator, Line item);

constexpr uint32_t FNV_START = 0x811c9dc5;

static inline uint32_t fnv_byte(uint32_t hash, int byte)
{
    return (hash ^ (uint8_t)byte) * 0x01000193U;
}

uint32_t fnv_bytes(uint32_t hash, const void *bytes, size_t size);

/* A kind of file: checked either a row at a time, or whole, by calling table_next.
 * With neither, it is skipped on purpose. */
typedef struct {
    const char *name;
    void (*check_row)(Table *table);
    void (*check_all)(Table *table);
} Checker;

/* The random bytes that a row supplies, in hex. Exactly those must be used. */
typedef struct {
    Table *table;
    const char *rest;
} Draws;

Draws cell_draws(Table *table, const char *column);
Dice draws_dice(Draws *draws);
void expect_draws_used(const Draws *draws);
