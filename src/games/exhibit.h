/* One of a game's routines on show, to be stepped through. */
#pragma once

#include "ui/option.h"
#include "ui/ui.h"

constexpr int EXHIBIT_INPUTS = 3;
constexpr int MAX_WORKINGS = 9;

/* What the routine has in hand at one step. */
typedef struct {
    struct {
        const char *label;
        Line value;
    } list[MAX_WORKINGS];
    int count;
    Line news; /* what has just happened, in a sentence */
    int last_step;
} Workings;

static inline void workings_add(Workings *workings, const char *label, Line value)
{
    workings->list[workings->count].label = label;
    workings->list[workings->count++].value = value;
}

typedef struct {
    const char *id, *title, *routine;
    const char *does, *clever, *quirks;
    Option inputs[EXHIBIT_INPUTS]; /* any that are unused have no label */
    float steps_a_second;
    /* Runs the game's own function from the start up to a step, and pictures that. It keeps
     * nothing, so going back is as easy as going on. `view` is the game's. */
    void (*show)(void *view, Ui *ui, Box box, const int *inputs, int step, Workings *workings);
} Exhibit;
