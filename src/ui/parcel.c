#include "ui/parcel.h"

#include "base/ints.h"

#include <string.h>

static ReadResult read_with_suffix(const Host *host, const char *path, size_t length,
                                   const char *suffix, Bytes *contents, Line *why)
{
    Bytes whole = {};
    bytes_append(&whole, path, length);
    bytes_append_text(&whole, suffix);
    *why = line_of("out of memory");
    ReadResult result =
        whole.failed || !whole.data
            ? READ_FAILED
            : host->read_path((const char *)whole.data, LARGEST_PARCEL, contents, why);
    bytes_free(&whole);
    return result;
}

bool parcel_read(const Host *host, const char *path, Parcel *parcel, Line *why)
{
    static const char *const sidecars[] = {".inf", ".INF", ".Inf"};
    const char *name = text_after_last(path, '/');
    size_t length =
        strlen(path) -
        (text_ends_with(name, ".inf") && strcmp(name, "E.INF") != 0 ? strlen(".inf") : 0);
    *parcel = (Parcel){line_of("%.*s", (int)(length - (size_t)(name - path)), name)};
    if (read_with_suffix(host, path, length, "", &parcel->contents, why) != READ_OK)
        return false;
    ReadResult result = READ_MISSING;
    for (int i = 0; i < COUNT_OF(sidecars) && result == READ_MISSING; i++)
        result = read_with_suffix(host, path, length, sidecars[i], &parcel->sidecar, why);
    if (result == READ_FAILED)
        *why = line_of("its .inf file cannot be read (%s)", why->text);
    return result != READ_FAILED;
}

void parcel_free(Parcel *parcel)
{
    bytes_free(&parcel->contents);
    bytes_free(&parcel->sidecar);
    *parcel = (Parcel){};
}
