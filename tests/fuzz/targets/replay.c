/* The bytes of a replay or a saved game. */
#include "fuzz.h"

#include "base/hash.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Bytes contents = {};
    bytes_append(&contents, data, size);
    Reader reader = {contents.data, size};
    record_load_kind("replay", 1, &reader);
    uint64_t sum = HASH_START;
    for (size_t summed = 0;
         reader_take(&reader, reader_varint(&reader)) && reader_take(&reader, CHECKSUM_SIZE);) {
        size_t end = size - reader.left - CHECKSUM_SIZE;
        sum = hash_bytes(sum, contents.data + summed, end - summed);
        record_checksum(sum, contents.data + end);
        summed = end;
    }
    fuzz_replay(&contents, (uint32_t)(sum >> 32));
    return 0;
}
