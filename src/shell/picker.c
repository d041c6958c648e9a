#include "shell/picker.h"

#include "base/ints.h"
#include "ui/hints.h"

#include <ctype.h>
#include <string.h>

constexpr int ROWS = 11;
constexpr int ROW_HEIGHT = 34;
constexpr int FILES = 0;
constexpr int FOLDERS = 1;

static const Binding up_a_folder = {"Up a folder", {KEY_BACKSPACE, PAD_X}},
                     save_here = {"Save here", {KEY_TAB, PAD_Y}};

static void add_entry(void *user, const char *name, bool is_folder)
{
    Picker *picker = user;
    bytes_append(&picker->entries[is_folder], name, strlen(name) + 1);
    picker->counts[is_folder] += !picker->entries[is_folder].failed;
}

static void forget_entries(Picker *picker)
{
    for (int kind = FILES; kind <= FOLDERS; kind++) {
        bytes_free(&picker->entries[kind]);
        picker->counts[kind] = 0;
    }
}

static void go_to(Picker *picker, Line folder)
{
    Line why;
    forget_entries(picker);
    picker->folder = folder;
    picker->list = (List){};
    picker->trouble = (Line){};
    if (picker->saving)
        add_entry(picker, ".", true);
    add_entry(picker, "..", true);
    if (!picker->host->list_folder(folder.text, add_entry, picker, &why))
        picker->trouble = line_of("This folder cannot be read: %s", why.text);
}

void picker_open(Picker *picker, const Host *host, Parcel *parcel)
{
    picker->host = host;
    picker->saving = parcel;
    picker->confirming = false;
    if (parcel) {
        picker->parcel = *parcel;
        *parcel = (Parcel){};
    }
    Line start = *picker->folder.text ? picker->folder : host->start_folder();
    go_to(picker, line_of("%s%s", start.text, text_ends_with(start.text, "/") ? "" : "/"));
}

void picker_close(Picker *picker)
{
    forget_entries(picker);
    parcel_free(&picker->parcel);
}

/* Folders come first. */
static const char *entry_at(const Picker *picker, int index)
{
    bool is_folder = index < picker->counts[FOLDERS];
    const char *name = (const char *)picker->entries[is_folder].data;
    for (int skip = is_folder ? index : index - picker->counts[FOLDERS]; skip > 0; skip--)
        name += strlen(name) + 1;
    return name ? name : "";
}

/* False if it would be cut short, and so name something else. */
static bool path_to(Picker *picker, const char *name, Line *path)
{
    *path = line_of("%s%s", picker->folder.text, name);
    picker->trouble = line_of("That path is too long");
    return strlen(path->text) + 2 < sizeof path->text;
}

static void go_up(Picker *picker)
{
    Line path =
        line_of("%.*s", max_int((int)strlen(picker->folder.text) - 1, 1), picker->folder.text);
    go_to(picker, line_of("%.*s", (int)(text_after_last(path.text, '/') - path.text), path.text));
}

static Picked save(Picker *picker, bool replace)
{
    Line path, why = line_of("out of memory");
    if (!path_to(picker, picker->parcel.name.text, &path))
        return PICKER_OPEN;
    WriteResult result =
        picker->parcel.contents.failed
            ? WRITE_FAILED
            : picker->host->write_path(path.text, &picker->parcel.contents, replace, &why);
    picker->confirming = result == WRITE_TAKEN;
    picker->focus = (Focus){};
    picker->trouble =
        result == WRITE_FAILED ? line_of("It cannot be saved here: %s", why.text) : (Line){};
    return result == WRITE_OK ? PICKER_WROTE : PICKER_OPEN;
}

static Picked open_chosen(Picker *picker)
{
    const char *name = entry_at(picker, picker->list.chosen);
    Line path;
    if (strcmp(name, ".") == 0)
        return save(picker, false);
    if (strcmp(name, "..") == 0) {
        go_up(picker);
    } else if (!path_to(picker, name, &path)) {
        return PICKER_OPEN;
    } else if (picker->list.chosen < picker->counts[FOLDERS]) {
        go_to(picker, line_of("%s/", path.text));
    } else if (picker->saving) {
        picker->trouble = (Line){};
    } else {
        picker->chosen = path;
        return PICKER_CHOSE;
    }
    return PICKER_OPEN;
}

