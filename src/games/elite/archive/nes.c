/* The NES cartridge's battery-backed memory: eight slots, each kept three times over. */
#include "games/elite/archive/forms.h"

#include <string.h>

constexpr int SLOTS = 8;
constexpr int SLOT_SIZE = 73;
constexpr int COPY_SIZE = SLOTS * SLOT_SIZE;
constexpr int FIRST_COPY = 0x1900;
constexpr int AT_CHEAT = 16;

typedef struct {
    uint8_t first, second, third;
} Copies;

static uint8_t rotate_right(int byte, int bits)
{
    return (uint8_t)(byte >> bits | byte << (8 - bits));
}

/* Each region scrambles the second and third copies in its own way. */
static Copies copies_of(const uint8_t *memory, int at, bool pal)
{
    const uint8_t *first = memory + FIRST_COPY + at, *second = first + COPY_SIZE,
                  *third = second + COPY_SIZE;
    return pal ? (Copies){*first, rotate_right(*second, 2), rotate_right(*third, 1)}
               : (Copies){*first, (uint8_t)(*second ^ 0xF0), (uint8_t)(*third ^ 0x0F)};
}

static int agreement(const uint8_t *memory, bool pal)
{
    int count = 0;
    for (int at = 0; at < COPY_SIZE; at++) {
        Copies copies = copies_of(memory, at, pal);
        count += copies.first == copies.second && copies.first == copies.third;
    }
    return count;
}

static Find read_slot(const uint8_t *memory, int number, bool pal)
{
    static const struct {
        int from, to, size;
    } runs[] = {{8, AT_MISSIONS, 3},
                {11, AT_CASH, 5},
                {17, AT_GALAXY, 5},
                {22, AT_HOLD, 25},
                {47, AT_TRUMBLES, 25}};
    uint8_t slot[SLOT_SIZE], block[BLOCK_SIZE] = {};
    bool named = false;
    for (int at = 0; at < SLOT_SIZE; at++) {
        Copies copies = copies_of(memory, number * SLOT_SIZE + at, pal);
        slot[at] = copies.second == copies.third ? copies.second : copies.first;
        if (slot[at] != copies.second && slot[at] != copies.third)
            return (Find){FIND_EMPTY};
        named |= at < BBC_NAME_LENGTH && slot[at] != ' ' && slot[at] != 0;
    }
    if (!named)
        return (Find){FIND_EMPTY};
    for (int i = 0; i < COUNT_OF(runs); i++)
        memcpy(block + runs[i].to, slot + runs[i].from, (size_t)runs[i].size);
    Find find = block_decode(block);
    find.commander.cheated = slot[AT_CHEAT] >= 128;
    find_set_name(&find, (const char *)slot, BBC_NAME_LENGTH);
    return find;
}

void nes_read(const uint8_t memory[NES_SIZE], Finds *finds)
{
    bool pal = agreement(memory, true) > agreement(memory, false);
    for (int number = 0; number < SLOTS; number++) {
        Find *find = &finds->list[finds->count++];
        *find = read_slot(memory, number, pal);
        find->entry[0] = (char)('0' + number);
    }
}
