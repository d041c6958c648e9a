/* Commanders from other programs. Their checksums are a byte long, so the fuzzer finds them. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const names[] = {"E.MAX", "max.nkc", "max.prg", "max.sav"};
    for (int i = 0; i < COUNT_OF(names); i++)
        fuzz_commanders(names[i], data, size);
    return 0;
}
