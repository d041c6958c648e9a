#include "hosts/library/instance.h"

static _Thread_local Line latest;

int library_fail(TriptychError error, Line why)
{
    latest = why;
    return error;
}

void library_note(const char *why)
{
    latest = line_of("%s", why);
}

const char *triptych_error(void)
{
    return latest.text;
}
