/* The Sentinel's screens, and what they share. */
#pragma once

#include "games/sentinel/atlas.h"
#include "games/sentinel/bot/coach.h"
#include "games/sentinel/progress.h"
#include "games/sentinel/rules/codes.h"
#include "games/sentinel/sentinel.h"
#include "games/sentinel/view/art.h"
#include "games/sentinel/view/effects.h"
#include "games/sentinel/view/helper.h"

typedef enum { SCREEN_PREVIEW, SCREEN_LANDSCAPES, SCREEN_CODE, SCREEN_HELP, SCREEN_PLAY } Screen;

constexpr int MAX_THUMBNAILS = 24;

typedef struct {
    Canvas picture;
    int landscape;
    Look look;
} Thumbnail;

typedef enum { SORT_NUMBER, SORT_ENEMIES, SORT_PAR, SORT_BEST, SORTS } Sort;

typedef struct {
    int page;        /* negative until the list has been made, and has found the landscape chosen */
    bool everything; /* or else only those reached */
    bool keypad;
    Sort sort;
    char search[LANDSCAPE_DIGITS + 1];
    uint32_t entries[LANDSCAPE_LIMIT]; /* the landscape is in the low 16 bits, under what it is
                                          sorted by */
    int count;
} LandscapeList;

typedef struct {
    Entry number, code;
    bool on_code;
    Line error;
} CodeForm;

/* For the X-ray: the tiles on which each enemy could see a robot's feet. One is renewed a frame. */
typedef struct {
    bool sees[MAX_ENEMIES][TILES][TILES];
    int landscape; /* plus 1 */
    int next;
} Gazes;

/* The win that led to the preview on show. */
typedef struct {
    bool fresh;
    int landscape, energy, actions;
    bool aided;
} Victory;

/* The player's side of a game in progress. */
typedef struct {
    Gaze gaze;             /* at the free pace */
    float seconds_turning; /* by key, which starts slowly */
    Action queued;         /* it waits for the last action to finish */
    Aim queued_aim;
    unsigned keys_down, keys_tapped; /* at the original pace */
    Line message;
    float message_seconds;
    bool refused, warned_of_jump;
    bool guided;
    bool led; /* the solver is playing, and the view follows it */
    Coach coach;
    Advice advice;
    Exposure advised_exposure;
} Player;

typedef struct {
    World world;
    Effects effects;
    Pilot pilot;
    int games;
    float seconds, owed; /* the latter in ticks */
} Attract;

typedef struct {
    Art art;
    Atlas atlas;
    Thumbnail thumbnails[MAX_THUMBNAILS];
    Canvas poster;

    Screen screen;
    Focus focus;
    float seconds; /* on this screen */
    Attract attract;

    World chosen;
    int forced_pace; /* by the command line, or SETUP_UNSET */
    float orbit;
    Vec2 last_pointer;
    Victory victory;
    LandscapeList list;
    CodeForm form;
    Player player;
    Helper helper;
    Gazes gazes;
} View;

extern const GameView sentinel_view;

void view_show(View *view, Screen screen);
/* Shows a landscape's preview. */
void view_choose(View *view, int landscape);
/* The one that the command line gave, or else the setting. */
int view_pace(const View *view, const Stage *stage);
/* Starts the landscape chosen. */
void view_play(View *view, Stage *stage);

void preview_frame(View *view, Stage *stage);
/* The landscape chosen, filling the screen, for a dialog to lie over. */
void preview_backdrop(View *view, Stage *stage);
void landscapes_frame(View *view, Stage *stage);
void code_open(View *view, const Ui *ui);
void code_frame(View *view, Stage *stage);
void help_frame(View *view, Stage *stage);
void play_frame(View *view, Stage *stage);
void attract_paint(View *view, const Stage *stage, Box box);

/* As "0604 5387". */
Line code_text(uint32_t code);
