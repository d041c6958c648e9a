#include "hosts/posix/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ini.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LARGEST_STORED_FILE = 4 << 20 };

static bool fail_with(int error, Line *why)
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

static bool write_flushed(const char *path, const Bytes *contents, Line *why)
{
    FILE *file = fopen(path, "wbe");
    if (!file)
        return fail_with(errno, why);
    bool written = (fwrite(contents->data, 1, contents->size, file) == contents->size &&
                    fflush(file) == 0 && fsync(fileno(file)) == 0) ||
                   fail_with(errno, why);
    return (fclose(file) == 0 || fail_with(errno, why)) && written;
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

static WriteResult write_path(const char *path, const Bytes *contents, bool replace, Line *why)
{
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        *why = line_of("it is not a file");
        return WRITE_FAILED;
    }
    if (!replace && lstat(path, &status) == 0) {
        fail_with(EEXIST, why);
        return WRITE_TAKEN;
    }
    char *temporary;
    if (asprintf(&temporary, "%s.%ld.tmp", path, (long)getpid()) < 0) {
        fail_with(ENOMEM, why);
        return WRITE_FAILED;
    }
    bool written = write_flushed(temporary, contents, why) &&
                   (rename(temporary, path) == 0 || fail_with(errno, why));
    if (written)
        flush_folder_of(temporary);
    else
        unlink(temporary);
    free(temporary);
    return written ? WRITE_OK : WRITE_FAILED;
}

bool file_write(const char *path, const Bytes *contents, Line *why)
{
    return write_path(path, contents, true, why) == WRITE_OK;
}

static int by_name(const struct dirent **a, const struct dirent **b)
{
    return strcasecmp((*a)->d_name, (*b)->d_name);
}

static bool list_folder(const char *path, EntryHandler *handler, void *user, Line *why)
{
    struct dirent **entries;
    int count = scandir(path, &entries, NULL, by_name);
    if (count < 0)
        return fail_with(errno, why);
    int folder = open(path, O_PATH | O_CLOEXEC);
    for (int i = 0; i < count; i++) {
        struct stat status;
        if (entries[i]->d_name[0] != '.' && fstatat(folder, entries[i]->d_name, &status, 0) == 0)
            handler(user, entries[i]->d_name, S_ISDIR(status.st_mode));
        free(entries[i]);
    }
    close(folder);
    free(entries);
    return true;
}

static Line start_folder(void)
{
    const char *home = getenv("HOME");
    return line_of("%s", home && *home == '/' ? home : "/");
}

static char *joined(const char *folder, const char *rest)
{
    char *path;
    return folder && *folder && asprintf(&path, "%s%s%s", folder, *rest ? "/" : "", rest) >= 0
               ? path
               : NULL;
}

char *folder_path(Folder folder)
{
    char *portable = joined(getenv("TRIPTYCH_HOME"), "");
    if (portable)
        return portable;
    const char *base = getenv(folder == FOLDER_SETTINGS ? "XDG_CONFIG_HOME" : "XDG_DATA_HOME");
    if (base && *base == '/')
        return joined(base, "triptych");
    return joined(getenv("HOME"),
                  folder == FOLDER_SETTINGS ? ".config/triptych" : ".local/share/triptych");
}

static char *stored_path(StoredFile file, Line *why)
{
    char *folder = folder_path(file.folder), *path = joined(folder, file.name);
    free(folder);
    if (!path)
        *why = line_of("neither HOME nor TRIPTYCH_HOME is set");
    return path;
}

static Line locate(void *context, StoredFile file)
{
    (void)context;
    Line why;
    char *path = stored_path(file, &why);
    Line place = line_of("%.300s", path ? path : file.name);
    free(path);
    return place;
}

static ReadResult read_stored(void *context, StoredFile file, Bytes *contents, Line *why)
{
    (void)context;
    char *path = stored_path(file, why);
    ReadResult result = path ? file_read(path, LARGEST_STORED_FILE, contents, why) : READ_FAILED;
    free(path);
    return result;
}

static bool make_folders_for(char *path, Line *why)
{
    bool made = true;
    for (char *slash = strchr(path + 1, '/'); slash && made; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        made = mkdir(path, 0700) == 0 || errno == EEXIST || fail_with(errno, why);
        *slash = '/';
    }
    return made;
}

static bool write_stored(void *context, StoredFile file, const Bytes *contents, Line *why)
{
    (void)context;
    char *path = stored_path(file, why);
    bool written = path && make_folders_for(path, why) && file_write(path, contents, why);
    free(path);
    return written;
}

typedef struct {
    SettingHandler *handler;
    void *user;
} Relay;

static int relay_setting(void *user, const char *section, const char *key, const char *value)
{
    const Relay *relay = user;
    return relay->handler(relay->user, section, key, value);
}

static int parse_settings(const char *text, SettingHandler *handler, void *user)
{
    static char comment_marks[] = ";#";
    ini_inline_comment_prefixes = comment_marks;
    ini_allow_multiline = false; /* an indented line is a setting, not more of the last one */
    return ini_parse_string(text, relay_setting, &(Relay){handler, user});
}

const Host posix_host = {
    .locate = locate,
    .read = read_stored,
    .write = write_stored,
    .parse_settings = parse_settings,
    .start_folder = start_folder,
    .read_path = file_read,
    .write_path = write_path,
    .list_folder = list_folder,
};
