#include "support.h"

#include "base/hash.h"
#include "hosts/posix/files.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int chance_between(Chance *chance, int low, int high)
{
    return low + (int)(hash_scatter(chance->counter++) % (uint32_t)(high - low + 1));
}

int home_make(void **)
{
    char folder[] = "/tmp/triptych-test-XXXXXX";
    return mkdtemp(folder) ? setenv("TRIPTYCH_HOME", folder, true) : -1;
}

static int remove_entry(const char *path, const struct stat *, int, struct FTW *)
{
    return remove(path);
}

int home_remove(void **)
{
    return nftw(home_path("").text, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

Line home_path(const char *name)
{
    const char *home = getenv("TRIPTYCH_HOME");
    assert_non_null(home);
    return line_of("%s/%s", home, name);
}

void home_write(const char *name, const void *data, size_t size)
{
    Bytes contents = {};
    Line why;
    bytes_append(&contents, data, size);
    assert_true(file_write(home_path(name).text, &contents, &why));
    bytes_free(&contents);
}

void home_write_text(const char *name, const char *text)
{
    home_write(name, text, strlen(text));
}

Bytes read_whole(const char *path)
{
    Bytes contents = {};
    Line why;
    if (file_read(path, 1 << 24, &contents, &why) != READ_OK)
        fail_msg("%s: %s", path, why.text);
    return contents;
}

void assert_file_holds(const char *path, const void *data, size_t size)
{
    Bytes contents = read_whole(path);
    assert_int_equal(contents.size, size);
    assert_memory_equal(contents.data, data, size);
    bytes_free(&contents);
}
