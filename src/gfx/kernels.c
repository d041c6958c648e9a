#include "gfx/kernels.h"

#include "gfx/lanes.h"

/* A paint, ready for one row of a region. */
typedef struct {
    uint32_t *pixels, *next;
    Colors base, per_x;
    Floats left, right;
} Row;

static int chunk_start(int x)
{
    return x & -LANES;
}

/* A frame outgrows the caches, and the processor cannot guess the step from row to row. */
static inline void fetch_early(const uint32_t *pixels)
{
    __builtin_prefetch(pixels, 1);
}

static Floats centres(int first)
{
    return LANE_NUMBERS + ((float)first + 0.5f);
}

/* An ordered pattern of fractions to add before rounding down, which hides the bands in gradients.
 */
static Floats dither(int y)
{
    static const float pattern[4][CANVAS_ROW_MULTIPLE] = {{1, 17, 5, 21, 1, 17, 5, 21},
                                                          {25, 9, 29, 13, 25, 9, 29, 13},
                                                          {7, 23, 3, 19, 7, 23, 3, 19},
                                                          {31, 15, 27, 11, 31, 15, 27, 11}};
    Floats fractions;
    memcpy(&fractions, pattern[y & 3], sizeof fractions);
    return fractions * (1.0f / 32);
}

static inline Colors dithered(Colors colors, int y)
{
    Floats fractions = dither(y);
    return (Colors){colors.r + fractions, colors.g + fractions, colors.b + fractions, colors.a};
}

static inline Row row_of(Canvas *canvas, Region region, const Paint *paint, int y)
{
    Colors base =
        colors_step(colors_of(paint->base), colors_of(paint->per_y), lanes_of((float)y + 0.5f));
    return (Row){canvas_row(canvas, y),
                 canvas_row(canvas, min_int(y + 1, canvas->height - 1)),
                 dithered(base, y),
                 colors_of(paint->per_x),
                 lanes_of((float)region.left),
                 lanes_of((float)region.right)};
}

static inline Colors row_colors(const Row *row, int x)
{
    return colors_step(row->base, row->per_x, centres(x));
}

static inline void blend(const Row *row, int x, Colors colors, Floats coverage)
{
    fetch_early(row->next + x);
    Ints inside = (centres(x) > row->left) & (centres(x) < row->right);
    coverage = lanes_choose(inside, lanes_clamp(coverage, 0, 1), lanes_of(0));
    colors_store(row->pixels + x, colors_over(colors_load(row->pixels + x), colors, coverage));
}

static bool is_opaque(const Paint *paint)
{
    return paint->base.a >= 1 && paint->per_x.a == 0 && paint->per_y.a == 0;
}

/* Whole chunks, wholly covered. */
static inline void fill_inside(const Row *row, int from, int to, bool opaque)
{
    uint32_t *pixels = row->pixels;
    Floats at = centres(from);
    const uint32_t *next = row->next;
    if (opaque)
        for (int x = from; x < to; x += LANES, at += LANES) {
            fetch_early(next + x);
            colors_store(pixels + x, colors_step(row->base, row->per_x, at));
        }
    else
        for (int x = from; x < to; x += LANES, at += LANES) {
            fetch_early(next + x);
            colors_store(pixels + x,
                         colors_over(colors_load(pixels + x),
                                     colors_step(row->base, row->per_x, at), lanes_of(1)));
        }
}

/* For each of LANES rows, the pixels that a shape touches and the whole chunks well inside it. */
typedef struct {
    Ints from, to, inside_from, inside_to;
    Floats depths[MAX_CORNERS]; /* inside each edge, where x is 0 */
} Spans;

