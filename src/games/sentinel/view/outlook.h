/* The player's outlook in a game: the scene as it stands in this frame, painted in either look. */
#pragma once

#include "games/sentinel/view/view.h"
#include "gfx/camera.h"

/* One frame's facts, worked out once for the picture and the instruments over it. */
typedef struct {
    const World *world;
    const Effects *effects;
    float blend;
    Look look;
    Viewpoint viewpoint;
    bool travelling; /* the view is not yet the new robot's */
    bool aiming;
    Aim aim;
    Sight sight;
    bool refused; /* a moment ago */
    bool calm;
    float zoom, seconds;
    float arriving; /* the share of the view still under dots as a game begins */

    /* Set by painting. */
    Camera camera; /* modern */
    Box picture;   /* classic: the view, in pixels */
} Outlook;

extern const char *const compass_points[8];

Outlook outlook_make(const View *view, const Stage *stage);
/* Marks whatever the sight line selects. */
void outlook_mark(const Outlook *outlook, Scene *scene);

void outlook_paint_modern(Outlook *outlook, Art *art, Canvas *canvas);
/* The status row and the view, in inks. */
typedef struct {
    uint8_t status[STATUS_HEIGHT][VIEW_WIDTH];
    Picture view;
} ClassicScreen;

static inline Bitmap classic_screen_bitmap(ClassicScreen *screen)
{
    return (Bitmap){(uint8_t *)screen, VIEW_WIDTH, STATUS_HEIGHT + VIEW_HEIGHT};
}

void outlook_paint_classic(const Outlook *outlook, const Art *art, ClassicScreen *screen,
                           bool paused);
/* The scanner as it shows: solid while the game is paused. */
Scanner outlook_scanner(const Outlook *outlook, bool paused);

/* The pixel in a direction. Behind the eye, it is far off the screen on the nearer side. */
Vec2 outlook_place(const Outlook *outlook, Gaze direction);
