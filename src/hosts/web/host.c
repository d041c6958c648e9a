/* A host's services, from the page. */
#include "hosts/web/page.h"

#include "run/replay.h"

#include <stdlib.h>

constexpr int MILLION = 1000000;

static bool or_say_why(bool done, Line *why)
{
    if (!done)
        page_reason(why->text, sizeof why->text);
    return done;
}

static Line locate(StoredFile file)
{
    return line_of("%.300s", file.name);
}

static ReadResult read_within(StoredFile file, size_t limit, Bytes *contents, Line *why)
{
    int size = page_size(file.folder, file.name);
    if (size < 0 || (size_t)size > limit) {
        *why =
            size < 0 ? line_of("there is no such file") : line_of("it is over %zu MB", limit >> 20);
        return size < 0 ? READ_MISSING : READ_FAILED;
    }
    uint8_t *data = malloc((size_t)size + 1);
    if (data) {
        page_read(file.folder, file.name, data);
        bytes_append(contents, data, (size_t)size);
    }
    contents->failed |= !data;
    free(data);
    *why = line_of("out of memory");
    return contents->failed ? READ_FAILED : READ_OK;
}

static ReadResult read_stored(StoredFile file, Bytes *contents, Line *why)
{
    return read_within(file, LARGEST_REPLAY, contents, why);
}

static ReadResult read_path(const char *path, size_t limit, Bytes *contents, Line *why)
{
    return read_within((StoredFile){FOLDER_NONE, path}, limit, contents, why);
}

static bool write_stored(StoredFile file, const Bytes *contents, Line *why)
{
    *why = line_of("out of memory");
    return !contents->failed &&
           or_say_why(page_write(file.folder, file.name, contents->data, contents->size, false),
                      why);
}

static WriteResult write_path(const char *path, const Bytes *contents, bool, Line *)
{
    page_download(path, contents->data, contents->size);
    return WRITE_OK;
}

void web_make_rgba(const Canvas *canvas)
{
    typedef uint8_t Channels __attribute__((vector_size(16), aligned(4)));
    const Channels opaque = ~(Channels){};
    for (Channels *four = (void *)canvas->pixels, *end = (void *)canvas_row(canvas, canvas->height);
         four < end; four++)
        *four = __builtin_shufflevector(*four, opaque, 2, 1, 0, 16, 6, 5, 4, 16, 10, 9, 8, 16, 14,
                                        13, 12, 16);
}

/* The picture is the capture's own copy. */
static bool write_png(StoredFile file, const Canvas *picture, Line *)
{
    web_make_rgba(picture);
    page_download_picture(file.name, picture->pixels, picture->width, picture->height,
                          picture->stride);
    return true;
}

static bool has_size(StoredFile file, size_t size)
{
    return page_size(file.folder, file.name) == (int)size;
}

static bool extend_stored(StoredFile file, size_t size, const Bytes *more)
{
    return !more->failed && has_size(file, size) &&
           page_write(file.folder, file.name, more->data, more->size, true);
}

static bool remove_stored(StoredFile file, size_t size)
{
    bool unchanged = has_size(file, size);
    if (unchanged)
        page_remove(file.folder, file.name);
    return unchanged;
}

static bool move_stored(StoredFile file, Folder to, Line *why)
{
    return or_say_why(page_move(file.folder, file.name, to), why);
}

typedef struct {
    StoredHandler *stored;
    SettingHandler *setting;
    void *user;
} Listener;

EXPORT(void, web_listed)(const Listener *listener, const char *name, size_t size, double changed)
{
    listener->stored(listener->user, name, size, (int64_t)(changed * MILLION));
}

static void list_stored(Folder folder, StoredHandler *handler, void *user)
{
    page_list(folder, &(Listener){.stored = handler, .user = user});
}

EXPORT(bool, web_setting)
(const Listener *listener, const char *section, const char *key, const char *value)
{
    return listener->setting(listener->user, section, key, value);
}

static int parse_settings(const char *text, SettingHandler *handler, void *user)
{
    return page_parse_settings(text, &(Listener){.setting = handler, .user = user});
}

/* The store has no lock to offer, and its calls do not wait. */
static int lock(Folder folder)
{
    return (int)folder;
}

static void unlock(int)
{
}

static int64_t now(void)
{
    return (int64_t)(page_now() * MILLION);
}

static Line date(int64_t time)
{
    Line line;
    page_date((double)time / MILLION, line.text, sizeof line.text);
    return line;
}

static void *spawn(void *(*work)(void *), void *data)
{
    return work(data);
}

static void join(void *)
{
}

const Host web_host = {
    .recent_megabytes = 3, /* of the five or so that a browser gives a page */
    .locate = locate,
    .read = read_stored,
    .write = write_stored,
    .write_png = write_png,
    .extend = extend_stored,
    .remove = remove_stored,
    .move = move_stored,
    .list = list_stored,
    .lock = lock,
    .unlock = unlock,
    .now = now,
    .date = date,
    .spawn = spawn,
    .join = join,
    .parse_settings = parse_settings,
    .read_path = read_path,
    .write_path = write_path,
    .pick_file = page_pick_file,
};
