/* Something that a person can set: one of some named choices, or a whole number in a range. */
#pragma once

#include "base/text.h"

typedef struct {
    const char *key; /* in the settings file */
    const char *label, *help;
    const char *const *choice_keys, *const *choice_names; /* each ends with null */
    int min, max;                                         /* without choices */
    int initial;
    bool counted; /* a number shown as such, and not as a slider */
} Option;

extern const char *const off_on_keys[], *const off_on_names[];

int option_max(const Option *option);
bool option_parse(const Option *option, const char *text, int *value);
/* The value as option_parse reads it. */
Line option_format(const Option *option, int value);
/* What option_parse accepts. */
Line option_expects(const Option *option);
