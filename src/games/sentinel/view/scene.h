/* What there is to see, and from where, for either look to paint. Lengths are in tiles. */
#pragma once

#include "games/sentinel/rules/world.h"
#include "gfx/mesh.h"

constexpr float RADIANS_PER_UNIT = 2 * PI / TURN;

constexpr int MAX_FIGURES = SLOTS + 16;
constexpr int NO_FIGURE = 255;

typedef enum {
    MATERIAL_BARK,
    MATERIAL_LEAF,
    MATERIAL_STONE,
    MATERIAL_SHELL,
    MATERIAL_JOINT,
    MATERIAL_IRON,
    MATERIAL_RUST,
    MATERIAL_PLINTH,
    MATERIAL_VISOR, /* this and the rest glow */
    MATERIAL_EMBER,
    MATERIAL_EYE,
    MATERIAL_COUNT,
} Material;

typedef struct {
    Mesh meshes[OBJECT_NONE];
} Models;

bool models_load(Models *models);

/* In units of TURN, with fractions. */
typedef struct {
    float yaw, pitch;
} Gaze;

typedef struct {
    Vec3 eye;
    Gaze gaze; /* the middle of the view */
} Viewpoint;

typedef struct {
    ObjectType type;
    Pose pose;
    float presence; /* below 1 while it dissolves */
    bool leaving;
    bool glaring; /* an enemy that has the player in its gaze */
    bool marked;
    uint8_t next; /* the figure above it on its tile */
} Figure;

/* The tile that the sights select. */
typedef struct {
    bool shown, refused, on_boulder;
    Tile tile;
    float height, half_width; /* of the surface selected */
} Mark;

typedef struct {
    const Models *models;
    const Terrain *terrain;

    Figure figures[MAX_FIGURES];
    int figure_count;
    Grid lowest; /* each tile's first figure */
    Mark mark;
} Scene;

static inline Gaze gaze_of(Direction direction)
{
    return (Gaze){(float)direction.yaw / FINE, (float)direction.pitch / FINE};
}

static inline Direction gaze_direction(Gaze gaze)
{
    return (Direction){round_to_int(gaze.yaw * FINE), round_to_int(gaze.pitch * FINE)};
}

static inline Vec3 gaze_vector(Gaze gaze)
{
    return vec3_towards(gaze.yaw * RADIANS_PER_UNIT, gaze.pitch * RADIANS_PER_UNIT);
}

static inline Gaze gaze_lerp(Gaze from, Gaze to, float share)
{
    return (Gaze){from.yaw + wrap_float(to.yaw - from.yaw, TURN) * share,
                  lerp(from.pitch, to.pitch, share)};
}

Vec3 object_eye(const Object *object);
Figure figure_make(ObjectType type, Vec3 base, float yaw_units);

/* The terrain alone. */
void scene_begin(Scene *scene, const Models *models, const World *world);
Figure *scene_add(Scene *scene, const Object *object);
/* The tower and the enemies, who are twice their size. With `facing_eye` they all look along -z. */
void scene_add_preview(Scene *scene, const World *world, bool facing_eye);
/* Marks the tile's platform, and the figure that tops it. */
void scene_mark(Scene *scene, const World *world, Tile tile);
Vec3 mark_corner(const Mark *mark, int corner);

/* Rows or columns of tiles from far to near. Painting tiles in this order along both axes, each
 * with its figures, hides everything that should be hidden. */
void scene_order(float eye, int order[TILES]);
/* A tile's figures from far to near; returns their number. */
int scene_stack(const Scene *scene, Tile tile, float eye_height, const Figure *stack[MAX_FIGURES]);
