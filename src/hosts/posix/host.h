/* A host's services on a POSIX system, with storage in the user's own folders. */
#pragma once

#include "hosts/posix/files.h"
#include "run/clock.h"

#include <time.h>

/* The folder's path, which the caller frees, or null if the environment names no home. */
char *folder_path(Folder folder);

/* Puts everything in one folder, whatever the environment says. The path must last. */
void folder_choose_root(const char *path);

static inline int64_t nanoseconds_of(struct timespec time)
{
    return (int64_t)time.tv_sec * BILLION + time.tv_nsec;
}

/* In a file of its own, so that a host which must read no clock can link its own. */
int64_t posix_now(void);

extern const Host posix_host;
