/* A growing buffer to write into, and a bounded cursor to read from.
 * Both remember a failure, so callers check once, at the end. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Starts as all zeros. A NUL follows the data, so text can be read in place. */
typedef struct {
    uint8_t *data;
    size_t size, capacity;
    bool failed;
} Bytes;

void bytes_append(Bytes *bytes, const void *data, size_t size);
void bytes_append_text(Bytes *bytes, const char *text);
/* Seven bits a byte, lowest first; the top bit says that more follow. */
void bytes_append_varint(Bytes *bytes, uint64_t value);
/* The sign goes in the lowest bit, so that small negative numbers stay short. */
void bytes_append_signed(Bytes *bytes, int64_t value);
/* Its length, then its letters. */
void bytes_append_name(Bytes *bytes, const char *name);
void bytes_free(Bytes *bytes);

typedef struct {
    const uint8_t *at;
    size_t left;
    bool failed;
} Reader;

/* null if fewer bytes are left. */
const uint8_t *reader_take(Reader *reader, uint64_t size);
uint64_t reader_varint(Reader *reader);
int64_t reader_signed(Reader *reader);
/* Moves past the name only if it is the one given. */
bool reader_take_name(Reader *reader, const char *name);
