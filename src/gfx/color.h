/* Colours and the gradients made of them. */
#pragma once

#include "gfx/geometry.h"

#include <stdint.h>

/* sRGB from 0 to 1, already multiplied by alpha. With no alpha, a colour adds light. */
typedef struct {
    float r, g, b, a;
} Color;

/* An opaque colour from 0xRRGGBB. */
static inline Color rgb(uint32_t hex)
{
    return (Color){(float)(hex >> 16 & 255) / 255, (float)(hex >> 8 & 255) / 255,
                   (float)(hex & 255) / 255, 1};
}

static inline uint32_t color_to_pixel(Color color)
{
    return (uint32_t)(round_to_int(255 * clamp_float(color.r, 0, 1)) << 16 |
                      round_to_int(255 * clamp_float(color.g, 0, 1)) << 8 |
                      round_to_int(255 * clamp_float(color.b, 0, 1)));
}

static inline Color color_fade(Color color, float opacity)
{
    return (Color){color.r * opacity, color.g * opacity, color.b * opacity, color.a * opacity};
}

static inline Color color_shade(Color color, float brightness)
{
    return (Color){color.r * brightness, color.g * brightness, color.b * brightness, color.a};
}

static inline Color color_light(Color color, float strength)
{
    return (Color){color.r * strength, color.g * strength, color.b * strength, 0};
}

static inline Color color_add(Color a, Color b)
{
    return (Color){a.r + b.r, a.g + b.g, a.b + b.b, a.a + b.a};
}

static inline Color color_sub(Color a, Color b)
{
    return (Color){a.r - b.r, a.g - b.g, a.b - b.b, a.a - b.a};
}

/* A surface under a light. */
static inline Color color_lit(Color surface, Color light)
{
    return (Color){surface.r * light.r, surface.g * light.g, surface.b * light.b, surface.a};
}

static inline Color color_mix(Color from, Color to, float share)
{
    return color_add(from, color_fade(color_sub(to, from), share));
}

/* The colour at (x, y) is base + x * per_x + y * per_y. */
typedef struct {
    Color base, per_x, per_y;
} Paint;

static inline Paint paint_solid(Color color)
{
    return (Paint){.base = color};
}

static inline Paint paint_through(Vec2 point, Color color, Color per_x, Color per_y)
{
    Color offset = color_add(color_fade(per_x, point.x), color_fade(per_y, point.y));
    return (Paint){color_sub(color, offset), per_x, per_y};
}

static inline Paint paint_gradient(Vec2 from, Color first, Vec2 to, Color last)
{
    Vec2 way = vec2_sub(to, from);
    Color change =
        color_fade(color_sub(last, first), 1 / max_float(way.x * way.x + way.y * way.y, 1e-6f));
    return paint_through(from, first, color_fade(change, way.x), color_fade(change, way.y));
}

static inline Paint paint_downwards(Box box, Color top, Color bottom)
{
    return paint_gradient((Vec2){0, box.y}, top, (Vec2){0, box_bottom(box)}, bottom);
}
