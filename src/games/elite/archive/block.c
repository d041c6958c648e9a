#include "games/elite/archive/forms.h"

#include "games/elite/rules/market.h"
#include "games/elite/rules/missions.h"

#include <string.h>

constexpr int SECOND_CHECK_MASK = 0xA9;
constexpr int SAVED_BY_MASTER = 8;
constexpr int FITTED = 255;
constexpr int BOMB_FITTED = 127;
constexpr int LARGE_HOLD_FROM = 26;
constexpr int FURTHEST_STEP = 2;

static const uint8_t laser_bytes[LASER_KINDS] = {0, 15, 143, 151, 50};

/* [CHECK] */
static int checksum(const uint8_t *block)
{
    int check = AT_SAVE_COUNT, carry = 0;
    for (int i = AT_SAVE_COUNT; i > 0; i--) {
        int sum = check + block[i - 1] + carry;
        carry = sum >> 8;
        check = (sum & 255) ^ block[i];
    }
    return check;
}

/* [CHECK2] */
static int c64_checksum(const uint8_t *block)
{
    int check = AT_SAVE_COUNT, carry = 0;
    for (int i = AT_SAVE_COUNT; i > 0; i--) {
        int mixed = check ^ i, sum = (mixed >> 1) + 128 * carry + block[i - 1] + (mixed & 1);
        carry = sum >> 8;
        check = (sum & 255) ^ block[i];
    }
    return check;
}

static uint8_t laser_of(int byte)
{
    for (int laser = 0; laser < LASER_KINDS; laser++)
        if (laser_bytes[laser] == byte)
            return (uint8_t)laser;
    return LASER_PULSE;
}

/* The checksum misses much, and editors have always existed, so odd values are tamed. */
Find block_decode(const uint8_t *block)
{
    if (block[AT_MISSIONS] > INT8_MAX)
        return find_bad("it is not a commander: its first byte is over 127");
    if (block[AT_GALAXY] >= GALAXIES)
        return find_bad("it is in a galaxy past the eighth");
    Commander commander = {
        .galaxy = block[AT_GALAXY],
        .tally =
            (uint32_t)(block[AT_KILLS + 1] << 16 | block[AT_KILLS] << 8 | block[AT_KILL_FRACTION]),
        .fuel = (uint8_t)min_int(block[AT_FUEL], FULL_TANK),
        .legal = block[AT_LEGAL],
        .missiles = (uint8_t)min_int(block[AT_MISSILES], MAX_MISSILES),
        .missions = block[AT_MISSIONS],
        .large_bay = block[AT_HOLD] >= LARGE_HOLD_FROM,
        .ecm = block[AT_ECM],
        .scoops = block[AT_SCOOPS],
        .pod = block[AT_POD],
        .bomb = block[AT_BOMB],
        .docking_computer = block[AT_DOCKING_COMPUTER],
        .galactic_drive = block[AT_GALACTIC_DRIVE],
        .energy_unit = (EnergyUnit)min_int(block[AT_ENERGY_UNIT], ENERGY_UNIT_NAVAL),
        .fluctuation = block[AT_FLUCTUATION],
        .trumbles =
            (uint16_t)min_int(block[AT_TRUMBLES + 1] << 8 | block[AT_TRUMBLES], MOST_TRUMBLES),
    };
    for (int i = 0; i < 4; i++)
        commander.cash = commander.cash << 8 | block[AT_CASH + i];
    for (int mount = 0; mount < MOUNTS; mount++)
        commander.lasers[mount] = laser_of(block[AT_LASERS + mount]);
    memcpy(commander.cargo, block + AT_CARGO, GOODS);
    memcpy(commander.stock, block + AT_STOCK, GOODS);
    System system = galaxy_system(
        commander.galaxy, galaxy_nearest(commander.galaxy, (Place){block[AT_X], block[AT_Y]}));
    commander_move_to(&commander, &system);
    return (Find){FIND_OK, .commander = commander};
}

