/* The commanders that a player keeps, each as it last stood in a station, and the best times in
 * combat practice. */
#pragma once

#include "base/fields.h"
#include "games/elite/archive/archive.h"

/* The spare pages are for what another copy of the program adds at the same time. */
constexpr int MOST_COMMANDERS = 1000;
constexpr int LOGBOOK_PAGES = MOST_COMMANDERS + 24;
constexpr int BEST_TIMES = 5;

typedef struct {
    uint32_t id;              /* 0 on a blank page */
    uint32_t changes, author; /* which tell this run's changes from another's */
    uint32_t seen;            /* the changes as last read; not stored */
    uint32_t game;            /* the id of the one that last saved here */
    Commander commander;
    char name[COMMANDER_NAME_SIZE];
    bool deleted; /* but can be restored */
    bool guided;  /* the first trip is done */
    bool aided;
    uint8_t lead; /* the rumour that has led nearest to the Constrictor */
} Page;

/* A page stays in its place for as long as the program runs. */
typedef struct {
    Page pages[LOGBOOK_PAGES];
    uint32_t latest;                 /* the id of the page last flown */
    uint32_t best_times[BEST_TIMES]; /* in ticks, the least first; 0 for none */
    uint32_t run;                    /* this run, as an author; not stored */
} Logbook;

extern const Schema logbook_schema;

/* Its place, or -1. */
int logbook_find(const Logbook *logbook, uint32_t id);
/* The page last flown, or null if there is none or it is deleted. */
const Page *logbook_latest(const Logbook *logbook);

/* The place of the page that a game may save to: one that it has saved to last, or that holds just
 * what it does. Else -1, since saving to any would lose what has been earned there since. */
int logbook_find_for(const Logbook *logbook, uint32_t game, uint32_t page, const Commander *saved);

/* Numbers the name, if a commander has it already. */
void logbook_name_apart(const Logbook *logbook, Page *page);

/* `entropy` makes ids, and names the run on its first change. */

/* Returns its place. A full logbook gives up a deleted page; with none, the result is -1. */
int logbook_add(Logbook *logbook, Page page, uint32_t entropy);
/* The same, unless that very commander is there already. */
int logbook_import(Logbook *logbook, const Find *find, uint32_t entropy);
/* The page, marked as changed by this run. */
Page *logbook_edit(Logbook *logbook, int place, uint32_t entropy);

void logbook_add_time(Logbook *logbook, uint32_t ticks);
/* If both have flown one commander, the logbook ends up with two, so that neither is lost. */
void logbook_merge(Logbook *logbook, const Logbook *stored);
