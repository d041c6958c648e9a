/* A described struct as a versioned, checksummed run of bytes. See docs/formats.md. */
#pragma once

#include "base/bytes.h"
#include "base/fields.h"

typedef enum { RECORD_OK, RECORD_DAMAGED, RECORD_NEWER } RecordResult;

void record_save(const Schema *schema, const void *object, Bytes *out);

/* Fields that the record lacks are zero. On failure the whole object is. */
RecordResult record_load(const Schema *schema, void *object, const uint8_t *data, size_t size);
