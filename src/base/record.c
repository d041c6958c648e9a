#include "base/record.h"

#include "base/hash.h"

#include <string.h>

static const char magic[] = "TRIPTYCH";

enum { MAGIC_SIZE = sizeof magic - 1, CHECKSUM_SIZE = 8 };

static void checksum(const uint8_t *data, size_t size, uint8_t sum[CHECKSUM_SIZE])
{
    uint64_t hash = hash_bytes(HASH_START, data, size);
    for (int i = 0; i < CHECKSUM_SIZE; i++)
        sum[i] = (uint8_t)(hash >> (8 * i));
}

/* Signs go in the lowest bit, so that small negative numbers stay short. */
static uint64_t fold_sign(int64_t value)
{
    return value < 0 ? 2 * (uint64_t)(-(value + 1)) + 1 : 2 * (uint64_t)value;
}

static int64_t unfold_sign(uint64_t folded)
{
    return folded % 2 ? -(int64_t)(folded / 2) - 1 : (int64_t)(folded / 2);
}

static void save_name(Bytes *out, const char *name)
{
    bytes_append_varint(out, strlen(name));
    bytes_append_text(out, name);
}

/* Moves past the name only if it is the one given. */
static bool take_name(Reader *reader, const char *name)
{
    Reader ahead = *reader;
    uint64_t length = reader_varint(&ahead);
    const uint8_t *found = reader_take(&ahead, length);
    if (!found || length != strlen(name) || memcmp(found, name, (size_t)length) != 0)
        return false;
    *reader = ahead;
    return true;
}

static void save_runs(const Field *field, const void *object, Bytes *out)
{
    for (int start = 0, end = 0; start < field->count; start = end) {
        int64_t value = field_get(field, object, start);
        while (end < field->count && field_get(field, object, end) == value)
            end++;
        bytes_append_varint(out, (uint64_t)(end - start));
        bytes_append_varint(out, fold_sign(value));
    }
}

static bool load_runs(const Field *field, void *object, Reader *reader)
{
    for (int next = 0; next < field->count;) {
        uint64_t run = reader_varint(reader);
        int64_t value = unfold_sign(reader_varint(reader));
        if (reader->failed || run == 0 || run > (uint64_t)(field->count - next) ||
            value < field->min || value > field->max)
            return false;
        while (run--)
            field_set(field, object, next++, value);
    }
    return true;
}

void record_save(const Schema *schema, const void *object, Bytes *out)
{
    size_t start = out->size;
    bytes_append_text(out, magic);
    save_name(out, schema->kind);
    bytes_append_varint(out, schema->version);
    for (int i = 0; i < schema->field_count; i++) {
        save_name(out, schema->fields[i].name);
        save_runs(&schema->fields[i], object, out);
    }
    if (out->failed)
        return;
    uint8_t sum[CHECKSUM_SIZE];
    checksum(out->data + start, out->size - start, sum);
    bytes_append(out, sum, sizeof sum);
}

static bool is_sealed(const uint8_t *data, size_t size)
{
    if (size < MAGIC_SIZE + CHECKSUM_SIZE || memcmp(data, magic, MAGIC_SIZE) != 0)
        return false;
    uint8_t sum[CHECKSUM_SIZE];
    checksum(data, size - CHECKSUM_SIZE, sum);
    return memcmp(sum, data + size - CHECKSUM_SIZE, CHECKSUM_SIZE) == 0;
}

static bool load_fields(const Schema *schema, void *object, Reader *reader)
{
    for (int i = 0; i < schema->field_count; i++) {
        const Field *field = &schema->fields[i];
        if (take_name(reader, field->name) && !load_runs(field, object, reader))
            return false;
    }
    return !reader->failed && reader->left == 0 && !fields_out_of_range(schema, object) &&
           (!schema->restore || schema->restore(object));
}

RecordResult record_load(const Schema *schema, void *object, const uint8_t *data, size_t size)
{
    memset(object, 0, schema->size);
    if (!is_sealed(data, size))
        return RECORD_DAMAGED;
    Reader reader = {.at = data + MAGIC_SIZE, .left = size - MAGIC_SIZE - CHECKSUM_SIZE};
    if (!take_name(&reader, schema->kind))
        return RECORD_DAMAGED;
    if (reader_varint(&reader) > schema->version)
        return RECORD_NEWER;
    if (load_fields(schema, object, &reader))
        return RECORD_OK;
    memset(object, 0, schema->size);
    return RECORD_DAMAGED;
}
