/* Pictures, films and sound, in the formats that other programs read. */
#pragma once

#include "ui/host.h"

bool media_write_png(const char *path, const Canvas *picture, Line *why);
/* The rate divides 100. */
bool media_write_gif(const char *path, Reel reel, Line *why);
bool media_write_y4m(const char *path, Reel reel, Line *why);
/* `fill` is asked for that many frames in all, a left and a right sample each, from -1 to 1. */
bool media_write_wav(const char *path, uint32_t frames, int block,
                     void (*fill)(void *source, float *samples), void *source, Line *why);
