/* The whole program, less its host: give it input, time and a canvas, frame by frame. */
#pragma once

#include "shell/capture.h"
#include "shell/gallery.h"
#include "shell/overlays.h"
#include "shell/picker.h"
#include "shell/play.h"
#include "shell/settings.h"
#include "shell/shelf.h"
#include "shell/stillness.h"
#include "shell/viewer.h"

constexpr int NO_GAME = -1;

typedef enum {
    MENU_NONE,
    MENU_PAUSE,
    MENU_SETTINGS,
    MENU_CONTROLS,
    MENU_PICKER,
    /* These fill the screen. */
    MENU_SHELF,
    MENU_VIEWER,
    MENU_GALLERY,
} Menu;

/* One game's place in the program. */
typedef struct {
    Session session;
    Profile profile;
    void *view;
    Stage stage;
    bool save_failed;     /* so it is tried again on quitting */
    Projector *projector; /* made when it is first needed */
    Item suspended;       /* the game that the launcher offers to continue; nameless if none */
    Line suspended_caption;
} Seat;

typedef struct {
    int section;
    List list;
    Focus focus;
    float listening; /* seconds left in which to press a control */
    bool adding;
    Menu behind;
} Rebinder;

struct App {
    const Host *host;
    Settings settings;
    SettingValues saved; /* the values when saving was last tried */
    int look;            /* the setting, unless the command line chose another */
    Keymap keymap;
    Notices notices;
    Ui ui;
    Speaker speaker;
    SoundBank sounds;

    Seat seats[MAX_GAMES];
    int game; /* NO_GAME in the launcher */
    Playthrough play;
    const char *record_path; /* each game is also recorded there; or null */
    bool suspensions_known;

    Menu menu, under_picker;
    bool paused;
    Focus launcher_focus, pause_focus, settings_focus;
    int settings_page;
    Rebinder rebinder;
    Picker picker;
    Shelf shelf;
    Viewer viewer;
    Gallery gallery;
    int xray; /* on or off */
    Capture capture;
    Overlays overlays;
    Parcel dropped; /* waiting until no game is in progress */

    /* From the host. */
    bool cannot_quit, fixed_window;
    bool handheld; /* the screen is small, so its text is enlarged */
    bool unfocused;

    /* For the host, after each frame. */
    bool quitting, wants_mouse;
    bool still; /* nothing will change until there is input */
    Stillness stillness;
    Line title;
};

/* Loads what is stored. null without the memory. */
App *app_create(const Host *host);
void app_destroy(App *app);

/* Goes to a game's first screen. */
void app_enter(App *app, int game, Setup setup);
/* Starts that game afresh, and closes any menu. */
void app_start(App *app, Setup setup);
void app_leave(App *app);
/* Pauses any game in progress. */
void app_pause(App *app);
/* Losing it pauses, and soon stops every animation. */
void app_set_focus(App *app, bool focused);
/* Back to the pause menu, or to what lies under the menus. */
void app_close_menu(App *app);
/* All of them, and ends any pause. */
void app_close_menus(App *app);

/* Lets the player choose a file to open; or with a parcel, which it takes over, a place for that.
 */
void app_pick(App *app, Parcel *parcel);
/* A file has been dropped on the window. */
void app_drop(App *app, const char *path);
/* Says what is wrong with a replay, if anything that matters is. Returns `usable`. */
bool app_report_replay(App *app, const Replay *replay, StoredFile file, bool usable);
/* Whose game it is and where it stands, for lists. */
Line app_caption(const App *app, const Session *session, const Setup *setup);
/* The game's, set to the player's look. null without the memory. */
Projector *app_projector(App *app, const Game *game);

/* With an empty clip, this only follows the input. */
void app_frame(App *app, Canvas *canvas, Input *input, int64_t nanoseconds);
/* Before more input, gives any press that is waiting a frame of its own, with no time or pixels. */
void app_take_press(App *app, Canvas *canvas, Input *input);
/* Writes whatever has changed. Hosts call it between frames, and once more after setting
 * `quitting`. */
void app_store(App *app);
/* The same with nothing left to wait, for a host that may be closed without warning. */
void app_store_all(App *app);

static inline int *app_setting(App *app, Setting setting)
{
    return &app->settings.values.at[0][setting];
}

static inline bool app_is_in_progress(const App *app)
{
    return app->game != NO_GAME && app->seats[app->game].stage.pausable;
}
