#include "games/sentinel/view/modern.h"

#include "games/sentinel/view/faces.h"
#include "games/sentinel/view/shadows.h"
#include "ui/ui.h"

/* What the air and the low sun do at a point on the ground. */
typedef struct {
    Vec3 seen;
    float haze, brightness, glint;
} Spot;

typedef struct {
    const Easel *easel;
    const Scene *scene;
    Color flats[2]; /* lit, for even and odd tiles */
    Spot corners[CORNERS][CORNERS];
    Shadows shadows;
} Land;

static Spot spot_at(const Easel *easel, Vec3 point)
{
    Spot spot = {camera_view(&easel->camera, point), haze_at(easel, point), .brightness = 1};
    if (easel->from_afar)
        return spot;
    Vec3 way = vec3_sub(point, easel->camera.eye);
    float distance = vec3_length(way);
    spot.brightness = min_float(1, 0.36f + distance / 10);
    spot.glint =
        max_float(way.x * easel->sun.x + way.z * easel->sun.z, 0) / max_float(distance, 0.1f);
    for (int i = 0; i < 5; i++)
        spot.glint *= spot.glint;
    return spot;
}

static const Spot *corner_spot(const Land *land, Tile corner)
{
    return &land->corners[corner.z][corner.x];
}

static Vertex flat_vertex(const Land *land, const Spot *spot, bool odd, float darkness)
{
    Color glint = color_light(land->easel->slopes.light,
                              (odd ? 0.08f : 0.24f) * spot->glint * (1 - 2 * darkness));
    Color color =
        color_add(color_shade(land->flats[odd], spot->brightness * (1 - darkness)), glint);
    return (Vertex){spot->seen, color_mix(color, land->easel->haze, spot->haze)};
}

static Border tile_border(const Land *land, Tile tile, float strength)
{
    const Easel *easel = land->easel;
    const Spot *spot = corner_spot(land, tile);
    float size = easel->camera.focal / max_float(spot->seen.z, 0.1f) / easel->pixel;
    return (Border){
        0.5f, color_fade(easel->slopes.light, strength * (1 - spot->haze) * ramp(size, 0, 70)),
        0.8f * easel->pixel};
}

static void paint_shadows(const Land *land, Tile tile)
{
    const Shadows *shadows = &land->shadows;
    for (const Shadow *shadow = shadows->list; shadow < shadows->list + shadows->count; shadow++) {
        Vertex vertices[MAX_CORNERS];
        int count =
            shadow_on_tile(shadow, tile, terrain_level(land->scene->terrain, tile), vertices);
        /* They are opaque, in the tile's own darker colour, so that overlaps do not show. */
        for (int i = 0; i < count; i++) {
            Spot spot = spot_at(land->easel, vertices[i].position);
            vertices[i] = flat_vertex(land, &spot, tile_is_odd(tile), shadow->darkness);
        }
        if (count >= 3)
            camera_draw_polygon(land->easel->canvas, &land->easel->camera, vertices, count,
                                (Border){.grow = 0.5f});
    }
}

static void paint_flat(const Land *land, Tile tile)
{
    if ((float)terrain_level(land->scene->terrain, tile) >= land->easel->camera.eye.y)
        return;
    Vertex vertices[4];
    for (int i = 0; i < 4; i++)
        vertices[i] =
            flat_vertex(land, corner_spot(land, tile_corner(tile, i)), tile_is_odd(tile), 0);
    camera_draw_polygon(land->easel->canvas, &land->easel->camera, vertices, 4,
                        tile_border(land, tile, 0.07f));
    if (land->shadows.shaded[tile.z] >> tile.x & 1)
        paint_shadows(land, tile);
}

