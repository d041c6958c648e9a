#include "conformance/table.h"

#include "hosts/posix/files.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

constexpr int LARGEST_FILE = 256 << 20;

static const char expect_prefix[] = "expect_";

void table_fail(Table *table, Line why)
{
    if (table->failures == 0)
        table->first_failure = line_of("%s:%d: %s", table->path, table->line, why.text);
    table->failures += !table->row_failed;
    table->row_failed = true;
}

/* Cuts the next line that holds data into cells, and returns their number: 0 at the end. */
static int split_line(Table *table, const char *cells[MAX_COLUMNS])
{
    while (table->next && *table->next) {
        char *line = table->next;
        size_t length = strcspn(line, "\n");
        table->next += length + (line[length] == '\n');
        table->line++;
        while (length > 0 && strchr("\r ", line[length - 1]))
            length--;
        line[length] = '\0';
        if (*line == '#' || !line[strspn(line, "\t")])
            continue;
        int count = 0;
        while (line && count < MAX_COLUMNS)
            cells[count++] = strsep(&line, "\t");
        return count;
    }
    return 0;
}

void table_open(Table *table, const char *path)
{
    *table = (Table){.path = path};
    Line why;
    if (file_read(path, LARGEST_FILE, &table->contents, &why) != READ_OK) {
        table_fail(table, why);
        return;
    }
    table->next = (char *)table->contents.data;
    if (strncmp(table->next, "\xEF\xBB\xBF", 3) == 0)
        table->next += 3;
    table->column_count = split_line(table, table->names);
    if (table->column_count == 0)
        table_fail(table, line_of("there is no header"));
}

void table_open_beside(Table *table, const Table *other, const char *name, Line *path)
{
    const char *slash = strrchr(other->path, '/');
    *path = line_of("%.*s%s", slash ? (int)(slash - other->path + 1) : 0, other->path, name);
    table_open(table, path->text);
}

void table_close(Table *table)
{
    bytes_free(&table->contents);
}

bool table_next(Table *table)
{
    for (int i = 0; table->in_row && i < table->column_count; i++)
        if (!table->checked[i] &&
            strncmp(table->names[i], expect_prefix, strlen(expect_prefix)) == 0)
            table_fail(table, line_of("%s is not checked", table->names[i]));
    memset(table->checked, false, sizeof table->checked);
    table->row_failed = false;
    int count = split_line(table, table->cells);
    table->in_row = count > 0;
    table->rows += table->in_row;
    if (table->in_row && count != table->column_count)
        table_fail(table, line_of("%d cells under %d columns", count, table->column_count));
    for (; count < table->column_count; count++)
        table->cells[count] = "";
    return table->in_row;
}

const char *cell_text(Table *table, const char *column)
{
    for (int i = 0; i < table->column_count; i++)
        if (strcmp(table->names[i], column) == 0) {
            table->checked[i] = true;
            return table->cells[i];
        }
    table_fail(table, line_of("there is no column %s", column));
    return "";
}

static int to_int(Table *table, const char *text, int min, int max)
{
    int64_t number;
    if (text_to_number(text, min, max, &number))
        return (int)number;
    table_fail(table, line_of("'%s' is not a number from %d to %d", text, min, max));
    return min;
}

static int to_choice(Table *table, const char *text, const char *const *choices)
{
    int choice = text_find(choices, text);
    if (choice < 0)
        table_fail(table, line_of("'%s' is not %s", text, text_alternatives(choices).text));
    return max_int(choice, 0);
}

int cell_int(Table *table, const char *column, int min, int max)
{
    return to_int(table, cell_text(table, column), min, max);
}

int64_t cell_hex(Table *table, const char *column, int64_t max)
{
    const char *text = cell_text(table, column);
    char *end;
    int64_t number = strtoll(text, &end, 16);
    if (end != text && !*end && number >= 0 && number <= max)
        return number;
    table_fail(table, line_of("%s: '%s' is not hexadecimal, or is too large", column, text));
    return 0;
}

int cell_choice(Table *table, const char *column, const char *const *choices)
{
    return to_choice(table, cell_text(table, column), choices);
}

Parts cell_parts(Table *table, const char *column)
{
    const char *text = cell_text(table, column);
    return (Parts){table, strcmp(text, "-") == 0 ? "" : text};
}

bool parts_left(const Parts *parts)
{
    return *parts->rest;
}

Line parts_word(Parts *parts)
{
    size_t length = strcspn(parts->rest, ", /;");
    Line word = line_of("%.*s", (int)length, parts->rest);
    parts->rest += length + (parts->rest[length] != '\0');
    return word;
}

int parts_int(Parts *parts, int min, int max)
{
    return to_int(parts->table, parts_word(parts).text, min, max);
}

int parts_choice(Parts *parts, const char *const *choices)
{
    return to_choice(parts->table, parts_word(parts).text, choices);
}

const char *expected_text(Table *table, const char *column)
{
    return cell_text(table, line_of("%s%s", expect_prefix, column).text);
}

int expected_int(Table *table, const char *column)
{
    return to_int(table, expected_text(table, column), INT32_MIN, INT32_MAX);
}

void expect_text(Table *table, const char *column, const char *found)
{
    const char *wanted = expected_text(table, column);
    if (strcmp(wanted, *found ? found : "-") != 0)
        table_fail(table, line_of("%s should be %.200s, not %.200s", column, wanted, found));
}

void expect_int(Table *table, const char *column, int64_t found)
{
    expect_text(table, column, line_of("%lld", (long long)found).text);
}

void expect_near(Table *table, const char *column, double found, double tolerance)
{
    const char *wanted = expected_text(table, column);
    char *end;
    if (!(fabs(strtod(wanted, &end) - found) <= tolerance) || end == wanted || *end)
        table_fail(table, line_of("%s should be within %g of %s, not %g", column, tolerance, wanted,
                                  found));
}

void expect_hash(Table *table, const char *column, uint32_t found)
{
    expect_text(table, column, line_of("%08x", found).text);
}

void join(Joined *joined, const char *separator, Line item)
{
    snprintf(joined->text + joined->length, sizeof joined->text - joined->length, "%s%s",
             joined->length ? separator : "", item.text);
    joined->length += strlen(joined->text + joined->length);
}

uint32_t fnv_bytes(uint32_t hash, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        hash = fnv_byte(hash, ((const uint8_t *)bytes)[i]);
    return hash;
}

Draws cell_draws(Table *table, const char *column)
{
    return (Draws){table, cell_parts(table, column).rest};
}

static int next_draw(void *source)
{
    Draws *draws = source;
    if (strspn(draws->rest, "0123456789abcdefABCDEF") < 2) {
        table_fail(draws->table, line_of("more random bytes were drawn than the row has"));
        return 0;
    }
    int byte = (int)strtol(line_of("%.2s", draws->rest).text, nullptr, 16);
    draws->rest += 2;
    return byte;
}

Dice draws_dice(Draws *draws)
{
    return (Dice){next_draw, draws};
}

void expect_draws_used(const Draws *draws)
{
    if (*draws->rest)
        table_fail(draws->table, line_of("the random bytes %s were not drawn", draws->rest));
}
