#include "games/elite/logbook.h"

#include "games/elite/rules/schema.h"

#include <stdio.h>
#include <string.h>

#define ONE(member, min, max) FIELD_EACH(Logbook, pages, member, min, max)
#define ROW(member, min, max) FIELD_ROWS(Logbook, pages, member, min, max)

/* NOLINTBEGIN(bugprone-macro-parentheses): member names cannot be bracketed */
#define KEPT(member, min, max) ONE(commander.member, min, max)
#define KEPT_ROW(member, min, max) ROW(commander.member, min, max)
/* NOLINTEND(bugprone-macro-parentheses) */

static const Field fields[] = {
    FIELD(Logbook, latest, 0, INT32_MAX),
    FIELD_ARRAY(Logbook, best_times, 0, UINT32_MAX),
    ONE(id, 0, INT32_MAX),
    ONE(changes, 0, UINT32_MAX),
    ONE(author, 0, UINT32_MAX),
    ROW(name, 0, '~'),
    ONE(deleted, 0, 1),
    ONE(guided, 0, 1),
    ONE(lead, 0, RUMOURS - 1),
    COMMANDER_FIELDS(KEPT, KEPT_ROW),
    ONE(game, 0, UINT32_MAX),
    ONE(aided, 0, 1),
};

static bool restore(void *object)
{
    Logbook *logbook = object;
    for (Page *page = logbook->pages; page < logbook->pages + LOGBOOK_PAGES; page++) {
        page->seen = page->changes;
        if (page->name[sizeof page->name - 1] != '\0')
            return false;
    }
    return true;
}

const Schema logbook_schema = {"elite.logbook",  2,      sizeof(Logbook), fields,
                               COUNT_OF(fields), restore};

int logbook_find(const Logbook *logbook, uint32_t id)
{
    for (int place = 0; place < LOGBOOK_PAGES && id != 0; place++)
        if (logbook->pages[place].id == id)
            return place;
    return -1;
}

const Page *logbook_latest(const Logbook *logbook)
{
    int place = logbook_find(logbook, logbook->latest);
    return place < 0 || logbook->pages[place].deleted ? nullptr : &logbook->pages[place];
}

int logbook_find_for(const Logbook *logbook, uint32_t game, uint32_t page, const Commander *saved)
{
    for (int place = 0; place < LOGBOOK_PAGES && game != 0; place++)
        if (logbook->pages[place].game == game && logbook->pages[place].id != 0)
            return place;
    int place = logbook_find(logbook, page);
    return place >= 0 && commanders_equal(&logbook->pages[place].commander, saved) ? place : -1;
}

static bool has_name(const Logbook *logbook, const char *name)
{
    for (const Page *page = logbook->pages; page < logbook->pages + LOGBOOK_PAGES; page++)
        if (page->id != 0 && !page->deleted && strcmp(page->name, name) == 0)
            return true;
    return false;
}

void logbook_name_apart(const Logbook *logbook, Page *page)
{
    Line stem = line_of("%s", page->name);
    for (uint16_t number = 2; has_name(logbook, page->name); number++)
        snprintf(page->name, sizeof page->name, "%.17s %u", stem.text, number);
}

static int free_place(const Logbook *logbook, int limit)
{
    int deleted = -1;
    for (int place = 0; place < limit; place++) {
        if (logbook->pages[place].id == 0)
            return place;
        if (logbook->pages[place].deleted && deleted < 0)
            deleted = place;
    }
    return deleted;
}

static uint32_t new_id(const Logbook *logbook, uint32_t entropy)
{
    uint32_t id;
    do
        id = hash_scatter(entropy++) >> 1;
    while (id == 0 || logbook_find(logbook, id) >= 0);
    return id;
}

Page *logbook_edit(Logbook *logbook, int place, uint32_t entropy)
{
    if (logbook->run == 0)
        logbook->run = entropy | 1;
    logbook->pages[place].author = logbook->run;
    logbook->pages[place].changes++;
    return &logbook->pages[place];
}

int logbook_add(Logbook *logbook, Page page, uint32_t entropy)
{
    int place = free_place(logbook, MOST_COMMANDERS);
    if (place >= 0) {
        page.id = new_id(logbook, entropy);
        page.changes = page.seen = page.game = 0;
        page.deleted = false;
        logbook->pages[place] = page;
        logbook_edit(logbook, place, entropy);
    }
    return place;
}

int logbook_import(Logbook *logbook, const Find *find, uint32_t entropy)
{
    Page page = {.commander = find->commander, .guided = true};
    memcpy(page.name, find->name, sizeof page.name);
    for (int place = 0; place < LOGBOOK_PAGES; place++) {
        const Page *kept = &logbook->pages[place];
        if (kept->id != 0 && !kept->deleted && strcmp(kept->name, page.name) == 0 &&
            commanders_equal(&kept->commander, &page.commander))
            return place;
    }
    return logbook_add(logbook, page, entropy);
}

void logbook_add_time(Logbook *logbook, uint32_t ticks)
{
    for (uint32_t *best = logbook->best_times;
         best < logbook->best_times + BEST_TIMES && ticks != 0 && ticks != *best; best++)
        if (*best == 0 || ticks < *best) {
            uint32_t displaced = *best;
            *best = ticks;
            ticks = displaced;
        }
}

static bool is_ours(const Logbook *logbook, const Page *page)
{
    return logbook->run != 0 && page->author == logbook->run;
}

static void take_in(Logbook *logbook, const Page *theirs)
{
    int place = free_place(logbook, LOGBOOK_PAGES);
    if (place >= 0 && (logbook->pages[place].id == 0 || !theirs->deleted))
        logbook->pages[place] = *theirs;
}

static void merge_page(Logbook *logbook, Page *ours, const Page *theirs)
{
    if (is_ours(logbook, theirs) || theirs->changes <= ours->seen)
        return;
    if (!is_ours(logbook, ours) || ours->deleted) {
        *ours = *theirs;
    } else if (theirs->deleted) {
        ours->seen = theirs->changes;
        ours->changes = theirs->changes + 1;
    } else {
        /* Ours takes the new id, so that the other copy has no clash to find in its turn. */
        uint32_t id = new_id(logbook, logbook->run + ours->id);
        logbook->latest = logbook->latest == ours->id ? id : logbook->latest;
        ours->id = id;
        take_in(logbook, theirs);
    }
}

void logbook_merge(Logbook *logbook, const Logbook *stored)
{
    for (const Page *theirs = stored->pages; theirs < stored->pages + LOGBOOK_PAGES; theirs++) {
        int place = logbook_find(logbook, theirs->id);
        if (place >= 0)
            merge_page(logbook, &logbook->pages[place], theirs);
        else if (theirs->id != 0)
            take_in(logbook, theirs);
    }
    for (int i = 0; i < BEST_TIMES; i++)
        logbook_add_time(logbook, stored->best_times[i]);
    if (logbook->latest == 0)
        logbook->latest = stored->latest;
}
