/* The ships' models. */
#pragma once

#include "games/elite/rules/ships.h"
#include "gfx/mesh.h"

/* From PAINT_GLASS on, a face is a marking that lies on the hull. */
typedef enum {
    PAINT_HULL,
    PAINT_ROCK,
    PAINT_GLASS,
    PAINT_ENGINE,
    PAINT_STRIPE,
    PAINT_ALIEN
} Paintwork;

typedef struct {
    Mesh meshes[SHIP_DODO + 1]; /* by ShipKind */
} Hangar;

bool hangar_load(Hangar *hangar);

/* The corner of a station's slot, in its own axes. The long side lies along its roof. */
Vec3 station_slot(ShipKind shape);
