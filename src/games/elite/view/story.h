/* What the Navy, the merchant and the people in the stations say. */
#pragma once

#include "base/text.h"
#include "games/elite/rules/state.h"

typedef struct {
    const char *sender, *subject;
    const char *paragraphs[3];
} Letter;

Letter story_letter(Dispatch dispatch, const Commander *commander);

/* What is said where the ship is docked, or 0. */
int story_rumour_here(const Elite *game);
/* Where several wordings exist, `variety` picks one. */
const char *story_rumour_text(int rumour, int variety);
/* Of two rumours, the one that is further along the Constrictor's trail. */
int story_better_lead(int lead, int rumour);

/* What is asked of the commander now. */
typedef struct {
    const char *title;
    Line text;
    const char *lead; /* the last thing heard, or null */
    int system;       /* to go to, in this galaxy, or -1 */
} Task;

Task story_task(const Commander *commander, int lead);
