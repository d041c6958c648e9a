#include "base/record.h"

#include "base/hash.h"

#include <assert.h>
#include <string.h>

static const char magic[] = "TRIPTYCH";

constexpr int MAGIC_SIZE = sizeof magic - 1;

void record_checksum(uint64_t hash, uint8_t sum[CHECKSUM_SIZE])
{
    for (int i = 0; i < CHECKSUM_SIZE; i++)
        sum[i] = (uint8_t)(hash >> (8 * i));
}

void record_save_kind(const char *kind, unsigned version, Bytes *out)
{
    bytes_append_text(out, magic);
    bytes_append_name(out, kind);
    bytes_append_varint(out, version);
}

RecordResult record_load_kind(const char *kind, unsigned version, Reader *reader)
{
    const uint8_t *found = reader_take(reader, MAGIC_SIZE);
    if (!found || memcmp(found, magic, MAGIC_SIZE) != 0 || !reader_take_name(reader, kind))
        return RECORD_DAMAGED;
    return reader_varint(reader) > version ? RECORD_NEWER : RECORD_OK;
}

static void save_runs(const Field *field, const void *object, Bytes *out)
{
    for (int start = 0, end = 0; start < field->count; start = end) {
        int64_t value = field_get(field, object, start);
        while (end < field->count && field_get(field, object, end) == value)
            end++;
        bytes_append_varint(out, (uint64_t)(end - start));
        bytes_append_signed(out, value);
    }
}

static bool load_runs(const Field *field, void *object, Reader *reader)
{
    for (int next = 0; next < field->count;) {
        uint64_t run = reader_varint(reader);
        int64_t value = reader_signed(reader);
        if (reader->failed || run == 0 || run > (uint64_t)(field->count - next) ||
            value < field->min || value > field->max)
            return false;
        while (run--)
            field_set(field, object, next++, value);
    }
    return true;
}

static bool checks_out(const Schema *schema, void *object, const Reader *reader)
{
    return !reader->failed && reader->left == 0 && !fields_out_of_range(schema, object) &&
           (!schema->restore || schema->restore(object));
}

void record_save_layout(const Schema *schema, Bytes *out)
{
    for (int i = 0; i < schema->field_count; i++)
        bytes_append_name(out, schema->fields[i].name);
}

Layout record_load_layout(const Schema *schema, Reader *reader)
{
    assert(schema->field_count <= MAX_FIELDS);
    Layout layout = {};
    for (int i = 0; i < schema->field_count; i++)
        layout.lacks[i] = !reader_take_name(reader, schema->fields[i].name);
    return layout;
}

void record_save_values(const Schema *schema, const void *object, Bytes *out)
{
    for (int i = 0; i < schema->field_count; i++)
        save_runs(&schema->fields[i], object, out);
}

bool record_load_values(const Schema *schema, const Layout *layout, void *object, Reader reader)
{
    memset(object, 0, schema->size);
    for (int i = 0; i < schema->field_count; i++)
        if (!layout->lacks[i] && !load_runs(&schema->fields[i], object, &reader))
            return false;
    return checks_out(schema, object, &reader);
}

void record_save(const Schema *schema, const void *object, Bytes *out)
{
    size_t start = out->size;
    record_save_kind(schema->kind, schema->version, out);
    for (int i = 0; i < schema->field_count; i++) {
        bytes_append_name(out, schema->fields[i].name);
        save_runs(&schema->fields[i], object, out);
    }
    if (out->failed)
        return;
    uint8_t sum[CHECKSUM_SIZE];
    record_checksum(hash_bytes(HASH_START, out->data + start, out->size - start), sum);
    bytes_append(out, sum, sizeof sum);
}

static bool is_sealed(const uint8_t *data, size_t size)
{
    if (size < CHECKSUM_SIZE)
        return false;
    uint8_t sum[CHECKSUM_SIZE];
    record_checksum(hash_bytes(HASH_START, data, size - CHECKSUM_SIZE), sum);
    return memcmp(sum, data + size - CHECKSUM_SIZE, CHECKSUM_SIZE) == 0;
}

static bool load_fields(const Schema *schema, void *object, Reader *reader)
{
    for (int i = 0; i < schema->field_count; i++) {
        const Field *field = &schema->fields[i];
        if (reader_take_name(reader, field->name) && !load_runs(field, object, reader))
            return false;
    }
    return checks_out(schema, object, reader);
}

RecordResult record_load(const Schema *schema, void *object, const uint8_t *data, size_t size)
{
    memset(object, 0, schema->size);
    if (!is_sealed(data, size))
        return RECORD_DAMAGED;
    Reader reader = {.at = data, .left = size - CHECKSUM_SIZE};
    RecordResult result = record_load_kind(schema->kind, schema->version, &reader);
    if (result != RECORD_OK || load_fields(schema, object, &reader))
        return result;
    memset(object, 0, schema->size);
    return RECORD_DAMAGED;
}
