#include "games/sentinel/view/dissolve.h"

#include <string.h>

constexpr int CELL_ROWS = 8;
constexpr int FINE_PER_COLUMN = 128;
constexpr int FIRST_BATCH_LOOPS = 25;
constexpr int GAME_OVER_LOOPS = 40;
constexpr int LOOP_PICKS = 256;

int dissolve_half_width(ObjectType before, ObjectType after)
{
    static const int half_widths[] = {
        [OBJECT_ROBOT] = 62,  [OBJECT_SENTRY] = 70,   [OBJECT_TREE] = 114,  [OBJECT_BOULDER] = 122,
        [OBJECT_MEANIE] = 74, [OBJECT_SENTINEL] = 78, [OBJECT_TOWER] = 193, [OBJECT_NONE] = 0,
    };
    /* What goes may be wider than what comes. */
    if (before == OBJECT_TREE && after == OBJECT_MEANIE)
        return 104;
    if (before == OBJECT_BOULDER && after == OBJECT_TREE)
        return 116;
    return half_widths[after == OBJECT_NONE ? before : after];
}

/* Height plays no part: an object far above the view is redrawn all the same. [GetObjVisibility] */
Span dissolve_span(Polar way, int half_width, int fine_yaw)
{
    int half = angle_polar(half_width, way.length).angle;
    int centre = way.angle - fine_yaw + VIEW_COLUMNS / 2 * FINE_PER_COLUMN;
    int left = wrap_signed(centre - half, FINE_TURN), right = wrap_signed(centre + half, FINE_TURN);
    int first = max_int(left, 0) / FINE_PER_COLUMN;
    if (first >= VIEW_COLUMNS || right < 0)
        return (Span){};
    return (Span){first, min_int(right / FINE_PER_COLUMN, VIEW_COLUMNS - 1) - first + 1};
}

int dissolve_loop_picks(int loops)
{
    return LOOP_PICKS * loops - 1;
}

static int batch_picks(RedrawMode mode, bool first, int columns)
{
    if (mode == REDRAW_INSTANT || columns <= 0)
        return 0;
    return dissolve_loop_picks(mode == REDRAW_GAME_OVER ? GAME_OVER_LOOPS
                               : first                  ? FIRST_BATCH_LOOPS
                                                        : columns);
}

int dissolve_picks(RedrawMode mode, Span span)
{
    return batch_picks(mode, true, span.width) +
           batch_picks(mode, false, span.width - BATCH_COLUMNS);
}

/* One noise call gives a stride across the batch, a band of rows and a pixel within a byte.
 * Folding those into range is cheaper than drawing again, and biases two things: the leftmost
 * columns and every third band fill twice as fast. [DitherScreenBuffer] */
Pixel dissolve_pick(Noise *noise, int *cursor, Span batch)
{
    int bytes_across = CELL_ROWS * batch.width;
    NoiseBytes bytes = noise_next(noise);
    *cursor = (*cursor + bytes.high) & covering_mask(bytes_across - 1);
    if (*cursor >= bytes_across)
        *cursor -= bytes_across;
    return (Pixel){COLUMN_WIDTH * (batch.first + *cursor / CELL_ROWS) + (bytes.middle >> 6),
                   CELL_ROWS * (3 * (bytes.middle & 31) / 4) + *cursor % CELL_ROWS};
}

void dissolve_clear(Dissolve *dissolve)
{
    memset(&dissolve->stencil, STENCIL_OLD, sizeof dissolve->stencil);
}

void dissolve_begin(Dissolve *dissolve, RedrawMode mode, Span span, bool sights_on)
{
    if (mode != REDRAW_GAME_OVER)
        dissolve_clear(dissolve);
    dissolve->mode = mode;
    dissolve->span = span;
    dissolve->batch = (Span){span.first, 0};
    dissolve->sights_on = sights_on && mode != REDRAW_GAME_OVER;
    dissolve->sights_hidden = false;
    dissolve->aborted &= mode == REDRAW_ENEMY && span.width > 0;
    if (span.width == 0)
        dissolve->next = DISSOLVE_DONE;
    else
        dissolve->next = mode == REDRAW_PLAYER && sights_on ? DISSOLVE_HIDE_FIRST : DISSOLVE_DRAW;
}

static int columns_left(const Dissolve *dissolve)
{
    return dissolve->span.first + dissolve->span.width - dissolve->batch.first -
           dissolve->batch.width;
}

static DissolveStep after_batch(const Dissolve *dissolve)
{
    if (columns_left(dissolve) > 0)
        return DISSOLVE_DRAW;
    return dissolve->sights_hidden ? DISSOLVE_SHOW : DISSOLVE_DONE;
}

static DissolveStep after_dither(const Dissolve *dissolve)
{
    if (dissolve->mode == REDRAW_GAME_OVER)
        return after_batch(dissolve);
    return dissolve->sights_on && !dissolve->sights_hidden ? DISSOLVE_HIDE : DISSOLVE_COPY;
}

