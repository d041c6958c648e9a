/* Smooth text in the B612 family. */
#pragma once

#include "gfx/canvas.h"

typedef enum { FONT_REGULAR, FONT_BOLD, FONT_MONO, FONT_COUNT } Font;

typedef struct {
    Font font;
    float size;     /* the em, in pixels */
    float tracking; /* extra space between letters, in ems */
} Typeface;

/* The fonts, and a cache of the letters drawn so far. */
typedef struct Type Type;

/* null without the memory. */
Type *type_create(void);
void type_destroy(Type *type);

/* Text is UTF-8. */
float type_width(Type *type, Typeface face, const char *text);
/* From the left end of the baseline. */
void type_draw(Type *type, Canvas *canvas, Typeface face, Vec2 start, Color color,
               const char *text);
