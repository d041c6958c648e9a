/* The eight galaxies, each of 256 systems, all grown from six bytes. */
#pragma once

#include "games/elite/rules/fibonacci.h"

constexpr int GALAXIES = 8;
constexpr int SYSTEMS = 256;
constexpr int NAME_SIZE = 9;
constexpr int LAVE = 7;
constexpr int DODO_TECH = 11;
constexpr int FULL_TANK = 70;

typedef struct {
    uint16_t at[3];
} Seeds;

/* On a chart; y grows downwards, in half steps. */
typedef struct {
    int x, y;
} Place;

typedef struct {
    Seeds seeds;
    char name[NAME_SIZE]; /* as "Lave" */
    int number;
    Place place;
    int government, economy;
    int tech;         /* 1 to 15 */
    int population;   /* in tenths of a billion */
    int productivity; /* in millions of credits */
    int radius_km;
} System;

extern const char *const government_names[8], *const economy_names[8];

System galaxy_system(int galaxy, int number);
void galaxy_chart(int galaxy, System systems[SYSTEMS]);
/* The system that the original's cursor would select. */
int galaxy_nearest(int galaxy, Place cursor);
/* In tenths of a light year, which is also the fuel that the jump burns. */
int place_distance(Place from, Place to);

/* Up to four words; the rest are null. */
void system_inhabitants(const System *system, const char *words[4]);

/* The choices, each from 0 to 4, that grow a system's description. */
typedef Fibonacci Lore;

Lore system_lore(const System *system);
int lore_choose(Lore *lore);
/* A syllable of the names, for an index from 0 to 31, in lower case. */
const char *name_syllable(int index);
