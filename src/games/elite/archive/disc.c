/* Images of Acorn DFS discs. */
#include "games/elite/archive/forms.h"

#include <stdio.h>

constexpr int SECTOR = 256;
constexpr int TRACK_SECTORS = 10;
constexpr int DISC_SECTORS = 800;
constexpr int ENTRY = 8;
constexpr int AT_ENTRY_BYTES = 5;
constexpr int FIRST_FILE_SECTOR = 2;

/* null past the end of the image. Two sides take turns, track by track. */
static const uint8_t *sector_at(const Bytes *image, int sides, int side, int number)
{
    size_t start = SECTOR * (size_t)((number / TRACK_SECTORS * sides + side) * TRACK_SECTORS +
                                     number % TRACK_SECTORS);
    return start + SECTOR <= image->size ? image->data + start : nullptr;
}

static bool read_side(const Bytes *image, int sides, int side, Finds *finds)
{
    const uint8_t *names = sector_at(image, sides, side, 0),
                  *places = sector_at(image, sides, side, 1);
    if (!names || !places || places[AT_ENTRY_BYTES] % ENTRY != 0)
        return false;
    /* The catalogue has the newest first. */
    for (int at = places[AT_ENTRY_BYTES]; at > 0; at -= ENTRY) {
        const uint8_t *place = places + at;
        if (((place[6] >> 4 & 3) << 16 | place[5] << 8 | place[4]) != BLOCK_SIZE)
            continue;
        /* The top bits are flags, such as the lock. */
        char name[ENTRY];
        for (int i = 0; i < ENTRY; i++)
            name[i] = (char)(names[at + i] & 127);
        const uint8_t *block = sector_at(image, sides, side, (place[6] & 3) << 8 | place[7]);
        Find find =
            block ? block_read(block, FORM_BBC) : find_bad("the disc image is cut short before it");
        /* Discs hold other things too. */
        if (block && !find_is_usable(&find))
            continue;
        find_set_name(&find, name, BBC_NAME_LENGTH);
        snprintf(find.entry, sizeof find.entry, "%c.%c.%.7s", side ? '2' : '0',
                 name[7] > ' ' && name[7] <= '~' ? name[7] : '?', find.name);
        finds->list[finds->count++] = find;
    }
    return true;
}

bool disc_read(const Bytes *image, int sides, Finds *finds)
{
    bool first = read_side(image, sides, 0, finds);
    return (sides > 1 && read_side(image, sides, 1, finds)) || first;
}

void disc_write(const char *name, const uint8_t block[BLOCK_SIZE], Bytes *image)
{
    static const uint8_t blank[SECTOR];
    const uint8_t places[SECTOR] = {[AT_ENTRY_BYTES] = ENTRY,
                                    DISC_SECTORS >> 8,
                                    DISC_SECTORS & 255,
                                    [ENTRY + 5] = BLOCK_SIZE >> 8,
                                    [ENTRY + 7] = FIRST_FILE_SECTOR};
    char names[SECTOR] = {};
    snprintf(names, sizeof names, "%-8s%-7.7sE", "ELITE", name);
    bytes_append(image, names, SECTOR);
    bytes_append(image, places, SECTOR);
    bytes_append(image, block, BLOCK_SIZE);
    for (int sector = FIRST_FILE_SECTOR + 1; sector < DISC_SECTORS; sector++)
        bytes_append(image, blank, SECTOR);
}
