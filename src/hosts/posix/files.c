#include "hosts/posix/files.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

bool fail_with(int error, Line *why)
{
    *why = line_of("%s", strerror(error));
    return false;
}

static bool read_open_file(int file, size_t limit, Bytes *contents, Line *why)
{
    struct stat status;
    if (fstat(file, &status) != 0)
        return fail_with(errno, why);
    if (!S_ISREG(status.st_mode) || (uint64_t)status.st_size > limit) {
        *why = S_ISREG(status.st_mode) ? line_of("it is over %zu MB", limit >> 20)
                                       : line_of("it is not a file");
        return false;
    }
    char buffer[16384];
    ssize_t size;
    do {
        size = read(file, buffer, sizeof buffer);
        if (size < 0)
            return fail_with(errno, why);
        bytes_append(contents, buffer, (size_t)size);
    } while (size > 0);
    return !contents->failed || fail_with(ENOMEM, why);
}

ReadResult file_read(const char *path, size_t limit, Bytes *contents, Line *why)
{
    /* Opening a pipe would otherwise wait for ever. */
    int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0) {
        int error = errno;
        fail_with(error, why);
        return error == ENOENT || error == ENAMETOOLONG ? READ_MISSING : READ_FAILED;
    }
    bool whole = read_open_file(file, limit, contents, why);
    close(file);
    return whole ? READ_OK : READ_FAILED;
}

/* 0, or the error. */
static int write_all(int file, const uint8_t *data, size_t size)
{
    while (size > 0) {
        ssize_t written = write(file, data, size);
        if (written < 0)
            return errno;
        data += written;
        size -= (size_t)written;
    }
    return 0;
}

Draft draft_open(const char *path)
{
    Draft draft = {path, .file = -1};
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        draft.error = S_ISDIR(status.st_mode) ? EISDIR : ENOTSUP;
    } else if (asprintf(&draft.temporary, "%s.%ld.tmp", path, (long)getpid()) < 0) {
        draft = (Draft){.file = -1, .error = ENOMEM};
    } else {
        draft.file = open(draft.temporary, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
        draft.error = draft.file < 0 ? errno : 0;
    }
    return draft;
}

void draft_write(Draft *draft, const void *data, size_t size)
{
    if (!draft->error)
        draft->error = write_all(draft->file, data, size);
}

/* A rename survives a power cut only once its folder is flushed too. */
static void flush_folder_of(char *path)
{
    int folder = open(dirname(path), O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

bool draft_finish(Draft *draft, Line *why)
{
    if (!draft->error && (fsync(draft->file) != 0 || rename(draft->temporary, draft->path) != 0))
        draft->error = errno;
    if (draft->file >= 0) {
        close(draft->file);
        if (draft->error)
            unlink(draft->temporary);
        else
            flush_folder_of(draft->temporary);
    }
    free(draft->temporary);
    return !draft->error || fail_with(draft->error, why);
}

bool file_write(const char *path, const Bytes *contents, Line *why)
{
    if (contents->failed)
        return fail_with(ENOMEM, why);
    Draft draft = draft_open(path);
    draft_write(&draft, contents->data, contents->size);
    return draft_finish(&draft, why);
}

/* Locked against other copies of the program; -1 unless it has that size. */
static int open_unchanged(const char *path, size_t size)
{
    int file = open(path, O_WRONLY | O_APPEND | O_NONBLOCK | O_CLOEXEC);
    struct stat status;
    if (file < 0 || (flock(file, LOCK_EX) == 0 && fstat(file, &status) == 0 &&
                     status.st_nlink > 0 && (uint64_t)status.st_size == size))
        return file;
    close(file);
    return -1;
}

bool file_extend(const char *path, size_t size, const Bytes *more)
{
    int file = more->failed ? -1 : open_unchanged(path, size);
    if (file < 0)
        return false;
    bool extended = write_all(file, more->data, more->size) == 0 && fsync(file) == 0;
    close(file);
    return extended;
}

bool file_remove(const char *path, size_t size)
{
    int file = open_unchanged(path, size);
    if (file < 0)
        return false;
    bool removed = unlink(path) == 0;
    close(file);
    return removed;
}
