/* The whole program on the scratch home, with a canvas and no window. */
#pragma once

#include "shell/app.h"
#include "support.h"

typedef struct {
    App *app;
    Canvas canvas;
    Input input;
} Rig;

Rig rig_open(int width, int height);
/* Quits as a host would. */
void rig_close(Rig *rig);
void rig_frame(Rig *rig, double seconds);
/* Lets time pass with nothing drawn. */
void rig_wait(Rig *rig, double seconds);
void rig_press(Rig *rig, Control control);
void rig_type(Rig *rig, const char *text);
/* At a point in the interface's units. */
void rig_click(Rig *rig, Vec2 point);
void assert_title_has(const Rig *rig, const char *text);
void assert_notice_has(const Rig *rig, const char *text);
void assert_no_trouble(const Rig *rig);
