#include "games/sentinel/view/faces.h"

Hue ink_hue(Ink ink, int enemy_count)
{
    static const Hue slopes[] = {HUE_WHITE, HUE_YELLOW, HUE_CYAN, HUE_RED};
    static const Hue tiles[] = {HUE_GREEN, HUE_RED,  HUE_YELLOW, HUE_CYAN,
                                HUE_RED,   HUE_CYAN, HUE_RED,    HUE_YELLOW};
    switch (ink) {
    case INK_BLUE: return HUE_BLUE;
    case INK_SLOPE: return slopes[(enemy_count - 1) % COUNT_OF(slopes)];
    case INK_TILE: return tiles[enemy_count - 1];
    default: return HUE_BLACK;
    }
}

static int whole(TileFace faces[2], Ink ink, Ink edge_ink)
{
    faces[0] = (TileFace){4, {0, 1, 2, 3}, ink, edge_ink};
    return 1;
}

static int fold_through_a(TileFace faces[2], Ink abc, Ink acd)
{
    faces[0] = (TileFace){3, {0, 1, 2}, abc, INK_BLUE};
    faces[1] = (TileFace){3, {0, 2, 3}, acd, INK_BLUE};
    return 2;
}

static int fold_through_b(TileFace faces[2], Ink abd, Ink bcd)
{
    faces[0] = (TileFace){3, {0, 1, 3}, abd, INK_BLUE};
    faces[1] = (TileFace){3, {1, 2, 3}, bcd, INK_BLUE};
    return 2;
}

/* Slopes along x are light and those along z dark. A tile folds through its odd corner.
 * [DrawTileAndObjects] */
int tile_faces(Shape shape, bool odd, TileFace faces[2])
{
    switch (shape) {
    case SHAPE_FALLS_WITH_Z:
    case SHAPE_RISES_WITH_Z: return whole(faces, INK_BLACK, INK_BLUE);
    case SHAPE_FALLS_WITH_X:
    case SHAPE_RISES_WITH_X: return whole(faces, INK_SLOPE, INK_BLUE);
    case SHAPE_A_LOW:
    case SHAPE_A_HIGH: return fold_through_a(faces, INK_SLOPE, INK_BLACK);
    case SHAPE_C_LOW:
    case SHAPE_C_HIGH: return fold_through_a(faces, INK_BLACK, INK_SLOPE);
    case SHAPE_D_LOW:
    case SHAPE_D_HIGH: return fold_through_b(faces, INK_BLACK, INK_SLOPE);
    case SHAPE_B_LOW:
    case SHAPE_B_HIGH: return fold_through_b(faces, INK_SLOPE, INK_BLACK);
    case SHAPE_TWISTED_LIGHT: return fold_through_a(faces, INK_SLOPE, INK_SLOPE);
    case SHAPE_TWISTED_DARK: return fold_through_a(faces, INK_BLACK, INK_BLACK);
    case SHAPE_FLAT: break;
    }
    return odd ? whole(faces, INK_BLUE, INK_BLUE) : whole(faces, INK_TILE, INK_TILE);
}

Vec3 face_normal(const Terrain *terrain, Tile tile, const TileFace *face)
{
    Vec3 first = corner_position(terrain, tile_corner(tile, face->corners[0]));
    Vec3 second = corner_position(terrain, tile_corner(tile, face->corners[1]));
    Vec3 third = corner_position(terrain, tile_corner(tile, face->corners[2]));
    return vec3_cross(vec3_sub(third, first), vec3_sub(second, first));
}
