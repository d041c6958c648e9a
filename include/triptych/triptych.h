/* libtriptych: The Sentinel, Elite and Cookie, for programs that play them.
 *
 * The same seed, options and actions give the same game on every machine. Instances share nothing,
 * so each may be used on a thread of its own. Nothing here touches a file, a clock or a display.
 *
 * A function that returns int gives a negative TriptychError on failure, changes no game, and
 * leaves a message for triptych_error(). Strings that come back live as long as the library is
 * loaded. */
#ifndef TRIPTYCH_H
#define TRIPTYCH_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#pragma GCC visibility push(default)

typedef struct Triptych Triptych;

typedef enum {
    TRIPTYCH_OK = 0,
    TRIPTYCH_BAD_ARGUMENT = -1,
    TRIPTYCH_NO_MEMORY = -2,
    TRIPTYCH_BAD_DATA = -3, /* bytes that are damaged, of another game, or from a newer version */
    TRIPTYCH_FULL = -4      /* the recording has reached its limit */
} TriptychError;

/* Such as "1.0.0". */
const char *triptych_version(void);
/* Of this thread's latest failure. It lasts until the next. */
const char *triptych_error(void);
/* "sentinel", "elite" or "cookie"; NULL past the last. */
const char *triptych_game_id(int index);

/* ---- Instances ---- */

/* A game at its start, with seed 0. */
int triptych_create(const char *id, Triptych **game);
/* Accepts NULL. */
void triptych_destroy(Triptych *game);
/* One of the command line's setup options, such as "level" and "5". It applies from the next reset.
 */
int triptych_set_option(Triptych *game, const char *name, const char *value);
int triptych_reset(Triptych *game, uint32_t seed);

/* A new instance with the same state and options. */
int triptych_clone(const Triptych *game, Triptych **clone);
/* Gives a game the state of another instance of the same game. It allocates nothing. */
int triptych_restore(Triptych *game, const Triptych *from);
/* The state as bytes that any later version loads. They last until the next save or replay call. */
int triptych_save(Triptych *game, const void **data, size_t *size);
/* The count of ticks starts again from 0. */
int triptych_load(Triptych *game, const void *data, size_t size);

typedef struct {
    const char *id, *title;
    int32_t ticks_a_second;
    int32_t action_count, field_count;
    int32_t original_width, original_height; /* for TRIPTYCH_ORIGINAL */
} TriptychInfo;

int triptych_info(const Triptych *game, TriptychInfo *info);

/* ---- Playing ---- */

enum { TRIPTYCH_ARGUMENTS = 6 };

/* All zeros does nothing, in every game. Arguments that a kind does not take are ignored. */
typedef struct {
    int32_t kind; /* from 0 to action_count - 1 */
    int32_t arguments[TRIPTYCH_ARGUMENTS];
} TriptychAction;

typedef struct {
    const char *name;
    int32_t argument_count;
    struct {
        const char *name;
        int32_t min, max;
    } arguments[TRIPTYCH_ARGUMENTS];
} TriptychActionInfo;

int triptych_action_info(const Triptych *game, int kind, TriptychActionInfo *info);

typedef enum { TRIPTYCH_PLAYING, TRIPTYCH_WON, TRIPTYCH_LOST } TriptychOutcome;

typedef struct {
    int64_t score;   /* The Sentinel: energy. Elite: tenths of a credit. Cookie: points. */
    int32_t outcome; /* a TriptychOutcome */
    uint32_t ticks;  /* since the reset */
} TriptychStatus;

/* One tick. An action that the rules refuse is no error: an event reports it. */
int triptych_step(Triptych *game, const TriptychAction *action);
/* One tick of each game, by its own action; on failure, of none. `statuses` may be NULL. */
int triptych_step_batch(Triptych *const *batch, const TriptychAction *actions,
                        TriptychStatus *statuses, int count);
/* What the built-in bot would do. It plans ahead, so ask on every tick and do as it says. */
int triptych_suggest(Triptych *game, TriptychAction *action);

/* ---- Observing ---- */

int triptych_status(const Triptych *game, TriptychStatus *status);
/* The same as `triptych demo` and `triptych replay verify` print. */
int triptych_hash(const Triptych *game, uint64_t *hash);

typedef struct {
    const char *name;
    int32_t subject;
} TriptychEvent;

/* Writes up to `capacity` of the last tick's events, and returns how many there were. */
int triptych_events(const Triptych *game, TriptychEvent *events, int capacity);

typedef struct {
    const char *name;
    int32_t count;
    int64_t min, max;
} TriptychFieldInfo;

/* `index` is from 0 to field_count - 1. */
int triptych_field_info(const Triptych *game, int index, TriptychFieldInfo *info);
/* Writes a field's values and returns their count, which `capacity` must cover. */
int triptych_read(const Triptych *game, const char *field, int64_t *values, int capacity);
/* The same for instances of one game, one after another. Returns the count for each. */
int triptych_read_batch(Triptych *const *batch, int count, const char *field, int64_t *values,
                        int capacity);

typedef enum {
    TRIPTYCH_MODERN,  /* the whole screen, at any size from 16 to 8192 */
    TRIPTYCH_CLASSIC, /* likewise */
    TRIPTYCH_ORIGINAL /* the original's screen alone, at exactly its own size */
} TriptychLook;

/* Fills width * height pixels of 0x00RRGGBB, row by row. From its first picture on, an instance
 * also animates its dust and dissolves in each step, which is slower. */
int triptych_draw(Triptych *game, TriptychLook look, uint32_t *pixels, int width, int height);

/* ---- Recording ---- */

/* Records from now on, for up to 24 hours of the game or 60 MB. A reset, restore or load begins it
 * afresh. */
int triptych_record(Triptych *game);
/* The recording so far, as the contents of a .replay file. They last as triptych_save's do. */
int triptych_replay(Triptych *game, const void **data, size_t *size);

#pragma GCC visibility pop

#ifdef __cplusplus
}
#endif

#endif
