/* The manual page and the shell's completion, made from the table of commands. */
#include "hosts/cli/cli.h"

#include "shell/gallery.h"

#include <stdio.h>
#include <string.h>

/* A sentence to a line, with nothing that roff would take for its own. */
static void print_roff(const char *text)
{
    fputs("\\&", stdout);
    for (const char *at = text; *at; at++)
        if (*at == ' ' && at > text && strchr(".;", at[-1]))
            fputs("\n\\&", stdout);
        else
            fputs(*at == '-' ? "\\-" : *at == '\\' ? "\\e" : (char[]){*at, 0}, stdout);
    putchar('\n');
}

static void print_command(const Subcommand *command)
{
    Accepted accepted = cli_flags_of(command);
    printf(".SS triptych %s%s%s\n.PD 0\n", command->words, *command->operands ? " " : "",
           command->operands);
    print_roff(command->summary);
    for (int i = 0; i < accepted.count - 1; i++) {
        const Flag *flag = &accepted.flags[i];
        if (!flag->help)
            continue;
        printf(".TP 20\n\\fB\\-\\-%s\\fR%s%s\n", flag->name, flag->placeholder ? " " : "",
               flag->placeholder ? flag->placeholder : "");
        print_roff(cli_flag_help(&accepted, i).text);
    }
    fputs(".PD\n.PP\nExample:\n.B ", stdout);
    print_roff(line_of("triptych %s", command->example).text);
}

static void print_manual(void)
{
    printf(".TH TRIPTYCH 6 " TRIPTYCH_DATE " \"Triptych " TRIPTYCH_VERSION "\"\n"
           ".SH NAME\ntriptych \\- The Sentinel, Elite and Cookie, rebuilt natively\n"
           ".SH SYNOPSIS\n.B triptych\n.RI [ COMMAND ]\n.RI [ OPTION ]...\n"
           ".SH DESCRIPTION\nWith no command it opens the launcher.\n"
           "Every screen names its keys, and Esc pauses.\n"
           "GAME is %s.\nEvery command also takes\n.BR \\-\\-help .\n.SH COMMANDS\n",
           game_ids().text);
    for (int i = 0; i < COMMAND_COUNT; i++)
        print_command(commands[i]);
    puts(".SH ENVIRONMENT\n.TP\n.B TRIPTYCH_HOME\nOne folder for everything that is stored.\n"
         ".SH FILES\n.TP\n.I $XDG_CONFIG_HOME/triptych\nSettings.\n"
         ".TP\n.I $XDG_DATA_HOME/triptych\nProgress, saves, replays and pictures.\n"
         ".SH EXIT STATUS\n0 for success, 1 for a failure, and 2 for a wrong call.");
}

/* Every whole call that can be named in advance, one to a line. */
static void print_calls(const Subcommand *command)
{
    bool exhibits = command == &exhibit_command;
    for (int game = 0; command->takes_setup && game < game_count; game++)
        printf("        '%s %s'\n", command->words, games[game]->id);
    for (int i = 0; exhibits && gallery_exhibit(i); i++)
        printf("        '%s %s'\n", command->words, gallery_exhibit(i)->id);
    if (!command->takes_setup && !exhibits)
        printf("        '%s'\n", command->words);
}

static void print_completion(void)
{
    puts("# Completion of triptych, for bash.\n_triptych() {\n"
         "    local before=\"${COMP_WORDS[*]:1:COMP_CWORD-1}\" words='' call\n"
         "    before=${before:+$before }\n    local calls=(");
    for (int i = 0; i < COMMAND_COUNT; i++)
        print_calls(commands[i]);
    puts("    )\n    for call in \"${calls[@]}\"; do\n"
         "        [[ $call == \"$before\"* ]] && call=${call#\"$before\"} && words+=\" ${call%% "
         "*}\"\n"
         "    done\n    [[ ${COMP_WORDS[COMP_CWORD]} == -* ]] && case $before in");
    for (int i = 0; i < COMMAND_COUNT; i++) {
        Accepted accepted = cli_flags_of(commands[i]);
        printf("        '%s '*) words='", commands[i]->words);
        for (int flag = 0; flag < accepted.count; flag++)
            printf(" --%s", accepted.flags[flag].name);
        puts("' ;;");
    }
    puts("        *) words='--help --version' ;;\n    esac\n"
         "    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"${COMP_WORDS[COMP_CWORD]}\" | "
         "sort -u)\n"
         "}\ncomplete -o default -F _triptych triptych");
}

static Status describe(const Call *call)
{
    static const char *const forms[] = {"man", "bash", nullptr};
    int form = text_find(forms, call->operands[0]);
    if (form < 0)
        return cli_refuse_value("the form", call->operands[0], text_alternatives(forms).text);
    (form == 0 ? print_manual : print_completion)();
    return STATUS_OK;
}

const Subcommand describe_command = {
    .words = "describe",
    .operands = "FORM",
    .summary = "Prints these commands as a manual page (man) or as completion (bash).",
    .example = "describe bash",
    .run = describe,
};
