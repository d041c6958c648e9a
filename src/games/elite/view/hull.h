/* A ship's model as the eye finds it, for both looks. */
#pragma once

#include "games/elite/view/cloud.h"
#include "games/elite/view/hangar.h"
#include "games/elite/view/vista.h"

/* What both looks draw from. */
typedef struct {
    Hangar hangar;
    CloudTables tables;
} Shipyard;

bool shipyard_load(Shipyard *shipyard);

typedef struct {
    const Mesh *mesh;
    Vec3 points[MESH_VERTICES];    /* in the view's axes */
    const Face *faces[MESH_FACES]; /* those in sight, in painting order */
    int face_count;
    uint64_t edges[MESH_VERTICES][2]; /* a bit for each edge of those faces, from and to */
} Hull;

void hull_see(Hull *hull, const Hangar *hangar, const Sighting *ship);

typedef struct {
    Vec3 from, to;
    bool outline; /* the face beyond it is out of sight */
} HullEdge;

/* A face's edges, but for those that its neighbour gives. Returns their number. */
int hull_edges(const Hull *hull, const Face *face, HullEdge edges[FACE_CORNERS]);

/* A point given in the ship's own axes. */
static inline Vec3 sighting_point(const Sighting *ship, Vec3 point)
{
    return vec3_add(ship->position, basis_out(&ship->basis, point));
}

/* A station's slot, or a frame like it, `scale` times the size and `ahead` of it. */
void slot_corners(const Sighting *station, float scale, float ahead, Vec3 corners[4]);
bool slot_is_in_sight(const Sighting *station);
/* Whether flying straight on would come near enough for the rules, wherever the slot is drawn. */
bool station_is_on_course(const Sighting *station);

/* The points of the hull that its explosion grows from. Returns their number. */
int wreck_origins(const Hangar *hangar, const Sighting *wreck, Vec3 origins[MAX_ORIGINS]);
