/* A struct described once, as named integer fields with ranges.
 * Saving, loading, validating, hashing and JSON all read the description. */
#pragma once

#include "base/ints.h"

typedef enum {
    FIELD_BOOL,
    FIELD_U8,
    FIELD_I8,
    FIELD_U16,
    FIELD_I16,
    FIELD_U32,
    FIELD_I32,
    FIELD_U64,
} FieldType;

typedef struct {
    const char *name; /* stored in files */
    FieldType type;
    int count; /* values, `stride` bytes apart */
    size_t offset, stride;
    int64_t min, max;
    int width; /* if not 0, they come in rows of this many bytes, and `stride` is between rows */
} Field;

typedef struct {
    const char *kind; /* stored in files, with the version */
    unsigned version;
    size_t size;
    const Field *fields;
    int field_count;
    /* Optional. Given fields in range, checks that they agree with each other and rebuilds the
     * members that are derived from them. */
    bool (*restore)(void *object);
} Schema;

/* clang-format off */
#define FIELD_TYPE_OF(value) _Generic((value), \
    bool: FIELD_BOOL, uint8_t: FIELD_U8, int8_t: FIELD_I8, uint16_t: FIELD_U16, \
    int16_t: FIELD_I16, uint32_t: FIELD_U32, int32_t: FIELD_I32, uint64_t: FIELD_U64)

/* NOLINTBEGIN(bugprone-macro-parentheses): member names cannot be bracketed */
#define FIELD(Struct, member, min, max) \
    {#member, FIELD_TYPE_OF(((Struct *)0)->member), 1, offsetof(Struct, member), 0, min, max}

#define FIELD_SERIES(name, Struct, array, first, min, max) \
    {name, FIELD_TYPE_OF(((Struct *)0)->first), COUNT_OF(((Struct *)0)->array), \
     offsetof(Struct, first), sizeof(((Struct *)0)->array[0]), min, max}

/* An array of integers. */
#define FIELD_ARRAY(Struct, array, min, max) FIELD_SERIES(#array, Struct, array, array[0], min, max)

/* One member of every element of an array of structs. */
#define FIELD_EACH(Struct, array, member, min, max) \
    FIELD_SERIES(#array "." #member, Struct, array, array[0].member, min, max)
/* An array of bytes in every element of an array of structs. */
#define FIELD_ROWS(Struct, array, member, min, max) \
    {#array "." #member, FIELD_U8, \
     COUNT_OF(((Struct *)0)->array) * (int)sizeof(((Struct *)0)->array[0].member), \
     offsetof(Struct, array[0].member), sizeof(((Struct *)0)->array[0]), min, max, \
     (int)sizeof(((Struct *)0)->array[0].member)}
/* NOLINTEND(bugprone-macro-parentheses) */
/* clang-format on */

int64_t field_get(const Field *field, const void *object, int index);
void field_set(const Field *field, void *object, int index, int64_t value);

/* The first field with a value out of its range, or null. */
const Field *fields_out_of_range(const Schema *schema, const void *object);
uint64_t fields_hash(const Schema *schema, const void *object);
