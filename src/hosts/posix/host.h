/* A host's services on a POSIX system, with storage in the user's own folders. */
#pragma once

#include "hosts/posix/files.h"

/* The folder's path, which the caller frees, or NULL if the environment names no home. */
char *folder_path(Folder folder);

/* Puts everything in one folder, whatever the environment says. The path must last. */
void folder_choose_root(const char *path);

extern const Host posix_host;
