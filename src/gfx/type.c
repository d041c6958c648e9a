#include "gfx/type.h"

#include "assets.h"
#include "base/hash.h"
#include "gfx/kernels.h"

#include <stb_truetype.h>
#include <stdlib.h>
#include <string.h>

constexpr int CACHE_SLOTS = 4096;
constexpr int CACHE_BYTES = 4 << 20;
constexpr int SUBPIXELS = 3;  /* places within a pixel at which a letter can start */
constexpr int SIZE_STEPS = 2; /* sizes to a pixel */
constexpr int LARGEST_SIZE = 1000;
constexpr int ASCII = 128;

typedef struct {
    uint32_t key; /* 0 in an empty slot */
    const uint8_t *coverage;
    int left, top, right, bottom;
} Glyph;

typedef struct {
    stbtt_fontinfo info;
    float advances[ASCII]; /* in ems */
} LoadedFont;

struct Type {
    LoadedFont fonts[FONT_COUNT];
    Glyph glyphs[CACHE_SLOTS];
    int glyph_count;
    size_t used;
    uint8_t pixels[CACHE_BYTES + 2 * CANVAS_ROW_MULTIPLE];
};

static float look_up_advance(const stbtt_fontinfo *info, int letter)
{
    int advance;
    stbtt_GetCodepointHMetrics(info, letter, &advance, nullptr);
    return (float)advance * stbtt_ScaleForMappingEmToPixels(info, 1);
}

Type *type_create(void)
{
    const unsigned char *const files[] = {asset_font_regular, asset_font_bold, asset_font_mono};
    Type *type = calloc(1, sizeof *type);
    for (int i = 0; type && i < FONT_COUNT; i++) {
        LoadedFont *font = &type->fonts[i];
        stbtt_InitFont(&font->info, files[i], 0);
        for (int letter = ' '; letter < ASCII; letter++)
            font->advances[letter] = look_up_advance(&font->info, letter);
    }
    return type;
}

void type_destroy(Type *type)
{
    free(type);
}

/* Letters beyond 16 bits, which the fonts lack, and broken sequences read as '?'. */
static int next_letter(const char **text)
{
    int letter = (unsigned char)*(*text)++, expected = letter >= 0xE0 ? 2 : letter >= 0xC0;
    if (letter < ASCII)
        return letter;
    int found = 0;
    letter &= 0x3F >> expected;
    for (; ((unsigned char)**text & 0xC0) == 0x80; found++)
        letter = (letter << 6 | (*(*text)++ & 0x3F)) & 0xFFFF;
    return found == expected && found > 0 ? letter : '?';
}

static float advance(const Type *type, Typeface face, int letter)
{
    const LoadedFont *font = &type->fonts[face.font];
    float ems = letter < ASCII ? font->advances[letter] : look_up_advance(&font->info, letter);
    return (ems + face.tracking) * face.size;
}

float type_width(Type *type, Typeface face, const char *text)
{
    float width = *text ? -face.tracking * face.size : 0;
    while (*text)
        width += advance(type, face, next_letter(&text));
    return width;
}

static Glyph *slot_for(Type *type, uint32_t key)
{
    uint32_t slot = hash_scatter(key) % CACHE_SLOTS;
    while (type->glyphs[slot].key && type->glyphs[slot].key != key)
        slot = (slot + 1) % CACHE_SLOTS;
    return &type->glyphs[slot];
}

static const Glyph *find_glyph(Type *type, Typeface face, int letter, int subpixel)
{
    int size = clamp_int(round_to_int(face.size * SIZE_STEPS), 1, LARGEST_SIZE * SIZE_STEPS);
    uint32_t key = (uint32_t)letter << 16 | (uint32_t)(size << 4 | subpixel << 2) | face.font;
    if (slot_for(type, key)->key)
        return slot_for(type, key);

    const stbtt_fontinfo *info = &type->fonts[face.font].info;
    float scale = stbtt_ScaleForMappingEmToPixels(info, (float)size / SIZE_STEPS);
    float shift = (float)subpixel / SUBPIXELS;
    Glyph glyph = {.key = key};
    stbtt_GetCodepointBitmapBoxSubpixel(info, letter, scale, scale, shift, 0, &glyph.left,
                                        &glyph.top, &glyph.right, &glyph.bottom);
    int width = glyph.right - glyph.left, height = glyph.bottom - glyph.top;
    size_t bytes = (size_t)width * (size_t)height;
    /* A full cache starts again: what is still wanted comes back within a frame. */
    if (type->used + bytes > CACHE_BYTES || type->glyph_count == CACHE_SLOTS / 2) {
        memset(type->glyphs, 0, sizeof type->glyphs);
        type->glyph_count = 0;
        type->used = 0;
    }
    uint8_t *coverage = type->pixels + CANVAS_ROW_MULTIPLE + type->used;
    stbtt_MakeCodepointBitmapSubpixel(info, coverage, width, height, width, scale, scale, shift, 0,
                                      letter);
    glyph.coverage = coverage;
    type->used += bytes;
    type->glyph_count++;
    Glyph *slot = slot_for(type, key);
    *slot = glyph;
    return slot;
}

void type_draw(Type *type, Canvas *canvas, Typeface face, Vec2 start, Color color, const char *text)
{
    Paint paint = paint_solid(color);
    int y = round_to_int(start.y);
    while (*text && !region_is_empty(canvas->clip)) {
        int letter = next_letter(&text);
        int place = round_to_int(start.x * SUBPIXELS), x = floor_div(place, SUBPIXELS);
        const Glyph *glyph = find_glyph(type, face, letter, floor_mod(place, SUBPIXELS));
        Region whole = {x + glyph->left, y + glyph->top, x + glyph->right, y + glyph->bottom};
        Region region = region_overlap(whole, canvas->clip);
        Mask mask = {glyph->coverage, whole.left, whole.top, whole.right - whole.left};
        if (!region_is_empty(region))
            kernels()->mask(canvas, region, &mask, &paint);
        start.x += advance(type, face, letter);
    }
}
