/* What goes into a game's rules and what comes out. Each game gives the numbers their meaning. */
#pragma once

#include <assert.h>
#include <stdint.h>

constexpr int SETUP_VALUES = 4;
constexpr int SETUP_UNSET = -1;
constexpr int COMMAND_ARGUMENTS = 6;
constexpr int MAX_EVENTS = 96;

/* Everything that decides how a game begins. */
typedef struct {
    uint32_t seed;
    int32_t values[SETUP_VALUES];
    uint32_t id; /* tells this game from any other, however often it is put down and continued */
    const void *profile; /* for a game that carries on from what is remembered; or null */
} Setup;

/* One tick's input. All zeros asks for nothing. */
typedef struct {
    uint8_t verb;
    int16_t arguments[COMMAND_ARGUMENTS];
} Command;

typedef struct {
    uint8_t kind;
    int16_t subject;
} Event;

/* What happened in one tick, in order. */
typedef struct {
    int count;
    Event list[MAX_EVENTS];
} Events;

static inline void events_add(Events *events, int kind, int subject)
{
    assert(events->count < MAX_EVENTS);
    events->list[events->count++] = (Event){(uint8_t)kind, (int16_t)subject};
}
