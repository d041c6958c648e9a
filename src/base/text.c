#include "base/text.h"

#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Line line_of(const char *format, ...)
{
    Line line;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line.text, sizeof line.text, format, arguments);
    va_end(arguments);
    return line;
}

bool text_next_line(const char **cursor, Line *line)
{
    const char *start = *cursor;
    size_t length = strcspn(start, "\n");
    *cursor += length + (start[length] == '\n');
    *line = line_of("%.*s", (int)strcspn(start, "\r\n"), start);
    return *start != '\0';
}

Line text_in_capitals(const char *text)
{
    Line line = line_of("%s", text);
    for (char *letter = line.text; *letter; letter++)
        *letter = (char)toupper((unsigned char)*letter);
    return line;
}

bool text_equal_ignoring_case(const char *a, const char *b)
{
    for (; tolower((unsigned char)*a) == tolower((unsigned char)*b); a++, b++)
        if (!*a)
            return true;
    return false;
}

int text_find(const char *const *words, const char *word)
{
    for (int i = 0; words[i]; i++)
        if (text_equal_ignoring_case(words[i], word))
            return i;
    return -1;
}

Line text_alternatives(const char *const *words)
{
    Line list = line_of("%s", words[0]);
    for (int i = 1; words[i]; i++)
        list = line_of("%s%s%s", list.text, words[i + 1] ? ", " : " or ", words[i]);
    return list;
}

bool text_to_number(const char *text, int64_t min, int64_t max, int64_t *number)
{
    char *end;
    errno = 0;
    *number = strtoll(text, &end, 10);
    return end != text && !end[strspn(end, " \t")] && !errno && *number >= min && *number <= max;
}

bool text_ends_with(const char *text, const char *ending)
{
    return strlen(text) >= strlen(ending) &&
           text_equal_ignoring_case(text + strlen(text) - strlen(ending), ending);
}

const char *text_after_last(const char *text, char mark)
{
    const char *last = strrchr(text, mark);
    return last ? last + 1 : text;
}
