/* What the library's files share. */
#pragma once

#include "run/timeline.h"
#include "triptych/triptych.h"

typedef struct Studio Studio;

/* A bare instance is its state alone, so that thousands are cheap. The rest comes on first use. */
struct Triptych {
    Session session;
    const Protocol *protocol;
    Setup setup, next_setup;
    uint32_t ticks;
    bool animated;     /* the effects follow the ticks */
    bool mind_started; /* the bot's mind has been zeroed since the game last jumped */
    Timeline *timeline;
    Studio *studio;
    Bytes bytes; /* lent to the caller */
};

/* Keeps the message for triptych_error. The next three also return the error. */
void library_note(const char *why);

static inline int library_fail(TriptychError error, Line why)
{
    library_note(why.text);
    return error;
}

static inline int library_refuse(const char *why)
{
    library_note(why);
    return TRIPTYCH_BAD_ARGUMENT;
}

static inline int library_out_of_memory(void)
{
    library_note("out of memory");
    return TRIPTYCH_NO_MEMORY;
}

/* Allocates the effects and the bot's mind, and starts the effects. */
bool instance_animate(Triptych *game);
TriptychAction action_of(const Protocol *protocol, Command command);

/* The game has jumped to another state. Both accept null. */
void studio_forget(Studio *studio);
void studio_destroy(Studio *studio);

static inline TriptychStatus status_of(const Triptych *game)
{
    Tally tally = game->protocol->tally(game->session.state);
    return (TriptychStatus){tally.score, (int32_t)tally.fortune, game->ticks};
}