static void paint_slope(const Land *land, Tile tile, const TileFace *face)
{
    const Easel *easel = land->easel;
    const Terrain *terrain = land->scene->terrain;
    Vec3 normal = face_normal(terrain, tile, face), points[4];
    float top = 0;
    for (int i = 0; i < face->count; i++) {
        points[i] = corner_position(terrain, tile_corner(tile, face->corners[i]));
        top = max_float(top, points[i].y);
    }
    if (vec3_dot(normal, vec3_sub(easel->camera.eye,
                                  corner_position(terrain, tile_corner(tile, face->corners[0])))) <=
        0)
        return;
    Color color = color_lit(color_mix(easel->slopes.deep, easel->slopes.middle, 0.3f),
                            light_on(easel, vec3_unit(normal)));
    color = color_shade(color, tile_is_odd(tile) ? 0.84f : 0.95f);
    Vertex vertices[4];
    for (int i = 0; i < face->count; i++) {
        const Spot *spot = corner_spot(land, tile_corner(tile, face->corners[i]));
        vertices[i] =
            (Vertex){spot->seen, color_mix(color_shade(color, points[i].y < top ? 0.64f : 1.04f),
                                           easel->haze, spot->haze)};
    }
    camera_draw_polygon(easel->canvas, &easel->camera, vertices, face->count,
                        tile_border(land, tile, 0.14f));
}

static int height_at(const Terrain *terrain, int x, int z)
{
    bool inside = x >= 0 && x < CORNERS && z >= 0 && z < CORNERS;
    return inside ? terrain->heights.at[z][x] : 0;
}

/* A bright line along an edge from which the ground falls away, as it does at the map's rim. */
static void paint_crest(const Land *land, Tile from, Tile along)
{
    const Terrain *terrain = land->scene->terrain;
    Tile to = {from.x + along.x, from.z + along.z};
    int bend = 2 * (height_at(terrain, from.x, from.z) + height_at(terrain, to.x, to.z));
    for (int side = -1; side <= 1; side += 2)
        bend -= height_at(terrain, from.x + side * along.z, from.z + side * along.x) +
                height_at(terrain, to.x + side * along.z, to.z + side * along.x);
    if (bend < 2)
        return;
    const Easel *easel = land->easel;
    Border border = tile_border(land, from, easel->from_afar ? 0.6f : 0.3f);
    camera_draw_line(easel->canvas, &easel->camera, corner_spot(land, from)->seen,
                     corner_spot(land, to)->seen, easel->pixel, border.rim);
}

/* A tile draws the edges that it shares with tiles further away, which are painted already. */
static void paint_crests(const Land *land, Tile tile)
{
    Vec3 eye = land->easel->camera.eye;
    for (int side = 0; side < 2; side++) {
        if (side ? (float)tile.x + 1 > eye.x : (float)tile.x < eye.x)
            paint_crest(land, (Tile){tile.x + side, tile.z}, (Tile){0, 1});
        if (side ? (float)tile.z + 1 > eye.z : (float)tile.z < eye.z)
            paint_crest(land, (Tile){tile.x, tile.z + side}, (Tile){1, 0});
    }
}

/* From outside, the map is a slab whose sides fade into the dark. */
static void paint_side(const Land *land, Tile from, Tile to, Vec3 outwards)
{
    const Easel *easel = land->easel;
    Vec3 tops[] = {corner_position(land->scene->terrain, from),
                   corner_position(land->scene->terrain, to)};
    if (vec3_dot(outwards, vec3_sub(easel->camera.eye, tops[0])) <= 0)
        return;
    Color color = color_lit(easel->slopes.deep, light_on(easel, outwards));
    color = color_shade(color, (from.x + from.z) % 2 ? 0.85f : 1);
    Vertex wall[4], fringe[4];
    for (int i = 0; i < 2; i++) {
        Vec3 foot = {tops[i].x, LOWEST_LEVEL, tops[i].z};
        wall[i] = (Vertex){camera_view(&easel->camera, tops[i]),
                           color_mix(UI_BACKGROUND, color, tops[i].y / 7)};
        wall[3 - i] = fringe[i] = (Vertex){camera_view(&easel->camera, foot),
                                           color_mix(UI_BACKGROUND, color, foot.y / 7)};
        foot.y -= 2;
        fringe[3 - i] = (Vertex){camera_view(&easel->camera, foot)};
    }
    camera_draw_polygon(easel->canvas, &easel->camera, fringe, 4, (Border){});
    camera_draw_polygon(easel->canvas, &easel->camera, wall, 4, (Border){.grow = 0.5f});
    camera_draw_line(easel->canvas, &easel->camera, wall[0].position, wall[1].position,
                     easel->pixel, tile_border(land, from, 1.3f).rim);
}

