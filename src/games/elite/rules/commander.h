/* Everything that a commander owns and has earned: what is saved on docking.
 * Money is in tenths of a credit and fuel in tenths of a light year. */
#pragma once

#include "games/elite/rules/galaxy.h"

constexpr int GOODS = 17;
constexpr int MOUNTS = 4;
constexpr int MAX_MISSILES = 4;
constexpr int TALLY_LIMIT = 0xFFFFFF;
constexpr int POINTS_PER_KILL = 256;
constexpr int RANKS = 9;
constexpr int MOST_TRUMBLES = 32767;
constexpr int TRUMBLES_PER_TONNE = 256;

typedef enum : uint8_t {
    LASER_NONE,
    LASER_PULSE,
    LASER_BEAM,
    LASER_MILITARY,
    LASER_MINING,
    LASER_KINDS
} Laser;
typedef enum : uint8_t { ENERGY_UNIT_NONE, ENERGY_UNIT_EXTRA, ENERGY_UNIT_NAVAL } EnergyUnit;
typedef enum { STANDING_CLEAN, STANDING_OFFENDER, STANDING_FUGITIVE } Standing;

/* Bits of `missions`. */
enum {
    MISSION_HUNTING = 1,
    MISSION_HUNT_DONE = 2,
    MISSION_SUMMONED = 4,
    MISSION_PLANS = 8,
    MISSION_OFFERED = 16,
};

typedef struct {
    uint8_t galaxy, system; /* in witchspace, the system left */
    uint8_t x, y;
    uint32_t cash, tally;
    uint8_t fuel, legal, missiles, missions;
    Laser lasers[MOUNTS];
    bool large_bay, ecm, scoops, pod, bomb, docking_computer, galactic_drive;
    EnergyUnit energy_unit;
    uint8_t cargo[GOODS];
    uint8_t stock[GOODS], fluctuation; /* of the present system's market */
    bool cheated;                      /* on the NES, which keeps the merchant away */
    uint16_t trumbles;
} Commander;

/* Why something asked of the ship or the station was not done. */
typedef enum {
    DONE,
    NOT_THAT_MANY,
    NO_ROOM_IN_HOLD,
    NOT_ENOUGH_CASH,
    NOT_SOLD_HERE,
    ALREADY_FITTED,
    NOT_FITTED,
    NOT_DOCKED,
    NOT_IN_FLIGHT,
    NO_DESTINATION,
    OUT_OF_RANGE,
    ALREADY_COUNTING,
    IN_WITCHSPACE,
    STATION_NEAR,
    SHIPS_NEAR,
    PLANET_NEAR,
    SUN_NEAR,
    NO_STATION,
    VERDICTS,
} Verdict;

extern const char *const rank_names[RANKS], *const standing_names[3],
                                                *const laser_names[LASER_KINDS];
extern const int rank_kills[RANKS];

Commander commander_new(void);

static inline Place commander_place(const Commander *commander)
{
    return (Place){commander->x, commander->y};
}

static inline System commander_system(const Commander *commander)
{
    return galaxy_system(commander->galaxy, commander->system);
}

void commander_move_to(Commander *commander, const System *system);
int commander_rank(const Commander *commander);
Standing commander_standing(const Commander *commander);
/* Slaves and narcotics count double, firearms once. */
int commander_contraband(const Commander *commander);
void commander_earn(Commander *commander, int64_t tenths);
/* True if the kills passed a multiple of 256. */
bool commander_score(Commander *commander, int points);
