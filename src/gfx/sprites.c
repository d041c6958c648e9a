#include "gfx/sprites.h"

#include <ctype.h>
#include <string.h>

/* Moves to the next word of this line, and returns its length: 0 at the end of the line. */
static int next_word(const char **cursor, int last_length)
{
    *cursor += last_length;
    *cursor += strspn(*cursor, " ");
    return (int)strcspn(*cursor, " \r\n");
}

static bool parse_names(Sheet *sheet, const char *line)
{
    for (int length = next_word(&line, 1); length; length = next_word(&line, length)) {
        if (sheet->count == SHEET_SPRITES || length >= (int)sizeof sheet->sprites->name)
            return false;
        Sprite *sprite = &sheet->sprites[sheet->count++];
        memcpy(sprite->name, line, (size_t)length);
        if (length == 1)
            sheet->letters[*line & 127] = sprite;
    }
    return true;
}

static bool parse_row(Sheet *sheet, int first, const char *line)
{
    Sprite *sprite = &sheet->sprites[first], *end = &sheet->sprites[sheet->count];
    for (int length = next_word(&line, 0); length; length = next_word(&line, length), sprite++) {
        if (sprite == end || sprite->height == SPRITE_MAX_SIZE ||
            (sprite->height && sprite->width != length))
            return false;
        sprite->width = length;
        sprite->rows[sprite->height++] = line;
    }
    return true;
}

bool sheet_parse(Sheet *sheet, const char *text)
{
    memset(sheet, 0, sizeof *sheet);
    bool sound = true;
    for (int first = 0; sound && *text; text += strspn(text, "\n")) {
        if (*text == '=') {
            first = sheet->count;
            sound = parse_names(sheet, text);
        } else if (*text != ';') {
            sound = parse_row(sheet, first, text);
        }
        text += strcspn(text, "\n");
    }
    return sound;
}

const Sprite *sheet_find(const Sheet *sheet, const char *name)
{
    for (int i = 0; i < sheet->count; i++)
        if (strcmp(sheet->sprites[i].name, name) == 0)
            return &sheet->sprites[i];
    return nullptr;
}

void sprite_draw(Bitmap bitmap, const Sprite *sprite, int x, int y, int scale, int ink)
{
    Region region =
        region_overlap((Region){x, y, x + sprite->width * scale, y + sprite->height * scale},
                       (Region){0, 0, bitmap.width, bitmap.height});
    for (int row = region.top; row < region.bottom; row++) {
        const char *marks = sprite->rows[scale == 1 ? row - y : (row - y) / scale];
        uint8_t *inks = bitmap_row(bitmap, row);
        for (int column = region.left; column < region.right; column++) {
            char mark = marks[scale == 1 ? column - x : (column - x) / scale];
            uint8_t drawn = (uint8_t)(mark == '#' ? ink : mark - '0');
            inks[column] = mark == '.' ? inks[column] : drawn;
        }
    }
}

void pixel_text(Bitmap bitmap, PixelFont font, int x, int y, int ink, const char *text)
{
    for (; *text; text++, x += font.advance * font.scale) {
        const Sprite *letter = font.sheet->letters[toupper(*text & 127)];
        if (letter)
            sprite_draw(bitmap, letter, x, y, font.scale, ink);
    }
}

void pixel_text_centred(Bitmap bitmap, PixelFont font, int middle, int y, int ink, const char *text)
{
    int width = ((int)strlen(text) * font.advance - 1) * font.scale;
    pixel_text(bitmap, font, middle - width / 2, y, ink, text);
}
