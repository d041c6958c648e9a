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
    if (size > 0)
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
    uint8_t digits[10];
    size_t count = 0;
    do {
        digits[count++] = (uint8_t)((value & 127) | (value > 127 ? 128 : 0));
        value >>= 7;
    } while (value);
    bytes_append(bytes, digits, count);
}

void bytes_append_signed(Bytes *bytes, int64_t value)
{
    bytes_append_varint(bytes, value < 0 ? 2 * (uint64_t)(-(value + 1)) + 1 : 2 * (uint64_t)value);
}

void bytes_append_name(Bytes *bytes, const char *name)
{
    bytes_append_varint(bytes, strlen(name));
    bytes_append_text(bytes, name);
}

void bytes_free(Bytes *bytes)
{
    free(bytes->data);
    *bytes = (Bytes){};
}

const uint8_t *reader_take(Reader *reader, uint64_t size)
{
    if (reader->failed || size > reader->left) {
        reader->failed = true;
        return nullptr;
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

int64_t reader_signed(Reader *reader)
{
    uint64_t folded = reader_varint(reader);
    return folded % 2 ? -(int64_t)(folded / 2) - 1 : (int64_t)(folded / 2);
}

bool reader_take_name(Reader *reader, const char *name)
{
    Reader ahead = *reader;
    uint64_t length = reader_varint(&ahead);
    const uint8_t *found = reader_take(&ahead, length);
    if (!found || length != strlen(name) || memcmp(found, name, (size_t)length) != 0)
        return false;
    *reader = ahead;
    return true;
}
