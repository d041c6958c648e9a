/* The commands that belong to no one game. */
#include "hosts/cli/cli.h"

#include "hosts/desktop/desktop.h"
#include "hosts/posix/files.h"
#include "shell/settings.h"

#include <stdio.h>
#include <stdlib.h>

static Status play(const Call *call)
{
    Launch launch = {call->game, call->setup, .look = -1,
                     .first_frame = cli_flag(call, "first-frame")};
    if (!cli_option(call, "look", &shell_options[SETTING_LOOK], &launch.look))
        return STATUS_WRONG_CALL;
    Line why;
    return desktop_run(launch, &why) ? STATUS_OK : cli_fail(STATUS_FAILED, why);
}

const Subcommand play_command = {
    .words = "play",
    .operands = "GAME",
    .summary = "Opens a game in a window.",
    .example = "play sentinel --landscape 1234 --look classic",
    .flags = {{"look", "LOOK", "modern or classic, for this run"},
              {"first-frame", NULL, "start the game, show one frame and leave; for timing"}},
    .takes_setup = true,
    .run = play,
};

static Status paths(const Call *call)
{
    (void)call;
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
