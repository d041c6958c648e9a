/* Five of the originals' routines, exact and on their own, and a helper for aiming in The Sentinel.
 * Errors are as in triptych.h. `noise` is The Sentinel's 24-bit generator, which each call
 * advances. */
#ifndef TRIPTYCH_ROUTINES_H
#define TRIPTYCH_ROUTINES_H

#include "triptych.h"

#ifdef __cplusplus
extern "C" {
#endif

#pragma GCC visibility push(default)

typedef struct {
    int32_t x, y;
} TriptychPoint;

/* The Sentinel's dissolve: the next `count` pixels that it copies, in a 160 x 192 view. They lie in
 * 1 to 20 columns of four pixels. `cursor`, from 0 to 255, carries over from call to call. */
int triptych_dissolve(uint32_t *noise, int32_t *cursor, int first_column, int columns,
                      TriptychPoint *pixels, int count);

typedef enum {
    TRIPTYCH_SCANNER_OFF,
    TRIPTYCH_SCANNER_STATIC,
    TRIPTYCH_SCANNER_SOLID
} TriptychScanner;

/* The Sentinel's scanner: one painting, with 1 for a lit pixel. With `half`, the right stays dark.
 */
int triptych_scanner(uint32_t *noise, TriptychScanner state, int half, uint8_t lit[4][32]);

typedef struct {
    int32_t counter; /* the cloud's age, from 0 to 255 */
    int32_t size;    /* from 0 to 255 */
    uint32_t seeds;  /* its four random bytes, the first highest */
    int32_t bottom;  /* the first row below the view, from 0 to 255 */
    int32_t margin;  /* rows above the view: 10 for NTSC, 16 for PAL */
    int32_t origin_count;
    TriptychPoint origins[12]; /* points of the hull on the screen, each way within 32767 */
} TriptychCloud;

typedef struct {
    int32_t flash_count, particle_count;
    TriptychPoint flashes[3]; /* as the console's sprites hold them */
    TriptychPoint particles[96];
} TriptychBurst;

/* NES Elite's explosion burst: the flashes and particles of one frame. */
int triptych_explosion(const TriptychCloud *cloud, TriptychBurst *burst);

/* About the player's ship: x right, y up, z ahead. An axis has length 24576. */
typedef struct {
    int32_t position[3], nose[3], roof[3], side[3];
} TriptychBody;

/* Elite's station check, at a value of the main loop's counter, from 0 to 255.
 * Returns 1 and places the station if it appears now, else 0. */
int triptych_station(const TriptychBody *planet, int counter, TriptychBody *station);

/* As Cookie's fields kitchen.actors.* */
typedef struct {
    uint8_t kind, state, frame, x, y;
    int8_t vx, vy;
    uint8_t mode, timer;
} TriptychActor;

/* Cookie's hit step: one step of an ingredient or a piece of junk (kinds 7 to 16) that flour has
 * hit. `needed` is the number on the bowl, from 0 to 99. `random` is any counter. Returns the
 * points scored. */
int triptych_flour(TriptychActor *actor, uint8_t *needed, uint32_t *random);

/* Sets an action's arguments to aim at a tile of The Sentinel, from 0 to 30 each way.
 * Returns 1, or 0 if the player cannot see the tile. */
int triptych_sentinel_aim(const Triptych *game, int x, int z, TriptychAction *action);

#pragma GCC visibility pop

#ifdef __cplusplus
}
#endif

#endif
