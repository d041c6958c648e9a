/* The commanders that a player keeps, each as it last stood in a station. */
#pragma once

#include "base/fields.h"
#include "games/elite/rules/commander.h"

enum { LOGBOOK_PAGES = 3 };

typedef struct {
    bool used;
    bool guided; /* the first trip is done */
    Commander commander;
    uint32_t changes, author; /* which tell this run's changes from another's */
} Page;

typedef struct {
    Page pages[LOGBOOK_PAGES];
    uint8_t open; /* the page in play */

    /* Not stored. */
    uint32_t run;                 /* this run, as an author */
    uint32_t seen[LOGBOOK_PAGES]; /* each page's changes, as last read */
} Logbook;

extern const Schema logbook_schema;

/* The open page's commander, or a new one if it is blank. */
Commander logbook_commander(const Logbook *logbook);
/* The page, marked as changed by this run. `entropy` names the run on its first change. */
Page *logbook_edit(Logbook *logbook, int page, uint32_t entropy);
/* If both have played one page, ours moves to a blank one, so that neither is lost. */
void logbook_merge(Logbook *logbook, const Logbook *stored);
