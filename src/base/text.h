/* Small jobs on ASCII text. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#define PRINTF_LIKE(at) [[gnu::format(printf, at, (at) + 1)]]

/* A line of formatted text, passed by value. What does not fit is cut off. */
typedef struct {
    char text[512];
} Line;

PRINTF_LIKE(1) Line line_of(const char *format, ...);

/* Copies the next line from *cursor, without its ending, and moves on. False at the end. */
bool text_next_line(const char **cursor, Line *line);
Line text_in_capitals(const char *text);
bool text_equal_ignoring_case(const char *a, const char *b);
/* In any letter case. */
bool text_ends_with(const char *text, const char *ending);
/* The whole text, if the mark is not in it. */
const char *text_after_last(const char *text, char mark);
/* The place of `word` in a list that ends with null, in any letter case, or -1. */
int text_find(const char *const *words, const char *word);
/* Such a list as "a, b or c". */
Line text_alternatives(const char *const *words);
/* True if the whole text, spaces round it aside, is a decimal number in the range. */
bool text_to_number(const char *text, int64_t min, int64_t max, int64_t *number);
