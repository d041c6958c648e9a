/* The services that a host supplies. Nothing below the hosts touches the system. */
#pragma once

#include "base/bytes.h"
#include "base/text.h"

typedef enum { FOLDER_SETTINGS, FOLDER_DATA } Folder;

typedef struct {
    Folder folder;
    const char *name;
} StoredFile;

typedef enum { READ_OK, READ_MISSING, READ_FAILED } ReadResult;

typedef enum { WRITE_OK, WRITE_TAKEN, WRITE_FAILED } WriteResult;

typedef void EntryHandler(void *user, const char *name, bool is_folder);

/* Returns whether the setting is one that it understands. */
typedef bool SettingHandler(void *user, const char *section, const char *key, const char *value);

/* On failure these give the system's reason in `why`. */
typedef struct {
    void *context;
    /* Where a person would look for the file. */
    Line (*locate)(void *context, StoredFile file);
    ReadResult (*read)(void *context, StoredFile file, Bytes *contents, Line *why);
    /* All or nothing: a crash or a full disk leaves the old contents. */
    bool (*write)(void *context, StoredFile file, const Bytes *contents, Line *why);
    /* Reads INI text to its end. Returns the number of the first faulty line, or 0. */
    int (*parse_settings)(const char *text, SettingHandler *handler, void *user);
    /* The user's own files, by paths that they chose. */
    Line (*start_folder)(void);
    ReadResult (*read_path)(const char *path, size_t limit, Bytes *contents, Line *why);
    /* Without `replace`, a file that is there is left alone, and the result is WRITE_TAKEN. */
    WriteResult (*write_path)(const char *path, const Bytes *contents, bool replace, Line *why);
    /* Names each entry that is not hidden, in order. */
    bool (*list_folder)(const char *path, EntryHandler *handler, void *user, Line *why);
} Host;
