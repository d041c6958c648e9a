/* The whole program, less its host: give it input, time and a canvas, frame by frame. */
#pragma once

#include "run/clock.h"
#include "run/session.h"
#include "shell/picker.h"
#include "shell/settings.h"

enum { NO_GAME = -1 };

typedef enum { MENU_NONE, MENU_PAUSE, MENU_SETTINGS, MENU_CONTROLS, MENU_PICKER } Menu;

/* One game's place in the program. */
typedef struct {
    Session session;
    Profile profile;
    void *view;
    Stage stage;
    Setup started;    /* of the game in progress */
    bool save_failed; /* so it is tried again on quitting */

} Seat;

typedef struct {
    const Host *host;
    Settings settings;
    SettingValues saved; /* the values when saving was last tried */
    int look;            /* the setting, unless the command line chose another */
    Notices notices;
    Ui ui;
    Speaker speaker;
    SoundBank sounds;

    Seat seats[MAX_GAMES];
    int game; /* NO_GAME in the launcher */
    Clock clock;
    Menu menu;
    bool paused;
    Focus launcher_focus, pause_focus, settings_focus;
    int settings_page;
    Picker picker;
    Parcel dropped;     /* waiting until no game is in progress */
    float volume_shown; /* seconds for which its level stays on the screen */

    /* For the host, after each frame. */
    bool quitting, wants_mouse;
    bool still; /* nothing will change until there is input */
    float quiet_seconds;
    Line title;
} App;

/* Loads what is stored. NULL without the memory. */
App *app_create(const Host *host);
void app_destroy(App *app);

/* Goes to a game's first screen. */
void app_enter(App *app, int game, Setup setup);
/* Starts that game afresh, and closes any menu. */
void app_start(App *app, Setup setup);
void app_leave(App *app);
/* Pauses any game in progress. */
void app_pause(App *app);

/* A file has been dropped on the window. */
void app_drop(App *app, const char *path);

/* With an empty clip, this only follows the input. */
void app_frame(App *app, Canvas *canvas, Input *input, int64_t nanoseconds);
/* Writes whatever has changed. Hosts call it between frames, and once more after setting
 * `quitting`. */
void app_store(App *app);

static inline int *app_setting(App *app, Setting setting)
{
    return &app->settings.values.at[0][setting];
}
