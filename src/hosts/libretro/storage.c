/* The POSIX host, in the front end's save folder and with no clock. */
#include "hosts/libretro/core.h"

#include "hosts/posix/host.h"

#include <limits.h>
#include <stdio.h>

int64_t posix_now(void)
{
    return core.time;
}

static void note_time(void *, const char *, size_t, int64_t changed)
{
    core.time = changed > core.time ? changed : core.time;
}

/* Files are named by the time, and counting on from the newest keeps every name new. */
void storage_open(void)
{
    static char root[PATH_MAX];
    const char *saves = nullptr;
    bool given =
        front_end.environment(RETRO_ENVIRONMENT_GET_SAVE_DIRECTORY, &saves) && saves && *saves;
    snprintf(root, sizeof root, "%s/triptych", given ? saves : ".");
    folder_choose_root(given ? root : nullptr);
    core.host = posix_host;

    for (Folder folder = FOLDER_DATA; folder < FOLDER_NONE; folder++)
        core.host.list(folder, note_time, nullptr);
}

static bool skip_write(StoredFile, const Bytes *, Line *)
{
    return true;
}

static bool skip_extend(StoredFile, size_t, const Bytes *)
{
    return true;
}

static bool skip_remove(StoredFile file, size_t size)
{
    return skip_extend(file, size, nullptr);
}

static bool skip_move(StoredFile file, Folder, Line *why)
{
    return skip_write(file, nullptr, why);
}

/* Pictures and exports come only from a press, which a twin never sees. */
void storage_stop_writing(void)
{
    core.host.move = skip_move;
    core.host.write = skip_write;
    core.host.extend = skip_extend;
    core.host.remove = skip_remove;
}
