/* What the files of the libretro core share. The interface allows one instance, so it is global. */
#pragma once

#include "audio/synth.h"
#include "shell/launch.h"

#pragma GCC visibility push(default)
#include <libretro.h>
#pragma GCC visibility pop

constexpr int FRAME_RATE = 60;
constexpr int SOUND_FRAMES = SAMPLE_RATE / FRAME_RATE;
constexpr int LARGEST_WIDTH = 3840;
constexpr int LARGEST_HEIGHT = 2160;

typedef struct {
    retro_environment_t environment;
    retro_video_refresh_t show;
    retro_audio_sample_batch_t sound;
    retro_input_poll_t poll;
    retro_input_state_t read;
    retro_log_printf_t log;
} FrontEnd;

typedef struct {
    Host host;
    App *app;
    Canvas canvas;
    Input input;
    Synth synth;
    bool keyboard;
    int64_t time;   /* counted in frames' worth of nanoseconds, on from the newest stored file */
    uint64_t token; /* tells this app's snapshots from any other's */
    int frames_since_restore;
    int described; /* the game whose controls the front end has been told */
    Line logged;
} Core;

extern FrontEnd front_end;
extern Core core;

void storage_open(void);
/* For a twin that only runs ahead. */
void storage_stop_writing(void);

void options_declare(void);
/* Sizes the canvas, and applies the rest to the core and the launch. False without the memory. */
bool options_read(Launch *launch);

void controls_describe(void);
void controls_follow(void);
