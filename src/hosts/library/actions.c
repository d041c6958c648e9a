/* Listing actions, checking them, and stepping by them. */
#include "hosts/library/instance.h"

#include <stdlib.h>
#include <string.h>

constexpr int LARGEST_RECORDING = 60 << 20;

static_assert(TRIPTYCH_ARGUMENTS == COMMAND_ARGUMENTS, "an action is a command");
static_assert((Fortune)TRIPTYCH_WON == FORTUNE_WON && (Fortune)TRIPTYCH_LOST == FORTUNE_LOST,
              "an outcome is a fortune");

/* Faults are worded out of line, so that a step needs no room for a message. */
[[gnu::noinline]] static int refuse_kind(const Triptych *game, int kind)
{
    return library_fail(TRIPTYCH_BAD_ARGUMENT,
                        line_of("%s has actions 0 to %d, not %d", game->session.game->id,
                                game->protocol->verb_count - 1, kind));
}

[[gnu::noinline]] static int refuse_argument(const Verb *verb, int index, int32_t value)
{
    const Argument *argument = &verb->arguments[index];
    return library_fail(TRIPTYCH_BAD_ARGUMENT,
                        line_of("%s of '%s' must be from %d to %d, not %d", argument->name,
                                verb->name, argument->min, argument->max, value));
}

[[gnu::noinline]] static int check_room(const Triptych *game)
{
    const Session *session = &game->session;
    if (session->ticks < (uint32_t)(LONGEST_REPLAY_SECONDS * session->game->tick_rate) &&
        game->timeline->replay.log.size < LARGEST_RECORDING)
        return TRIPTYCH_OK;
    return library_fail(TRIPTYCH_FULL, line_of("the recording is full: take it with "
                                               "triptych_replay, then call triptych_record"));
}

static inline int check_action(const Triptych *game, const TriptychAction *action)
{
    if ((uint32_t)action->kind >= (uint32_t)game->protocol->verb_count)
        return refuse_kind(game, action->kind);
    const Verb *verb = &game->protocol->verbs[action->kind];
    for (int i = 0; verb->arguments && verb->arguments[i].name; i++)
        if (action->arguments[i] < verb->arguments[i].min ||
            action->arguments[i] > verb->arguments[i].max)
            return refuse_argument(verb, i, action->arguments[i]);
    return game->timeline ? check_room(game) : TRIPTYCH_OK;
}

static Command command_of(const Triptych *game, const TriptychAction *action)
{
    const Verb *verb = &game->protocol->verbs[action->kind];
    Command command = verb->command;
    for (int i = 0; verb->arguments && verb->arguments[i].name; i++)
        command.arguments[i] = (int16_t)action->arguments[i];
    return command;
}

static inline void obey(Triptych *game, const Command *command)
{
    Session *session = &game->session;
    game->ticks++;
    if (!game->animated) {
        session->events.count = 0;
        session->game->tick(session->state, *command, &session->events);
    } else if (game->timeline) {
        timeline_record(game->timeline, *command);
    } else {
        session_tick(session, *command);
    }
}

[[gnu::noinline]] static int check_and_obey(Triptych *game, const TriptychAction *action)
{
    int error = check_action(game, action);
    if (error)
        return error;
    Command command = command_of(game, action);
    obey(game, &command);
    return TRIPTYCH_OK;
}

/* A tick of Cookie is so short that even the checks which it does not need would show. */
int triptych_step(Triptych *game, const TriptychAction *action)
{
    if (!game || !action)
        return library_refuse("the game and the action must not be NULL");
    if (game->animated || (uint32_t)action->kind >= (uint32_t)game->protocol->verb_count ||
        game->protocol->verbs[action->kind].arguments)
        return check_and_obey(game, action);
    obey(game, &game->protocol->verbs[action->kind].command);
    return TRIPTYCH_OK;
}

int triptych_step_batch(Triptych *const *batch, const TriptychAction *actions,
                        TriptychStatus *statuses, int count)
{
    if (count < 0 || (count > 0 && (!batch || !actions)))
        return library_refuse("a batch needs games, actions and a count that is not negative");
    for (int i = 0; i < count; i++) {
        int error = batch[i] ? check_action(batch[i], &actions[i]) : library_refuse("it is NULL");
        if (error)
            return library_fail(error, line_of("game %d of the batch: %s", i, triptych_error()));
    }
    for (int i = 0; i < count; i++) {
        int error = triptych_step(batch[i], &actions[i]);
        if (error)
            return error;
        if (statuses)
            statuses[i] = status_of(batch[i]);
    }
    return TRIPTYCH_OK;
}

int triptych_action_info(const Triptych *game, int kind, TriptychActionInfo *info)
{
    if (!game || !info)
        return library_refuse("the game and the info must not be NULL");
    if (kind < 0 || kind >= game->protocol->verb_count)
        return refuse_kind(game, kind);
    const Verb *verb = &game->protocol->verbs[kind];
    *info = (TriptychActionInfo){verb->name};
    for (int i = 0; verb->arguments && verb->arguments[i].name; i++, info->argument_count++) {
        info->arguments[i].name = verb->arguments[i].name;
        info->arguments[i].min = verb->arguments[i].min;
        info->arguments[i].max = verb->arguments[i].max;
    }
    return TRIPTYCH_OK;
}

TriptychAction action_of(const Protocol *protocol, Command command)
{
    TriptychAction action = {protocol->verb_count - 1};
    while (action.kind > 0 && protocol->verbs[action.kind].command.verb != command.verb)
        action.kind--;
    const Argument *arguments = protocol->verbs[action.kind].arguments;
    for (int i = 0; arguments && arguments[i].name; i++)
        action.arguments[i] =
            arguments[i].min < 0 ? command.arguments[i] : (uint16_t)command.arguments[i];
    return action;
}

int triptych_suggest(Triptych *game, TriptychAction *action)
{
    if (!game || !action)
        return library_refuse("the game and the action must not be NULL");
    Session *session = &game->session;
    session->mind = session->mind ? session->mind : malloc(session->game->bot_size);
    if (!session->mind)
        return library_out_of_memory();
    if (!game->mind_started)
        memset(session->mind, 0, session->game->bot_size);
    game->mind_started = true;
    *action = action_of(game->protocol, session_ask_bot(session));
    return TRIPTYCH_OK;
}
