/* The equipment shop. */
#pragma once

#include "games/elite/rules/commander.h"

/* In the shop's order, which is that of the tech level needed. */
typedef enum {
    GEAR_FUEL,
    GEAR_MISSILE,
    GEAR_LARGE_BAY,
    GEAR_ECM,
    GEAR_PULSE_LASER,
    GEAR_BEAM_LASER,
    GEAR_SCOOPS,
    GEAR_POD,
    GEAR_BOMB,
    GEAR_ENERGY_UNIT,
    GEAR_DOCKING_COMPUTER,
    GEAR_GALACTIC_DRIVE,
    GEAR_MILITARY_LASER,
    GEAR_MINING_LASER,
    GEAR_COUNT,
} Gear;

const char *gear_name(Gear gear);
/* The least tech level that sells it. */
int gear_tech(Gear gear);
/* For fuel, that of filling the tank. */
int gear_price(const Commander *commander, Gear gear);
/* LASER_NONE for what is not a laser. */
Laser gear_laser(Gear gear);
/* Whether no more can be fitted. Fuel and lasers can always be bought. */
bool gear_is_fitted(const Commander *commander, Gear gear);
void gear_remove(Commander *commander, Gear gear);

/* A laser replaces the one on its mount, which is refunded in full. */
Verdict gear_buy(Commander *commander, int tech, Gear gear, int mount);
