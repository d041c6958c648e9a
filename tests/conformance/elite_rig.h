/* What Elite's checkers share: a game to run one rule in, and cells that hold its vectors. */
#pragma once

#include "conformance/elite.h"
#include "games/elite/rules/bubble.h"
#include "games/elite/rules/career.h"

/* Its tick points into it, so it stays where it is made. */
typedef struct {
    Elite game;
    Events events;
    Tick tick;
    int fixed_roll;
} Trial;

/* A new commander in flight, with the planet and the sun far away, and seeded dice. */
void trial_begin(Trial *trial, uint32_t seed);
/* The same in witchspace, which has nothing in it and no encounters. */
void trial_begin_empty(Trial *trial, uint32_t seed);
void trial_fix_dice(Trial *trial, int roll);
Ship *trial_add_station(Trial *trial, Vector position);
/* It fails if there is no room. */
Ship *trial_add(Trial *trial, ShipKind kind, Vector position);
void trial_fly(Trial *trial, unsigned held);
bool trial_heard(const Trial *trial, EliteEvent kind);

uint8_t cell_byte(Table *table, const char *column);
int cell_galaxy(Table *table);
uint32_t cell_cash(Table *table);
void expect_bytes(Table *table, const char *column, const uint8_t *bytes, int count);
void expect_kit(Table *table, const Commander *c);
ShipKind cell_kind(Table *table, const char *column);
Facing cell_facing(Table *table);
Laser cell_laser(Table *table, const char *column);
uint8_t cell_roles(Table *table);
extern const char *const role_names[];

/* From the columns PREFIXx, PREFIXy and PREFIXz; axes from PREFIXnose_x and so on. */
Vector cell_vector(Table *table, const char *prefix);
Axes cell_axes(Table *table, const char *prefix);
void expect_vector(Table *table, const char *prefix, Vector found, int tolerance);
void expect_axes(Table *table, const char *prefix, Axes found, int tolerance);
