/* The border between the program and its page. Text crosses it as UTF-8. */
#pragma once

#include "ui/host.h"

#define EXPORT(type, name) __attribute__((export_name(#name))) type name
#define IMPORT(type, name) \
    __attribute__((import_module("page"), import_name(#name))) type page_##name

/* page/storage.js. Those that can fail leave the reason for page_reason. A size is -1 for a file
 * that is missing. */
IMPORT(int, size)(Folder folder, const char *name);
IMPORT(void, read)(Folder folder, const char *name, uint8_t *contents);
IMPORT(bool, write)(Folder folder, const char *name, const uint8_t *data, size_t size, bool append);
IMPORT(void, remove)(Folder folder, const char *name);
IMPORT(bool, move)(Folder folder, const char *name, Folder to);
/* Calls back web_listed. */
IMPORT(void, list)(Folder folder, void *listener);
IMPORT(void, reason)(char *text, size_t size);
/* Calls back web_setting. */
IMPORT(int, parse_settings)(const char *text, void *listener);

/* page/files.js */
IMPORT(void, pick_file)(void);
IMPORT(void, download)(const char *name, const uint8_t *data, size_t size);
IMPORT(void, download_picture)
(const char *name, const uint32_t *rgba, int width, int height, int stride);

/* page/main.js. Times are in milliseconds. */
IMPORT(double, now)(void);
IMPORT(void, date)(double time, char *text, size_t size);
IMPORT(void, key_name)(const char *id, char *text, size_t size);
IMPORT(void, warn)(const char *text);

extern const Host web_host;

/* Turns a picture's pixels, in place, into the bytes that a page shows. */
void web_make_rgba(const Canvas *canvas);
