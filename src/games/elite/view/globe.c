/* A planet: rays meet the sphere at the corners of a coarse grid, and a kernel fills the cells. */
#include "games/elite/view/cosmos.h"

#include <string.h>

constexpr int MOST_COLUMNS = CANVAS_MAX_SIZE / 2 + 2;
constexpr int TOWNS = 60;
constexpr int TOWN_LIGHTS = 7;

/* Smooth noise with so many bumps across and down the tile. */
static void add_octave(Terrain *terrain, bool cloud, int across, int down, float size)
{
    uint32_t seed = (uint32_t)(1000 * across + cloud);
    int width = TERRAIN_SIZE / across, height = TERRAIN_SIZE / down;
    for (int cell = 0; cell < across * down; cell++) {
        int column = cell % across, row = cell / across, right = (column + 1) % across,
            below = (row + 1) % down;
        const float corners[] = {scatter(seed, cell), scatter(seed, row * across + right),
                                 scatter(seed, below * across + column),
                                 scatter(seed, below * across + right)};
        for (int y = 0; y < height; y++) {
            float share = ease((float)y, 0, (float)height),
                  left = lerp(corners[0], corners[2], share),
                  end = lerp(corners[1], corners[3], share);
            for (int x = 0; x < width; x++) {
                float value = size * lerp(left, end, ease((float)x, 0, (float)width));
                *(cloud ? &terrain->at[row * height + y][column * width + x].cloud
                        : &terrain->at[row * height + y][column * width + x].height) += value;
            }
        }
    }
}

void terrain_make(Terrain *terrain)
{
    memset(terrain, 0, sizeof *terrain);
    for (int octave = 0; octave < 6; octave++)
        add_octave(terrain, false, 4 << octave, 4 << octave, powf(0.66f, (float)octave));
    for (int octave = 0; octave < 5; octave++)
        add_octave(terrain, true, 4 << octave, min_int(16 << octave, 128),
                   powf(0.62f, (float)octave));
    for (int i = 0; i < TERRAIN_SIZE; i++)
        terrain->at[i][TERRAIN_SIZE] = terrain->at[i][0];
    memcpy(terrain->at[TERRAIN_SIZE], terrain->at[0], sizeof terrain->at[0]);
}

/* The height and the cloud. Both coordinates are positive. */
static inline Vec2 terrain_sample(const Terrain *terrain, float u, float v)
{
    int x = (int)u, y = (int)v;
    u -= (float)x;
    v -= (float)y;
    x &= TERRAIN_SIZE - 1;
    y &= TERRAIN_SIZE - 1;
    Vec2 rows[2];
    for (int i = 0; i < 2; i++)
        rows[i] = (Vec2){lerp(terrain->at[y + i][x].height, terrain->at[y + i][x + 1].height, u),
                         lerp(terrain->at[y + i][x].cloud, terrain->at[y + i][x + 1].cloud, u)};
    return vec2_lerp(rows[0], rows[1], v);
}

typedef struct {
    const Cosmos *cosmos;
    GlobeColors colors;
    Vec3 towards;          /* its centre */
    float distance;        /* in radii */
    float sine, per_angle; /* of half the angle that it fills; pixels to a unit of sine */
    Basis basis;
    Vec2 offset; /* into the terrain */
    float sea_level, margin;
} Globe;

static inline Vec2 globe_surface(const Globe *globe, Vec3 normal)
{
    const Terrain *terrain = globe->cosmos->terrain;
    Vec3 at = vec3_scale(basis_in(&globe->basis, normal), 122);
    Vec2 first = terrain_sample(terrain, globe->offset.x + at.x + 0.4f * at.z,
                                globe->offset.y + at.y + 0.3f * at.z);
    Vec2 second = terrain_sample(terrain, globe->offset.y + at.z - 0.4f * at.x,
                                 globe->offset.x + at.y + 0.3f * at.x);
    return (Vec2){0.6f * (first.x + second.x) - globe->sea_level,
                  0.75f * (first.y + second.y) - 0.22f};
}

