/* Disc images, and the commanders on them. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_commanders("saves.ssd", data, size);
    fuzz_commanders("saves.dsd", data, size);
    return 0;
}
