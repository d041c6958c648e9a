/* The modern look's colours and light: one low sun, and a palette drawn from the landscape's inks.
 */
#pragma once

#include "games/sentinel/view/art.h"
#include "gfx/camera.h"

constexpr float SUN_BEARING = 75 * DEGREE;
constexpr float SUN_ELEVATION = 8 * DEGREE;
#define EYE_RED rgb(0xFF5C5C)

typedef struct {
    Color deep, middle, light;
} Tint;

/* Everything needed to paint in the modern look. */
typedef struct {
    Canvas *canvas;
    Art *art;
    Camera camera;
    float pixel; /* the size of a pixel at 720 lines */
    Tint slopes, tiles;
    Color haze;
    Vec3 sun;
    bool from_afar; /* the whole landscape is in view, so there is less haze and more light */
} Easel;

Easel easel_make(Canvas *canvas, Art *art, Camera camera, int enemy_count);

/* The light that falls on a face with a unit normal. */
Color light_on(const Easel *easel, Vec3 normal);
/* How much of the haze's colour lies over a point, from 0 to 1. */
float haze_at(const Easel *easel, Vec3 point);
