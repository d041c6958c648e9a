/* Loading and saving that lose nothing: the last good copy stays beside each file, a damaged file
 * is kept, one from a newer version is left alone, and every trouble becomes a notice. */
#pragma once

#include "base/record.h"
#include "games/game.h"
#include "shell/notices.h"
#include "ui/host.h"

typedef struct {
    const Host *host;
    Notices *notices;
} Store;

typedef struct {
    StoredFile file;
    void *object;
    /* Merges whatever is good in the contents into the object, and may say what is not. */
    RecordResult (*merge)(void *object, const Bytes *contents, Line *fault);
    void (*encode)(const void *object, Bytes *contents);
} Document;

void store_load(Store store, Document document);
/* First merges what is stored, since another copy of the program may have written it. */
bool store_save(Store store, Document document);

/* What is remembered of the player of one game. */
typedef struct {
    const Game *game;
    void *data;
    Line file_name;
} Profile;

/* False without the memory. */
bool profile_open(Profile *profile, const Game *game);
void profile_close(Profile *profile);
Document profile_document(Profile *profile);
