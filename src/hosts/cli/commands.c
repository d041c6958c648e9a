/* The commands that belong to no one game. */
#include "hosts/cli/cli.h"

#include "hosts/desktop/desktop.h"
#include "hosts/posix/host.h"
#include "shell/settings.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

/* Finding out at the end would waste the whole game. */
static bool can_record(const Call *call)
{
    const char *path = cli_flag(call, "record");
    if (!path)
        return true;
    Line why;
    Draft draft = draft_open(path);
    bool opened = !draft.error && *path;
    draft.error = draft.error ? draft.error : ENOENT; /* any error throws the draft away */
    draft_finish(&draft, &why);
    return cli_wrote(opened, path, &why) == STATUS_OK;
}

Status cli_launch(Launch launch)
{
    Line why;
    return desktop_run(launch, &why) ? STATUS_OK : cli_fail(STATUS_FAILED, why);
}

static Status play(const Call *call)
{
    Launch launch = launch_default();
    launch.game = call->game;
    launch.setup = call->setup;
    launch.at_once = cli_flag(call, "first-frame");
    launch.file = call->file;
    launch.record = cli_flag(call, "record");
    if (!cli_option(call, "look", &shell_options[SETTING_LOOK], &launch.look))
        return STATUS_WRONG_CALL;
    Parcel file = {};
    bool readable = !call->file || cli_read(call->file, &file);
    parcel_free(&file);
    if (!readable || !can_record(call))
        return STATUS_FAILED;
    return cli_launch(launch);
}

const Subcommand play_command = {
    .words = "play",
    .operands = "GAME",
    .summary = "Opens a game in a window.",
    .example = "play sentinel --landscape 1234 --look classic",
    .flags = {{"look", "LOOK", "modern or classic, for this run"},
              {"record", "FILE", "also write the latest game there, as a replay"},
              {"first-frame", nullptr, "start the game, show one frame and leave; for timing"}},
    .takes_setup = true,
    .run = play,
};

static bool adopt_file(const Call *call, void *profile, Setup *setup)
{
    Parcel file;
    Line why;
    bool read = cli_read(call->file, &file),
         adopted =
             read && games[call->game]->adopt(profile, setup, &file, cli_flag(call, "entry"), &why);
    if (read && !adopted)
        cli_fail(STATUS_FAILED, line_of("%.200s: %s", call->file, why.text));
    parcel_free(&file);
    setup->profile = profile;
    return adopted;
}

static Status run_bot(const Call *call, Session *session, const Setup *setup, uint32_t ticks)
{
    const char *path = cli_flag(call, "record");
    Timeline timeline = {};
    session_start(session, setup);
    if (path && !timeline_start(&timeline, session, setup))
        return cli_fail(STATUS_FAILED, line_of("out of memory"));
    while (session->ticks < ticks && !session->game->is_over(session->state)) {
        if (path)
            timeline_record(&timeline, session_ask_bot(session));
        else
            session_tick(session, session_ask_bot(session));
    }
    Status status = path ? cli_write_replay(path, &timeline) : STATUS_OK;
    timeline_free(&timeline);
    return status == STATUS_OK ? cli_print(call, cli_json_of_session(session)) : status;
}

static Status demo(const Call *call)
{
    const Option length = {.min = 1,
                           .max = cli_flag(call, "record") ? LONGEST_REPLAY_SECONDS : 1000000};
    int seconds = 300;
    if (!cli_option(call, "seconds", &length, &seconds))
        return STATUS_WRONG_CALL;
    const Game *game = games[call->game];
    void *profile = calloc(1, game->profile->size);
    Setup setup = call->setup;
    Session session;
    Status status = STATUS_FAILED;
    if (!session_open(&session, game) || !profile) {
        cli_fail(STATUS_FAILED, line_of("out of memory"));
    } else if (can_record(call) && (!call->file || adopt_file(call, profile, &setup))) {
        status = run_bot(call, &session, &setup, (uint32_t)(seconds * game->tick_rate));
    }
    session_close(&session);
    free(profile);
    return status;
}

const Subcommand demo_command = {
    .words = "demo",
    .operands = "GAME",
    .summary = "Lets the bot play, with no window and as fast as it can, and says how it went.",
    .example = "demo cookie --seed 7 --seconds 900 --json",
    .flags = {{"seconds", "N", "of the game's time, unless it ends sooner; 300 by default"},
              {"json", nullptr, "print one JSON object"},
              {"record", "FILE", "write the game there, as a replay"},
              {"entry", "NAME", "which commander, if the file holds several"}},
    .takes_setup = true,
    .run = demo,
};

static Status paths(const Call *)
{
    char *settings = folder_path(FOLDER_SETTINGS), *data = folder_path(FOLDER_DATA);
    bool found = settings && data;
    if (found)
        printf("settings\t%s\ndata\t%s\n", settings, data);
    free(settings);
    free(data);
    return found ? STATUS_OK
                 : cli_fail(STATUS_FAILED, line_of("neither HOME nor TRIPTYCH_HOME is set"));
}

const Subcommand paths_command = {
    .words = "paths",
    .operands = "",
    .summary = "Prints the folders for settings and for progress. TRIPTYCH_HOME puts both in one.",
    .example = "paths",
    .run = paths,
};
