/* Commanders in other programs' files: reading them, and writing files that the originals load. */
#pragma once

#include "games/elite/rules/commander.h"
#include "ui/parcel.h"

constexpr int COMMANDER_NAME_SIZE = 24;
constexpr int MOST_FINDS = 62 /* the two sides of a disc */;

typedef enum { FIND_OK, FIND_TAMPERED, FIND_BAD, FIND_EMPTY } FindResult;

/* One place in a file where a commander could be. */
typedef struct {
    FindResult result;
    const char *fault; /* if bad */
    Commander commander;
    char entry[12]; /* "DRIVE.DIRECTORY.NAME" on a disc, the slot on the NES, otherwise "-" */
    char name[COMMANDER_NAME_SIZE];
} Find;

typedef struct {
    Find list[MOST_FINDS];
    int count;
} Finds;

extern const char *const find_results[];

static inline bool find_is_usable(const Find *find)
{
    return find->result <= FIND_TAMPERED;
}

/* Returns how many are usable. With none, it says why. */
int archive_read(const Parcel *file, Finds *finds, Line *why);
/* The usable one with that entry or name; with null, the only one. Otherwise it lists them in
 * `why`. */
const Find *archive_choose(const Finds *finds, const char *wanted, Line *why);

typedef enum {
    FORM_BBC,
    FORM_SSD,
    FORM_NKC,
    FORMS_WRITTEN,
    FORM_DSD = FORMS_WRITTEN,
    FORM_C64,
    FORM_NES,
    FORM_SIDECAR
} Form;

/* By the file's extension. */
Form archive_form(const char *file_name);
/* The file is given the usual name for that form. */
Parcel archive_write(Form form, const char *name, const Commander *commander);
/* What would not come back the same from that file, as a list in words; empty if all would. */
Line archive_losses(const Parcel *file, const char *name, const Commander *commander);
