/* Watching, checking and exporting replays. */
#include "hosts/cli/cli.h"

#include "audio/synth.h"
#include "hosts/posix/host.h"
#include "hosts/posix/media.h"
#include "run/film.h"
#include "shell/settings.h"

#include <stdlib.h>
#include <string.h>

constexpr int SMALLEST_SIDE = 16;
constexpr int LARGEST_SIDE = 4096;
constexpr int SOUND_RATE = 200;
constexpr int LONGEST_WAV_SECONDS = 6 * 3600;

static Status refuse(const Call *call, const Replay *replay)
{
    return cli_fail(STATUS_FAILED,
                    line_of("%.300s: %s", call->operands[0],
                            *replay->fault.text ? replay->fault.text : "out of memory"));
}

/* The replay is to be freed either way. */
static bool read_replay(const Call *call, Replay *replay)
{
    bool usable = replay_read(replay, &posix_host, (StoredFile){FOLDER_NONE, call->operands[0]});
    if (!usable)
        refuse(call, replay);
    return usable;
}

/* What is sound in a faulty replay is still used, but the fault is a failure. */
static Status conclude(const Call *call, Replay *replay, Status status)
{
    if (status == STATUS_OK && replay->soundness != REPLAY_WHOLE)
        status = refuse(call, replay);
    replay_free(replay);
    return status;
}

static Status watch(const Call *call)
{
    Launch launch = launch_default();
    launch.replay = call->operands[0];
    if (!cli_option(call, "look", &shell_options[SETTING_LOOK], &launch.look))
        return STATUS_WRONG_CALL;
    Replay replay;
    bool usable = read_replay(call, &replay);
    replay_free(&replay);
    return usable ? cli_launch(launch) : STATUS_FAILED;
}

static Status verify(const Call *call)
{
    Replay replay;
    Session session = {};
    Timeline timeline = {};
    Status status = STATUS_FAILED;
    if (read_replay(call, &replay)) {
        if (replay.soundness != REPLAY_WHOLE || !session_open(&session, replay.game) ||
            !timeline_load(&timeline, &session, &replay, UINT32_MAX) ||
            replay.soundness != REPLAY_WHOLE)
            refuse(call, &replay);
        else if (timeline.departures > 0)
            cli_fail(STATUS_FAILED,
                     line_of("%.300s: the rules depart from %d of its keyframes, first at tick %u",
                             call->operands[0], timeline.departures, timeline.first_departure));
        else
            status = cli_print(call, cli_json_of_session(&session));
    }
    timeline_free(&timeline);
    session_close(&session);
    return conclude(call, &replay, status);
}

static Status info(const Call *call)
{
    Replay replay;
    Session session = {};
    Status status = STATUS_FAILED;
    if (!read_replay(call, &replay))
        return conclude(call, &replay, status);
    if (session_open(&session, replay.game) &&
        replay_glimpse(&replay, &session, replay_length(&replay))) {
        cJSON *json = cli_json_of_session(&session);
        cJSON_AddStringToObject(json, "length", duration_text(replay.game, session.ticks).text);
        cJSON_AddStringToObject(json, "ends", replay.game->caption(session.state).text);
        cJSON_AddStringToObject(json, "aids", replay.aids ? aids_text(replay.aids).text : "none");
        cJSON_AddNumberToObject(json, "seed", replay.setup.seed);
        cJSON_AddNumberToObject(json, "tick_rate", replay.game->tick_rate);
        cJSON_AddNumberToObject(json, "keyframes", replay_count(&replay));
        cJSON_AddNumberToObject(json, "bytes", (double)replay.log.size);
        cJSON_AddBoolToObject(json, "whole", replay.soundness == REPLAY_WHOLE);
        status = cli_print(call, json);
    } else {
        refuse(call, &replay);
    }
    session_close(&session);
    return conclude(call, &replay, status);
}

typedef struct {
    Film film;
    Synth synth;
    Meter meter;
} Export;

static const Canvas *next_frame(void *source)
{
    Export *export = source;
    cli_progress(&export->meter, "exporting", export->film.frame, export->film.frames);
    return film_next(&export->film);
}

static void next_sound(void *source, float *samples)
{
    Export *export = source;
    Speaker *speaker = &export->film.speaker;
    next_frame(export);
    speaker->volume = speaker->music = speaker->effects = 1;
    synth_listen(&export->synth, speaker);
    synth_render(&export->synth, samples, SAMPLE_RATE / SOUND_RATE);
}

typedef enum { MEDIUM_PNG, MEDIUM_GIF, MEDIUM_Y4M, MEDIUM_WAV } Medium;

static bool write_medium(Export *export, Medium medium, const char *path, Line *why)
{
    constexpr int BLOCK = SAMPLE_RATE / SOUND_RATE;
    Reel reel = {next_frame, export, export->film.rate};
    switch (medium) {
    case MEDIUM_PNG: return media_write_png(path, film_next(&export->film), why);
    case MEDIUM_GIF: return media_write_gif(path, reel, why);
    case MEDIUM_Y4M: return media_write_y4m(path, reel, why);
    case MEDIUM_WAV: break;
    }
    *why = line_of("a WAV file holds six hours at most; choose a part with --tick and --ticks");
    return export->film.frames <= (int64_t)LONGEST_WAV_SECONDS * SOUND_RATE &&
           media_write_wav(path, (uint32_t)export->film.frames * BLOCK, BLOCK, next_sound, export,
                           why);
}

