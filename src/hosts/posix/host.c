#include "hosts/posix/host.h"

#include "hosts/posix/media.h"
#include "run/replay.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ini.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

constexpr int LARGEST_DOCUMENT = 4 << 20;

static char *joined(const char *folder, const char *rest)
{
    char *path;
    return folder && *folder && asprintf(&path, "%s%s%s", folder, *rest ? "/" : "", rest) >= 0
               ? path
               : nullptr;
}

static const char *chosen_root;

void folder_choose_root(const char *path)
{
    chosen_root = path;
}

static char *root_of(Folder folder)
{
    char *portable = joined(chosen_root ? chosen_root : getenv("TRIPTYCH_HOME"), "");
    if (portable)
        return portable;
    const char *base = getenv(folder == FOLDER_SETTINGS ? "XDG_CONFIG_HOME" : "XDG_DATA_HOME");
    if (base && *base == '/')
        return joined(base, "triptych");
    return joined(getenv("HOME"),
                  folder == FOLDER_SETTINGS ? ".config/triptych" : ".local/share/triptych");
}

char *folder_path(Folder folder)
{
    static const char *const names[FOLDER_NONE] = {"", "", "replays", "kept", "saves", "pictures"};
    char *root = root_of(folder), *path = joined(root, names[folder]);
    free(root);
    return path;
}

static char *stored_path(StoredFile file, Line *why)
{
    *why = line_of("neither HOME nor TRIPTYCH_HOME is set");
    if (file.folder == FOLDER_NONE)
        return strdup(file.name);
    char *folder = folder_path(file.folder), *path = joined(folder, file.name);
    free(folder);
    return path;
}

/* With its folders made, if they are Triptych's own. */
static char *path_to_write(StoredFile file, Line *why)
{
    char *path = stored_path(file, why);
    for (char *slash = path && file.folder != FOLDER_NONE ? strchr(path + 1, '/') : nullptr; slash;
         slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(path, 0700) != 0 && errno != EEXIST) {
            fail_with(errno, why);
            free(path);
            return nullptr;
        }
        *slash = '/';
    }
    return path;
}

static Line locate(StoredFile file)
{
    Line why;
    char *path = stored_path(file, &why);
    Line place = line_of("%.300s", path ? path : file.name);
    free(path);
    return place;
}

static ReadResult read_stored(StoredFile file, Bytes *contents, Line *why)
{
    char *path = stored_path(file, why);
    ReadResult result =
        path ? file_read(path, file.folder <= FOLDER_DATA ? LARGEST_DOCUMENT : LARGEST_REPLAY,
                         contents, why)
             : READ_FAILED;
    free(path);
    return result;
}

static bool write_stored(StoredFile file, const Bytes *contents, Line *why)
{
    char *path = path_to_write(file, why);
    bool written = path && file_write(path, contents, why);
    free(path);
    return written;
}

static bool write_png(StoredFile file, const Canvas *picture, Line *why)
{
    char *path = path_to_write(file, why);
    bool written = path && media_write_png(path, picture, why);
    free(path);
    return written;
}

static bool write_gif(StoredFile file, Reel reel, Line *why)
{
    char *path = path_to_write(file, why);
    bool written = path && media_write_gif(path, reel, why);
    free(path);
    return written;
}

static bool extend_stored(StoredFile file, size_t size, const Bytes *more)
{
    char *path = stored_path(file, &(Line){});
    bool extended = path && file_extend(path, size, more);
    free(path);
    return extended;
}

static bool remove_stored(StoredFile file, size_t size)
{
    char *path = stored_path(file, &(Line){});
    bool removed = path && file_remove(path, size);
    free(path);
    return removed;
}

static bool move_stored(StoredFile file, Folder to, Line *why)
{
    char *old = stored_path(file, why), *new = path_to_write((StoredFile){to, file.name}, why);
    bool moved = old && new && (access(new, F_OK) != 0 || fail_with(EEXIST, why)) &&
                 (rename(old, new) == 0 || fail_with(errno, why));
    free(old);
    free(new);
    return moved;
}

static void list_stored(Folder folder, StoredHandler *handler, void *user)
{
    char *path = folder_path(folder);
    DIR *entries = path ? opendir(path) : nullptr;
    free(path);
    if (!entries)
        return;
    for (const struct dirent *entry; (entry = readdir(entries));) {
        struct stat status;
        /* NOLINTNEXTLINE(clang-analyzer-unix.StdCLibraryFunctions): an open folder has a number */
        if (fstatat(dirfd(entries), entry->d_name, &status, 0) == 0 && S_ISREG(status.st_mode))
            handler(user, entry->d_name, (size_t)status.st_size, nanoseconds_of(status.st_mtim));
    }
    closedir(entries);
}

static int lock_folder(Folder folder)
{
    char *path = path_to_write((StoredFile){folder, "."}, &(Line){});
    int lock = path ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    free(path);
    if (lock >= 0)
        flock(lock, LOCK_EX);
    return lock;
}

static void unlock_folder(int lock)
{
    if (lock >= 0)
        close(lock);
}

static Line date(int64_t time)
{
    Line line = {};
    struct tm local;
    if (localtime_r(&(time_t){time / BILLION}, &local))
        strftime(line.text, sizeof line.text, "%F %T", &local);
    return line;
}

static void *spawn(void *(*work)(void *), void *data)
{
    pthread_t *thread = malloc(sizeof *thread);
    if (thread && pthread_create(thread, nullptr, work, data) == 0)
        return thread;
    free(thread);
    work(data);
    return nullptr;
}

static void join(void *thread)
{
    if (thread)
        pthread_join(*(pthread_t *)thread, nullptr);
    free(thread);
}

static WriteResult write_path(const char *path, const Bytes *contents, bool replace, Line *why)
{
    struct stat status;
    if (!replace && lstat(path, &status) == 0 && !S_ISDIR(status.st_mode)) {
        fail_with(EEXIST, why);
        return WRITE_TAKEN;
    }
    return file_write(path, contents, why) ? WRITE_OK : WRITE_FAILED;
}

static int by_name(const struct dirent **a, const struct dirent **b)
{
    return strcasecmp((*a)->d_name, (*b)->d_name);
}

static bool list_folder(const char *path, EntryHandler *handler, void *user, Line *why)
{
    int folder = open(path, O_PATH | O_CLOEXEC);
    if (folder < 0)
        return fail_with(errno, why);
    struct dirent **entries = nullptr;
    int count = scandir(path, &entries, nullptr, by_name), error = errno;
    for (int i = 0; i < count; i++) {
        struct stat status;
        if (entries[i]->d_name[0] != '.' && fstatat(folder, entries[i]->d_name, &status, 0) == 0)
            handler(user, entries[i]->d_name, S_ISDIR(status.st_mode));
        free(entries[i]);
    }
    close(folder);
    free(entries);
    return count >= 0 || fail_with(error, why);
}

static Line start_folder(void)
{
    const char *home = getenv("HOME");
    return line_of("%s", home && *home == '/' ? home : "/");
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
    .recent_megabytes = 200,
    .locate = locate,
    .read = read_stored,
    .write = write_stored,
    .write_png = write_png,
    .write_gif = write_gif,
    .extend = extend_stored,
    .remove = remove_stored,
    .move = move_stored,
    .list = list_stored,
    .lock = lock_folder,
    .unlock = unlock_folder,
    .now = posix_now,
    .date = date,
    .spawn = spawn,
    .join = join,
    .parse_settings = parse_settings,
    .start_folder = start_folder,
    .read_path = file_read,
    .write_path = write_path,
    .list_folder = list_folder,
};
