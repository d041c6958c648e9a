/* The dissolve: how a changed object comes into the view, one random pixel at a time.
 *
 * The original draws the changed columns off screen and copies pixels across. Here each copy marks
 * a stencil instead, and dissolve_compose lays the old and new pictures through it. The result is
 * the same to the pixel, and the player can still look round meanwhile. */
#pragma once

#include "games/sentinel/rules/world.h"
#include "games/sentinel/view/noise.h"

typedef enum {
    REDRAW_INSTANT,   /* an enemy turns: no dither */
    REDRAW_PLAYER,    /* the sights are off throughout */
    REDRAW_ENEMY,     /* the dither eats into the sights, and a key cuts it short */
    REDRAW_GAME_OVER, /* longer, and with no final copy, so the figure is never whole */
} RedrawMode;

constexpr int BATCH_COLUMNS = 20; /* all that the original's buffer holds */

/* Columns of the view. */
typedef struct {
    int first, width;
} Span;

typedef enum {
    DISSOLVE_DONE,
    DISSOLVE_HIDE_FIRST,
    DISSOLVE_DRAW,
    DISSOLVE_PICK,
    DISSOLVE_HIDE,
    DISSOLVE_COPY,
    DISSOLVE_SHOW,
} DissolveStep;

/* A stencil's pixel is an ink, or one of these. */
enum { STENCIL_OLD = INK_COUNT, STENCIL_NEW };

typedef struct {
    RedrawMode mode;
    DissolveStep next;
    Span span, batch;
    int picks_left;
    int cursor;   /* the last pick's place across its batch; it carries over to the next redraw */
    bool aborted; /* set by a key; it stays set until a redraw ends or a pan begins */
    bool sights_on, sights_hidden;
    Picture stencil;
} Dissolve;

/* How far an object reaches from its middle, in 1/256 of a tile, as it changes from type to type.
 */
int dissolve_half_width(ObjectType before, ObjectType after);
/* The columns that an object covers from a fine yaw. The width is 0 when it is out of view. */
Span dissolve_span(Polar way, int half_width, int fine_yaw);

/* The picks in a batch of so many loops: the first loop is one short. */
int dissolve_loop_picks(int loops);
/* The picks that a span gets if nothing cuts it short. */
int dissolve_picks(RedrawMode mode, Span span);
/* One pixel of a batch of up to 20 columns. */
Pixel dissolve_pick(Noise *noise, int *cursor, Span batch);

/* Shows the old picture everywhere. */
void dissolve_clear(Dissolve *dissolve);
/* All but a game-over redraw, which adds to the rot, begin with a clear stencil. */
void dissolve_begin(Dissolve *dissolve, RedrawMode mode, Span span, bool sights_on);
/* Does the next thing, and says what that was. */
DissolveStep dissolve_step(Dissolve *dissolve, Noise *noise);

/* Turns `view` from the old picture into what the screen now shows. `sights` is their centre, and
 * `shift` how far the scene has moved in the view since the redraw began. */
void dissolve_compose(const Dissolve *dissolve, Picture *view, const Picture *changed, Pixel sights,
                      Pixel shift);
/* Twelve dots that stand out from any ink. */
void picture_draw_sights(Picture *view, Pixel centre);

constexpr int RANKS_WIDTH = 16 * COLUMN_WIDTH;

/* For pictures of other sizes: when the dither first picks each pixel of a batch, from 0 to 255. */
typedef struct {
    uint8_t at[VIEW_HEIGHT][RANKS_WIDTH];
} Ranks;

void dissolve_rank(Ranks *ranks);
