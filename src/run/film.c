#include "run/film.h"

bool film_open(Film *film, Replay *replay, Shoot shoot)
{
    *film = (Film){.ui = {.type = type_create()}, .rate = shoot.rate};
    film->projector = projector_create(replay->game, &film->ui, &film->speaker);
    if (!film->ui.type || !film->projector || !projector_load(film->projector, replay) ||
        (shoot.width > 0 && !canvas_resize(&film->canvas, shoot.width, shoot.height)))
        return false;
    film->projector->stage.look = shoot.look;
    if (shoot.first > 0)
        projector_seek(film->projector, shoot.first);
    int64_t length = timeline_length(&film->projector->timeline), rate = replay->game->tick_rate,
            ticks = (shoot.end < length ? shoot.end : length) - shoot.first;
    film->frames = ticks > 0 ? (ticks * shoot.rate + rate - 1) / rate : 1;
    return true;
}

void film_close(Film *film)
{
    projector_destroy(film->projector);
    canvas_free(&film->canvas);
    type_destroy(film->ui.type);
}

const Canvas *film_next(void *opaque)
{
    Film *film = opaque;
    if (film->frame == film->frames)
        return nullptr;
    if (film->frame++ > 0) {
        film->speaker.count = 0;
        projector_run(film->projector, BILLION / film->rate);
    }
    ui_begin(&film->ui, &film->canvas, &film->input, 1 / (float)film->rate);
    projector_draw(film->projector, &film->canvas);
    return &film->canvas;
}
