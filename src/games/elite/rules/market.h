/* The seventeen goods, their prices, and trade. */
#pragma once

#include "games/elite/rules/commander.h"

enum {
    GOOD_FOOD = 0,
    GOOD_SLAVES = 3,
    GOOD_NARCOTICS = 6,
    GOOD_ALLOYS = 9,
    GOOD_FIREARMS = 10,
    GOOD_MINERALS = 12,
    GOOD_GOLD = 13, /* from here on they take no room in the hold */
    GOOD_ALIEN_ITEMS = 16,
    MOST_OF_ONE_GOOD = 199,
};

const char *good_name(int good);
const char *good_unit(int good);
bool good_is_contraband(int good);

int market_price(int good, int economy, int fluctuation);
/* The mean over every fluctuation: what a pilot can expect before arriving. */
int market_usual_price(int good, int economy);
int market_usual_stock(int good, int economy);
/* The mean over every economy too. */
int market_average_price(int good);
/* Only an arrival by hyperspace does this. */
void market_renew(Commander *commander, int economy, int fluctuation);

int hold_size(const Commander *commander);
/* Trumbles count, and can take it past the hold's size. */
int hold_used(const Commander *commander);
/* How many more of a good can come aboard. */
int hold_room_for(const Commander *commander, int good);

/* The most that market_buy would allow. */
int market_most_affordable(const Commander *commander, int economy, int good);
Verdict market_buy(Commander *commander, int economy, int good, int amount);
Verdict market_sell(Commander *commander, int economy, int good, int amount);
