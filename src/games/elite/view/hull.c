#include "games/elite/view/hull.h"

#include "games/elite/rules/docking.h"

#include <string.h>

static bool has_edge(const Hull *hull, int from, int to)
{
    return hull->edges[from][to / 64] >> to % 64 & 1;
}

void hull_see(Hull *hull, const Hangar *hangar, const Sighting *ship)
{
    const Mesh *mesh = hull->mesh = &hangar->meshes[ship->shape];
    for (int i = 0; i < mesh->vertex_count; i++)
        hull->points[i] = sighting_point(ship, mesh->vertices[i]);
    hull->face_count = mesh_visible_faces(
        mesh, basis_in(&ship->basis, vec3_scale(ship->position, -1)), hull->faces);
    memset(hull->edges, 0, (size_t)mesh->vertex_count * sizeof *hull->edges);
    for (int f = 0; f < hull->face_count; f++) {
        const Face *face = hull->faces[f];
        for (int i = 0, last = face->count - 1; i < face->count && face->material < PAINT_GLASS;
             last = i++)
            hull->edges[face->corners[last]][face->corners[i] / 64] |= UINT64_C(1)
                                                                       << face->corners[i] % 64;
    }
}

int hull_edges(const Hull *hull, const Face *face, HullEdge edges[FACE_CORNERS])
{
    int count = 0;
    for (int i = 0, last = face->count - 1; i < face->count; last = i++) {
        int from = face->corners[last], to = face->corners[i];
        bool shared = face->material < PAINT_GLASS && has_edge(hull, to, from);
        if (!shared || from < to)
            edges[count++] = (HullEdge){hull->points[from], hull->points[to], !shared};
    }
    return count;
}

void slot_corners(const Sighting *station, float scale, float ahead, Vec3 corners[4])
{
    Vec3 slot = station_slot(station->shape);
    for (int i = 0; i < 4; i++)
        corners[i] =
            sighting_point(station, (Vec3){(i < 2 ? scale : -scale) * slot.x,
                                           (i % 3 ? scale : -scale) * slot.y, slot.z + ahead});
}

bool slot_is_in_sight(const Sighting *station)
{
    return -vec3_dot(station->position, station->basis.nose) > station_slot(station->shape).z;
}

bool station_is_on_course(const Sighting *station)
{
    return max_float(fabsf(station->position.x), fabsf(station->position.y)) <= DOCKING_REACH;
}

int wreck_origins(const Hangar *hangar, const Sighting *wreck, Vec3 origins[MAX_ORIGINS])
{
    const Mesh *mesh = &hangar->meshes[wreck->shape];
    int count = min_int(ship_classes[wreck->shape].origins, MAX_ORIGINS);
    for (int i = 0; i < count; i++)
        origins[i] = sighting_point(wreck, mesh->vertices[i % mesh->vertex_count]);
    return count;
}

bool shipyard_load(Shipyard *shipyard)
{
    shipyard->tables = cloud_tables_nes();
    return hangar_load(&shipyard->hangar);
}
