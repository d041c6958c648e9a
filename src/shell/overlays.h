/* What the shell shows over any game: the volume, the state of time, and captions for sounds. */
#pragma once

#include "shell/play.h"

constexpr int MAX_CAPTIONS = 3;

/* Starts as all zeros. The times are the seconds for which each stays on the screen. */
typedef struct {
    float volume_shown;
    struct {
        const Sound *sound;
        float shown;
    } captions[MAX_CAPTIONS];
} Overlays;

void overlays_draw(App *app);
/* The X-ray's list of fields, straight from the table that describes the state. */
void xray_panel(Ui *ui, const Session *session);
