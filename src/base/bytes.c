#include "base/bytes.h"

#include <stdlib.h>
#include <string.h>

void bytes_append(Bytes *bytes, const void *data, size_t size)
{
    if (bytes->size + size >= bytes->capacity) {
        size_t capacity = 2 * (bytes->size + size) + 64;
        uint8_t *grown = realloc(bytes->data, capacity);
        if (!grown) {
            bytes->failed = true;
            return;
        }
        bytes->data = grown;
        bytes->capacity = capacity;
    }
    memcpy(bytes->data + bytes->size, data, size);
    bytes->size += size;
    bytes->data[bytes->size] = 0;
}

void bytes_append_text(Bytes *bytes, const char *text)
{
    bytes_append(bytes, text, strlen(text));
}

void bytes_append_varint(Bytes *bytes, uint64_t value)
{
    do {
        uint8_t byte = (uint8_t)((value & 127) | (value > 127 ? 128 : 0));
        bytes_append(bytes, &byte, 1);
        value >>= 7;
    } while (value);
}

void bytes_free(Bytes *bytes)
{
    free(bytes->data);
    *bytes = (Bytes){0};
}

const uint8_t *reader_take(Reader *reader, uint64_t size)
{
    if (reader->failed || size > reader->left) {
        reader->failed = true;
        return NULL;
    }
    const uint8_t *taken = reader->at;
    reader->at += size;
    reader->left -= (size_t)size;
    return taken;
}

uint64_t reader_varint(Reader *reader)
{
    uint64_t value = 0;
    for (int shift = 0; shift < 64; shift += 7) {
        const uint8_t *byte = reader_take(reader, 1);
        if (!byte)
            break;
        value |= (uint64_t)(*byte & 127) << shift;
        if (*byte < 128)
            return value;
    }
    reader->failed = true;
    return 0;
}
