/* The layouts that an archive is made of. docs/commanders.md describes them. */
#pragma once

#include "games/elite/archive/archive.h"

constexpr int BLOCK_SIZE = 256;
constexpr int C64_SIZE = 79;
constexpr int NES_SIZE = 8192;
constexpr int BBC_NAME_LENGTH = 7;

/* The BBC block, which every form holds in some shape. */
enum {
    AT_MISSIONS = 0,
    AT_X,
    AT_Y,
    AT_SEEDS,
    AT_CASH = 9,
    AT_FUEL = 13,
    AT_HISTORY,
    AT_GALAXY,
    AT_LASERS,
    AT_HOLD = 22,
    AT_CARGO,
    AT_ECM = 40,
    AT_SCOOPS,
    AT_BOMB,
    AT_ENERGY_UNIT,
    AT_DOCKING_COMPUTER,
    AT_GALACTIC_DRIVE,
    AT_POD,
    AT_TRUMBLES = 48,
    AT_KILL_FRACTION = 50,
    AT_MISSILES,
    AT_LEGAL,
    AT_STOCK,
    AT_FLUCTUATION = 70,
    AT_KILLS,
    AT_SAVE_COUNT = 73,
    AT_SECOND_CHECK,
    AT_CHECK,
};

static inline Find find_bad(const char *fault)
{
    return (Find){FIND_BAD, fault};
}

/* Keeps what can be shown of a name, up to its length or its end, without trailing spaces. */
void find_set_name(Find *find, const char *name, size_t length);

/* The fields alone, with no checksum. */
Find block_decode(const uint8_t *block);
/* For the BBC and New Kind forms, of BLOCK_SIZE bytes, and the C64's. */
Find block_read(const uint8_t *file, Form form);
void block_write(const Commander *commander, Form form, uint8_t block[BLOCK_SIZE]);

/* False if it has no catalogue. */
bool disc_read(const Bytes *image, int sides, Finds *finds);
/* A blank disc with one file, in directory E. */
void disc_write(const char *name, const uint8_t block[BLOCK_SIZE], Bytes *image);

void nes_read(const uint8_t memory[NES_SIZE], Finds *finds);
