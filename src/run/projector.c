#include "run/projector.h"

#include <stdlib.h>

Projector *projector_create(const Game *game, Ui *ui, Speaker *speaker)
{
    Projector *projector = calloc(1, sizeof *projector);
    if (!projector)
        return nullptr;
    bool opened = session_open(&projector->session, game);
    for (int i = 0; i < game->option_count; i++)
        projector->options[i] = game->options[i].initial;
    projector->view = game->view->create();
    projector->stage =
        stage_make(ui, speaker, projector->session.state, projector->session.effects);
    projector->stage.options = projector->options;
    projector->stage.profile = calloc(1, game->profile->size);
    projector->stage.watching = true;
    if (opened && projector->view && projector->stage.profile)
        return projector;
    projector_destroy(projector);
    return nullptr;
}

void projector_destroy(Projector *projector)
{
    if (!projector)
        return;
    if (projector->view)
        projector->session.game->view->destroy(projector->view);
    free(projector->stage.profile);
    timeline_free(&projector->timeline);
    session_close(&projector->session);
    free(projector);
}

static void follow_clock(Projector *projector)
{
    stage_set_time(&projector->stage, projector->session.game, projector->session.ticks,
                   clock_blend(&projector->clock));
}

static void begin(Projector *projector, const Replay *replay)
{
    projector->stage.setup = replay->setup;
    projector->clock = (Clock){};
    follow_clock(projector);
    replay->game->view->begin(projector->view, &projector->stage);
}

bool projector_load(Projector *projector, Replay *replay)
{
    if (!timeline_load(&projector->timeline, &projector->session, replay, UINT32_MAX))
        return false;
    timeline_seal(&projector->timeline);
    timeline_seek(&projector->timeline, 0);
    begin(projector, replay);
    return true;
}

bool projector_glimpse(Projector *projector, Replay *replay, uint32_t tick)
{
    if (!replay_glimpse(replay, &projector->session, tick))
        return false;
    Speaker *speaker = projector->stage.speaker;
    projector->stage.speaker = &(Speaker){};
    begin(projector, replay);
    projector->stage.speaker = speaker;
    return true;
}

void projector_seek(Projector *projector, int64_t tick)
{
    timeline_seek(&projector->timeline, tick);
    projector->clock = (Clock){};
    follow_clock(projector);
    projector->session.game->view->rejoin(projector->view, &projector->stage);
    speaker_silence(projector->stage.speaker);
}

bool projector_run(Projector *projector, int64_t nanoseconds)
{
    const Game *game = projector->session.game;
    for (int due = clock_advance(&projector->clock, nanoseconds, game->tick_rate);
         due > 0 && timeline_advance(&projector->timeline); due--)
        game->view->observe(projector->view, &projector->stage, &projector->session.events);
    bool more = projector->session.ticks < timeline_length(&projector->timeline);
    if (!more)
        projector->clock = (Clock){};
    follow_clock(projector);
    return more;
}

void projector_draw(Projector *projector, Canvas *canvas)
{
    Ui *ui = projector->stage.ui, before = *ui;
    Input deaf = input_deaf(&(Input){});
    ui_use_canvas(ui, canvas);
    ui->input = &deaf;
    ui->accent = rgb(projector->session.game->accent);
    ui->hintless = true;
    projector->session.game->view->draw(projector->view, &projector->stage);
    *ui = before;
}
