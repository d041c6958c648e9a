/* A game as another program plays it: the names of its commands and events, and its score. */
#pragma once

#include "base/ints.h"
#include "base/tick.h"

typedef struct {
    const char *name; /* null past the last */
    int32_t min, max;
} Argument;

typedef struct {
    const char *name;
    Command command;           /* with no arguments yet */
    const Argument *arguments; /* null for none */
} Verb;

/* Values that follow from the state, and so are not among its fields. */
typedef struct {
    const char *name;
    int count, min, max;
    int (*get)(const void *state, int index);
} Derived;

typedef enum { FORTUNE_PLAYING, FORTUNE_WON, FORTUNE_LOST } Fortune;

typedef struct {
    int64_t score;
    Fortune fortune;
} Tally;

typedef struct {
    const Verb *verbs; /* the first asks for nothing */
    int verb_count;
    const char *const *event_names;
    const Derived *derived;
    int derived_count;
    Tally (*tally)(const void *state);
} Protocol;
