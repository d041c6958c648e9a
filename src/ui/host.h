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
} Host;