static inline void convex_spans(Spans *spans, const Convex *shape, const float *run, Region region,
                                int y)
{
    float left = (float)region.left, right = (float)region.right;
    float deep = max_float(1, shape->rim_depth);
    Floats from = lanes_of(left), to = lanes_of(right), inside_from = from, inside_to = to;
    for (int i = 0; i < shape->edge_count; i++) {
        const Edge *edge = &shape->edges[i];
        spans->depths[i] = centres(y) * edge->per_y + edge->base;
        Floats crossing = spans->depths[i] * -run[i] + 0.5f;
        Floats inside = crossing + deep * run[i];
        if (run[i] > 0) {
            from = lanes_max(from, crossing);
            inside_from = lanes_max(inside_from, inside);
        } else {
            to = lanes_min(to, crossing);
            inside_to = lanes_min(inside_to, inside);
        }
    }
    spans->from = lanes_truncate(lanes_clamp(from, left, right)) & -LANES;
    spans->to = lanes_truncate(lanes_clamp(to, left, right));
    spans->inside_from =
        (lanes_truncate(lanes_clamp(inside_from, left, right)) + LANES - 1) & -LANES;
    spans->inside_to = lanes_truncate(lanes_clamp(inside_to, left, right)) & -LANES;
}

static inline void convex_border(const Row *row, const Convex *shape, const Spans *spans, int lane,
                                 Colors rim, int x)
{
    Floats depth = lanes_of(CANVAS_MAX_SIZE);
    for (int i = 0; i < shape->edge_count; i++)
        depth = lanes_min(depth, centres(x) * shape->edges[i].per_x + spans->depths[i][lane]);
    Floats on_rim = lanes_clamp(shape->rim_depth - depth, 0, 1);
    blend(row, x, colors_over(row_colors(row, x), rim, on_rim), depth);
}

static void fill_convex(Canvas *canvas, Region region, const Convex *given,
                        const Paint *given_paint)
{
    /* Copies, which the compiler can see are not changed by writing pixels. */
    const Paint paint = *given_paint;
    const Colors rim = colors_of(given->rim);
    bool opaque = is_opaque(&paint);
    float run[MAX_CORNERS]; /* pixels along a row for each unit of depth */
    for (int i = 0; i < given->edge_count; i++) {
        float per_x = given->edges[i].per_x;
        run[i] = 1 / (fabsf(per_x) < 1e-6f ? 1e-6f : per_x);
    }
    for (int top = region.top; top < region.bottom; top += LANES) {
        Spans spans;
        convex_spans(&spans, given, run, region, top);
        int rows = min_int(LANES, region.bottom - top);
        for (int i = 0; i < rows; i++) {
            fetch_early(canvas_row(canvas, top + i) + spans.from[i]);
            fetch_early(canvas_row(canvas, top + i) + spans.to[i]);
        }
        for (int i = 0; i < rows; i++) {
            Row row = row_of(canvas, region, &paint, top + i);
            for (int x = spans.from[i]; x < spans.to[i];)
                if (x == spans.inside_from[i] && x < spans.inside_to[i]) {
                    fill_inside(&row, x, spans.inside_to[i], opaque);
                    x = spans.inside_to[i];
                } else {
                    convex_border(&row, given, &spans, i, rim, x);
                    x += LANES;
                }
        }
    }
}

/* Half the width of the part of a row that is at least `depth` inside a rounded box. */
static float rounded_reach(const Rounded *shape, float from_middle, float depth)
{
    float radius = max_float(shape->radius - depth, 0);
    float into_corner = from_middle - (shape->box.height / 2 - depth - radius);
    if (into_corner > radius)
        return 0;
    into_corner = max_float(into_corner, 0);
    return shape->box.width / 2 - depth - radius +
           sqrtf((radius - into_corner) * (radius + into_corner));
}

static inline Floats rounded_coverage(const Rounded *shape, Floats across, Floats down)
{
    Floats x = lanes_abs(across) - (shape->box.width / 2 - shape->radius);
    Floats y = down - (shape->box.height / 2 - shape->radius);
    Floats zero = lanes_of(0);
    Floats depth = shape->radius + 0.5f - lanes_hypot(lanes_max(x, zero), lanes_max(y, zero)) -
                   lanes_min(lanes_max(x, y), zero);
    if (shape->outline == 0)
        return depth;
    return lanes_clamp(depth, 0, 1) - lanes_clamp(depth - shape->outline, 0, 1);
}