static Picked ask_to_replace(Picker *picker, Ui *ui)
{
    Box column = ui_dialog(
        ui,
        ui_shorten(ui, TEXT_HEADING, 420, line_of("Replace %s?", picker->parcel.name.text).text)
            .text,
        480, 96);
    ui_paragraph(ui, ALIGN_LEFT, ui_take_row(&column, 48), UI_DIM,
                 "This folder already has a file of that name. What it holds would be lost.");
    ui_hints(ui, (const Hint[]){{&ui_confirm}, {&ui_back}}, 2);
    ui_widgets_begin(ui, &picker->focus);
    Box row = ui_take_row(&column, UI_ROW);
    if (ui_button(ui, ui_cell(row, 0, 2, UI_GAP), "Keep it") || input_take(ui->input, &ui_back))
        picker->confirming = false;
    bool replace = ui_button(ui, ui_cell(row, 1, 2, UI_GAP), "Replace it");
    ui_widgets_end(ui);
    return replace ? save(picker, true) : PICKER_OPEN;
}

/* Typing a letter goes to the next name that begins with it. */
static void skip_to(Picker *picker, char letter, int count)
{
    int first = -1, next = -1;
    const char *name = nullptr;
    for (int i = 0; letter && i < count && next < 0; i++) {
        name =
            i == 0 || i == picker->counts[FOLDERS] ? entry_at(picker, i) : name + strlen(name) + 1;
        if (tolower((unsigned char)*name) == tolower((unsigned char)letter)) {
            first = first < 0 ? i : first;
            next = i > picker->list.chosen ? i : -1;
        }
    }
    picker->list.chosen = next >= 0 ? next : first >= 0 ? first : picker->list.chosen;
}

Picked picker_frame(Picker *picker, Ui *ui)
{
    if (picker->confirming)
        return ask_to_replace(picker, ui);
    int count = picker->counts[FILES] + picker->counts[FOLDERS];
    Box column = ui_dialog(ui, picker->saving ? "Choose a folder" : "Choose a file", 680,
                           ROWS * ROW_HEIGHT + 88);
    ui_text_in(ui, TEXT_BODY, ALIGN_LEFT, ui_take_row(&column, 24), ui->accent,
               ui_shorten(ui, TEXT_BODY, column.width, picker->folder.text).text);
    ui_widgets_begin(ui, &picker->focus);
    skip_to(picker, ui->input->typed, count);
    Rows rows =
        ui_list(ui, ui_take_row(&column, ROWS * ROW_HEIGHT), &picker->list, count, ROW_HEIGHT);
    for (int i = rows.first; i < rows.end; i++) {
        bool is_folder = i < picker->counts[FOLDERS];
        Box row = ui_list_row(&rows, i);
        const char *name = entry_at(picker, i);
        ui_text_in(ui, is_folder ? TEXT_STRONG : TEXT_BODY, ALIGN_LEFT, row,
                   is_folder || !picker->saving ? UI_TEXT : UI_DIM,
                   ui_shorten(ui, TEXT_STRONG, row.width,
                              strcmp(name, ".") == 0
                                  ? "Save in this folder"
                                  : line_of("%s%s", name, is_folder ? "/" : "").text)
                       .text);
    }
    ui_hints(ui, (const Hint[]){{&ui_confirm}, {&up_a_folder}, {&ui_back, "Cancel"}}, 3);
    Box foot = ui_take_row(&column, UI_ROW + UI_GAP),
        button = {box_right(foot) - 180, foot.y + UI_GAP, 180, UI_ROW};
    foot.width -= picker->saving ? button.width + UI_GAP : 0;
    ui_paragraph(ui, ALIGN_LEFT, foot, *picker->trouble.text ? UI_WARNING : UI_DIM,
                 *picker->trouble.text ? picker->trouble.text
                 : picker->saving      ? picker->parcel.name.text
                                       : "You can also drop a file on the window.");
    if (picker->saving && ui_key_button(ui, button, &save_here, save_here.label, true))
        return save(picker, false);
    if (input_take(ui->input, &up_a_folder))
        go_up(picker);
    if (rows.opened || input_take(ui->input, &ui_confirm))
        return open_chosen(picker);
    return input_take(ui->input, &ui_back) ? PICKER_CANCELLED : PICKER_OPEN;
}
