#include "hosts/cli/cli.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

const Subcommand *const commands[COMMAND_COUNT] = {
    &play_command,           &demo_command,
    &exhibit_command,        &replay_watch_command,
    &replay_verify_command,  &replay_info_command,
    &replay_export_command,  &sentinel_landscape_command,
    &sentinel_codes_command, &sentinel_solve_command,
    &elite_system_command,   &elite_market_command,
    &elite_map_command,      &elite_route_command,
    &elite_trade_command,    &elite_show_command,
    &elite_convert_command,  &bench_command,
    &paths_command,          &describe_command};

static bool asks_for_help(const char *argument)
{
    return strcmp(argument, "--help") == 0 || strcmp(argument, "-h") == 0 ||
           strcmp(argument, "help") == 0;
}

/* What follows the words given, in the command's own; null if it does not begin with them. */
static const char *words_after(const Subcommand *command, char *const *given, int count)
{
    const char *rest = command->words;
    for (int i = 0; i < count; i++) {
        size_t length = strcspn(rest, " ");
        if (length == 0 ||
            !text_equal_ignoring_case(line_of("%.*s", (int)length, rest).text, given[i]))
            return nullptr;
        rest += length + (rest[length] == ' ');
    }
    return rest;
}

/* The commands that begin with the words given. */
static Status print_overview(char *const *given, int count)
{
    puts("Triptych: 8-bit classics, rebuilt.\n\nUsage:");
    if (count == 0)
        puts("  triptych\n      Opens the launcher.");
    const char *example = nullptr;
    for (int i = 0; i < COUNT_OF(commands); i++)
        if (words_after(commands[i], given, count)) {
            printf("  triptych %s%s%s\n      %s\n", commands[i]->words,
                   *commands[i]->operands ? " " : "", commands[i]->operands, commands[i]->summary);
            example = example ? example : commands[i]->example;
        }
    printf("  triptych --version\n\nEach command lists its options with --help.\nExample: triptych "
           "%s\n",
           example);
    return STATUS_OK;
}

static Status list_next_words(char *const *given, int count)
{
    Line words[COUNT_OF(commands)];
    const char *list[COUNT_OF(commands) + 1] = {nullptr};
    for (int i = 0, known = 0; i < COUNT_OF(commands); i++) {
        const char *rest = words_after(commands[i], given, count);
        words[i] = rest ? line_of("%.*s", (int)strcspn(rest, " "), rest) : (Line){};
        if (rest && text_find(list, words[i].text) < 0)
            list[known++] = words[i].text;
    }
    return cli_fail(STATUS_WRONG_CALL, line_of("'%s' must be followed by %s", given[count - 1],
                                               text_alternatives(list).text));
}

static Status dispatch(int argc, char **argv)
{
    if (argc < 2)
        return cli_launch(launch_default());
    if (strcmp(argv[1], "--version") == 0) {
        puts("triptych " TRIPTYCH_VERSION);
        return STATUS_OK;
    }
    int known = 0; /* how many words begin some command */
    for (int count = 1; count < argc && count == known + 1; count++)
        for (int i = 0; i < COUNT_OF(commands); i++) {
            const char *rest = words_after(commands[i], argv + 1, count);
            if (rest && !*rest)
                return cli_run(commands[i], argc - count, argv + count);
            known = rest ? count : known;
        }
    if (known + 1 < argc && asks_for_help(argv[known + 1]))
        return print_overview(argv + 1, known);
    if (known > 0)
        return list_next_words(argv + 1, known);
    return cli_fail(STATUS_WRONG_CALL,
                    line_of("'%.60s' is not a command; see 'triptych --help'", argv[1]));
}

int main(int argc, char **argv)
{
    Status status = dispatch(argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout))
        status = cli_fail(STATUS_FAILED, line_of("cannot write the output: %s", strerror(errno)));
    return (int)status;
}
