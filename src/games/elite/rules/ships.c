#include "games/elite/rules/ships.h"

/* [XX21, E%, KWL%] */
/* clang-format off */
const ShipClass ship_classes[SHIP_KINDS] = {
    {"Nothing"},
    {"Missile",          44,   2,  0, 0,   0,  149,  1600,  0,  14,  1,  85, false, 0},
    {"Coriolis station",  0, 240,  0, 6,   0,    0, 25600,  0, 120, 12,  89, false, 0},
    {"Escape pod",        8,  17,  0, 0,   0,   16,   256,  0,   8,  4,  29, false, ROLE_TRADER},
    {"Alloy plate",      16,  16,  0, 0,   0,   10,   100,  0,   5,  1,  21, false, 0},
    {"Canister",         15,  17,  0, 0,   0,   10,   400,  0,  12,  3,  53, false, 0},
    {"Boulder",          30,  20,  0, 0,   1,    6,   900,  0,  20,  2,  49, false, 0},
    {"Asteroid",         30,  60,  0, 0,   5,    8,  6400,  0,  50,  7,  69, false, 0},
    {"Splinter",         10,  20,  0, 0,   0,   10,   256,  0,   8,  4,  29, false, 0},
    {"Shuttle",           8,  32,  0, 0,   0,   16,  2500, 15,  22,  8, 113, false, ROLE_TRADER | ROLE_INNOCENT},
    {"Transporter",      10,  32,  0, 0,   0,   17,  2500,  0,  16,  5, 149, false, ROLE_TRADER | ROLE_INNOCENT | ROLE_POLICE},
    {"Cobra Mk III",     28, 150,  9, 3,   0,  234,  9025,  3,  50,  9, 157, true, ROLE_INNOCENT},
    {"Python",           20, 250, 13, 3,   0,  170,  6400,  5,  40,  9,  89, true, ROLE_INNOCENT},
    {"Boa",              24, 250, 15, 4,   0,  213,  4900,  5,  40,  8,  93, true, ROLE_INNOCENT},
    {"Anaconda",         14, 252, 31, 7,   0,  256, 10000,  7,  36, 10,  93, true, ROLE_TRADER | ROLE_INNOCENT},
    {"Rock hermit",      30, 180,  0, 2,   0,   85,  6400,  7,  50, 11,  69, true, ROLE_TRADER | ROLE_INNOCENT},
    {"Viper",            32, 140,  8, 1,   0,   26,  5625,  0,  23,  9,  81, true, ROLE_HUNTER | ROLE_POLICE},
    {"Sidewinder",       37,  70,  9, 0,  50,   85,  4225,  0,  20,  6,  65, false, ROLE_HOSTILE | ROLE_PIRATE},
    {"Mamba",            30,  90, 10, 2, 150,  128,  4900,  1,  25,  7,  97, true, ROLE_HOSTILE | ROLE_PIRATE},
    {"Krait",            30,  80,  9, 0, 100,   85,  3600,  1,  20,  3,  89, true, ROLE_HOSTILE | ROLE_PIRATE},
    {"Adder",            24,  85,  9, 0,  40,   90,  2500,  0,  20,  4, 101, true, ROLE_HOSTILE | ROLE_PIRATE},
    {"Gecko",            30,  70,  9, 0,  55,   85,  9801,  0,  18,  5,  69, false, ROLE_HOSTILE | ROLE_PIRATE},
    {"Cobra Mk I",       26,  90, 10, 2,  75,  170,  9801,  3,  19,  5,  73, true, ROLE_HOSTILE | ROLE_PIRATE},
    {"Worm",             23,  30,  5, 0,   0,   50,  9801,  0,  19,  3,  77, false, ROLE_TRADER | ROLE_HOSTILE},
    {"Cobra Mk III",     28, 150, 10, 2, 175,  298,  9025,  1,  50,  9, 157, true, ROLE_HOSTILE | ROLE_PIRATE},
    {"Asp Mk II",        40, 150, 20, 1, 200,  277,  3600,  0,  40,  5, 105, true, ROLE_HOSTILE | ROLE_PIRATE},
    {"Python",           20, 250, 13, 3, 200,  298,  6400,  2,  40,  9,  89, true, ROLE_HOSTILE | ROLE_PIRATE},
    {"Fer-de-Lance",     30, 160, 10, 2,   0,  320,  1600,  0,  40,  5, 109, true, ROLE_HUNTER},
    {"Moray",            25, 100,  9, 0,  50,  192,   900,  1,  40,  5,  73, false, ROLE_HOSTILE | ROLE_PIRATE},
    {"Thargoid",         39, 240, 12, 6, 500,  682,  9801,  0,  55,  8, 105, false, ROLE_HOSTILE | ROLE_PIRATE},
    {"Thargon",          30,  20,  9, 0,  50,   33,  1600,  0,  20,  3,  69, false, ROLE_HOSTILE},
    {"Constrictor",      36, 252, 27, 4,   0, 1365,  4225,  3,  45, 10,  81, false, ROLE_HOSTILE},
    {"Cougar",           40, 252, 27, 4,   0, 1365,  4900,  3,  34,  9, 105, false, ROLE_INNOCENT},
    {"Dodo station",      0, 240,  0, 0,   0,    0, 32400,  0, 125, 12, 101, false, 0},
    {"Planet"},
    {"Sun"},
};
/* clang-format on */

Ship ship_new(ShipKind kind, Vector position)
{
    const ShipClass *design = &ship_classes[kind];
    return (Ship){.kind = kind,
                  .position = position,
                  .axes = {{0, 0, -UNIT}, {0, UNIT, 0}, {UNIT, 0, 0}},
                  .energy = (uint8_t)design->energy,
                  .missiles = (uint8_t)design->missiles,
                  .roles = (uint8_t)design->roles};
}
