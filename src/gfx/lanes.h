/* Several pixels at once, in the vector types that GCC and Clang offer on every processor. */
#pragma once

#include "gfx/color.h"

#include <string.h>

#ifdef __AVX2__
#include <immintrin.h>
#define LANES 8
#define LANE_NUMBERS ((Floats){0, 1, 2, 3, 4, 5, 6, 7})
#else
#define LANES 4
#define LANE_NUMBERS ((Floats){0, 1, 2, 3})
#endif
#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

typedef float Floats __attribute__((vector_size(4 * LANES)));
typedef int32_t Ints __attribute__((vector_size(4 * LANES)));

/* Red, green and blue run to 255 here; alpha runs to 1. */
typedef struct {
    Floats r, g, b, a;
} Colors;

static inline Floats lanes_of(float value)
{
    return value - (Floats){};
}

/* A comparison gives the mask. */
static inline Floats lanes_choose(Ints mask, Floats yes, Floats no)
{
    return (Floats)((mask & (Ints)yes) | (~mask & (Ints)no));
}

#ifdef __AVX2__
#define lanes_min _mm256_min_ps
#define lanes_max _mm256_max_ps
#elif defined __wasm_simd128__
#define lanes_min __builtin_wasm_pmin_f32x4
#define lanes_max __builtin_wasm_pmax_f32x4
#else
static inline Floats lanes_min(Floats a, Floats b)
{
    return lanes_choose(a < b, a, b);
}

static inline Floats lanes_max(Floats a, Floats b)
{
    return lanes_choose(a > b, a, b);
}
#endif

static inline Floats lanes_clamp(Floats value, float low, float high)
{
    return lanes_min(lanes_max(value, lanes_of(low)), lanes_of(high));
}

static inline Floats lanes_abs(Floats value)
{
    return (Floats)((Ints)value & INT32_MAX);
}

static inline Floats lanes_hypot(Floats x, Floats y)
{
    Floats length = x * x + y * y;
    for (int i = 0; i < LANES; i++)
        length[i] = sqrtf(length[i]);
    return length;
}

static inline Ints lanes_truncate(Floats value)
{
    return __builtin_convertvector(value, Ints);
}

static inline Floats lanes_to_floats(Ints value)
{
    return __builtin_convertvector(value, Floats);
}

static inline Colors colors_of(Color color)
{
    return (Colors){lanes_of(255 * color.r), lanes_of(255 * color.g), lanes_of(255 * color.b),
                    lanes_of(color.a)};
}

/* base + step * count */
static inline Colors colors_step(Colors base, Colors step, Floats count)
{
    return (Colors){base.r + step.r * count, base.g + step.g * count, base.b + step.b * count,
                    base.a + step.a * count};
}

static inline Colors colors_load(const uint32_t *pixels)
{
    Ints packed;
    memcpy(&packed, pixels, sizeof packed);
    return (Colors){lanes_to_floats(packed >> 16 & 255), lanes_to_floats(packed >> 8 & 255),
                    lanes_to_floats(packed & 255), lanes_of(1)};
}

/* Rounds down. Where the processor can narrow with saturation, that does the clamping. */
static inline Ints colors_pack(Colors colors)
{
#ifdef __AVX2__
    const __m256i order = _mm256_broadcastsi128_si256(
        _mm_setr_epi8(0, 4, 8, -1, 1, 5, 9, -1, 2, 6, 10, -1, 3, 7, 11, -1));
    __m256i red = _mm256_cvttps_epi32(colors.r);
    return (Ints)_mm256_shuffle_epi8(
        _mm256_packus_epi16(
            _mm256_packs_epi32(_mm256_cvttps_epi32(colors.b), _mm256_cvttps_epi32(colors.g)),
            _mm256_packs_epi32(red, red)),
        order);
#elif defined __wasm_simd128__
    /* A true conversion takes five instructions. This sum leaves the value in 256ths in its low
     * bits. */
    const Floats bias = lanes_of(0x1.8p15f);
    Ints red = ((Ints)(colors.r + bias) - (Ints)bias) >> 8,
         green = ((Ints)(colors.g + bias) - (Ints)bias) >> 8,
         blue = ((Ints)(colors.b + bias) - (Ints)bias) >> 8;
    v128_t bytes = wasm_u8x16_narrow_i16x8(wasm_i16x8_narrow_i32x4(blue, green),
                                           wasm_i16x8_narrow_i32x4(red, (Ints){}));
    return wasm_i8x16_shuffle(bytes, bytes, 0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15);
#else
    return lanes_truncate(lanes_clamp(colors.r, 0, 255)) << 16 |
           lanes_truncate(lanes_clamp(colors.g, 0, 255)) << 8 |
           lanes_truncate(lanes_clamp(colors.b, 0, 255));
#endif
}

static inline void colors_store(uint32_t *pixels, Colors colors)
{
    Ints packed = colors_pack(colors);
    memcpy(pixels, &packed, sizeof packed);
}

static inline Colors colors_over(Colors under, Colors over, Floats coverage)
{
    Floats kept = 1 - over.a * coverage;
    return colors_step((Colors){under.r * kept, under.g * kept, under.b * kept, under.a * kept},
                       over, coverage);
}
