/* Each game's progress file, and the settings. */
#include "fuzz.h"

#include "base/hash.h"
#include "hosts/posix/host.h"
#include "shell/settings.h"

static void merge_and_encode(Document document, const Bytes *contents)
{
    Bytes again = {};
    Line fault;
    document.encode(document.object, &again);
    REQUIRE(document.merge(document.object, &again, &fault) == RECORD_OK);
    document.merge(document.object, contents, &fault);
    bytes_free(&again);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Bytes contents = {};
    Line fault;
    bytes_append(&contents, data, size);
    if (size < CHECKSUM_SIZE || data[0] != 'T') {
        Settings settings = settings_make(&posix_host);
        settings_document(&settings).merge(&settings, &contents, &fault);
        merge_and_encode(settings_document(&settings), &contents);
    } else {
        uint64_t sum = hash_bytes(HASH_START, data, size - CHECKSUM_SIZE);
        record_checksum(sum, contents.data + size - CHECKSUM_SIZE);
        for (int game = 0; game < game_count; game++) {
            Profile profile;
            REQUIRE(profile_open(&profile, games[game]));
            if (profile_document(&profile).merge(&profile, &contents, &fault) == RECORD_OK) {
                merge_and_encode(profile_document(&profile), &contents);
                fuzz_profile(games[game], profile.data, (uint32_t)(sum >> 32));
            }
            profile_close(&profile);
        }
    }
    bytes_free(&contents);
    return 0;
}
