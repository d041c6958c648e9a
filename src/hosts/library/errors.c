#include "hosts/library/instance.h"

static _Thread_local Line latest;

int library_fail(TriptychError error, Line why)
{
    latest = why;
    return error;
}

int library_refuse(const char *why)
{
    return library_fail(TRIPTYCH_BAD_ARGUMENT, line_of("%s", why));
}

int library_out_of_memory(void)
{
    return library_fail(TRIPTYCH_NO_MEMORY, line_of("out of memory"));
}

const char *triptych_error(void)
{
    return latest.text;
}
