/* What a game is to the rest of the program: one descriptor, in one table. */
#pragma once

#include "audio/sound.h"
#include "base/fields.h"
#include "base/tick.h"
#include "games/exhibit.h"
#include "games/protocol.h"
#include "ui/option.h"
#include "ui/parcel.h"
#include "ui/ui.h"

constexpr int MAX_GAMES = 4;
constexpr int MAX_OPTIONS = 16;
constexpr int MAX_BINDINGS = 24;
constexpr int MAX_EXHIBITS = 4;

typedef enum { LOOK_MODERN, LOOK_CLASSIC } Look;

/* What a view asks the shell to do after the frame. */
typedef enum {
    REQUEST_NONE,
    REQUEST_START,  /* a new game, from the stage's setup */
    REQUEST_RESUME, /* the same, unless the game with the setup's id was left under way */
    REQUEST_SETTINGS,
    REQUEST_LEAVE,
    REQUEST_UNDO,
    REQUEST_IMPORT, /* the player picks a file, which the view receives */
    REQUEST_EXPORT, /* the player picks a folder for the stage's parcel, which the shell then frees
                     */
} Request;

/* What the shell lends a game's view for a frame, and what the view says back. */
typedef struct {
    Ui *ui;
    Speaker *speaker;
    Look look;
    Vec2 steering; /* to multiply looking by: the sensitivity, with y negative if inverted */
    float zoom;    /* to multiply a modern view's focal length by */
    const void *state, *effects;
    uint32_t ticks;
    float blend;   /* how far time has gone towards the next tick, from 0 to 1 */
    float seconds; /* of the game, for whatever moves in its picture */
    bool watching; /* it is a replay, a rewind or the bot that plays */
    bool aided;    /* by rewinding or the like, which scores must say */

    bool xray; /* lay the hidden state over the picture */

    int *options; /* the game's own; changes are stored */
    void *profile;
    bool profile_changed; /* store it after this frame */
    bool profile_unsaved; /* store it when play stops, or on quitting */
    uint32_t entropy;     /* for seeds: it differs from frame to frame and from run to run */

    Setup setup;
    Request request;
    Parcel parcel;
    bool running;     /* the clock ticks */
    bool pausable;    /* a game is in progress */
    bool wants_mouse; /* hidden, and giving motion without limit */
    bool typing;      /* keys are letters, and not the shell's shortcuts */
    bool urgent;      /* it has a command that should not wait for frozen time */
    bool advising;    /* it is giving hints, which are an aid */
    float speed;      /* of the clock; 1 is real time */
    Box scenery;      /* on a crowded screen, a picture that the shell's badge may cover */
    Line status;      /* for the window's title */
} Stage;

/* The presentation of a game. It lives from its first use until the program ends. */
typedef struct {
    /* null without the memory. */
    void *(*create)(void);
    void (*destroy)(void *view);
    /* Shows the game's first screen, for the stage's setup. */
    void (*enter)(void *view, Stage *stage);
    /* A game has begun, or has been loaded part of the way through. */
    void (*begin)(void *view, Stage *stage);
    /* The same game has jumped to another tick. */
    void (*rejoin)(void *view, Stage *stage);

    /* Each frame: steer; then command and observe for each tick that is due; then draw. */
    void (*steer)(void *view, Stage *stage);
    Command (*command)(void *view, Stage *stage);
    void (*observe)(void *view, Stage *stage, const Events *events);
    void (*draw)(void *view, Stage *stage);

    /* For the launcher: a moving picture in a box of pixels, and a line on the player's progress.
     */
    void (*poster)(void *view, Stage *stage, Box box);
    Line (*summary)(const void *profile);

    /* The end of the view, from that offset on, is all that changes. It points to nothing
     * allocated. */
    size_t size, changing;

    /* The original's screen alone, on a canvas of just that size. */
    struct {
        int width, height;
        void (*paint)(void *view, Stage *stage);
    } original;

    /* For a game that takes files: one has been picked or dropped, with no game in progress. */
    void (*receive)(void *view, Stage *stage, const Parcel *file);
} GameView;

constexpr int MAX_RESULTS = 4;

typedef struct {
    struct {
        const char *name;
        int64_t value;
        bool is_flag;
    } list[MAX_RESULTS];
} Results;

/* A command-line option that sets one of a Setup's values. */
typedef struct {
    const char *name, *placeholder;
    const char *expects;
    bool (*parse)(const char *text, int32_t *value);
    int32_t max; /* which a replay's value is held to, even if there is no option */
} SetupOption;

typedef struct {
    const char *id, *title, *year, *tagline;
    const char *restart; /* where starting again goes back to, if not to the beginning */
    uint32_t accent;

    /* Rules. A value left unset in the setup takes a default. */
    int tick_rate;
    const Schema *state;
    SetupOption setup_options[SETUP_VALUES];
    /* Optional: the option that names a file, and how a game with no window starts from one.
     * The profile is blank. `entry` says which of several things in the file, or is null. */
    SetupOption file_option;
    bool (*adopt)(void *profile, Setup *setup, const Parcel *file, const char *entry, Line *why);
    void (*start)(void *state, const Setup *setup);
    void (*tick)(void *state, Command command, Events *events);
    bool (*is_over)(const void *state);
    bool (*is_aside)(
        const void *state); /* optional: it leaves the real game waiting to be continued */
    /* For a game whose view can request to resume: starting again would lose something. */
    bool (*is_under_way)(const void *state);
    /* How the game has gone, for the command line. Unused results have no name. */
    Results (*results)(const void *state);
    /* Where it stands, in a few words, for lists of saves and replays. */
    Line (*caption)(const void *state);
    /* Optional: whose game it is, for the same lists, or null if the profile does not say. */
    const char *(*player)(const void *state, const Setup *setup, const void *profile);
    /* For a game whose view can request an undo: whether the player did something in a tick. */
    bool (*acted)(const Events *events);
    const Protocol *protocol;

    /* Effects follow the rules, tick by tick, and are never read by them. They can start from any
     * state. */
    size_t effects_size;
    void (*effects_start)(void *effects, const void *state);
    void (*effects_tick)(void *effects, const void *state, Command command, const Events *events);

    /* A player that gives the commands a person could. Its mind starts as all zeros. */
    size_t bot_size;
    Command (*bot_command)(void *mind, const void *state);

    /* What is remembered of a player. Merging adds what another copy of the program stored. */
    const Schema *profile;
    void (*merge_profile)(void *profile, const void *stored);

    const Option *options;
    int option_count;
    const Binding *(*bindings)(const int *options);
    int binding_count;
    const GameView *view;

    const char *const *xray_fields; /* of the state, for the X-ray's panel; they end with null */
    const Exhibit *exhibits[MAX_EXHIBITS];
    bool xray_low; /* the panel goes at the foot of the screen */
} Game;

extern const Game *const games[];
extern const int game_count;

/* Its place in the table, by its id in any letter case, or -1. */
int game_find(const char *id);
/* With every value unset. */
Setup setup_default(void);
/* Sets the seed or one of the game's setup options, by name. `why` begins with that name. */
bool setup_parse(Setup *setup, const Game *game, const char *name, const char *text, Line *why);
/* Such as "sentinel, elite or cookie". */
Line game_ids(void);

Stage stage_make(Ui *ui, Speaker *speaker, const void *state, const void *effects);
void stage_set_time(Stage *stage, const Game *game, uint32_t ticks, float blend);
