/* The commands that belong to no one game. */
#include "hosts/cli/cli.h"

#include "hosts/desktop/desktop.h"
#include "hosts/posix/files.h"
#include "run/session.h"
#include "shell/settings.h"

#include <stdio.h>
#include <stdlib.h>

static Status play(const Call *call)
{
    Launch launch = {call->game, call->setup, .look = -1,
                     .first_frame = cli_flag(call, "first-frame"), .file = call->file};
    if (!cli_option(call, "look", &shell_options[SETTING_LOOK], &launch.look))
        return STATUS_WRONG_CALL;
    Parcel file = {0};
    bool readable = !call->file || cli_read(call->file, &file);
    parcel_free(&file);
    if (!readable)
        return STATUS_FAILED;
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

static Status print_results(const Call *call, const Session *session)
{
    Results results = session->game->results(session->state);
    Line hash = line_of("%016llx", (unsigned long long)session_hash(session));
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "game", session->game->id);
    cJSON_AddNumberToObject(json, "ticks", session->ticks);
    cJSON_AddStringToObject(json, "hash", hash.text);
    for (int i = 0; i < MAX_RESULTS && results.list[i].name; i++) {
        int64_t value = results.list[i].value;
        cJSON_AddItemToObject(json, results.list[i].name,
                              results.list[i].is_flag ? cJSON_CreateBool(value != 0)
                                                      : cJSON_CreateNumber((double)value));
    }
    return cli_print(call, json);
}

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

static Status demo(const Call *call)
{
    static const Option length = {.min = 1, .max = 1000000};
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
    } else if (!call->file || adopt_file(call, profile, &setup)) {
        session_start(&session, &setup);
        while (session.ticks < (uint32_t)(seconds * game->tick_rate) &&
               !game->is_over(session.state))
            session_tick(&session, session_ask_bot(&session));
        status = print_results(call, &session);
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
              {"json", NULL, "print one JSON object"},
              {"entry", "NAME", "which commander, if the file holds several"}},
    .takes_setup = true,
    .run = demo,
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
