/* Checks vector files, recorded from the original programs, against the functions that the games
 * run. */
#include "conformance/cookie.h"
#include "conformance/elite.h"
#include "conformance/sentinel.h"

#include <fnmatch.h>
#include <fts.h>
#include <stdio.h>
#include <string.h>

static const char help[] =
    "Usage: conformance PATH...\n"
    "Checks vector files, or all those under a folder, against the games' own functions.\n"
    "Prints FILE ROWS FAILED for each, and the first mismatch. Exits with 1 on any failure.\n"
    "\n"
    "Example: conformance tests/vectors/sentinel\n";

static const Checker *find_checker(const char *name)
{
    static const Checker *const lists[] = {sentinel_world_checkers,  sentinel_play_checkers,
                                           sentinel_screen_checkers, cookie_checkers,
                                           elite_universe_checkers,  elite_flight_checkers,
                                           elite_combat_checkers,    elite_chance_checkers,
                                           elite_picture_checkers,   elite_career_checkers};
    for (int i = 0; i < COUNT_OF(lists); i++)
        for (const Checker *checker = lists[i]; checker->name; checker++)
            if (fnmatch(checker->name, name, 0) == 0)
                return checker;
    return nullptr;
}

static bool check_file(const char *path)
{
    const char *slash = strrchr(path, '/');
    const Checker *checker = find_checker(slash ? slash + 1 : path);
    if (!checker) {
        fprintf(stderr, "%s: not the name of a known vector file\n", path);
        return false;
    }
    if (!checker->check_row && !checker->check_all) {
        printf("%s skipped\n", path);
        return true;
    }
    Table table;
    table_open(&table, path);
    if (checker->check_all)
        checker->check_all(&table);
    else
        while (table_next(&table))
            checker->check_row(&table);
    printf("%s %d %d\n", path, table.rows, table.failures);
    fflush(stdout);
    if (table.failures)
        fprintf(stderr, "%s\n", table.first_failure.text);
    table_close(&table);
    return table.failures == 0;
}

static int by_name(const FTSENT **a, const FTSENT **b)
{
    return strcmp((*a)->fts_name, (*b)->fts_name);
}

static bool is_vector_file(const FTSENT *entry)
{
    const char *extension = strrchr(entry->fts_name, '.');
    return entry->fts_info == FTS_F && (entry->fts_level == FTS_ROOTLEVEL ||
                                        (extension && text_equal_ignoring_case(extension, ".tsv")));
}

int main(int argc, char **argv)
{
    if (argc < 2 || argv[1][0] == '-') {
        bool asked = argc > 1 && (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0);
        fputs(help, asked ? stdout : stderr);
        return asked ? 0 : 2;
    }
    int files = 0;
    bool passed = true;
    FTS *tree = fts_open(argv + 1, FTS_LOGICAL, by_name);
    for (const FTSENT *entry; tree && (entry = fts_read(tree));)
        if (entry->fts_info == FTS_NS || entry->fts_info == FTS_DNR || entry->fts_info == FTS_ERR) {
            fprintf(stderr, "%s: %s\n", entry->fts_path, strerror(entry->fts_errno));
            passed = false;
        } else if (is_vector_file(entry)) {
            passed &= check_file(entry->fts_path);
            files++;
        }
    if (tree)
        fts_close(tree);
    if (passed && files == 0)
        fputs("no vector files were found\n", stderr);
    return passed && files > 0 ? 0 : 1;
}
