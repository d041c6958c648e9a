#include "run/session.h"

#include <stdlib.h>
#include <string.h>

bool session_open(Session *session, const Game *game)
{
    *session = (Session){
        .game = game,
        .state = calloc(1, game->state->size),
        .effects = calloc(1, game->effects_size),
        .mind = calloc(1, game->bot_size),
    };
    return session->state && session->effects && session->mind;
}

void session_close(Session *session)
{
    free(session->state);
    free(session->effects);
    free(session->mind);
    *session = (Session){};
}

void session_start(Session *session, const Setup *setup)
{
    session->game->start(session->state, setup);
    session_settle(session);
    session->ticks = 0;
}

void session_settle(Session *session)
{
    session->game->effects_start(session->effects, session->state);
    memset(session->mind, 0, session->game->bot_size);
    session->events.count = 0;
}

void session_tick(Session *session, Command command)
{
    session->events.count = 0;
    session->game->tick(session->state, command, &session->events);
    session->game->effects_tick(session->effects, session->state, command, &session->events);
    session->ticks++;
}

Command session_ask_bot(Session *session)
{
    return session->game->bot_command(session->mind, session->state);
}

uint64_t session_hash(const Session *session)
{
    return fields_hash(session->game->state, session->state);
}
