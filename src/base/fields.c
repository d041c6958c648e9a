#include "base/fields.h"

#include "base/hash.h"

static size_t place(const Field *field, int index)
{
    if (field->width)
        return field->offset + (size_t)(index / field->width) * field->stride +
               (size_t)(index % field->width);
    return field->offset + (size_t)index * field->stride;
}

int64_t field_get(const Field *field, const void *object, int index)
{
    const void *at = (const char *)object + place(field, index);
    switch (field->type) {
    case FIELD_BOOL: return *(const bool *)at;
    case FIELD_U8: return *(const uint8_t *)at;
    case FIELD_I8: return *(const int8_t *)at;
    case FIELD_U16: return *(const uint16_t *)at;
    case FIELD_I16: return *(const int16_t *)at;
    case FIELD_U32: return *(const uint32_t *)at;
    case FIELD_I32: return *(const int32_t *)at;
    case FIELD_U64: break;
    }
    return (int64_t)*(const uint64_t *)at;
}

void field_set(const Field *field, void *object, int index, int64_t value)
{
    void *at = (char *)object + place(field, index);
    switch (field->type) {
    case FIELD_BOOL: *(bool *)at = value != 0; break;
    case FIELD_U8: *(uint8_t *)at = (uint8_t)value; break;
    case FIELD_I8: *(int8_t *)at = (int8_t)value; break;
    case FIELD_U16: *(uint16_t *)at = (uint16_t)value; break;
    case FIELD_I16: *(int16_t *)at = (int16_t)value; break;
    case FIELD_U32: *(uint32_t *)at = (uint32_t)value; break;
    case FIELD_I32: *(int32_t *)at = (int32_t)value; break;
    case FIELD_U64: *(uint64_t *)at = (uint64_t)value; break;
    }
}

const Field *fields_out_of_range(const Schema *schema, const void *object)
{
    for (const Field *field = schema->fields; field < schema->fields + schema->field_count; field++)
        for (int i = 0; i < field->count; i++) {
            int64_t value = field_get(field, object, i);
            if (value < field->min || value > field->max)
                return field;
        }
    return nullptr;
}

uint64_t fields_hash(const Schema *schema, const void *object)
{
    uint64_t hash = HASH_START;
    for (const Field *field = schema->fields; field < schema->fields + schema->field_count; field++)
        for (int i = 0; i < field->count; i++) {
            uint64_t value = (uint64_t)field_get(field, object, i);
            for (int shift = 0; shift < 64; shift += 8)
                hash = hash_byte(hash, (uint8_t)(value >> shift));
        }
    return hash;
}
