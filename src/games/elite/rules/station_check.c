#include "games/elite/rules/station_check.h"

#include "games/elite/rules/bubble.h"

Ship planet_new(Vector position)
{
    Ship planet = ship_new(SHIP_PLANET, position);
    planet.roll = planet.pitch = SPIN_FOR_EVER;
    return planet;
}

/* The nose is as long as the planet's radius. [MAS1] */
Vector station_spot(const Ship *planet)
{
    return vector_add(planet->position, vector_scale(planet->axes.nose, 2, 1));
}

/* [NWSPS] */
Ship station_new(Vector position, Axes axes)
{
    Ship station = ship_new(SHIP_STATION, position);
    station.axes = axes;
    station.roll = -SPIN_FOR_EVER;
    station.active = true;
    station.boldness = 1;
    return station;
}

/* [Main flight loop part 14] */
bool station_check(Bubble *bubble, int counter)
{
    const Ship *planet = &bubble->ships[PLANET_SLOT];
    if (bubble->witchspace || counter % STATION_CHECK_TICKS != 0 || bubble_has_station(bubble) ||
        vector_reach(planet->position) > STATION_PLANET_REACH ||
        vector_reach(station_spot(planet)) > STATION_SPOT_REACH)
        return false;
    /* Only the nose is turned, to face the planet, so the axes are a mirror image until next
     * tidied. */
    Axes axes = planet->axes;
    axes.nose = vector_negate(axes.nose);
    bubble_place(bubble, SUN_SLOT, station_new(station_spot(planet), axes));
    return true;
}
