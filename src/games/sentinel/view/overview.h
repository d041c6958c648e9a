/* Pictures of a landscape from outside a game. Boxes are in pixels. */
#pragma once

#include "games/game.h"
#include "games/sentinel/view/art.h"

/* The whole landscape, fitted to a box; the background fills the canvas's clip. `orbit` is the
 * modern camera's turn from its best side, in radians. Returns the pixel just above the Sentinel.
 */
Vec2 overview_paint(Canvas *canvas, Art *art, const World *world, Look look, Box box, float orbit);

/* The Sentinel against the sun, drifting slowly. */
void poster_paint(Canvas *canvas, Art *art, Look look, Box box, float seconds);

/* One object on its own, turned by `yaw` units. */
void portrait_paint(Canvas *canvas, Art *art, ObjectType type, Look look, Box box, float yaw);
