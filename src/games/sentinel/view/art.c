#include "games/sentinel/view/art.h"

#include "assets.h"

bool art_load(Art *art)
{
    dissolve_rank(&art->ranks);
    Noise noise = {NOISE_START};
    noise_starfield(&noise, &art->stars);
    return models_load(&art->models) &&
           sheet_parse(&art->sheet, (const char *)asset_sentinel_sprites) &&
           bank_parse(&art->sounds, (const char *)asset_sentinel_sounds);
}

void art_free(Art *art)
{
    canvas_free(&art->scratch);
}
