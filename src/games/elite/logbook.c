#include "games/elite/logbook.h"

#include "games/elite/rules/schema.h"

static const Field fields[] = {
    FIELD(Logbook, open, 0, LOGBOOK_PAGES - 1),
    FIELD_EACH(Logbook, pages, used, 0, 1),
    FIELD_EACH(Logbook, pages, guided, 0, 1),
    FIELD_EACH(Logbook, pages, changes, 0, UINT32_MAX),
    FIELD_EACH(Logbook, pages, author, 0, UINT32_MAX),
    COMMANDER_FIELDS(Logbook, pages[0].commander),
    COMMANDER_FIELDS(Logbook, pages[1].commander),
    COMMANDER_FIELDS(Logbook, pages[2].commander),
};

static bool restore(void *object)
{
    Logbook *logbook = object;
    for (int page = 0; page < LOGBOOK_PAGES; page++)
        logbook->seen[page] = logbook->pages[page].changes;
    return true;
}

const Schema logbook_schema = {"elite.logbook",  1,      sizeof(Logbook), fields,
                               COUNT_OF(fields), restore};

Commander logbook_commander(const Logbook *logbook)
{
    const Page *page = &logbook->pages[logbook->open];
    return page->used ? page->commander : commander_new();
}

Page *logbook_edit(Logbook *logbook, int page, uint32_t entropy)
{
    if (logbook->run == 0)
        logbook->run = entropy | 1;
    logbook->pages[page].author = logbook->run;
    logbook->pages[page].changes++;
    return &logbook->pages[page];
}

static bool is_ours(const Logbook *logbook, const Page *page)
{
    return logbook->run != 0 && page->author == logbook->run;
}

/* False if every page is taken. */
static bool move_to_blank_page(Logbook *logbook, const Logbook *stored, int from)
{
    for (int to = 0; to < LOGBOOK_PAGES; to++) {
        if (logbook->pages[to].used || stored->pages[to].used)
            continue;
        logbook->pages[to] = logbook->pages[from];
        logbook->seen[to] = stored->pages[to].changes;
        logbook->pages[to].changes = logbook->seen[to] + 1;
        if (logbook->open == from)
            logbook->open = (uint8_t)to;
        return true;
    }
    return false;
}

void logbook_merge(Logbook *logbook, const Logbook *stored)
{
    for (int page = 0; page < LOGBOOK_PAGES; page++) {
        const Page *theirs = &stored->pages[page];
        Page *ours = &logbook->pages[page];
        if (is_ours(logbook, theirs) || theirs->changes <= logbook->seen[page])
            continue;
        logbook->seen[page] = theirs->changes;
        bool clash = is_ours(logbook, ours) && ours->used;
        if (!clash || (theirs->used && move_to_blank_page(logbook, stored, page)))
            *ours = *theirs;
        else
            ours->changes = theirs->changes + 1;
    }
}
