/* A described struct as a versioned, checksummed run of bytes. See docs/formats.md. */
#pragma once

#include "base/bytes.h"
#include "base/fields.h"

constexpr int CHECKSUM_SIZE = 8;
constexpr int MAX_FIELDS = 256;

typedef enum { RECORD_OK, RECORD_DAMAGED, RECORD_NEWER } RecordResult;

void record_save(const Schema *schema, const void *object, Bytes *out);

/* Fields that the record lacks are zero. On failure the whole object is. */
RecordResult record_load(const Schema *schema, void *object, const uint8_t *data, size_t size);

/* The parts of a record, for a file that holds many objects and names their fields once. */

void record_save_kind(const char *kind, unsigned version, Bytes *out);
RecordResult record_load_kind(const char *kind, unsigned version, Reader *reader);
void record_checksum(uint64_t hash, uint8_t sum[CHECKSUM_SIZE]);

/* Which of a schema's fields a file holds. */
typedef struct {
    bool lacks[MAX_FIELDS];
} Layout;

void record_save_layout(const Schema *schema, Bytes *out);
Layout record_load_layout(const Schema *schema, Reader *reader);
void record_save_values(const Schema *schema, const void *object, Bytes *out);
/* They must fill the reader. On failure the object is fit for nothing. */
bool record_load_values(const Schema *schema, const Layout *layout, void *object, Reader reader);
