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
/* The tests' time runs far faster than the disk's, so each frame waits for its recording. */
void store_and_wait(App *app);
void rig_frame(Rig *rig, double seconds);
/* Lets time pass with nothing drawn. */
void rig_wait(Rig *rig, double seconds);
void rig_press(Rig *rig, Control control);
/* Each waits for a tick of any game. */
void rig_press_each(Rig *rig, const Control *controls);
#define PRESS(rig, ...) rig_press_each(rig, (const Control[]){__VA_ARGS__, CONTROL_NONE})
void rig_type(Rig *rig, const char *text);
/* At a point in the interface's units. */
void rig_click(Rig *rig, Vec2 point);
void assert_title_has(const Rig *rig, const char *text);
void assert_notice_has(const Rig *rig, const char *text);
void assert_no_trouble(const Rig *rig);
