#include "hosts/cli/cli.h"

#include <ctype.h>
#include <getopt.h>
#include <stdio.h>
#include <string.h>

constexpr int FIRST_CODE = 256;

static const Flag seed_flag = {"seed", "N", "decides whatever is left to chance"};
static const Flag help_flag = {"help", nullptr, "show this text"};

Status cli_fail(Status status, Line why)
{
    /* What the user typed is quoted here, and must not break the line or work the terminal. */
    for (char *letter = why.text; *letter; letter++)
        if (iscntrl((unsigned char)*letter))
            *letter = '?';
    fprintf(stderr, "triptych: %s\n", why.text);
    return status;
}

Status cli_refuse_value(const char *name, const char *value, const char *expects)
{
    return cli_fail(STATUS_WRONG_CALL, line_of("%s must be %s, not '%.60s'", name, expects, value));
}

const char *cli_flag(const Call *call, const char *name)
{
    for (int i = 0; i < MAX_FLAGS && call->command->flags[i].name; i++)
        if (strcmp(call->command->flags[i].name, name) == 0)
            return call->values[i];
    return nullptr;
}

bool cli_option(const Call *call, const char *name, const Option *option, int *value)
{
    const char *text = cli_flag(call, name);
    if (!text || option_parse(option, text, value))
        return true;
    cli_refuse_value(line_of("--%s", name).text, text, option_expects(option).text);
    return false;
}

static void accept(Accepted *accepted, Flag flag, int game)
{
    accepted->games[accepted->count] = game;
    accepted->flags[accepted->count++] = flag;
}

Accepted cli_flags_of(const Subcommand *command)
{
    Accepted accepted = {};
    for (int i = 0; i < MAX_FLAGS && command->flags[i].name; i++)
        accept(&accepted, command->flags[i], -1);
    if (command->takes_setup)
        accept(&accepted, seed_flag, -1);
    for (int game = 0; game < game_count && command->takes_setup; game++)
        for (int i = 0; i <= SETUP_VALUES; i++) {
            const SetupOption *option =
                i < SETUP_VALUES ? &games[game]->setup_options[i] : &games[game]->file_option;
            if (option->name)
                accept(&accepted, (Flag){option->name, option->placeholder, option->expects}, game);
        }
    accept(&accepted, help_flag, -1);
    return accepted;
}

Line cli_flag_help(const Accepted *accepted, int index)
{
    int game = accepted->games[index];
    return line_of("%s%s%s", game < 0 ? "" : games[game]->id, game < 0 ? "" : ": ",
                   accepted->flags[index].help);
}

static void print_help(const Subcommand *command, const Accepted *accepted)
{
    printf("Usage: triptych %s%s%s [OPTION]...\n%s\n", command->words,
           *command->operands ? " " : "", command->operands, command->summary);
    if (command->takes_setup)
        printf("GAME is %s.\n", game_ids().text);
    putchar('\n');
    for (int i = 0; i < accepted->count; i++) {
        const Flag *flag = &accepted->flags[i];
        if (flag->help)
            printf("  %-18s %s\n",
                   line_of("--%s %s", flag->name, flag->placeholder ? flag->placeholder : "").text,
                   cli_flag_help(accepted, i).text);
    }
    printf("\nExample: triptych %s\n", command->example);
}

static Status read_flags(const Subcommand *command, Accepted *accepted, int argc, char **argv)
{
    struct option options[MAX_ACCEPTED + 1] = {};
    for (int i = 0; i < accepted->count; i++)
        options[i] =
            (struct option){accepted->flags[i].name,
                            accepted->flags[i].placeholder ? required_argument : no_argument,
                            nullptr, FIRST_CODE + i};
    for (int code; (code = getopt_long(argc, argv, ":h", options, nullptr)) != -1;) {
        if (code == ':')
            return cli_fail(STATUS_WRONG_CALL, line_of("%s needs a value", argv[optind - 1]));
        if (code == '?') {
            Line given = optopt > 0 && optopt < FIRST_CODE ? line_of("-%c", optopt)
                                                           : line_of("%.60s", argv[optind - 1]);
            return cli_fail(STATUS_WRONG_CALL,
                            line_of("'%s' is not an option here; see 'triptych %s --help'",
                                    given.text, command->words));
        }
        accepted->values[code == 'h' ? accepted->count - 1 : code - FIRST_CODE] =
            optarg ? optarg : "";
    }
    return STATUS_OK;
}

static Status read_setup(Call *call, const Accepted *accepted)
{
    call->game = game_find(call->operands[0]);
    if (call->game < 0)
        return cli_refuse_value("the game", call->operands[0], game_ids().text);
    const Game *game = games[call->game];
    for (int i = 0; i < accepted->count; i++) {
        const char *name = accepted->flags[i].name, *text = accepted->values[i];
        Line why;
        if (name == game->file_option.name)
            call->file = text;
        else if (text && (accepted->games[i] >= 0 || name == seed_flag.name) &&
                 !setup_parse(&call->setup, game, name, text, &why))
            return cli_fail(STATUS_WRONG_CALL, line_of("--%s", why.text));
    }
    return STATUS_OK;
}

static int count_words(const char *text)
{
    int count = *text != '\0';
    for (; *text; text++)
        count += *text == ' ';
    return count;
}

Status cli_run(const Subcommand *command, int argc, char **argv)
{
    Accepted accepted = cli_flags_of(command);
    Status status = read_flags(command, &accepted, argc, argv);
    if (status != STATUS_OK)
        return status;
    if (accepted.values[accepted.count - 1]) {
        print_help(command, &accepted);
        return STATUS_OK;
    }
    int wanted = count_words(command->operands);
    if (argc - optind < wanted)
        return cli_fail(STATUS_WRONG_CALL,
                        line_of("'%s' needs %s, as in: triptych %s", command->words,
                                command->operands, command->example));
    if (argc - optind > wanted && !text_ends_with(command->operands, "..."))
        return cli_fail(STATUS_WRONG_CALL,
                        line_of("'%.60s' was not expected; see 'triptych %s --help'",
                                argv[optind + wanted], command->words));
    Call call = {.command = command, .operands = argv + optind, .setup = setup_default()};
    memcpy(call.values, accepted.values, sizeof call.values);
    status = command->takes_setup ? read_setup(&call, &accepted) : STATUS_OK;
    return status == STATUS_OK ? command->run(&call) : status;
}
