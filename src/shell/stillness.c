#include "shell/stillness.h"

constexpr int GLANCES_NEEDED = 4;

/* Out of step with anything that blinks. */
static const float glance_seconds = 0.37f;

void stillness_note_time(Stillness *stillness, bool stirred, float seconds)
{
    stillness->quiet_seconds += seconds;
    stillness->since_glance += seconds;
    if (stirred)
        *stillness = (Stillness){};
}

bool stillness_wants_glance(const Stillness *stillness)
{
    return stillness->since_glance >= glance_seconds;
}

static uint64_t sum_of(const Canvas *canvas)
{
    uint64_t sum = 0;
    for (int y = 0; y < canvas->height; y += 2) {
        const uint32_t *pixels = canvas_row(canvas, y);
        uint32_t row = 0;
        for (int x = 0; x < canvas->width; x++)
            row += pixels[x] ^ (uint32_t)x;
        sum = 31 * sum + row;
    }
    return sum;
}

/* A game in play gives itself away by its state, so its picture is never read. */
void stillness_glance(Stillness *stillness, const Canvas *canvas, uint64_t state)
{
    uint64_t picture = state == stillness->state ? sum_of(canvas) : 0;
    bool alike = state == stillness->state && picture == stillness->picture;
    *stillness = (Stillness){stillness->quiet_seconds, 0, state, picture,
                             alike ? stillness->glances_alike + 1 : 0};
}

bool stillness_is_complete(const Stillness *stillness)
{
    return stillness->glances_alike >= GLANCES_NEEDED;
}