static void fill_rounded(Canvas *canvas, Region region, const Rounded *given, const Paint *paint)
{
    const Rounded shape = *given;
    Vec2 centre = box_centre(shape.box);
    for (int y = region.top; y < region.bottom; y++) {
        Row row = row_of(canvas, region, paint, y);
        float down = fabsf((float)y + 0.5f - centre.y);
        float outer = rounded_reach(&shape, down, -0.5f);
        float inner = rounded_reach(&shape, down, shape.outline + 0.5f);
        int to = min_int((int)(centre.x + outer + 1), region.right);
        int inside_from =
            chunk_start(max_int((int)(centre.x - inner + 0.5f), region.left) + LANES - 1);
        int inside_to = chunk_start(min_int((int)(centre.x + inner + 0.5f), region.right));
        for (int x = chunk_start(max_int((int)(centre.x - outer), region.left)); x < to;)
            if (x == inside_from && x < inside_to) {
                if (shape.outline == 0)
                    fill_inside(&row, x, inside_to, is_opaque(paint));
                x = inside_to;
            } else {
                blend(&row, x, row_colors(&row, x),
                      rounded_coverage(&shape, centres(x) - centre.x, lanes_of(down)));
                x += LANES;
            }
    }
}

static void fill_glow(Canvas *canvas, Region region, Box ellipse, const Paint *paint)
{
    Vec2 centre = box_centre(ellipse);
    for (int y = region.top; y < region.bottom; y++) {
        Row row = row_of(canvas, region, paint, y);
        float down = ((float)y + 0.5f - centre.y) * 2 / ellipse.height;
        float reach = sqrtf(max_float(1 - down * down, 0)) * ellipse.width / 2;
        int to = min_int((int)(centre.x + reach), region.right);
        for (int x = chunk_start(max_int((int)(centre.x - reach), region.left)); x < to;
             x += LANES) {
            Floats near =
                1 - lanes_hypot((centres(x) - centre.x) * (2 / ellipse.width), lanes_of(down));
            blend(&row, x, row_colors(&row, x), near * near * near);
        }
    }
}

static void fill_mask(Canvas *canvas, Region region, const Mask *mask, const Paint *paint)
{
    for (int y = region.top; y < region.bottom; y++) {
        Row row = row_of(canvas, region, paint, y);
        const uint8_t *bytes = mask->coverage + (ptrdiff_t)(y - mask->y) * mask->stride;
        for (int x = chunk_start(region.left); x < region.right; x += LANES) {
            Ints coverage = {};
            for (int i = 0; i < LANES; i++)
                coverage[i] = bytes[x - mask->x + i];
            blend(&row, x, row_colors(&row, x), lanes_to_floats(coverage) * (1.0f / 255));
        }
    }
}

/* A row of samples, at the pixels of a chunk. */
static inline Colors wash_across(const Color *samples, int cell, int x)
{
    int column = x / cell;
    return colors_step(colors_of(samples[column]),
                       colors_of(color_sub(samples[column + 1], samples[column])),
                       centres(x - column * cell) * (1 / (float)cell));
}

