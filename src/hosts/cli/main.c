#include "hosts/cli/cli.h"

#include "hosts/desktop/desktop.h"
#include "shell/app.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static const Subcommand *const commands[] = {
    &play_command,           &demo_command,         &sentinel_landscape_command,
    &sentinel_codes_command, &elite_system_command, &elite_market_command,
    &elite_map_command,      &bench_command,        &paths_command};

static bool asks_for_help(const char *argument)
{
    return strcmp(argument, "--help") == 0 || strcmp(argument, "-h") == 0 ||
           strcmp(argument, "help") == 0;
}

static bool begins_with(const Subcommand *command, const char *word)
{
    return text_equal_ignoring_case(
        line_of("%.*s", (int)strcspn(command->words, " "), command->words).text, word);
}

/* All the commands, or those that begin with a word. */
static Status print_overview(const char *word)
{
    puts("Triptych: 8-bit classics, rebuilt.\n\nUsage:");
    if (!word)
        puts("  triptych\n      Opens the launcher.");
    const char *example = NULL;
    for (int i = 0; i < COUNT_OF(commands); i++)
        if (!word || begins_with(commands[i], word)) {
            printf("  triptych %s%s%s\n      %s\n", commands[i]->words,
                   *commands[i]->operands ? " " : "", commands[i]->operands, commands[i]->summary);
            example = example ? example : commands[i]->example;
        }
    printf("  triptych --version\n\nEach command lists its options with --help.\nExample: triptych "
           "%s\n",
           example);
    return STATUS_OK;
}

static Status dispatch(int argc, char **argv)
{
    Line why;
    if (argc < 2)
        return desktop_run((Launch){NO_GAME, .look = -1}, &why) ? STATUS_OK
                                                                : cli_fail(STATUS_FAILED, why);
    if (asks_for_help(argv[1]))
        return print_overview(NULL);
    if (strcmp(argv[1], "--version") == 0) {
        puts("triptych " TRIPTYCH_VERSION);
        return STATUS_OK;
    }
    const char *seconds[COUNT_OF(commands) + 1] = {NULL};
    for (int i = 0, known = 0; i < COUNT_OF(commands); i++) {
        if (!begins_with(commands[i], argv[1]))
            continue;
        const char *second = strchr(commands[i]->words, ' ');
        if (!second)
            return cli_run(commands[i], argc - 1, argv + 1);
        if (argc > 2 && text_equal_ignoring_case(second + 1, argv[2]))
            return cli_run(commands[i], argc - 2, argv + 2);
        seconds[known++] = second + 1;
    }
    if (!seconds[0])
        return cli_fail(STATUS_WRONG_CALL,
                        line_of("'%.60s' is not a command; see 'triptych --help'", argv[1]));
    if (argc > 2 && asks_for_help(argv[2]))
        return print_overview(argv[1]);
    return cli_fail(STATUS_WRONG_CALL, line_of("'%s' must be followed by %s", argv[1],
                                               text_alternatives(seconds).text));
}

int main(int argc, char **argv)
{
    Status status = dispatch(argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout))
        status = cli_fail(STATUS_FAILED, line_of("cannot write the output: %s", strerror(errno)));
    return (int)status;
}
