#include "games/elite/archive/forms.h"

#include <ctype.h>
#include <string.h>

const char *const find_results[] = {"ok", "tampered", "bad", "empty"};

static const char *const extensions[] = {
    [FORM_BBC] = "",     [FORM_SSD] = ".ssd", [FORM_NKC] = ".nkc",    [FORM_DSD] = ".dsd",
    [FORM_C64] = ".prg", [FORM_NES] = ".sav", [FORM_SIDECAR] = ".inf"};

Form archive_form(const char *file_name)
{
    int form = COUNT_OF(extensions) - 1;
    while (!text_ends_with(file_name, extensions[form]))
        form--;
    return (Form)form;
}

void find_set_name(Find *find, const char *name, size_t length)
{
    size_t count = 0;
    memset(find->name, 0, sizeof find->name);
    for (; count < length && count + 1 < sizeof find->name && name[count]; count++)
        find->name[count] = (char)(name[count] >= ' ' && name[count] <= '~' ? name[count] : '?');
    while (count > 0 && find->name[count - 1] == ' ')
        find->name[--count] = '\0';
    if (count == 0)
        find->name[0] = '?';
}

/* The sidecar's first field, less its directory, or else the file's own name. */
static void name_after_file(Find *find, const Parcel *file)
{
    static const char blanks[] = " \t\r\n\"", bom[] = "\xEF\xBB\xBF";
    const char *text = file->sidecar.size > 0 ? (const char *)file->sidecar.data : "";
    if (strlen(text) != file->sidecar.size) {
        *find = find_bad("its .inf file is not plain text; save that as ASCII or UTF-8");
        return;
    }
    text += strncmp(text, bom, strlen(bom)) == 0 ? strlen(bom) : 0;
    text += strspn(text, blanks);
    Line field = line_of("%.*s", (int)strcspn(text, blanks), text),
         name = text_in_capitals(*text ? text_after_last(field.text, '.') : file->name.text);
    const char *start = name.text + (strncmp(name.text, "E.", 2) == 0 ? 2 : 0);
    find_set_name(find, start, strcspn(start, "."));
}

static Find read_single(const Parcel *file, Form form)
{
    size_t size = form == FORM_C64 ? C64_SIZE : BLOCK_SIZE;
    Find find =
        file->contents.size == size ? block_read(file->contents.data, form)
        : file->contents.size > size
            ? find_bad("it is too long to be a commander, and is not named .ssd, .dsd or .sav")
        : form == FORM_C64 ? find_bad("it is cut short: a Commodore 64 commander has 79 bytes")
                           : find_bad("it is cut short, or is not a commander: one has 256 bytes");
    if (find_is_usable(&find))
        name_after_file(&find, file);
    return find;
}

static void add_only_find(Finds *finds, Find find)
{
    find.entry[0] = '-';
    finds->list[finds->count++] = find;
}

int archive_read(const Parcel *file, Finds *finds, Line *why)
{
    Form form = archive_form(file->name.text);
    size_t size = file->contents.size;
    /* E.SAV, say, is a BBC commander who is called SAV. */
    if (strncmp(file->name.text, "E.", 2) == 0 && !strchr(file->name.text + 2, '.') &&
        size == BLOCK_SIZE && isupper((unsigned char)file->name.text[2]))
        form = FORM_BBC;
    finds->count = 0;
    if (form == FORM_NES && size == NES_SIZE)
        nes_read(file->contents.data, finds);
    else if (form == FORM_NES)
        add_only_find(finds,
                      find_bad(size < NES_SIZE ? "it is cut short: a NES save has 8,192 bytes"
                                               : "it is too long: a NES save has 8,192 bytes"));
    else if (form != FORM_SSD && form != FORM_DSD)
        add_only_find(finds, read_single(file, form));
    else if (!disc_read(&file->contents, form == FORM_DSD ? 2 : 1, finds))
        add_only_find(finds,
                      find_bad("it is cut short, or is not a DFS disc image: it has no catalogue"));
    int usable = 0;
    *why = line_of("it holds no commander");
    for (const Find *find = finds->list; find < finds->list + finds->count; find++) {
        usable += find_is_usable(find);
        if (find->result == FIND_BAD)
            *why = line_of("%s%s%s", find->name, *find->name ? ": " : "", find->fault);
    }
    return usable;
}

const Find *archive_choose(const Finds *finds, const char *wanted, Line *why)
{
    const Find *chosen = nullptr;
    int matches = 0;
    Line all = {};
    for (const Find *find = finds->list; find < finds->list + finds->count; find++) {
        if (!find_is_usable(find))
            continue;
        all = line_of("%s%s%s (%s)", all.text, *all.text ? ", " : "", find->entry, find->name);
        if (!wanted || text_equal_ignoring_case(wanted, find->entry) ||
            text_equal_ignoring_case(wanted, find->name)) {
            chosen = find;
            matches++;
        }
    }
    *why = line_of("choose one with --entry: %s", all.text);
    return matches == 1 ? chosen : nullptr;
}

/* Up to seven capitals and digits, which is all that a disc allows, and can never be a path. */
static Line bbc_name(const char *name)
{
    Line kept = {};
    for (int length = 0; *name && length < BBC_NAME_LENGTH; name++)
        if (isalnum((unsigned char)*name))
            kept.text[length++] = (char)toupper((unsigned char)*name);
    return *kept.text ? kept : line_of("JAMESON");
}

Parcel archive_write(Form form, const char *name, const Commander *commander)
{
    Parcel file = {
        line_of("%s%s%s", form == FORM_BBC ? "E." : "", bbc_name(name).text, extensions[form])};
    uint8_t block[BLOCK_SIZE];
    block_write(commander, form, block);
    if (form == FORM_SSD)
        disc_write(bbc_name(name).text, block, &file.contents);
    else
        bytes_append(&file.contents, block, sizeof block);
    return file;
}

static void list_loss(Line *list, bool lost, Line what)
{
    if (lost)
        *list = line_of("%s%s%s", list->text, *list->text ? "; " : "", what.text);
}

Line archive_losses(const Parcel *file, const char *name, const Commander *commander)
{
    Finds finds;
    Line losses = {}, why;
    if (archive_read(file, &finds, &why) == 0)
        return why;
    const Find *back = &finds.list[0];
    list_loss(&losses, !text_equal_ignoring_case(back->name, name),
              line_of("the name as you wrote it (it will read %s)", back->name));
    list_loss(&losses, back->commander.system != commander->system,
              line_of("%s, which the original cannot select: the ship moves to %s",
                      commander_system(commander).name, commander_system(&back->commander).name));
    list_loss(&losses, back->commander.trumbles != commander->trumbles, line_of("the Trumbles"));
    list_loss(&losses, back->commander.missions != commander->missions || commander->cheated,
              line_of("the record of the merchant's visit"));
    list_loss(&losses, back->commander.tally != commander->tally, line_of("a fraction of a kill"));
    return losses;
}