/* It goes in strips whose top and bottom colours stay in the nearest cache. */
static void fill_wash(Canvas *canvas, Region region, const Color *above, const Color *below,
                      int cell)
{
    constexpr int STRIP = 32;
    const Paint none = {};
    for (int left = chunk_start(region.left); left < region.right; left += STRIP * LANES) {
        Colors tops[STRIP], falls[STRIP];
        int chunks = min_int((region.right - left + LANES - 1) / LANES, STRIP);
        for (int i = 0; i < chunks; i++) {
            tops[i] = wash_across(above, cell, left + i * LANES);
            falls[i] =
                colors_step(wash_across(below, cell, left + i * LANES), tops[i], lanes_of(-1));
        }
        bool whole = left >= region.left && left + chunks * LANES <= region.right;
        for (int y = region.top; y < region.bottom; y++) {
            Row row = row_of(canvas, region, &none, y);
            Floats down = lanes_of(((float)(y - region.top) + 0.5f) / (float)cell),
                   noise = row.base.r;
            for (int i = 0, x = left; i < chunks; i++, x += LANES) {
                Colors colors = colors_step(tops[i], falls[i], down);
                colors =
                    (Colors){colors.r + noise, colors.g + noise, colors.b + noise, lanes_of(1)};
                fetch_early(row.next + x);
                if (whole)
                    colors_store(row.pixels + x, colors);
                else
                    blend(&row, x, colors, lanes_of(1));
            }
        }
    }
}

/* GlobePoints, side by side. */
typedef struct {
    Floats depth, height, cloud, light, haze;
} GlobeLanes;

static inline GlobeLanes globe_between(const GlobePoint *pair, Floats share)
{
    GlobePoint a = pair[0], b = pair[1];
    return (GlobeLanes){a.depth + (b.depth - a.depth) * share,
                        a.height + (b.height - a.height) * share,
                        a.cloud + (b.cloud - a.cloud) * share,
                        a.light + (b.light - a.light) * share, a.haze + (b.haze - a.haze) * share};
}

static inline GlobeLanes globe_mix(GlobeLanes a, GlobeLanes b, float share)
{
    return (GlobeLanes){a.depth + (b.depth - a.depth) * share,
                        a.height + (b.height - a.height) * share,
                        a.cloud + (b.cloud - a.cloud) * share,
                        a.light + (b.light - a.light) * share, a.haze + (b.haze - a.haze) * share};
}

static inline Colors colors_towards(Colors from, Color to, Floats share)
{
    share = lanes_clamp(share, 0, 1);
    return (Colors){from.r + (255 * to.r - from.r) * share, from.g + (255 * to.g - from.g) * share,
                    from.b + (255 * to.b - from.b) * share, from.a};
}

/* From 0 to 1 in three steps, whose edges stay crisp however near the planet is. */
static inline Floats terraced(Floats share, float sharpness)
{
    Floats height = 3 * lanes_clamp(share, 0, 1), step = lanes_to_floats(lanes_truncate(height));
    return (step + lanes_min((height - step) * sharpness, lanes_of(1))) * 0.22f + height * 0.113f;
}

/* What a cell shows. Most lack one or two of these, and are the quicker for it. */
typedef struct {
    bool land, peaks, clouds, rim;
} GlobeCell;

constexpr float TREE_LINE = 0.346f;
constexpr float CLEAR_SKY = 0.091f;
constexpr float HAZE_INWARDS = 0.45f; /* how fast it fades over the ground, against over space */

static inline GlobeCell globe_cell(const GlobePoint *above, const GlobePoint *below,
                                   float haze_width)
{
    GlobeCell cell = {};
    for (int i = 0; i < 4; i++) {
        const GlobePoint *corner = &(i < 2 ? above : below)[i % 2];
        cell.land |= corner->height > 0;
        cell.peaks |= corner->height > TREE_LINE;
        cell.clouds |= corner->cloud > CLEAR_SKY;
        cell.rim |= corner->depth * HAZE_INWARDS < haze_width;
    }
    return cell;
}

