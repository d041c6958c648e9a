/* Shows a replay through a game's own view. It has a blank profile and the usual options, so
 * watching changes nothing of the player's, and shows the same to everyone. */
#pragma once

#include "run/clock.h"
#include "run/timeline.h"

typedef struct {
    Session session;
    Timeline timeline;
    void *view;
    Stage stage;
    Clock clock;
    int options[MAX_OPTIONS];
} Projector;

/* null without the memory. */
Projector *projector_create(const Game *game, Ui *ui, Speaker *speaker);
void projector_destroy(Projector *projector);

/* As timeline_load, and then goes to the start. */
bool projector_load(Projector *projector, Replay *replay);
/* As replay_glimpse. Only drawing may follow. */
bool projector_glimpse(Projector *projector, Replay *replay, uint32_t tick);
void projector_seek(Projector *projector, int64_t tick);
/* With the sounds. False once it is at the end. */
bool projector_run(Projector *projector, int64_t nanoseconds);
/* On the whole canvas, with no key hints. */
void projector_draw(Projector *projector, Canvas *canvas);
