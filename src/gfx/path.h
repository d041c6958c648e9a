/* Outlines of any shape, flattened to short lines, and their smoothed coverage of pixels. */
#pragma once

#include "gfx/kernels.h"

constexpr int PATH_POINTS = 1024;

/* In pixels. Starts with a count of zero; points beyond its room are dropped. */
typedef struct {
    int count;
    Vec2 points[PATH_POINTS];
    bool begins[PATH_POINTS]; /* a new part of the outline */
} Path;

void path_move(Path *path, Vec2 to);
void path_line(Path *path, Vec2 to);
void path_curve(Path *path, Vec2 first_control, Vec2 second_control, Vec2 to);
void path_close(Path *path);
/* With equal radii of half the box, an ellipse. */
void path_rounded_box(Path *path, Box box, Vec2 radii);

/* Starts as all zeros; painting or clipping with an empty one leaves nothing. */
typedef struct {
    Region region;
    uint8_t *memory;
} Coverage;

/* Within the canvas's clip: the inside of the path or, given a width, a round-ended line along it.
 */
Coverage coverage_of(const Canvas *canvas, const Path *path, float stroke_width);
void coverage_clip(Coverage *coverage, const Coverage *by);
void coverage_paint(Canvas *canvas, const Coverage *coverage, Paint paint);
void coverage_free(Coverage *coverage);
