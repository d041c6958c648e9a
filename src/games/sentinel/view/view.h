/* The Sentinel's screens, and what they share. */
#pragma once

#include "games/sentinel/bot/coach.h"
#include "games/sentinel/progress.h"
#include "games/sentinel/rules/codes.h"
#include "games/sentinel/sentinel.h"
#include "games/sentinel/view/art.h"
#include "games/sentinel/view/effects.h"

typedef enum { SCREEN_PREVIEW, SCREEN_LANDSCAPES, SCREEN_CODE, SCREEN_HELP, SCREEN_PLAY } Screen;

enum { MAX_THUMBNAILS = 24 };

typedef struct {
    Canvas picture;
    int landscape;
    Look look;
} Thumbnail;

typedef struct {
    int page; /* negative until the list has found the landscape chosen */
    Thumbnail thumbnails[MAX_THUMBNAILS];
} LandscapeList;

typedef struct {
    Entry number, code;
    bool on_code;
    Line error;
} CodeForm;

/* The win that led to the preview on show. */
typedef struct {
    bool fresh;
    int landscape, energy;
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
    Coach coach;
    Advice advice;
    Exposure advised_exposure;
} Player;

typedef struct {
    Art art;
    Screen screen;
    Focus focus;
    float seconds; /* on this screen */
    float poster_seconds;

    World chosen;
    int forced_pace; /* by the command line, or SETUP_UNSET */
    float orbit;
    Vec2 last_pointer;
    Victory victory;
    LandscapeList list;
    CodeForm form;
    Player player;
} View;

extern const GameView sentinel_view;

void view_show(View *view, Screen screen);
/* Shows a landscape's preview. */
void view_choose(View *view, int landscape);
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

/* As "0604 5387". */
Line code_text(uint32_t code);
