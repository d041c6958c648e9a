#include "shell/recorder.h"

#include <stdio.h>

void recorder_open(Recorder *recorder, const Host *host, StoredFile file)
{
    *recorder = (Recorder){host, file.folder};
    snprintf(recorder->name, sizeof recorder->name, "%s", file.name);
}

static StoredFile file_of(const Recorder *recorder)
{
    return (StoredFile){recorder->folder, recorder->name};
}

static void write_piece(void *data)
{
    Recorder *recorder = data;
    const Host *host = recorder->host;
    recorder->written = recorder->stored > 0
                            ? host->extend(file_of(recorder), recorder->stored, &recorder->piece)
                            : host->write(file_of(recorder), &recorder->piece, &recorder->why);
    if (recorder->written && *recorder->replaced.name) {
        host->remove(item_file(&recorder->replaced), recorder->replaced.size);
        recorder->replaced = (Item){};
    }
}

/* A file that cannot be extended, for whatever reason, is written afresh and whole. */
static void collect(Recorder *recorder, bool wait, Notices *notices)
{
    if (!errand_collect(&recorder->errand, wait))
        return;
    if (!recorder->written && recorder->stored == 0)
        notices_add(notices,
                    line_of("%s could not be saved (%s). What it held is unchanged.",
                            recorder->host->locate(file_of(recorder)).text, recorder->why.text));
    recorder->due |= !recorder->written && recorder->stored > 0;
    recorder->stored = recorder->written ? recorder->wanted : 0;
    bytes_free(&recorder->piece);
}

static void begin(Recorder *recorder, const Replay *replay, bool ending)
{
    recorder->due = false;
    if (recorder->stored == 0 ? replay_length(replay) == 0 && !*recorder->replaced.name
                              : recorder->stored == replay->log.size && !ending)
        return;
    recorder->wanted = replay->log.size;
    replay_copy_log(replay, recorder->stored, ending, &recorder->piece);
    errand_begin(&recorder->errand, recorder->host, write_piece, recorder);
}

void recorder_run(Recorder *recorder, const Replay *replay, Notices *notices)
{
    collect(recorder, false, notices);
    recorder->due &= recorder->host != nullptr;
    if (recorder->due && !recorder->errand.busy)
        begin(recorder, replay, false);
}

void recorder_close(Recorder *recorder, const Replay *replay, Notices *notices)
{
    collect(recorder, true, notices);
    for (recorder->due = recorder->host; recorder->due; collect(recorder, true, notices))
        begin(recorder, replay, true);
    *recorder = (Recorder){};
}
