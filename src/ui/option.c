#include "ui/option.h"

const char *const off_on_keys[] = {"off", "on", nullptr};
const char *const off_on_names[] = {"Off", "On", nullptr};

int option_max(const Option *option)
{
    if (!option->choice_keys)
        return option->max;
    int last = 0;
    while (option->choice_keys[last + 1])
        last++;
    return last;
}

bool option_parse(const Option *option, const char *text, int *value)
{
    int64_t found = option->choice_keys ? text_find(option->choice_keys, text) : 0;
    bool valid =
        option->choice_keys ? found >= 0 : text_to_number(text, option->min, option->max, &found);
    if (valid)
        *value = (int)found;
    return valid;
}

Line option_format(const Option *option, int value)
{
    return option->choice_keys ? line_of("%s", option->choice_keys[value]) : line_of("%d", value);
}

Line option_expects(const Option *option)
{
    return option->choice_keys ? text_alternatives(option->choice_keys)
                               : line_of("a number from %d to %d", option->min, option->max);
}
