/* Small solid models, read from Wavefront OBJ text. A model is made of convex parts, one to a
 * group, so it needs no depth buffer: parts go far to near, and a part's faces in file order. */
#pragma once

#include "gfx/geometry.h"

#include <stdint.h>

constexpr int MESH_VERTICES = 96;
constexpr int MESH_FACES = 96;
constexpr int MESH_PARTS = 12;
constexpr int FACE_CORNERS = 8;

typedef struct {
    uint8_t corners[FACE_CORNERS], count;
    uint8_t material;
    Vec3 normal, centre;
} Face;

typedef struct {
    int first_face, face_count;
    Vec3 centre;
} Part;

typedef struct {
    Vec3 vertices[MESH_VERTICES];
    Face faces[MESH_FACES];
    Part parts[MESH_PARTS];
    int vertex_count, face_count, part_count;
    float height, radius; /* above the origin, and about the upright through it */
} Mesh;

/* Reads the object called `name`. A face's material is its place in a list that ends with null. */
bool mesh_parse(Mesh *mesh, const char *obj, const char *name, const char *const *materials);

/* Lists the faces turned towards an eye in the mesh's own space, in painting order, and returns
 * their number. */
int mesh_visible_faces(const Mesh *mesh, Vec3 eye, const Face *faces[MESH_FACES]);

/* Where a mesh stands, turned about the upright. */
typedef struct {
    Vec3 origin;
    float sin_yaw, cos_yaw, scale;
} Pose;

static inline Pose pose_make(Vec3 origin, float yaw, float scale)
{
    return (Pose){origin, sinf(yaw), cosf(yaw), scale};
}

static inline Vec3 pose_turn(const Pose *pose, Vec3 v)
{
    return (Vec3){v.x * pose->cos_yaw + v.z * pose->sin_yaw, v.y,
                  v.z * pose->cos_yaw - v.x * pose->sin_yaw};
}

static inline Vec3 pose_to_world(const Pose *pose, Vec3 point)
{
    return vec3_add(pose->origin, vec3_scale(pose_turn(pose, point), pose->scale));
}

static inline Vec3 pose_from_world(const Pose *pose, Vec3 point)
{
    Pose back = {.sin_yaw = -pose->sin_yaw, .cos_yaw = pose->cos_yaw};
    return vec3_scale(pose_turn(&back, vec3_sub(point, pose->origin)), 1 / pose->scale);
}
