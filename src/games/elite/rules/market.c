#include "games/elite/rules/market.h"

static const struct {
    const char *name, *unit;
    int price, factor, stock, mask;
} goods[GOODS] = {
    {"Food", "t", 19, -2, 6, 1},
    {"Textiles", "t", 20, -1, 10, 3},
    {"Radioactives", "t", 65, -3, 2, 7},
    {"Slaves", "t", 40, -5, 226, 31},
    {"Liquor/Wines", "t", 83, -5, 251, 15},
    {"Luxuries", "t", 196, 8, 54, 3},
    {"Narcotics", "t", 235, 29, 8, 120},
    {"Computers", "t", 154, 14, 56, 3},
    {"Machinery", "t", 117, 6, 40, 7},
    {"Alloys", "t", 78, 1, 17, 31},
    {"Firearms", "t", 124, 13, 29, 7},
    {"Furs", "t", 176, -9, 220, 63},
    {"Minerals", "t", 32, -1, 53, 3},
    {"Gold", "kg", 97, -1, 66, 7},
    {"Platinum", "kg", 171, -2, 55, 31},
    {"Gem-Stones", "g", 45, -1, 250, 15},
    {"Alien Items", "t", 53, 15, 192, 7},
};

const char *good_name(int good)
{
    return goods[good].name;
}

const char *good_unit(int good)
{
    return goods[good].unit;
}

bool good_is_contraband(int good)
{
    return good == GOOD_SLAVES || good == GOOD_NARCOTICS || good == GOOD_FIREARMS;
}

/* The wrap at 256 is part of the economy: it is why narcotics swing so wildly. [TT151] */
int market_price(int good, int economy, int fluctuation)
{
    return 4 * floor_mod(goods[good].price + (fluctuation & goods[good].mask) +
                             economy * goods[good].factor,
                         256);
}

/* [GVL] */
static int market_stock(int good, int economy, int fluctuation)
{
    int amount = floor_mod(
        goods[good].stock + (fluctuation & goods[good].mask) - economy * goods[good].factor, 256);
    return amount >= 128 || good == GOOD_ALIEN_ITEMS ? 0 : amount % 64;
}

int market_usual_price(int good, int economy)
{
    int sum = 0, count = covering_mask(goods[good].mask) + 1;
    for (int fluctuation = 0; fluctuation < count; fluctuation++)
        sum += market_price(good, economy, fluctuation);
    return sum / count;
}

int market_usual_stock(int good, int economy)
{
    int sum = 0;
    for (int fluctuation = 0; fluctuation <= UINT8_MAX; fluctuation++)
        sum += market_stock(good, economy, fluctuation);
    return (sum + 128) / 256;
}

int market_average_price(int good)
{
    int sum = 0;
    for (int economy = 0; economy < 8; economy++)
        sum += market_usual_price(good, economy);
    return (sum + 4) / 8;
}

void market_renew(Commander *commander, int economy, int fluctuation)
{
    commander->fluctuation = (uint8_t)fluctuation;
    for (int good = 0; good < GOODS; good++)
        commander->stock[good] = (uint8_t)market_stock(good, economy, fluctuation);
}

int hold_size(const Commander *commander)
{
    return commander->large_bay ? 35 : 20;
}

int hold_used(const Commander *commander)
{
    int tonnes = commander->trumbles / TRUMBLES_PER_TONNE;
    for (int good = 0; good < GOOD_GOLD; good++)
        tonnes += commander->cargo[good];
    return tonnes;
}

int hold_room_for(const Commander *commander, int good)
{
    return max_int(good < GOOD_GOLD ? hold_size(commander) - hold_used(commander)
                                    : MOST_OF_ONE_GOOD - commander->cargo[good],
                   0);
}

int market_most_affordable(const Commander *commander, int economy, int good)
{
    uint32_t price = (uint32_t)market_price(good, economy, commander->fluctuation);
    int most = min_int(commander->stock[good], hold_room_for(commander, good));
    return price * (uint32_t)most > commander->cash ? (int)(commander->cash / price) : most;
}

Verdict market_buy(Commander *commander, int economy, int good, int amount)
{
    if (amount < 0 || amount > commander->stock[good])
        return NOT_THAT_MANY;
    if (amount > hold_room_for(commander, good))
        return NO_ROOM_IN_HOLD;
    uint32_t cost = (uint32_t)(amount * market_price(good, economy, commander->fluctuation));
    if (cost > commander->cash)
        return NOT_ENOUGH_CASH;
    commander->cash -= cost;
    commander->stock[good] = (uint8_t)(commander->stock[good] - amount);
    commander->cargo[good] = (uint8_t)(commander->cargo[good] + amount);
    return DONE;
}

/* What is sold does not come back into stock. */
Verdict market_sell(Commander *commander, int economy, int good, int amount)
{
    if (amount < 0 || amount > commander->cargo[good])
        return NOT_THAT_MANY;
    commander->cargo[good] = (uint8_t)(commander->cargo[good] - amount);
    commander_earn(commander,
                   (int64_t)amount * market_price(good, economy, commander->fluctuation));
    return DONE;
}
