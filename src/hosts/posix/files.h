/* Reading files, and writing them so that a crash or a full disk spoils nothing. */
#pragma once

#include "ui/host.h"

/* Words an errno, and returns false. */
bool fail_with(int error, Line *why);

/* Anything but a regular file of at most `limit` bytes fails. */
ReadResult file_read(const char *path, size_t limit, Bytes *contents, Line *why);

/* A file on its way to a path: it has a temporary name until it is whole and flushed. */
typedef struct {
    const char *path;
    char *temporary;
    int file;
    int error; /* the first errno; finishing then throws the draft away */
} Draft;

Draft draft_open(const char *path);
void draft_write(Draft *draft, const void *data, size_t size);
bool draft_finish(Draft *draft, Line *why);
/* Through a draft. */
bool file_write(const char *path, const Bytes *contents, Line *why);

/* As a Host's. */
bool file_extend(const char *path, size_t size, const Bytes *more);
bool file_remove(const char *path, size_t size);
