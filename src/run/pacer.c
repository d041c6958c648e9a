#include "run/pacer.h"

#include "gfx/canvas.h"
#include "run/clock.h"

#include <stdlib.h>

constexpr int LATE_FRAMES_ALLOWED = 45;
constexpr int MOST_QUARTERS_LOST = 2;
constexpr int BUDGET = BILLION / 60;

void pacer_note_frame(Pacer *pacer, int64_t nanoseconds)
{
    /* The frame would take this long at the next size up. */
    int64_t quarters = 4 - pacer->quarters_lost,
            larger = nanoseconds * (quarters + 1) * (quarters + 1) / (quarters * quarters);
    bool late = nanoseconds > BUDGET && pacer->quarters_lost < MOST_QUARTERS_LOST,
         early = larger < BUDGET * 2 / 3 && pacer->quarters_lost > 0;
    pacer->lateness = late || early ? pacer->lateness + late - early : 0;
    if (abs(pacer->lateness) > LATE_FRAMES_ALLOWED)
        *pacer = (Pacer){pacer->quarters_lost + (late ? 1 : -1)};
}

int pacer_scale(const Pacer *pacer, int side)
{
    return clamp_int(side * (4 - pacer->quarters_lost) / 4, 1, CANVAS_MAX_SIZE);
}
