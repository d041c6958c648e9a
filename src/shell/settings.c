#include "shell/settings.h"

#include "ui/control_names.h"
#include "ui/shortcuts.h"

#include <string.h>

constexpr int FORMAT_VERSION = 2;

static const char *const look_keys[] = {"modern", "classic", nullptr};
static const char *const look_names[] = {"Modern", "Classic", nullptr};

static const char *const size_keys[] = {"normal", "large", "largest", nullptr};
static const char *const size_names[] = {"Normal", "Large", "Largest", nullptr};
static const char *const width_keys[] = {"narrow", "normal", "wide", "widest", nullptr};
static const char *const width_names[] = {"Narrow", "Normal", "Wide", "Widest", nullptr};
static const char *const colour_keys[] = {"normal", "red_green", "blue_yellow", nullptr};
static const char *const colour_names[] = {"Normal", "Red-green safe", "Blue-yellow safe", nullptr};

const Option shell_options[SETTING_COUNT] = {
    [SETTING_LOOK] = {"look", "Look",
                      "Today's picture, or the original's pixels and colours in play. The game is "
                      "the same, and so are the menus.",
                      look_keys, look_names, .initial = LOOK_MODERN},
    [SETTING_FULL_SCREEN] = {"full_screen", "Full screen", "Fills the display.", off_on_keys,
                             off_on_names},
    [SETTING_TEXT_SIZE] = {"text_size", "Text size", "Of the smaller text, in menus and in play.",
                           size_keys, size_names},
    [SETTING_FIELD_OF_VIEW] =
        {"field_of_view", "Field of view",
         "Of The Sentinel and Elite, in the modern look. A wider one can ease motion sickness.",
         width_keys, width_names, .initial = 1},
    [SETTING_COLOURS] =
        {"colours", "Colours",
         "Moves apart the colours that each kind of colour blindness confuses, in both looks.",
         colour_keys, colour_names},
    [SETTING_FLASHING] =
        {"reduced_flashing", "Reduced flashing",
         "Static, blinking, flashes and shaking give way to steady shapes and words.", off_on_keys,
         off_on_names},
    [SETTING_VOLUME] = {"volume", "Volume", "Of everything.", .max = 15, .initial = 11},
    [SETTING_MUSIC] = {"music", "Music", "Tunes, fanfares and the docking waltz.", .max = 10,
                       .initial = 10},
    [SETTING_EFFECTS] = {"effects", "Effects", "Every other sound.", .max = 10, .initial = 10},
    [SETTING_CAPTIONS] = {"captions", "Captions",
                          "Names each warning sound on the screen as it is heard.", off_on_keys,
                          off_on_names},
    [SETTING_SENSITIVITY] = {"sensitivity", "Looking speed",
                             "How fast the mouse, sticks and keys turn the view.", .min = 1,
                             .max = 19, .initial = 10},
    [SETTING_INVERT] = {"invert", "Invert looking", "Push forward to look down.", off_on_keys,
                        off_on_names},
    [SETTING_DEAD_ZONE] = {"dead_zone", "Dead zone, %",
                           "How far a stick moves before it counts. Raise it if the view drifts.",
                           .max = 60, .initial = 20, .counted = true},
};

Section settings_section(int section)
{
    if (section == 0)
        return (Section){"triptych", shell_options, SETTING_COUNT, SHORTCUT_COUNT};
    const Game *game = games[section - 1];
    return (Section){game->id, game->options, game->option_count, game->binding_count};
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

const Binding *settings_bindings(const SettingValues *values, int section)
{
    return section == 0 ? shortcuts : games[section - 1]->bindings(values->at[section]);
}

const Control *settings_controls(const SettingValues *values, int section, int binding)
{
    const Keys *keys = &values->keys[section][binding];
    return keys->chosen ? keys->controls : settings_bindings(values, section)[binding].controls;
}

Line settings_clash(const SettingValues *values, int section, int binding, Control control)
{
    for (int other = 0; other <= game_count; other++) {
        bool together = other == section || other == 0 || section == 0;
        for (int i = 0; together && i < settings_section(other).binding_count * BINDING_CONTROLS;
             i++) {
            int rival = i / BINDING_CONTROLS;
            if (settings_controls(values, other, rival)[i % BINDING_CONTROLS] == control &&
                (other != section || rival != binding))
                return other == section || other == 0
                           ? line_of("%s", settings_bindings(values, other)[rival].label)
                           : line_of("%s, in %s", settings_bindings(values, other)[rival].label,
                                     games[other - 1]->title);
        }
    }
    return (Line){};
}

static Line controls_text(const Control *controls)
{
    Line text = controls[0] ? control_id(controls[0]) : line_of("none");
    for (int i = 1; i < BINDING_CONTROLS && controls[i]; i++)
        text = line_of("%s, %s", text.text, control_id(controls[i]).text);
    return text;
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

static bool read_keys(Parsed *parsed, const char *text, Keys *keys)
{
    static const char gaps[] = ", \t";
    Keys read = {!text_equal_ignoring_case(text, "default")};
    bool listed = read.chosen && !text_equal_ignoring_case(text, "none");
    for (int count = 0; listed && *(text += strspn(text, gaps)); text += strcspn(text, gaps)) {
        Line id = line_of("%.*s", (int)strcspn(text, gaps), text);
        if (count == BINDING_CONTROLS)
            return reject(parsed, line_of("an action has at most %d controls", BINDING_CONTROLS));
        read.controls[count] = control_find(id.text);
        if (!read.controls[count++])
            return reject(parsed, line_of("no control is called '%.32s'", id.text));
    }
    *keys = read;
    return true;
}

static bool read_setting(void *user, const char *section_name, const char *key, const char *value)
{
    Parsed *parsed = user;
    if (text_equal_ignoring_case(key, "format"))
        return text_to_number(value, 1, INT32_MAX, &parsed->version) ||
               reject(parsed, line_of("format is a version number"));
    for (int index = 0; index <= game_count; index++) {
        Section section = settings_section(index);
        if (!text_equal_ignoring_case(section.name, section_name))
            continue;
        for (int i = 0; i < section.binding_count; i++)
            if (text_equal_ignoring_case(
                    line_of("bind.%s", settings_bindings(&parsed->values, index)[i].key).text, key))
                return read_keys(parsed, value, &parsed->values.keys[index][i]);
        for (int i = 0; i < section.count; i++) {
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
    for (int index = 0; index <= game_count; index++) {
        for (int i = 0; i < MAX_OPTIONS; i++)
            if (settings->values.at[index][i] == settings->stored.at[index][i])
                settings->values.at[index][i] = parsed.values.at[index][i];
        for (int i = 0; i < MAX_BINDINGS; i++)
            if (memcmp(&settings->values.keys[index][i], &settings->stored.keys[index][i],
                       sizeof(Keys)) == 0)
                settings->values.keys[index][i] = parsed.values.keys[index][i];
    }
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
        for (int i = 0; i < section.binding_count; i++) {
            const Binding *binding = &settings_bindings(&settings->values, index)[i];
            const Keys *keys = &settings->values.keys[index][i];
            bytes_append_text(contents,
                              line_of("; by default %s\nbind.%s = %s\n",
                                      controls_text(binding->controls).text, binding->key,
                                      keys->chosen ? controls_text(keys->controls).text : "default")
                                  .text);
        }
    }
}

Document settings_document(Settings *settings)
{
    return (Document){{FOLDER_SETTINGS, "settings.ini"}, settings, merge_settings, encode_settings};
}
