#include "shell/capture.h"

#include "shell/library.h"

constexpr int CLIP_SECONDS = 10;
constexpr int CLIP_WIDTH = 854;
constexpr int CLIP_HEIGHT = 480;
constexpr int CLIP_RATE = 25;

static StoredFile file_of(const Job *job)
{
    return (StoredFile){FOLDER_PICTURES, job->name.text};
}

static void write_picture(void *data)
{
    Job *job = data;
    job->why = line_of("out of memory");
    job->written =
        job->picture.pixels && job->errand.host->write_png(file_of(job), &job->picture, &job->why);
    canvas_free(&job->picture);
}

static void write_clip(void *data)
{
    Job *job = data;
    Replay replay;
    Film film = {};
    job->why = line_of("out of memory");
    job->written =
        replay_parse(&replay, &job->log) && film_open(&film, &replay, job->shoot) &&
        job->errand.host->write_gif(file_of(job), (Reel){film_next, &film, CLIP_RATE}, &job->why);
    film_close(&film);
    replay_free(&replay);
}

void capture_picture(Capture *capture, const Host *host, const Canvas *canvas, const char *subject)
{
    Job *job = &capture->picture;
    if (job->errand.busy)
        return;
    capture->wants_picture = false;
    job->name = library_new_name(host, subject, "png");
    canvas_resize(&job->picture, canvas->width, canvas->height);
    canvas_copy(&job->picture, canvas, 0, 0);
    errand_begin(&job->errand, host, write_picture, job);
}

void capture_clip(Capture *capture, const Host *host, const Replay *replay, uint32_t tick,
                  Look look, Notices *notices)
{
    Job *job = &capture->clip;
    notices_tell(notices, job->errand.busy
                              ? line_of("The last GIF is still being made.")
                              : line_of("Making a GIF of the last %d seconds...", CLIP_SECONDS));
    if (job->errand.busy)
        return;
    uint32_t ticks = CLIP_SECONDS * (uint32_t)replay->game->tick_rate;
    job->name = library_new_name(host, replay->game->id, "gif");
    job->shoot =
        (Shoot){tick > ticks ? tick - ticks : 0, tick, CLIP_WIDTH, CLIP_HEIGHT, CLIP_RATE, look};
    replay_copy_log(replay, 0, true, &job->log);
    errand_begin(&job->errand, host, write_clip, job);
}

static void collect(Job *job, bool wait, Notices *notices)
{
    if (!errand_collect(&job->errand, wait))
        return;
    Line place = job->errand.host->locate(file_of(job));
    if (job->written)
        notices_tell(notices, line_of("Saved %s", place.text));
    else
        notices_add(notices, line_of("%s could not be saved (%s).", place.text, job->why.text));
}

void capture_collect(Capture *capture, bool wait, Notices *notices)
{
    collect(&capture->picture, wait, notices);
    collect(&capture->clip, wait, notices);
}
