/* Whole files, and the folders where Triptych keeps its own. */
#pragma once

#include "ui/host.h"

/* Anything but a regular file of at most `limit` bytes fails. */
ReadResult file_read(const char *path, size_t limit, Bytes *contents, Line *why);
/* To a temporary name, flushed, then renamed: the file is never seen in part. */
bool file_write(const char *path, const Bytes *contents, Line *why);

/* The folder's path, which the caller frees, or NULL if the environment names no home. */
char *folder_path(Folder folder);

/* Storage in those folders. */
extern const Host posix_host;
