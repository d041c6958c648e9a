/* The program's own options and every game's, and the INI file that holds them. */
#pragma once

#include "shell/store.h"

typedef enum {
    SETTING_LOOK,
    SETTING_FULL_SCREEN,
    SETTING_VOLUME,
    SETTING_SENSITIVITY,
    SETTING_INVERT,
    SETTING_COUNT,
} Setting;

extern const Option shell_options[SETTING_COUNT];

/* Section 0 is the program's; each game's follows, in the order of the table. */
typedef struct {
    int at[1 + MAX_GAMES][MAX_OPTIONS];
} SettingValues;

typedef struct {
    const char *name;
    const Option *options;
    int count;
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