/* The sphere comes first and the terrain after, since the compiler can vectorise only the first. */
static void globe_row(const Globe *given, GlobePoint *points, int count, Vec2 start, float cell)
{
    const Globe globe = *given;
    const Camera camera = globe.cosmos->camera;
    const Vec3 sunlight = globe.cosmos->vista->sunlight;
    float depths[MOST_COLUMNS], days[MOST_COLUMNS], normals[3][MOST_COLUMNS];
    for (int i = 0; i < count; i++) {
        Vec3 ray = {start.x + (float)i * cell - camera.centre.x, camera.centre.y - start.y,
                    camera.focal};
        ray = vec3_scale(ray, 1 / vec3_length(ray));
        float cosine = vec3_dot(ray, globe.towards),
              across = vec3_length(vec3_cross(ray, globe.towards)),
              sine = cosine > 0 ? across : 1 - cosine, miss = globe.distance * sine;
        Vec3 normal = vec3_sub(
            vec3_scale(ray, globe.distance * cosine - sqrtf(max_float(1 - miss * miss, 0))),
            vec3_scale(globe.towards, globe.distance));
        float shrink = 1 / max_float(miss, 1); /* a ray that misses takes the nearest ground */
        depths[i] = (globe.sine - sine) * globe.per_angle;
        days[i] = vec3_dot(normal, sunlight);
        normals[0][i] = normal.x * shrink;
        normals[1][i] = normal.y * shrink;
        normals[2][i] = normal.z * shrink;
    }
    for (int i = 0; i < count; i++) {
        points[i] = (GlobePoint){depths[i]};
        if (depths[i] < -globe.margin)
            continue;
        Vec2 surface = globe_surface(&globe, (Vec3){normals[0][i], normals[1][i], normals[2][i]});
        points[i] = (GlobePoint){depths[i], surface.x, surface.y,
                                 0.09f + 0.86f * ease(days[i], -0.2f, 0.9f),
                                 0.12f + 0.75f * ramp(days[i], -0.45f, 0.5f)};
    }
}

static Globe globe_make(const Cosmos *cosmos, const Sighting *planet)
{
    static const uint32_t palettes[8][5] = {{0x0D4678, 0x1B6E9C, 0x2F7A5C, 0xB8B07C, 0x5CB4FF},
                                            {0x5A1620, 0x8C2C2C, 0xB8703C, 0xF0C890, 0xFF8A5C},
                                            {0x0B3A5A, 0x14788C, 0x8C8A48, 0xE8DCB0, 0x60D8F0},
                                            {0x241A58, 0x48389C, 0x8C5C94, 0xE8C8E0, 0xA890FF},
                                            {0x143C5C, 0x34789C, 0x84A4B8, 0xD8E8F0, 0xA8DCFF},
                                            {0x0C4040, 0x1C7868, 0x5C8C30, 0xD0C878, 0x70F0C0},
                                            {0x6C4420, 0x986830, 0xC89C58, 0xF4E0B0, 0xFFC880},
                                            {0x102C68, 0x2458A8, 0x7C5838, 0xC8B098, 0x70A0FF}};
    const Vista *vista = cosmos->vista;
    const uint16_t *seeds = vista->system.seeds.at;
    const uint32_t *palette = palettes[(seeds[0] ^ seeds[2] >> 4 ^ 1) % 8];
    float distance = max_float(vec3_length(planet->position) / UNIT, 1.02f),
          cosine = sqrtf(1 - 1 / (distance * distance));
    float radius = cosmos->camera.focal / (distance * cosine), spin = vista->time / 900;
    Vec3 nose = basis_out(&vista->sky, (Vec3){sinf(spin), 0, cosf(spin)}),
         roof = basis_out(&vista->sky, vec3_unit((Vec3){0.35f, 1, 0}));
    return (Globe){
        .cosmos = cosmos,
        .colors = {rgb(palette[0]), rgb(palette[1]), rgb(palette[2]), rgb(palette[3]),
                   rgb(palette[4]), clamp_float(0.1f * radius, 3, 44 * cosmos->pixel),
                   clamp_float(radius / 5, 9, 300)},
        .towards = vec3_unit(planet->position),
        .distance = distance,
        .sine = 1 / distance,
        .per_angle = cosmos->camera.focal / cosine,
        .basis = basis_make(vec3_cross(vec3_cross(roof, nose), roof), roof),
        .offset = {(float)(TERRAIN_SIZE + seeds[1] % TERRAIN_SIZE),
                   (float)(TERRAIN_SIZE + (seeds[1] >> 8))},
        .sea_level = 0.12f + 0.12f * scatter(seeds[2], 0),
    };
}

