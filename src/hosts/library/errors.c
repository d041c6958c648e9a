#include "hosts/library/instance.h"

static thread_local Line latest;

void library_note(const char *why)
{
    latest = line_of("%s", why);
}

const char *triptych_error(void)
{
    return latest.text;
}