static bool read_size(const Call *call, Shoot *shoot)
{
    const char *text = cli_flag(call, "size");
    if (!text)
        return true;
    size_t split = strcspn(text, "xX");
    int64_t width, height;
    if (text[split] &&
        text_to_number(line_of("%.*s", (int)split, text).text, SMALLEST_SIDE, LARGEST_SIDE,
                       &width) &&
        text_to_number(text + split + 1, SMALLEST_SIDE, LARGEST_SIDE, &height)) {
        shoot->width = (int)width;
        shoot->height = (int)height;
        return true;
    }
    cli_refuse_value(
        "--size", text,
        line_of("like 1280x720, with sides from %d to %d", SMALLEST_SIDE, LARGEST_SIDE).text);
    return false;
}

static Status export_part(const Call *call, Replay *replay, Medium medium, Shoot shoot)
{
    const char *path = call->operands[1];
    if (shoot.first > replay_length(replay))
        return cli_refuse_value("--tick", cli_flag(call, "tick"),
                                line_of("from 0 to %u in this replay", replay_length(replay)).text);
    Export *export = calloc(1, sizeof *export);
    Line why;
    Status status;
    if (export && film_open(&export->film, replay, shoot)) {
        bool written = write_medium(export, medium, path, &why);
        cli_progress_clear(&export->meter);
        status = cli_wrote(written, path, &why);
    } else {
        status = refuse(call, replay);
    }
    if (export)
        film_close(&export->film);
    free(export);
    return status;
}

static Status export_replay(const Call *call)
{
    static const char *const endings[] = {"png", "gif", "y4m", "wav", nullptr};
    static const Shoot shoots[] = {
        {0, 0, 1280, 720, 50}, {0, 0, 854, 480, 25}, {0, 0, 1280, 720, 50}, {.rate = SOUND_RATE}};
    static const Option tick_option = {.max = INT32_MAX},
                        ticks_option = {.min = 1, .max = INT32_MAX};
    int medium = text_find(endings, text_after_last(call->operands[1], '.')), first = -1,
        ticks = INT32_MAX, look = LOOK_MODERN;
    if (medium < 0)
        return cli_refuse_value("OUT", call->operands[1], "named .png, .gif, .y4m or .wav");
    Shoot shoot = shoots[medium];
    if (!cli_option(call, "tick", &tick_option, &first) ||
        !cli_option(call, "ticks", &ticks_option, &ticks) ||
        !cli_option(call, "look", &shell_options[SETTING_LOOK], &look) || !read_size(call, &shoot))
        return STATUS_WRONG_CALL;
    Replay replay;
    Status status = STATUS_FAILED;
    if (read_replay(call, &replay)) {
        shoot.first = first >= 0             ? (uint32_t)first
                      : medium == MEDIUM_PNG ? replay_length(&replay)
                                             : 0;
        shoot.end = shoot.first + (uint32_t)ticks;
        shoot.width = medium == MEDIUM_WAV ? 0 : shoot.width;
        shoot.look = (Look)look;
        status = export_part(call, &replay, (Medium)medium, shoot);
    }
    return conclude(call, &replay, status);
}

const Subcommand replay_watch_command = {
    .words = "replay watch",
    .operands = "FILE",
    .summary = "Opens a replay in the viewer, where you can seek and take over.",
    .example = "replay watch run.replay",
    .flags = {{"look", "LOOK", "modern or classic, for this run"}},
    .run = watch,
};

const Subcommand replay_verify_command = {
    .words = "replay verify",
    .operands = "FILE",
    .summary = "Plays a replay through, and checks every checksum and every keyframe.",
    .example = "replay verify run.replay --json",
    .flags = {{"json", nullptr, "print one JSON object"}},
    .run = verify,
};

const Subcommand replay_info_command = {
    .words = "replay info",
    .operands = "FILE",
    .summary = "Says what a replay holds, without playing it through.",
    .example = "replay info run.replay",
    .flags = {{"json", nullptr, "print one JSON object"}},
    .run = info,
};

const Subcommand replay_export_command = {
    .words = "replay export",
    .operands = "FILE OUT",
    .summary = "Writes a replay as a picture (.png), a film (.gif, .y4m) or its sound (.wav).",
    .example = "replay export run.replay clip.gif --tick 500 --ticks 250",
    .flags = {{"tick", "N", "where to start; by default the start, or for a picture the end"},
              {"ticks", "N", "how many; by default all the rest"},
              {"size", "WxH", "1280x720 by default, or 854x480 for a GIF"},
              {"look", "LOOK", "modern, the default, or classic"}},
    .run = export_replay,
};
