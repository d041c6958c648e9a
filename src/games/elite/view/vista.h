/* One moment of space, between two ticks and in the axes of the view: all that either look paints.
 */
#pragma once

#include "games/elite/view/spectacle.h"

/* Ages are in ticks. */
typedef struct {
    Ship ship;
    ShipKind shape;
    Vec3 position;
    Basis basis;
    float since_fired, since_struck;
    Vec3 heading; /* where its nose lately pointed, which bends its trail */
    bool hit;     /* its last shot found the player */
} Sighting;

typedef struct {
    Sighting objects[BUBBLE_SLOTS]; /* far to near */
    int count;
    System system;
    Basis sky;
    Vec3 sunlight;
    Vec3 travelled, velocity; /* in the sky's axes */
    Vec3 motes[MOTES];
    int mote_count;
    float time, blend;
    bool witchspace;
    bool calm; /* nothing may flash; it stays as it is set */

    SetPiece scene;
    float scene_share;
    Laser sights; /* on this view's mount */
    float since[ELITE_EVENTS];
} Vista;

/* Turning shows at once, because this looks towards the tick that the hands would now bring. */
void vista_of_flight(Vista *vista, const Elite *game, const Spectacle *spectacle, Hands hands,
                     float blend);

/* Pictures for the screens, which move with the seconds. */
void vista_of_planet(Vista *vista, const System *system, float seconds);
void vista_of_station(Vista *vista, const System *system, float seconds);
void vista_of_ship(Vista *vista, ShipKind kind, float distance, float seconds);

/* A planet, low behind what is there. */
void vista_add_horizon(Vista *vista, const System *system);

/* null if there is none. */
const Sighting *vista_find(const Vista *vista, ShipKind kind);
/* Docking, launching and hyperspace. */
bool vista_is_tunnel(const Vista *vista);