static inline Colors globe_colors(GlobeLanes at, const GlobeColors *colors, GlobeCell cell)
{
    float sharpness = colors->sharpness;
    Colors ground = colors_towards(colors_of(colors->sea), colors->shelf, 1 + 2.5f * at.height);
    if (cell.land)
        ground = colors_towards(ground, colors->land, at.height * sharpness);
    if (cell.peaks)
        ground = colors_towards(ground, colors->peaks,
                                terraced(1.3f * (at.height - TREE_LINE), 0.25f * sharpness));
    if (cell.clouds)
        ground = colors_towards(ground, (Color){0.92f, 0.95f, 1, 1},
                                0.7f * terraced(1.1f * (at.cloud - CLEAR_SKY), 0.12f * sharpness));
    if (!cell.rim)
        return (Colors){ground.r * at.light, ground.g * at.light, ground.b * at.light, ground.a};
    Floats coverage = lanes_clamp(at.depth, 0, 1), light = coverage * at.light;
    Floats near = lanes_max(
        1 - lanes_max(at.depth * HAZE_INWARDS, -at.depth) * (1 / colors->haze_width), lanes_of(0));
    return colors_step((Colors){ground.r * light, ground.g * light, ground.b * light, coverage},
                       colors_of(color_light(colors->haze, 1)), near * near * near * at.haze);
}

static void fill_globe(Canvas *canvas, Region region, const GlobePoint *above,
                       const GlobePoint *below, int cell, const GlobeColors *given)
{
    const GlobeColors colors = *given;
    float per_pixel = 1 / (float)cell;
    for (int left = region.left & -cell; left < region.right; left += cell, above++, below++) {
        float deepest = max_float(max_float(above[0].depth, above[1].depth),
                                  max_float(below[0].depth, below[1].depth));
        int from = max_int(left, region.left), to = min_int(left + cell, region.right);
        GlobeCell shows = globe_cell(above, below, colors.haze_width);
        for (int x = chunk_start(from); x < to && deepest > -colors.haze_width; x += LANES) {
            Floats across = (centres(x) - (float)left) * per_pixel;
            GlobeLanes top = globe_between(above, across), bottom = globe_between(below, across);
            Floats inside = lanes_choose((centres(x) > (float)from) & (centres(x) < (float)to),
                                         lanes_of(1), lanes_of(0));
            bool opaque = !shows.rim && x >= from && x + LANES <= to;
            for (int y = region.top; y < region.bottom; y++) {
                uint32_t *pixels = canvas_row(canvas, y) + x;
                Colors over = globe_colors(
                    globe_mix(top, bottom, ((float)(y - region.top) + 0.5f) * per_pixel), &colors,
                    shows);
                over = dithered(over, y);
                colors_store(pixels,
                             opaque ? over : colors_over(colors_load(pixels), over, inside));
            }
        }
    }
}

static void look_up(uint32_t *pixels, const uint8_t *inks, int count,
                    const uint32_t palette[PALETTE_INKS])
{
    int done = 0;
#ifdef __AVX2__
    /* The whole palette fits in one register. */
    __m256i colors = _mm256_loadu_si256((const void *)palette);
    for (; done + LANES <= count; done += LANES) {
        __m256i chosen = _mm256_cvtepu8_epi32(_mm_loadl_epi64((const void *)(inks + done)));
        _mm256_storeu_si256((void *)(pixels + done), _mm256_permutevar8x32_epi32(colors, chosen));
    }
#endif
    for (; done < count; done++)
        pixels[done] = palette[inks[done] % PALETTE_INKS];
}

static void recolor(Canvas *canvas, const float matrix[3][3])
{
    Colors columns[3];
    for (int i = 0; i < 3; i++)
        columns[i] =
            (Colors){lanes_of(matrix[0][i]), lanes_of(matrix[1][i]), lanes_of(matrix[2][i])};
    const Colors half = {lanes_of(0.5f), lanes_of(0.5f), lanes_of(0.5f)};
    for (uint32_t *pixels = canvas->pixels, *end = canvas_row(canvas, canvas->height); pixels < end;
         pixels += LANES) {
        Colors old = colors_load(pixels);
        colors_store(pixels, colors_step(colors_step(colors_step(half, columns[0], old.r),
                                                     columns[1], old.g),
                                         columns[2], old.b));
    }
}

#ifdef BUILD_AVX2_KERNELS
const Kernels avx2_kernels =
#else
const Kernels plain_kernels =
#endif
    {fill_convex, fill_rounded, fill_glow, fill_mask, fill_wash, fill_globe, look_up, recolor};
