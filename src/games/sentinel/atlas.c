#include "games/sentinel/atlas.h"

#include "assets.h"

#include <stdlib.h>

/* A line for each landscape in order: its enemies, then its par. */
bool atlas_load(Atlas *atlas)
{
    const char *text = (const char *)asset_sentinel_atlas;
    for (int count = 0; count < DECIMAL_LANDSCAPES; count++) {
        int landscape = landscape_from_count(count);
        char *end;
        atlas->enemies[landscape] = (uint8_t)strtol(text, &end, 10);
        atlas->par[landscape] = (uint8_t)strtol(end, &end, 10);
        if (end == text)
            return false;
        text = end;
    }
    return true;
}