static void paint_sides(const Land *land, Tile tile)
{
    for (int side = 0; side < 4; side++) {
        static const Vec3 outwards[] = {{0, 0, -1}, {1, 0, 0}, {0, 0, 1}, {-1, 0, 0}};
        if (!tile_is_on_map((Tile){tile.x + (int)outwards[side].x, tile.z + (int)outwards[side].z}))
            paint_side(land, tile_corner(tile, side), tile_corner(tile, (side + 1) % 4),
                       outwards[side]);
    }
}

void mark_paint_corners(const Easel *easel, const Mark *mark, float opacity)
{
    for (int corner = 0; corner < 4 && mark->shown; corner++) {
        Vec3 point = camera_view(&easel->camera, mark_corner(mark, corner));
        for (int neighbour = 1; neighbour < 4; neighbour += 2) {
            Vec3 towards = camera_view(&easel->camera, mark_corner(mark, corner + neighbour));
            camera_draw_line(easel->canvas, &easel->camera, point, vec3_lerp(point, towards, 0.2f),
                             (point.z < 12 ? 2.4f : 1.6f) * easel->pixel,
                             color_fade(rgb(0xFFFFFF), opacity));
        }
    }
}

static void paint_mark(const Easel *easel, const Mark *mark)
{
    Color color = mark->refused ? UI_DANGER : rgb(SENTINEL_ACCENT);
    Vertex vertices[4];
    for (int i = 0; i < 4; i++)
        vertices[i] =
            (Vertex){camera_view(&easel->camera, mark_corner(mark, i)), color_fade(color, 0.42f)};
    if (!mark->on_boulder)
        camera_draw_polygon(easel->canvas, &easel->camera, vertices, 4,
                            (Border){0, color, 1.2f * easel->pixel});
    mark_paint_corners(easel, mark, 1);
}

/* The mark lies on its platform, under whatever stands there. */
static void paint_stack(const Land *land, Tile tile)
{
    const Mark *mark = &land->scene->mark;
    bool mark_due =
        mark->shown && tile_equal(mark->tile, tile) && mark->height < land->easel->camera.eye.y;
    const Figure *stack[MAX_FIGURES];
    int count = scene_stack(land->scene, tile, land->easel->camera.eye.y, stack);
    for (int i = 0; i <= count; i++) {
        if (mark_due && (i == count || stack[i]->pose.origin.y >= mark->height)) {
            paint_mark(land->easel, mark);
            mark_due = false;
        }
        if (i < count)
            figure_paint(land->easel, stack[i]);
    }
}

static void paint_ground(const Land *land, Tile tile)
{
    const Spot *first = corner_spot(land, tile), *last = corner_spot(land, tile_corner(tile, 2));
    Vec3 middle = vec3_lerp(first->seen, last->seen, 0.5f);
    Shape shape = terrain_shape(land->scene->terrain, tile);
    if (!camera_sees(&land->easel->camera, middle, shape == SHAPE_FLAT ? 0.75f : 4))
        return;
    if (shape == SHAPE_FLAT) {
        paint_flat(land, tile);
    } else {
        TileFace faces[2];
        for (int i = tile_faces(shape, false, faces); i-- > 0;)
            paint_slope(land, tile, &faces[i]);
    }
    paint_crests(land, tile);
    if (land->easel->from_afar)
        paint_sides(land, tile);
}

void land_paint(const Easel *easel, const Scene *scene)
{
    if (region_is_empty(easel->canvas->clip))
        return;
    Land land;
    land.easel = easel;
    land.scene = scene;
    Color light = light_on(easel, (Vec3){0, 1, 0});
    land.flats[0] = color_lit(easel->tiles.middle, light);
    land.flats[1] = color_lit(color_mix(easel->tiles.deep, easel->tiles.middle, 0.25f), light);
    for (int z = 0; z < CORNERS; z++)
        for (int x = 0; x < CORNERS; x++)
            land.corners[z][x] = spot_at(easel, corner_position(scene->terrain, (Tile){x, z}));
    shadows_cast(&land.shadows, easel, scene);

    int xs[TILES], zs[TILES];
    scene_order(easel->camera.eye.x, xs);
    scene_order(easel->camera.eye.z, zs);
    for (int row = 0; row < TILES; row++)
        for (int column = 0; column < TILES; column++) {
            paint_ground(&land, (Tile){xs[column], zs[row]});
            paint_stack(&land, (Tile){xs[column], zs[row]});
        }
}