Find block_read(const uint8_t *file, Form form)
{
    /* The C64 begins with a load address, and has a checksum of its own before the last. */
    const uint8_t *saved = file + (form == FORM_C64 ? 2 : 0);
    int check = checksum(saved);
    if (form == FORM_C64 ? saved[AT_CHECK] != c64_checksum(saved) || saved[AT_CHECK + 1] != check
                         : saved[AT_CHECK] != check)
        return find_bad("its checksum is wrong, so it is damaged or is not a commander");
    uint8_t block[AT_CHECK];
    memcpy(block, saved, sizeof block);
    if (form == FORM_NKC) {
        if (block[AT_MISSIONS] >= MISSION_STAGES)
            return find_bad("it is not a New Kind commander: its mission stage is over 6");
        block[AT_MISSIONS] = stage_flags[block[AT_MISSIONS]];
        /* Forks of that program keep their own data here. */
        memset(block + AT_TRUMBLES, 0, AT_MISSILES - AT_TRUMBLES);
    }
    Find find = block_decode(block);
    if (find.result == FIND_OK && block[AT_SECOND_CHECK] != (check ^ SECOND_CHECK_MASK))
        find.result = FIND_TAMPERED;
    return find;
}

/* A file holds a place, not a system. One that has a lower-numbered neighbour very near loses to it
 * at its own place, but all except five win from a step or two aside. */
static Place place_that_selects(const Commander *commander)
{
    Place own = commander_place(commander);
    for (int reach = 0; reach <= FURTHEST_STEP; reach++)
        for (int y = max_int(own.y - reach, 0); y <= min_int(own.y + reach, UINT8_MAX); y++)
            for (int x = max_int(own.x - reach, 0); x <= min_int(own.x + reach, UINT8_MAX); x++)
                if (galaxy_nearest(commander->galaxy, (Place){x, y}) == commander->system)
                    return (Place){x, y};
    return own;
}

/* Trumbles are left out: a count would wake the Master's unfinished code for them. */
void block_write(const Commander *commander, Form form, uint8_t block[BLOCK_SIZE])
{
    Place place = place_that_selects(commander);
    const uint8_t fields[BLOCK_SIZE] = {
        [AT_MISSIONS] =
            (uint8_t)(form == FORM_NKC ? missions_stage(commander) : commander->missions),
        [AT_X] = (uint8_t)place.x,
        [AT_Y] = (uint8_t)place.y,
        [AT_FUEL] = commander->fuel,
        [AT_HISTORY] = SAVED_BY_MASTER,
        [AT_GALAXY] = commander->galaxy,
        [AT_HOLD] = (uint8_t)(hold_size(commander) + 2),
        [AT_ECM] = (uint8_t)(FITTED * commander->ecm),
        [AT_SCOOPS] = (uint8_t)(FITTED * commander->scoops),
        [AT_BOMB] = (uint8_t)(BOMB_FITTED * commander->bomb),
        [AT_ENERGY_UNIT] = commander->energy_unit,
        [AT_DOCKING_COMPUTER] = (uint8_t)(FITTED * commander->docking_computer),
        [AT_GALACTIC_DRIVE] = (uint8_t)(FITTED * commander->galactic_drive),
        [AT_POD] = (uint8_t)(FITTED * commander->pod),
        [AT_KILL_FRACTION] = (uint8_t)(form == FORM_NKC ? 0 : commander->tally),
        [AT_MISSILES] = commander->missiles,
        [AT_LEGAL] = commander->legal,
        [AT_FLUCTUATION] = commander->fluctuation,
        [AT_KILLS] = (uint8_t)(commander->tally >> 8),
        [AT_KILLS + 1] = (uint8_t)(commander->tally >> 16),
        [AT_SAVE_COUNT] = 64,
    };
    memcpy(block, fields, BLOCK_SIZE);
    Seeds seeds = galaxy_system(commander->galaxy, 0).seeds;
    for (int i = 0; i < 6; i++)
        block[AT_SEEDS + i] = (uint8_t)(seeds.at[i / 2] >> (8 * (i % 2)));
    for (int i = 0; i < 4; i++)
        block[AT_CASH + i] = (uint8_t)(commander->cash >> (24 - 8 * i));
    for (int mount = 0; mount < MOUNTS; mount++)
        block[AT_LASERS + mount] = laser_bytes[commander->lasers[mount]];
    memcpy(block + AT_CARGO, commander->cargo, GOODS);
    memcpy(block + AT_STOCK, commander->stock, GOODS);
    block[AT_CHECK] = (uint8_t)checksum(block);
    block[AT_SECOND_CHECK] = block[AT_CHECK] ^ SECOND_CHECK_MASK;
}
