/* What the commands share: reading arguments, reporting faults, and writing results. */
#pragma once

#include "shell/launch.h"

#include <cJSON.h>

typedef enum { STATUS_OK, STATUS_FAILED, STATUS_WRONG_CALL } Status;

constexpr int COMMAND_COUNT = 20;
constexpr int MAX_FLAGS = 12;
constexpr int MAX_ACCEPTED = MAX_FLAGS + 2 + MAX_GAMES * (SETUP_VALUES + 1);

typedef struct {
    const char *name;
    const char *placeholder; /* null if it takes no value */
    const char *help;
} Flag;

typedef struct Call Call;

typedef struct {
    const char *words;    /* after "triptych" */
    const char *operands; /* their names, separated by spaces; "..." lets the last repeat */
    const char *summary, *example;
    Flag flags[MAX_FLAGS];
    bool takes_setup; /* its operand is a game, whose setup options it also accepts */
    Status (*run)(const Call *call);
} Subcommand;

struct Call {
    const Subcommand *command;
    const char *values[MAX_FLAGS]; /* by flag: null if absent, "" if it takes no value */
    char *const *operands;
    int game;
    Setup setup;
    const char *file; /* given by the game's file option, or null */
};

/* Every flag that a command accepts: its own first. */
typedef struct {
    Flag flags[MAX_ACCEPTED];
    const char *values[MAX_ACCEPTED];
    int games[MAX_ACCEPTED]; /* for a game's setup option, else -1 */
    int count;
} Accepted;

Accepted cli_flags_of(const Subcommand *command);
/* With the name of its game, if it has one. */
Line cli_flag_help(const Accepted *accepted, int index);

/* Parses what follows the command's words, which is argv[1] onwards, and runs it. */
Status cli_run(const Subcommand *command, int argc, char **argv);
/* The value of one of the command's flags, or null. */
const char *cli_flag(const Call *call, const char *name);
/* The value of a flag that is an option's; left alone if absent. False after saying what is wrong.
 */
bool cli_option(const Call *call, const char *name, const Option *option, int *value);

/* Runs the window until the player quits. */
Status cli_launch(Launch launch);

/* One line on standard error. Returns the status. */
Status cli_fail(Status status, Line why);
Status cli_refuse_value(const char *name, const char *value, const char *expects);

/* False after saying what is wrong. The parcel is to be freed either way. */
bool cli_read(const char *path, Parcel *parcel);

/* On one line; it is then freed. */
Status cli_print_json(cJSON *json);
/* The same with --json; without, its strings, numbers and flags, a line each. */
Status cli_print(const Call *call, cJSON *json);
cJSON *cli_json_of_fields(const Schema *schema, const void *object);
/* Its game, ticks, hash and results. */
cJSON *cli_json_of_session(const Session *session);
/* Says why, if it was not written. */
Status cli_wrote(bool written, const char *path, const Line *why);
Status cli_write_replay(const char *path, Timeline *timeline);
Status cli_write_png(const char *path, const Canvas *canvas);

/* Progress on long work, on standard error once a second. Starts as all zeros. */
typedef struct {
    int64_t reported; /* when */
    bool on_show;     /* on a terminal, where each report replaces the last */
} Meter;

void cli_progress(Meter *meter, const char *doing, int64_t done, int64_t total);
void cli_progress_clear(Meter *meter);

extern const Subcommand *const commands[COMMAND_COUNT];
extern const Subcommand play_command, demo_command, exhibit_command, paths_command, bench_command,
    describe_command;
extern const Subcommand sentinel_landscape_command, sentinel_codes_command, sentinel_solve_command;
extern const Subcommand elite_system_command, elite_market_command, elite_map_command,
    elite_route_command, elite_trade_command, elite_show_command, elite_convert_command;
extern const Subcommand replay_watch_command, replay_verify_command, replay_info_command,
    replay_export_command;