static DissolveStep draw_batch(Dissolve *dissolve)
{
    bool first = dissolve->batch.width == 0;
    dissolve->batch = (Span){dissolve->batch.first + dissolve->batch.width,
                             min_int(columns_left(dissolve), BATCH_COLUMNS)};
    dissolve->picks_left = batch_picks(dissolve->mode, first, dissolve->batch.width);
    return dissolve->picks_left > 0 ? DISSOLVE_PICK : after_dither(dissolve);
}

/* The abort is noticed only after a pick, so every batch gets at least one. */
static DissolveStep pick(Dissolve *dissolve, Noise *noise)
{
    Pixel pixel = dissolve_pick(noise, &dissolve->cursor, dissolve->batch);
    dissolve->stencil.at[pixel.y][pixel.x] = STENCIL_NEW;
    bool cut_short = dissolve->aborted && dissolve->mode == REDRAW_ENEMY;
    return --dissolve->picks_left > 0 && !cut_short ? DISSOLVE_PICK : after_dither(dissolve);
}

/* Picks repeat and leave gaps, so this shows as a small jump. */
static DissolveStep copy_batch(Dissolve *dissolve)
{
    Span batch = dissolve->batch;
    Region columns = {COLUMN_WIDTH * batch.first, 0, COLUMN_WIDTH * (batch.first + batch.width),
                      VIEW_HEIGHT};
    bitmap_fill(picture_bitmap(&dissolve->stencil), columns, STENCIL_NEW);
    return after_batch(dissolve);
}

/* [DrawUpdatedObject] */
DissolveStep dissolve_step(Dissolve *dissolve, Noise *noise)
{
    DissolveStep step = dissolve->next;
    switch (step) {
    case DISSOLVE_DONE: return step;
    case DISSOLVE_DRAW: dissolve->next = draw_batch(dissolve); break;
    case DISSOLVE_PICK: dissolve->next = pick(dissolve, noise); break;
    case DISSOLVE_COPY: dissolve->next = copy_batch(dissolve); break;
    case DISSOLVE_HIDE_FIRST:
    case DISSOLVE_HIDE:
        dissolve->sights_hidden = true;
        dissolve->next = step == DISSOLVE_HIDE ? DISSOLVE_COPY : DISSOLVE_DRAW;
        break;
    case DISSOLVE_SHOW:
        dissolve->sights_hidden = false;
        dissolve->next = DISSOLVE_DONE;
        break;
    }
    dissolve->aborted &= dissolve->next != DISSOLVE_DONE;
    return step;
}

void picture_draw_sights(Picture *view, Pixel centre)
{
    static const Pixel arms[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    for (int arm = 0; arm < COUNT_OF(arms); arm++)
        for (int distance = 1; distance <= 5; distance += 2) {
            int x = centre.x + arms[arm].x * distance, y = centre.y + arms[arm].y * distance;
            if (x >= 0 && x < VIEW_WIDTH && y >= 0 && y < VIEW_HEIGHT)
                view->at[y][x] = view->at[y][x] >= INK_SLOPE ? INK_BLACK : INK_SLOPE;
        }
}

static void compose_row(uint8_t *restrict row, const uint8_t *changed, const uint8_t *stencil,
                        int shift)
{
    /* Beyond the view as it was, the stencil's edge carries on. */
    uint8_t marks[3 * VIEW_WIDTH];
    memset(marks, stencil[0], VIEW_WIDTH);
    memcpy(marks + VIEW_WIDTH, stencil, VIEW_WIDTH);
    memset(marks + sizeof marks - VIEW_WIDTH, stencil[VIEW_WIDTH - 1], VIEW_WIDTH);
    const uint8_t *shifted = marks + VIEW_WIDTH - clamp_int(shift, -VIEW_WIDTH, VIEW_WIDTH);
    for (int x = 0; x < VIEW_WIDTH; x++) {
        uint8_t mark = shifted[x], before = row[x], after = changed[x];
        row[x] = mark == STENCIL_OLD ? before : mark == STENCIL_NEW ? after : mark;
    }
}

void dissolve_compose(const Dissolve *dissolve, Picture *view, const Picture *changed, Pixel sights,
                      Pixel shift)
{
    bool showing = dissolve->sights_on && !dissolve->sights_hidden;
    bool done = dissolve->next == DISSOLVE_DONE;
    if (showing && !done)
        picture_draw_sights(view, sights);
    for (int y = 0; y < VIEW_HEIGHT; y++)
        compose_row(view->at[y], changed->at[y],
                    dissolve->stencil.at[floor_mod(y - shift.y, VIEW_HEIGHT)], shift.x);
    if (showing && done)
        picture_draw_sights(view, sights);
}

void dissolve_rank(Ranks *ranks)
{
    constexpr int PIXELS = VIEW_HEIGHT * RANKS_WIDTH;
    constexpr int UNPICKED = 255;
    memset(ranks, UNPICKED, sizeof *ranks);
    Noise noise = {NOISE_START};
    int cursor = 0;
    for (int found = 0; found < PIXELS * UNPICKED / 256;) {
        Pixel pixel = dissolve_pick(&noise, &cursor, (Span){0, RANKS_WIDTH / COLUMN_WIDTH});
        if (ranks->at[pixel.y][pixel.x] == UNPICKED)
            ranks->at[pixel.y][pixel.x] = (uint8_t)(256 * found++ / PIXELS);
    }
}
