#include "games/elite/rules/trumbles.h"

#include "games/elite/rules/market.h"

/* They about double. Past 127 tonnes only the odd ones go on changing. [SOLAR] */
void trumbles_on_arrival(Commander *commander, Dice dice)
{
    int tonnes = commander->trumbles / TRUMBLES_PER_TONNE,
        odd = commander->trumbles % TRUMBLES_PER_TONNE;
    if (odd == 0)
        return;
    commander->cargo[GOOD_FOOD] = 0;
    odd += dice_roll(dice) % 16;
    odd = 2 * (odd % 256 | 4) + odd / 256;
    int doubled = 2 * tonnes + odd / 256;
    commander->trumbles =
        (uint16_t)(TRUMBLES_PER_TONNE * (doubled > INT8_MAX ? tonnes : doubled) + odd % 256);
}

void trumbles_on_tick(Commander *commander, Dice dice)
{
    if (commander->trumbles >= TRUMBLES_PER_TONNE && dice_roll(dice) >= 220)
        commander->trumbles =
            (uint16_t)(commander->trumbles + 1 -
                       (commander->trumbles == MOST_TRUMBLES ? TRUMBLES_PER_TONNE : 0));
}

void trumbles_on_ejecting(Commander *commander, Dice dice)
{
    if (commander->trumbles > 0)
        commander->trumbles = (uint16_t)(dice_roll(dice) % 8 | 1);
}

void trumbles_on_heat_check(Commander *commander, int cabin_heat)
{
    if (cabin_heat >= TRUMBLE_CURING_HEAT)
        commander->trumbles /= 2;
}
