/* A game being played: its state, its effects and its bot, advanced one tick at a time. */
#pragma once

#include "games/game.h"

typedef struct {
    const Game *game;
    void *state, *effects, *mind;
    Events events; /* of the last tick */
    uint32_t ticks;
} Session;

/* False without the memory. Closing is safe either way, and on all zeros. */
bool session_open(Session *session, const Game *game);
void session_close(Session *session);

void session_start(Session *session, const Setup *setup);
/* After its state has been replaced: the effects and the bot begin afresh. */
void session_settle(Session *session);
void session_tick(Session *session, Command command);
Command session_ask_bot(Session *session);
uint64_t session_hash(const Session *session);
