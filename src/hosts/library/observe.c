/* Reading a game: its fields, events, score and hash. */
#include "hosts/library/instance.h"

#include <string.h>

static int field_count(const Triptych *game)
{
    return game->session.game->state->field_count + game->protocol->derived_count;
}

int triptych_info(const Triptych *game, TriptychInfo *info)
{
    if (!game || !info)
        return library_refuse("the game and the info must not be NULL");
    const Game *rules = game->session.game;
    *info = (TriptychInfo){rules->id,
                           rules->title,
                           rules->tick_rate,
                           game->protocol->verb_count,
                           field_count(game),
                           rules->view->original.width,
                           rules->view->original.height};
    return TRIPTYCH_OK;
}

int triptych_status(const Triptych *game, TriptychStatus *status)
{
    if (!game || !status)
        return library_refuse("the game and the status must not be NULL");
    *status = status_of(game);
    return TRIPTYCH_OK;
}

int triptych_hash(const Triptych *game, uint64_t *hash)
{
    if (!game || !hash)
        return library_refuse("the game and the hash must not be NULL");
    *hash = session_hash(&game->session);
    return TRIPTYCH_OK;
}

int triptych_events(const Triptych *game, TriptychEvent *events, int capacity)
{
    if (!game || capacity < 0 || (capacity > 0 && !events))
        return library_refuse("events need a game, and room that matches the capacity");
    const Events *all = &game->session.events;
    for (int i = 0; i < min_int(all->count, capacity); i++)
        events[i] =
            (TriptychEvent){game->protocol->event_names[all->list[i].kind], all->list[i].subject};
    return all->count;
}

/* The state's own fields come first, then the derived ones. */
static TriptychFieldInfo field_at(const Triptych *game, int index)
{
    const Schema *schema = game->session.game->state;
    if (index < schema->field_count) {
        const Field *field = &schema->fields[index];
        return (TriptychFieldInfo){field->name, field->count, field->min, field->max};
    }
    const Derived *derived = &game->protocol->derived[index - schema->field_count];
    return (TriptychFieldInfo){derived->name, derived->count, derived->min, derived->max};
}

static void read_field(const Triptych *game, int index, int64_t *values, int count)
{
    const Schema *schema = game->session.game->state;
    const void *state = game->session.state;
    for (int i = 0; i < count; i++)
        values[i] = index < schema->field_count
                        ? field_get(&schema->fields[index], state, i)
                        : game->protocol->derived[index - schema->field_count].get(state, i);
}

int triptych_field_info(const Triptych *game, int index, TriptychFieldInfo *info)
{
    if (!game || !info)
        return library_refuse("the game and the info must not be NULL");
    if (index < 0 || index >= field_count(game))
        return library_fail(TRIPTYCH_BAD_ARGUMENT,
                            line_of("%s has fields 0 to %d, not %d", game->session.game->id,
                                    field_count(game) - 1, index));
    *info = field_at(game, index);
    return TRIPTYCH_OK;
}

static int read_each(const Triptych *const *batch, int count, const char *name, int64_t *values,
                     int capacity)
{
    if (!batch || count < 1 || !name || !values)
        return library_refuse("reading needs a game, a field's name and room for its values");
    for (int i = 0; i < count; i++)
        if (!batch[i] || batch[i]->protocol != batch[0]->protocol)
            return library_refuse("reading needs instances of one game, and none may be NULL");
    int index = field_count(*batch) - 1;
    while (index >= 0 && strcmp(field_at(*batch, index).name, name) != 0)
        index--;
    if (index < 0)
        return library_fail(TRIPTYCH_BAD_ARGUMENT,
                            line_of("%s has no field '%.60s'", batch[0]->session.game->id, name));
    int each = field_at(*batch, index).count;
    if (capacity / each < count)
        return library_fail(TRIPTYCH_BAD_ARGUMENT,
                            line_of("%s needs room for %lld values, not %d", name,
                                    (long long)each * count, capacity));
    for (int i = 0; i < count; i++, values += each)
        read_field(batch[i], index, values, each);
    return each;
}

int triptych_read(const Triptych *game, const char *field, int64_t *values, int capacity)
{
    return read_each(&game, 1, field, values, capacity);
}

int triptych_read_batch(Triptych *const *batch, int count, const char *field, int64_t *values,
                        int capacity)
{
    return read_each((const Triptych *const *)batch, count, field, values, capacity);
}
