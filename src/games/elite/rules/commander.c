#include "games/elite/rules/commander.h"

#include "games/elite/rules/market.h"

const char *const rank_names[RANKS] = {"Harmless",  "Mostly Harmless", "Poor",
                                       "Average",   "Above Average",   "Competent",
                                       "Dangerous", "Deadly",          "Elite"};
const int rank_kills[RANKS] = {0, 8, 16, 32, 64, 128, 512, 2560, 6400};
const char *const standing_names[3] = {"Clean", "Offender", "Fugitive"};
const char *const laser_names[LASER_KINDS] = {"No laser", "Pulse laser", "Beam laser",
                                              "Military laser", "Mining laser"};

Commander commander_new(void)
{
    return (Commander){.system = LAVE,
                       .x = 20,
                       .y = 173,
                       .cash = 1000,
                       .fuel = FULL_TANK,
                       .missiles = 3,
                       .lasers = {LASER_PULSE},
                       .stock = {16, 15, 17, 0, 3, 28, 14, 0, 0, 10, 0, 17, 58, 7, 9, 8, 0}};
}

void commander_move_to(Commander *commander, const System *system)
{
    commander->system = (uint8_t)system->number;
    commander->x = (uint8_t)system->place.x;
    commander->y = (uint8_t)system->place.y;
}

int commander_rank(const Commander *commander)
{
    int rank = RANKS - 1;
    while (commander->tally / POINTS_PER_KILL < (uint32_t)rank_kills[rank])
        rank--;
    return rank;
}

Standing commander_standing(const Commander *commander)
{
    return commander->legal == 0   ? STANDING_CLEAN
           : commander->legal < 50 ? STANDING_OFFENDER
                                   : STANDING_FUGITIVE;
}

int commander_contraband(const Commander *commander)
{
    const uint8_t *cargo = commander->cargo;
    return (2 * (cargo[GOOD_SLAVES] + cargo[GOOD_NARCOTICS]) + cargo[GOOD_FIREARMS]) % 256;
}

void commander_earn(Commander *commander, int64_t tenths)
{
    commander->cash =
        (uint32_t)(commander->cash + tenths > UINT32_MAX ? UINT32_MAX : commander->cash + tenths);
}

/* [EXNO2] */
bool commander_score(Commander *commander, int points)
{
    uint32_t before = commander->tally;
    commander->tally = (uint32_t)min_int((int)before + points, TALLY_LIMIT);
    return commander->tally >> 16 != before >> 16;
}
