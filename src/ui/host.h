/* The services that a host supplies. Nothing below the hosts touches the system. */
#pragma once

#include "base/bytes.h"
#include "base/text.h"
#include "gfx/canvas.h"

typedef enum {
    FOLDER_SETTINGS,
    FOLDER_DATA,
    FOLDER_RECENT, /* replays that are pruned */
    FOLDER_KEPT,
    FOLDER_SAVES,
    FOLDER_PICTURES,
    FOLDER_NONE, /* the name is a path that the user gave */
} Folder;

typedef struct {
    Folder folder;
    const char *name;
} StoredFile;

typedef enum { READ_OK, READ_MISSING, READ_FAILED } ReadResult;

typedef enum { WRITE_OK, WRITE_TAKEN, WRITE_FAILED } WriteResult;

typedef void EntryHandler(void *user, const char *name, bool is_folder);

/* `changed` is a time in nanoseconds. */
typedef void StoredHandler(void *user, const char *name, size_t size, int64_t changed);

/* Pictures of one size, `rate` a second. `next` gives null after the last. */
typedef struct {
    const Canvas *(*next)(void *source);
    void *source;
    int rate;
} Reel;

/* Returns whether the setting is one that it understands. */
typedef bool SettingHandler(void *user, const char *section, const char *key, const char *value);

/* On failure these give the system's reason in `why`. */
typedef struct {
    int recent_megabytes; /* the room for replays that are pruned */

    /* Where a person would look for the file. */
    Line (*locate)(StoredFile file);
    ReadResult (*read)(StoredFile file, Bytes *contents, Line *why);
    /* All or nothing: a crash or a full disk leaves the old contents. */
    bool (*write)(StoredFile file, const Bytes *contents, Line *why);
    bool (*write_png)(StoredFile file, const Canvas *picture, Line *why);
    bool (*write_gif)(StoredFile file, Reel reel, Line *why); /* may be null */
    /* These two do nothing unless the file has that size, since another copy of the program may
     * have been at it. */
    bool (*extend)(StoredFile file, size_t size, const Bytes *more);
    bool (*remove)(StoredFile file, size_t size);
    bool (*move)(StoredFile file, Folder to, Line *why);
    void (*list)(Folder folder, StoredHandler *handler, void *user);
    /* Keeps other copies of the program waiting at their own lock. */
    int (*lock)(Folder folder);
    void (*unlock)(int lock);

    int64_t (*now)(void);
    /* Local time, as "2027-01-31 14:05:09". */
    Line (*date)(int64_t time);
    /* Does the work off the frame, if it can. Joining waits for it. */
    void *(*spawn)(void *(*work)(void *), void *data);
    void (*join)(void *thread);

    /* Reads INI text to its end. Returns the number of the first faulty line, or 0. */
    int (*parse_settings)(const char *text, SettingHandler *handler, void *user);
    /* The user's own files, by paths that they chose. */
    Line (*start_folder)(void);
    ReadResult (*read_path)(const char *path, size_t limit, Bytes *contents, Line *why);
    /* Without `replace`, a file that is there is left alone, and the result is WRITE_TAKEN. */
    WriteResult (*write_path)(const char *path, const Bytes *contents, bool replace, Line *why);
    /* Names each entry that is not hidden, in order. */
    bool (*list_folder)(const char *path, EntryHandler *handler, void *user, Line *why);
    /* In place of those folders, a host may have a picker of its own. It drops the file on the app,
     * and decides where written paths go. */
    void (*pick_file)(void);
} Host;
