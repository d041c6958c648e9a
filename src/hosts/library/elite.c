#include "hosts/library/instance.h"

#include "games/elite/rules/bubble.h"
#include "games/elite/rules/station_check.h"
#include "games/elite/view/burst.h"
#include "triptych/routines.h"

static bool cloud_is_sound(const TriptychCloud *cloud)
{
    bool sound = is_between(cloud->counter, 0, UINT8_MAX) &&
                 is_between(cloud->size, 0, UINT8_MAX) && is_between(cloud->bottom, 0, UINT8_MAX) &&
                 is_between(cloud->margin, 0, UINT8_MAX) &&
                 is_between(cloud->origin_count, 0, MAX_ORIGINS);
    for (int i = 0; sound && i < cloud->origin_count; i++)
        sound = is_between(cloud->origins[i].x, INT16_MIN, INT16_MAX) &&
                is_between(cloud->origins[i].y, INT16_MIN, INT16_MAX);
    return sound;
}

int triptych_explosion(const TriptychCloud *cloud, TriptychBurst *burst)
{
    static thread_local CloudTables tables;
    if (!cloud || !burst || !cloud_is_sound(cloud))
        return library_refuse(
            "the explosion needs a burst, and a cloud of bytes with at most 12 origins");
    if (!tables.uses_halves)
        tables = cloud_tables_nes();
    Cloud inner = {&tables,
                   cloud->counter,
                   cloud->size,
                   cloud->seeds,
                   .origin_count = cloud->origin_count,
                   .right = UINT8_MAX,
                   .bottom = cloud->bottom};
    for (int i = 0; i < cloud->origin_count; i++)
        inner.origins[i] = (Spot){cloud->origins[i].x, cloud->origins[i].y};
    Burst sprites = burst_make(cloud->margin, cloud->bottom);
    Particle particles[MAX_PARTICLES];
    burst->flash_count = 0;
    burst->particle_count = burst_draw(&sprites, &inner, &(Fibonacci){}, 0, particles);
    for (int i = 0; i < burst->particle_count; i++)
        burst->particles[i] = (TriptychPoint){particles[i].spot.x, particles[i].spot.y};
    for (int i = 0; i < BURST_FLASHES; i++)
        if (sprite_shows(sprites.sprites[i]))
            burst->flashes[burst->flash_count++] =
                (TriptychPoint){sprites.sprites[i].x, sprites.sprites[i].y};
    return TRIPTYCH_OK;
}

static bool take_vector(const int32_t from[3], Vector *to)
{
    *to = (Vector){from[0], from[1], from[2]};
    return is_between(to->x, -FARTHEST, FARTHEST) && is_between(to->y, -FARTHEST, FARTHEST) &&
           is_between(to->z, -FARTHEST, FARTHEST);
}

#define COORDINATES(vector) {(vector).x, (vector).y, (vector).z}

int triptych_station(const TriptychBody *planet, int counter, TriptychBody *station)
{
    Ship body = ship_new(SHIP_PLANET, (Vector){});
    if (!planet || !station || !is_between(counter, 0, UINT8_MAX) ||
        !take_vector(planet->position, &body.position) ||
        !take_vector(planet->nose, &body.axes.nose) ||
        !take_vector(planet->roof, &body.axes.roof) || !take_vector(planet->side, &body.axes.side))
        return library_refuse(
            "the check needs a planet within 8388607, a counter from 0 to 255 and a station");
    Bubble bubble = {};
    bubble_place(&bubble, PLANET_SLOT, body);
    bubble_place(&bubble, SUN_SLOT, ship_new(SHIP_SUN, (Vector){}));
    if (!station_check(&bubble, counter))
        return 0;
    const Ship *made = &bubble.ships[SUN_SLOT];
    *station = (TriptychBody){COORDINATES(made->position), COORDINATES(made->axes.nose),
                              COORDINATES(made->axes.roof), COORDINATES(made->axes.side)};
    return 1;
}
