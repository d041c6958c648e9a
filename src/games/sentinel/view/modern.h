/* The modern look's picture of a scene. */
#pragma once

#include "games/sentinel/view/light.h"

void sky_paint(const Easel *easel);
/* The dusk behind a whole landscape, with its glow at a row of the canvas. */
void sky_paint_backdrop(const Easel *easel, float horizon);

/* The terrain, with its figures, shadows and mark. */
void land_paint(const Easel *easel, const Scene *scene);

void figure_paint(const Easel *easel, const Figure *figure);
/* The pixels that it may touch. */
Region figure_region(const Easel *easel, const Figure *figure);
/* White corners round the tile marked. */
void mark_paint_corners(const Easel *easel, const Mark *mark, float opacity);
