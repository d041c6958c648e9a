/* The program's own options and every game's, and the INI file that holds them. */
#pragma once

#include "shell/store.h"

/* In the order of the screen, whose pages begin at the look, the volume and the sensitivity. */
typedef enum {
    SETTING_LOOK,
    SETTING_FULL_SCREEN,
    SETTING_TEXT_SIZE,
    SETTING_FIELD_OF_VIEW,
    SETTING_COLOURS,
    SETTING_FLASHING,
    SETTING_VOLUME,
    SETTING_MUSIC,
    SETTING_EFFECTS,
    SETTING_CAPTIONS,
    SETTING_SENSITIVITY,
    SETTING_INVERT,
    SETTING_DEAD_ZONE,
    SETTING_COUNT,
} Setting;

extern const Option shell_options[SETTING_COUNT];

typedef struct {
    int chosen; /* else the binding's own controls apply */
    Control controls[BINDING_CONTROLS];
} Keys;

/* Section 0 is the program's; each game's follows, in the order of the table. */
typedef struct {
    int at[1 + MAX_GAMES][MAX_OPTIONS];
    Keys keys[1 + MAX_GAMES][MAX_BINDINGS];
} SettingValues;

typedef struct {
    const char *name;
    const Option *options;
    int count, binding_count;
} Section;

typedef struct {
    const Host *host;
    SettingValues values;
    SettingValues stored; /* as last read: where the values differ, the player changed them */
} Settings;

Section settings_section(int section);
/* With every option at its initial value. */
Settings settings_make(const Host *host);
Document settings_document(Settings *settings);
bool settings_differ(const SettingValues *a, const SettingValues *b);

const Binding *settings_bindings(const SettingValues *values, int section);
const Control *settings_controls(const SettingValues *values, int section, int binding);
/* The label of another binding that has the control and can be in use at the same time; or empty.
 */
Line settings_clash(const SettingValues *values, int section, int binding, Control control);
