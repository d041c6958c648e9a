/* The classic look's picture of a scene: four flat inks, on a screen that is linear in angle. */
#pragma once

#include "games/sentinel/view/dissolve.h"
#include "games/sentinel/view/scene.h"

constexpr int PIXELS_PER_YAW = 8;
constexpr int PIXELS_PER_PITCH = 16;

/* Where the original stands to show a whole landscape. */
Viewpoint classic_preview_viewpoint(void);

/* Where a point lands in the view. */
Vec2 classic_project(Viewpoint viewpoint, Vec3 point);

/* What a redraw in that mode draws on: the striped sky, or black. */
void classic_background(Picture *picture, RedrawMode mode);
/* These paint over what the picture holds. */
void classic_paint_scene(Picture *picture, const Scene *scene, Viewpoint viewpoint);
void classic_paint_figure(Picture *picture, const Models *models, const Figure *figure,
                          Viewpoint viewpoint);
void classic_paint_mark(Picture *picture, const Mark *mark, Viewpoint viewpoint, bool blink);

/* In the landscape's colours. */
void classic_present(Canvas *canvas, Box box, Bitmap bitmap, int enemy_count);
