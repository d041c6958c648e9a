#include "games/elite/rules/outfitter.h"

static const struct {
    const char *name;
    int credits;
} catalogue[GEAR_COUNT] = {
    {"Fuel", 0},
    {"Missile", 30},
    {"Large cargo bay", 400},
    {"E.C.M.", 600},
    {"Pulse laser", 400},
    {"Beam laser", 1000},
    {"Fuel scoops", 525},
    {"Escape pod", 1000},
    {"Energy bomb", 900},
    {"Extra energy unit", 1500},
    {"Docking computer", 1000},
    {"Galactic hyperdrive", 5000},
    {"Military laser", 6000},
    {"Mining laser", 800},
};

static const Gear gear_of_laser[LASER_KINDS] = {[LASER_PULSE] = GEAR_PULSE_LASER,
                                                [LASER_BEAM] = GEAR_BEAM_LASER,
                                                [LASER_MILITARY] = GEAR_MILITARY_LASER,
                                                [LASER_MINING] = GEAR_MINING_LASER};

const char *gear_name(Gear gear)
{
    return catalogue[gear].name;
}

int gear_tech(Gear gear)
{
    return clamp_int((int)gear - 1, 1, 10);
}

int gear_price(const Commander *commander, Gear gear)
{
    return gear == GEAR_FUEL ? 2 * (FULL_TANK - commander->fuel) : 10 * catalogue[gear].credits;
}

Laser gear_laser(Gear gear)
{
    for (Laser laser = LASER_PULSE; laser < LASER_KINDS; laser++)
        if (gear_of_laser[laser] == gear)
            return laser;
    return LASER_NONE;
}

/* For the gear that a ship either has or has not. */
static bool *flag_of(Commander *commander, Gear gear)
{
    switch (gear) {
    case GEAR_LARGE_BAY: return &commander->large_bay;
    case GEAR_ECM: return &commander->ecm;
    case GEAR_SCOOPS: return &commander->scoops;
    case GEAR_POD: return &commander->pod;
    case GEAR_BOMB: return &commander->bomb;
    case GEAR_DOCKING_COMPUTER: return &commander->docking_computer;
    case GEAR_GALACTIC_DRIVE: return &commander->galactic_drive;
    default: return nullptr;
    }
}

bool gear_is_fitted(const Commander *commander, Gear gear)
{
    Commander copy = *commander;
    const bool *flag = flag_of(&copy, gear);
    if (gear == GEAR_MISSILE)
        return commander->missiles >= MAX_MISSILES;
    return flag ? *flag : gear == GEAR_ENERGY_UNIT && commander->energy_unit != ENERGY_UNIT_NONE;
}

static void set_fitted(Commander *commander, Gear gear, bool fitted)
{
    bool *flag = flag_of(commander, gear);
    if (flag)
        *flag = fitted;
    else if (gear == GEAR_ENERGY_UNIT)
        commander->energy_unit = fitted ? ENERGY_UNIT_EXTRA : ENERGY_UNIT_NONE;
}

void gear_remove(Commander *commander, Gear gear)
{
    set_fitted(commander, gear, false);
}

/* [EQSHP] */
Verdict gear_buy(Commander *commander, int tech, Gear gear, int mount)
{
    uint32_t price = (uint32_t)gear_price(commander, gear);
    if (tech < gear_tech(gear))
        return NOT_SOLD_HERE;
    if (commander->cash < price)
        return NOT_ENOUGH_CASH;
    if (gear_is_fitted(commander, gear))
        return ALREADY_FITTED;
    commander->cash -= price;
    if (gear == GEAR_FUEL) {
        commander->fuel = FULL_TANK;
    } else if (gear == GEAR_MISSILE) {
        commander->missiles++;
    } else if (gear_laser(gear) != LASER_NONE) {
        if (commander->lasers[mount] != LASER_NONE)
            commander_earn(commander,
                           gear_price(commander, gear_of_laser[commander->lasers[mount]]));
        commander->lasers[mount] = gear_laser(gear);
    } else {
        set_fitted(commander, gear, true);
    }
    return DONE;
}
