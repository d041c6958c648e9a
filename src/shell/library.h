/* The folders of replays. A saved game is a replay too, so it keeps its whole past. */
#pragma once

#include "run/replay.h"

constexpr int MOST_RECENT = 500;
constexpr int SPARED_FOR_EACH_GAME = 3;

/* Many stored games have this one id, so it tells none of them from another. */
constexpr uint32_t SHARED_ID = 0x642B3652;

typedef struct {
    Folder folder;
    char name[256];
    size_t size;
    int64_t changed;
} Item;

/* The newest first. It starts as all zeros; bytes_free empties it. */
typedef struct {
    Bytes bytes;
} Items;

static inline int items_count(const Items *items)
{
    return (int)(items->bytes.size / sizeof(Item));
}

static inline Item *items_at(const Items *items, int index)
{
    return (Item *)(void *)items->bytes.data + index;
}

static inline StoredFile item_file(const Item *item)
{
    return (StoredFile){item->folder, item->name};
}

/* Replaces the items with a folder's: all of them, or those named after one game. */
void library_list(const Host *host, Folder folder, const Game *game, Items *items);
/* The recent and the kept together, since keeping a game does not end it. */
void library_list_played(const Host *host, const Game *game, Items *items);
/* The newest recording, recent or kept, of the game with that id. False if none has changed since
 * that time. */
bool library_find(const Host *host, const Game *game, uint32_t id, int64_t since, Item *found);
/* Such as "elite-2027-01-31-140509-5e1f0c.replay". */
Line library_new_name(const Host *host, const char *subject, const char *ending);
/* Removes the oldest of the recent replays, until those left are within the budget. */
void library_prune(const Host *host);
