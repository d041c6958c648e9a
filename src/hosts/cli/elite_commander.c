/* Elite's commander files. */
#include "hosts/cli/cli.h"

#include "games/elite/almanac.h"
#include "games/elite/archive/archive.h"
#include "games/elite/rules/schema.h"
#include "hosts/posix/host.h"

#include <stdio.h>

static cJSON *json_of_find(const Find *find)
{
    const Commander *commander = &find->commander;
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "entry", find->entry);
    cJSON_AddStringToObject(json, "result", find_results[find->result]);
    if (!find_is_usable(find)) {
        static const char *const unknown[] = {"name", "system", "cash_tenths", "kills"};
        for (int i = 0; i < COUNT_OF(unknown); i++)
            cJSON_AddNullToObject(json, unknown[i]);
        if (find->fault)
            cJSON_AddStringToObject(json, "why", find->fault);
        return json;
    }
    uint32_t kills = commander->tally / POINTS_PER_KILL;
    cJSON_AddStringToObject(json, "name", find->name);
    cJSON_AddStringToObject(json, "system", commander_system(commander).name);
    cJSON_AddNumberToObject(json, "cash_tenths", commander->cash);
    cJSON_AddNumberToObject(json, "kills", kills);
    cJSON_AddNumberToObject(json, "galaxy", commander->galaxy + 1);
    cJSON_AddStringToObject(json, "rank", rank_names[commander_rank(commander)]);
    cJSON_AddItemToObject(json, "fields", cli_json_of_fields(&commander_schema, commander));
    return json;
}

static void print_find(const Find *find)
{
    const Commander *commander = &find->commander;
    printf("%-12s %-9s", find->entry, find_results[find->result]);
    if (find_is_usable(find))
        printf("%-8s at %s in galaxy %d, %s Cr, %u kills, %s, %s", find->name,
               commander_system(commander).name, commander->galaxy + 1,
               tenths_text(commander->cash).text, (unsigned)(commander->tally / POINTS_PER_KILL),
               rank_names[commander_rank(commander)],
               standing_names[commander_standing(commander)]);
    puts(find->fault ? find->fault : "");
}

/* False after saying why there is no commander to be had. */
static bool read_finds(const char *path, Finds *finds)
{
    Parcel file;
    Line why;
    finds->count = 0;
    bool read = cli_read(path, &file), found = read && archive_read(&file, finds, &why) > 0;
    if (read && !found)
        cli_fail(STATUS_FAILED, line_of("%.300s: %s", path, why.text));
    parcel_free(&file);
    return found;
}

static Status show(const Call *call)
{
    Finds finds;
    bool found = read_finds(call->operands[0], &finds);
    for (const Find *find = finds.list; find < finds.list + finds.count; find++)
        if (cli_flag(call, "json"))
            found &= cli_print_json(json_of_find(find)) == STATUS_OK;
        else if (found)
            print_find(find);
    return found ? STATUS_OK : STATUS_FAILED;
}

static Status write_commander(const char *path, const Find *find, bool replace)
{
    Parcel file = archive_write(archive_form(path), find->name, &find->commander);
    Line why = line_of("out of memory");
    file.name = line_of("%s", text_after_last(path, '/'));
    WriteResult result = file.contents.failed
                             ? WRITE_FAILED
                             : posix_host.write_path(path, &file.contents, replace, &why);
    Line losses = archive_losses(&file, find->name, &find->commander);
    parcel_free(&file);
    if (result == WRITE_TAKEN)
        return cli_fail(STATUS_FAILED, line_of("%.300s already exists; --force replaces it", path));
    if (result == WRITE_FAILED)
        return cli_fail(STATUS_FAILED, line_of("cannot write %.300s: %s", path, why.text));
    if (find->result == FIND_TAMPERED)
        cli_fail(STATUS_OK,
                 line_of("%s had been edited: one of its two checksums was wrong", find->name));
    return *losses.text ? cli_fail(STATUS_OK, line_of("%.200s does not keep %s", path, losses.text))
                        : STATUS_OK;
}

static Status convert(const Call *call)
{
    if (archive_form(call->operands[1]) >= FORMS_WRITTEN)
        return cli_refuse_value("OUT", call->operands[1],
                                "NAME.ssd, NAME.nkc or a BBC file such as E.NAME");
    Finds finds;
    Line why;
    if (!read_finds(call->operands[0], &finds))
        return STATUS_FAILED;
    const Find *find = archive_choose(&finds, cli_flag(call, "entry"), &why);
    return find ? write_commander(call->operands[1], find, cli_flag(call, "force"))
                : cli_fail(STATUS_WRONG_CALL, why);
}

const Subcommand elite_show_command = {
    .words = "elite commander show",
    .operands = "FILE",
    .summary = "Lists the commanders in a BBC file, a disc image, or a C64, New Kind or NES save.",
    .example = "elite commander show saves.ssd",
    .flags = {{"json", nullptr, "print one JSON object a commander"}},
    .run = show,
};

const Subcommand elite_convert_command = {
    .words = "elite commander convert",
    .operands = "IN OUT",
    .summary =
        "Writes a commander as a disc image (.ssd), for New Kind (.nkc), or as a bare BBC file.",
    .example = "elite commander convert elite.sav jameson.ssd --entry 2",
    .flags = {{"entry", "NAME", "which commander, if IN holds several: its name, or its entry"},
              {"force", nullptr, "replace OUT if it exists"}},
    .run = convert,
};
