/* Small hard-edged pictures and pixel fonts, read from sheets of text.
 * A sheet is made of blocks: a line of names after '=', then rows that show those pictures side by
 * side, with spaces between. '.' is clear, '#' takes the ink given when drawing, and a digit is
 * that ink. Lines that begin with ';' are comments. */
#pragma once

#include "gfx/bitmap.h"

constexpr int SHEET_SPRITES = 96;
constexpr int SPRITE_MAX_SIZE = 32;

typedef struct {
    char name[16];
    int width, height;
    const char *rows[SPRITE_MAX_SIZE]; /* into the sheet's text */
} Sprite;

typedef struct {
    int count;
    Sprite sprites[SHEET_SPRITES];
    const Sprite *letters[128]; /* those with a name of one character */
} Sheet;

/* The text must outlive the sheet. */
bool sheet_parse(Sheet *sheet, const char *text);
/* null if there is none of that name. */
const Sprite *sheet_find(const Sheet *sheet, const char *name);

/* From its top left, with each of its pixels `scale` wide and high. */
void sprite_draw(Bitmap bitmap, const Sprite *sprite, int x, int y, int scale, int ink);

/* Text in a sheet's letters, each in a cell of `advance` pixels before scaling. */
typedef struct {
    const Sheet *sheet;
    int advance, scale;
} PixelFont;

void pixel_text(Bitmap bitmap, PixelFont font, int x, int y, int ink, const char *text);
void pixel_text_centred(Bitmap bitmap, PixelFont font, int middle, int y, int ink,
                        const char *text);
