#include "games/elite/elite.h"
#include "games/elite/rules/career.h"
#include "games/elite/rules/market.h"

static const Argument arguments[] = {{"subject", 0, UINT8_MAX},
                                     {"amount", 0, UINT8_MAX},
                                     {"held", 0, UINT16_MAX},
                                     {"analogue", false, true},
                                     {"roll", -STICK_LIMIT, STICK_LIMIT},
                                     {"pitch", -STICK_LIMIT, STICK_LIMIT},
                                     {}};

static const Verb verbs[] = {
    {"none", {ORDER_NONE}, arguments},
    {"buy", {ORDER_BUY}, arguments},
    {"sell", {ORDER_SELL}, arguments},
    {"equip", {ORDER_EQUIP}, arguments},
    {"launch", {ORDER_LAUNCH}, arguments},
    {"select", {ORDER_SELECT}, arguments},
    {"hyperspace", {ORDER_HYPERSPACE}, arguments},
    {"galactic", {ORDER_GALACTIC}, arguments},
    {"face", {ORDER_FACE}, arguments},
    {"cover", {ORDER_COVER}, arguments},
    {"go_on", {ORDER_GO_ON}, arguments},
    {"options", {ORDER_OPTIONS}, arguments},
    {"answer", {ORDER_ANSWER}, arguments},
};

static const char *const event_names[ELITE_EVENTS] = {
    [ELITE_REFUSED] = "refused",
    [ELITE_TRADED] = "traded",
    [ELITE_ANSWERED] = "answered",
    [ELITE_MESSAGE] = "message",
    [ELITE_LAUNCHED] = "launched",
    [ELITE_DOCKED] = "docked",
    [ELITE_EJECTED] = "ejected",
    [ELITE_COUNTING] = "counting",
    [ELITE_ARRIVED] = "arrived",
    [ELITE_JUMPED] = "jumped",
    [ELITE_DIED] = "died",
    [ELITE_STATION_FOUND] = "station_found",
    [ELITE_FIRED] = "fired",
    [ELITE_STRUCK] = "struck",
    [ELITE_SHOT_AT] = "shot_at",
    [ELITE_HIT] = "hit",
    [ELITE_CRASHED] = "crashed",
    [ELITE_EXPLODED] = "exploded",
    [ELITE_LOCKED] = "locked",
    [ELITE_DISARMED] = "disarmed",
    [ELITE_MISSILE_AWAY] = "missile_away",
    [ELITE_ECM] = "ecm",
    [ELITE_BOMB] = "bomb",
    [ELITE_PRACTICE_WON] = "practice_won",
};

static int price(const void *state, int good)
{
    const Commander *commander = &((const Elite *)state)->commander;
    return market_price(good, commander_system(commander).economy, commander->fluctuation);
}

static System system_of(const void *state, int number)
{
    return galaxy_system(((const Elite *)state)->commander.galaxy, number);
}

static int distance(const void *state, int number)
{
    return place_distance(commander_place(&((const Elite *)state)->commander),
                          system_of(state, number).place);
}

static int economy(const void *state, int number)
{
    return system_of(state, number).economy;
}

static int government(const void *state, int number)
{
    return system_of(state, number).government;
}

static int tech(const void *state, int number)
{
    return system_of(state, number).tech;
}

static const Derived derived[] = {
    {"market.price", GOODS, 0, 1020, price},     {"systems.distance", SYSTEMS, 0, 1140, distance},
    {"systems.economy", SYSTEMS, 0, 7, economy}, {"systems.government", SYSTEMS, 0, 7, government},
    {"systems.tech", SYSTEMS, 1, 15, tech},
};

static Tally tally(const void *state)
{
    const Elite *game = state;
    return (Tally){game->commander.cash, game->practice_won          ? FORTUNE_WON
                                         : game->phase == PHASE_DEAD ? FORTUNE_LOST
                                                                     : FORTUNE_PLAYING};
}

const Protocol elite_protocol = {verbs,   COUNT_OF(verbs),   event_names,
                                 derived, COUNT_OF(derived), tally};
