#include "shell/library.h"

#include "run/clock.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is_of_game(const char *name, const Game *game)
{
    return strncmp(name, game->id, strlen(game->id)) == 0;
}

typedef struct {
    Folder folder;
    const Game *game;
    Items *items;
} Search;

static void add_item(void *user, const char *name, size_t size, int64_t changed)
{
    const Search *search = user;
    Item item = {search->folder, .size = size, .changed = changed};
    snprintf(item.name, sizeof item.name, "%s", name);
    if (text_ends_with(name, ".replay") && (!search->game || is_of_game(name, search->game)))
        bytes_append(&search->items->bytes, &item, sizeof item);
}

static int newest_first(const void *a, const void *b)
{
    const Item *first = a, *second = b;
    return first->changed == second->changed  ? strcmp(second->name, first->name)
           : first->changed < second->changed ? 1
                                              : -1;
}

static void list_folders(const Host *host, Folder first, Folder last, const Game *game,
                         Items *items)
{
    items->bytes.size = 0;
    for (Folder folder = first; folder <= last; folder++)
        host->list(folder, add_item, &(Search){folder, game, items});
    if (items_count(items) > 0)
        qsort(items->bytes.data, (size_t)items_count(items), sizeof(Item), newest_first);
}

void library_list(const Host *host, Folder folder, const Game *game, Items *items)
{
    list_folders(host, folder, folder, game, items);
}

void library_list_played(const Host *host, const Game *game, Items *items)
{
    list_folders(host, FOLDER_RECENT, FOLDER_KEPT, game, items);
}

/* Names sort by time, which settles the order of files that the disk gives the same date. */
bool library_find(const Host *host, const Game *game, uint32_t id, int64_t since, Item *found)
{
    Items items = {};
    *found = (Item){.changed = since};
    if (id != 0 && id != SHARED_ID)
        library_list_played(host, game, &items);
    for (int i = 0; i < items_count(&items) && items_at(&items, i)->changed > found->changed; i++) {
        Replay replay;
        if (replay_read(&replay, host, item_file(items_at(&items, i))) && replay.setup.id == id)
            *found = *items_at(&items, i);
        replay_free(&replay);
    }
    bytes_free(&items.bytes);
    return found->changed > since;
}

Line library_new_name(const Host *host, const char *subject, const char *ending)
{
    int64_t now = host->now();
    Line date = host->date(now);
    return line_of("%s-%.10s-%.2s%.2s%.2s-%06x.%s", subject, date.text, date.text + 11,
                   date.text + 14, date.text + 17, (unsigned)(now % BILLION) >> 6, ending);
}

static bool is_newer(const Host *host, const Item *item)
{
    Replay replay;
    replay_read(&replay, host, item_file(item));
    bool newer = replay.soundness == REPLAY_NEWER;
    replay_free(&replay);
    return newer;
}

/* Each game's latest few stay whatever their size, since one may be waiting to be continued. */
void library_prune(const Host *host)
{
    Items items = {};
    int seen[MAX_GAMES] = {};
    uint64_t total = 0;
    library_list(host, FOLDER_RECENT, nullptr, &items);
    for (int i = 0; i < items_count(&items); i++) {
        const Item *item = items_at(&items, i);
        int game = 0;
        while (game < game_count && !is_of_game(item->name, games[game]))
            game++;
        total += item->size;
        if (game < game_count && ++seen[game] > SPARED_FOR_EACH_GAME &&
            (i >= MOST_RECENT || total > (uint64_t)host->recent_megabytes << 20) &&
            !is_newer(host, item))
            host->remove(item_file(item), item->size);
    }
    bytes_free(&items.bytes);
}