Cone globe_cover(const Cosmos *cosmos, const Sighting *planet)
{
    Globe globe = globe_make(cosmos, planet);
    float sine = 0.98f * globe.sine - 4 / cosmos->camera.focal;
    return sine > 0 ? (Cone){globe.towards, sqrtf(1 - sine * sine)} : (Cone){};
}

/* All the viewport, unless the planet lies wholly ahead. */
static Box globe_bounds(const Globe *globe, Vec3 centre)
{
    const Camera *camera = &globe->cosmos->camera;
    if (centre.z < 1.1f * UNIT)
        return camera->viewport;
    Vec2 corners[8];
    for (int i = 0; i < COUNT_OF(corners); i++)
        corners[i] = camera_project(
            camera, vec3_add(centre, (Vec3){i & 1 ? UNIT : -UNIT, i & 2 ? UNIT : -UNIT,
                                            i & 4 ? UNIT : -UNIT}));
    return box_inset(bounds_of_points(corners, COUNT_OF(corners)), -globe->colors.haze_width);
}

static void paint_town_lights(const Globe *globe, Vec3 centre)
{
    const Cosmos *cosmos = globe->cosmos;
    uint32_t seed = cosmos->vista->system.seeds.at[0];
    for (int i = 0; i < TOWN_LIGHTS * min_int(2 * cosmos->vista->system.population, TOWNS); i++) {
        Vec3 normal = basis_out(
            &globe->basis, vec3_unit(vec3_add(scatter_in_cube(seed, i / TOWN_LIGHTS),
                                              vec3_scale(scatter_in_cube(seed + 1, i), 0.05f))));
        Vec3 at = vec3_add(centre, vec3_scale(normal, UNIT));
        float night = ramp(vec3_dot(normal, cosmos->vista->sunlight), 0.08f, -0.2f) *
                      ramp(vec3_dot(normal, vec3_unit(at)), -0.05f, -0.5f);
        if (night > 0 && at.z > 1 && globe_surface(globe, normal).x > 0)
            cosmos_glow(cosmos, camera_project(&cosmos->camera, at),
                        clamp_float(cosmos->camera.focal * 420 / at.z, 2, 6 * cosmos->pixel),
                        rgb(0xFFB454), 1.8f * night);
    }
}

void globe_paint(const Cosmos *cosmos, const Sighting *planet)
{
    if (!camera_sees(&cosmos->camera, planet->position, 1.15f * UNIT))
        return;
    Globe globe = globe_make(cosmos, planet);
    float radius = globe.sine * globe.per_angle;
    int cell = 2;
    while ((float)cell < min_float(radius / 64, 5.5f * cosmos->pixel))
        cell *= 2;
    globe.margin = globe.colors.haze_width + 3 * (float)cell;
    Region region = canvas_touched(cosmos->canvas, globe_bounds(&globe, planet->position));
    int left = region.left & -cell, columns = (region.right - left + cell - 1) / cell + 1;
    GlobePoint rows[2][MOST_COLUMNS];
    for (int row = 0, y = region.top; y - cell < region.bottom && !region_is_empty(region);
         row++, y += cell) {
        globe_row(&globe, rows[row % 2], columns, (Vec2){(float)left, (float)y}, (float)cell);
        if (row > 0)
            kernels()->globe(
                cosmos->canvas,
                (Region){region.left, y - cell, region.right, min_int(y, region.bottom)},
                rows[(row + 1) % 2], rows[row % 2], cell, &globe.colors);
    }
    if (radius > 60 * cosmos->pixel)
        paint_town_lights(&globe, planet->position);
}
