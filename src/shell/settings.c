#include "shell/settings.h"

#include <string.h>

enum { FORMAT_VERSION = 1 };

static const char *const look_keys[] = {"modern", "classic", NULL};
static const char *const look_names[] = {"Modern", "Classic", NULL};

const Option shell_options[SETTING_COUNT] = {
    [SETTING_LOOK] =
        {"look", "Look",
         "Today's picture, or the original's pixels and colours. The game is the same.", look_keys,
         look_names, .initial = LOOK_MODERN},
    [SETTING_FULL_SCREEN] = {"full_screen", "Full screen", "F11 or Alt+Enter also switches this.",
                             off_on_keys, off_on_names},
    [SETTING_VOLUME] = {"volume", "Volume", "The - and = keys also change this.", .max = 15,
                        .initial = 11},
    [SETTING_SENSITIVITY] = {"sensitivity", "Looking speed",
                             "How fast the mouse, sticks and keys turn the view.", .min = 1,
                             .max = 19, .initial = 10},
    [SETTING_INVERT] = {"invert", "Invert looking", "Push forward to look down.", off_on_keys,
                        off_on_names},
};

Section settings_section(int section)
{
    if (section == 0)
        return (Section){"triptych", shell_options, SETTING_COUNT};
    const Game *game = games[section - 1];
    return (Section){game->id, game->options, game->option_count};
}

Settings settings_make(const Host *host)
{
    Settings settings = {.host = host};
    for (int index = 0; index <= game_count; index++) {
        Section section = settings_section(index);
        for (int i = 0; i < section.count; i++)
            settings.values.at[index][i] = section.options[i].initial;
    }
    settings.stored = settings.values;
    return settings;
}

bool settings_differ(const SettingValues *a, const SettingValues *b)
{
    return memcmp(a, b, sizeof *a) != 0;
}

typedef struct {
    SettingValues values;
    int64_t version;
    Line fault; /* the first */
} Parsed;

static bool reject(Parsed *parsed, Line fault)
{
    if (!parsed->fault.text[0])
        parsed->fault = fault;
    return false;
}

static bool read_setting(void *user, const char *section_name, const char *key, const char *value)
{
    Parsed *parsed = user;
    if (text_equal_ignoring_case(key, "format"))
        return text_to_number(value, 1, INT32_MAX, &parsed->version) ||
               reject(parsed, line_of("format is a version number"));
    for (int index = 0; index <= game_count; index++) {
        Section section = settings_section(index);
        for (int i = 0; i < section.count && text_equal_ignoring_case(section.name, section_name);
             i++) {
            const Option *option = &section.options[i];
            if (text_equal_ignoring_case(option->key, key))
                return option_parse(option, value, &parsed->values.at[index][i]) ||
                       reject(parsed,
                              line_of("%s must be %s", option->key, option_expects(option).text));
        }
    }
    return reject(parsed, line_of("[%.32s] has no setting '%.32s'", section_name, key));
}

static RecordResult merge_settings(void *object, const Bytes *contents, Line *fault)
{
    Settings *settings = object;
    const char *text = (const char *)contents->data;
    if (strlen(text) != contents->size || (strchr(text, '\r') && !strchr(text, '\n'))) {
        *fault = line_of("it is not UTF-8 text with LF or CRLF line endings");
        return RECORD_DAMAGED;
    }
    Parsed parsed = {.values = settings->stored};
    int faulty_line = settings->host->parse_settings(text, read_setting, &parsed);
    if (parsed.version > FORMAT_VERSION)
        return RECORD_NEWER;
    for (int index = 0; index <= game_count; index++)
        for (int i = 0; i < MAX_OPTIONS; i++)
            if (settings->values.at[index][i] == settings->stored.at[index][i])
                settings->values.at[index][i] = parsed.values.at[index][i];
    settings->stored = parsed.values;
    *fault = line_of("line %d: %s", faulty_line,
                     parsed.fault.text[0] ? parsed.fault.text : "expected name = value");
    return faulty_line ? RECORD_DAMAGED : RECORD_OK;
}

static void encode_settings(const void *object, Bytes *contents)
{
    const Settings *settings = object;
    for (int index = 0; index <= game_count; index++) {
        Section section = settings_section(index);
        bytes_append_text(
            contents, index == 0 ? line_of("[%s]\nformat = %d\n", section.name, FORMAT_VERSION).text
                                 : line_of("\n[%s]\n", section.name).text);
        for (int i = 0; i < section.count; i++) {
            const Option *option = &section.options[i];
            bytes_append_text(contents,
                              line_of("; %s\n%s = %s\n", option_expects(option).text, option->key,
                                      option_format(option, settings->values.at[index][i]).text)
                                  .text);
        }
    }
}

Document settings_document(Settings *settings)
{
    return (Document){{FOLDER_SETTINGS, "settings.ini"}, settings, merge_settings, encode_settings};
}
