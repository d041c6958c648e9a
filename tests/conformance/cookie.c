#include "conformance/cookie.h"

#include "games/cookie/rules/charlie.h"
#include "games/cookie/rules/hit_step.h"
#include "games/cookie/rules/movers.h"
#include "games/cookie/rules/schedule.h"
#include "games/cookie/rules/schema.h"

#include <string.h>

constexpr int ACTOR_NUMBERS = 9;
constexpr int GAME_NUMBERS = 17;

static const char *const actor_columns[ACTOR_NUMBERS] = {"kind", "state", "frame", "x",    "y",
                                                         "vx",   "vy",    "mode",  "timer"};

typedef struct {
    int at[GAME_NUMBERS];
} Numbers;

static Numbers numbers_of_actor(const Actor *a)
{
    return (Numbers){{a->kind, a->state, a->frame, a->x, a->y, a->vx, a->vy, a->mode, a->timer}};
}

static Actor actor_of_numbers(const int *n)
{
    return (Actor){(uint8_t)n[0], (uint8_t)n[1], (uint8_t)n[2], (uint8_t)n[3], (uint8_t)n[4],
                   (int8_t)n[5],  (int8_t)n[6],  (uint8_t)n[7], (uint8_t)n[8]};
}

static Numbers numbers_of_kitchen(const Kitchen *k)
{
    const Chef *a = &k->chefs[0], *b = &k->chefs[1];
    return (Numbers){{k->credit, k->clock, k->passes, k->live, k->ready, k->aim_x, k->aim_y,
                      k->players, k->player, a->score, a->level, a->lives, a->needed, b->score,
                      b->level, b->lives, b->needed}};
}

static Actor parts_actor(Parts *parts)
{
    int numbers[ACTOR_NUMBERS] = {parts_int(parts, 0, KIND_COUNT - 1)};
    for (int i = 1; i < ACTOR_NUMBERS && numbers[0] != KIND_NONE; i++)
        numbers[i] = parts_int(parts, INT8_MIN, UINT8_MAX);
    return actor_of_numbers(numbers);
}

static Actor cell_actor(Table *table, const char *column)
{
    Parts parts = cell_parts(table, column);
    return parts_actor(&parts);
}

static Kitchen cell_kitchen(Table *table, const char *column)
{
    Parts parts = cell_parts(table, column);
    int n[GAME_NUMBERS];
    for (int i = 0; i < GAME_NUMBERS; i++)
        n[i] = parts_int(&parts, -2, SCORE_LIMIT);
    Kitchen kitchen = {(uint8_t)n[0],
                       (uint8_t)n[1],
                       (uint8_t)n[2],
                       (uint8_t)n[3],
                       (uint8_t)n[4],
                       (int8_t)n[5],
                       (int8_t)n[6],
                       (uint8_t)n[7],
                       n[8] != 0,
                       {{n[9], (int16_t)n[10], (int16_t)n[11], (uint8_t)n[12]},
                        {n[13], (int16_t)n[14], (int16_t)n[15], (uint8_t)n[16]}}};
    for (int slot = 0; slot < ACTOR_SLOTS; slot++)
        kitchen.actors[slot] = parts_actor(&parts);
    if (bake_schema.restore(&(Bake){kitchen}))
        return kitchen;
    table_fail(table, line_of("%s is not a possible game", column));
    return (Kitchen){.over = true};
}

static void join_numbers(Joined *text, const char *separator, Numbers numbers, int count)
{
    for (int i = 0; i < count; i++)
        join(text, i ? "," : separator, line_of("%d", numbers.at[i]));
}

static void join_actor(Joined *text, const Actor *actor)
{
    bool empty = memcmp(actor, &(Actor){}, sizeof *actor) == 0;
    join_numbers(text, "/", numbers_of_actor(actor), empty ? 1 : ACTOR_NUMBERS);
}

static void expect_actor(Table *table, const char *column, const Actor *actor)
{
    Joined text = {};
    join_actor(&text, actor);
    expect_text(table, column, text.text);
}

static void expect_kitchen(Table *table, const Kitchen *kitchen)
{
    Joined text = {};
    join_numbers(&text, "", numbers_of_kitchen(kitchen), GAME_NUMBERS);
    for (int slot = 0; slot < ACTOR_SLOTS; slot++)
        join_actor(&text, &kitchen->actors[slot]);
    expect_text(table, "game", text.text);
}

static uint32_t hash_numbers(uint32_t hash, Numbers numbers, int count)
{
    for (int i = 0; i < 4 * count; i++)
        hash = fnv_byte(hash, (int)((uint32_t)numbers.at[i / 4] >> 8 * (i % 4) & 255));
    return hash;
}

static void expect_kitchen_hash(Table *table, const Kitchen *kitchen)
{
    uint32_t hash = hash_numbers(FNV_START, numbers_of_kitchen(kitchen), GAME_NUMBERS);
    for (int slot = 0; slot < ACTOR_SLOTS; slot++)
        hash = hash_numbers(hash, numbers_of_actor(&kitchen->actors[slot]), ACTOR_NUMBERS);
    expect_hash(table, "hash", hash);
}

static void expect_cues(Table *table, const Events *events)
{
    Joined text = {};
    for (int i = 0; i < events->count; i++)
        join(&text, ",", line_of("%s", cue_names[events->list[i].kind]));
    expect_text(table, "cues", text.text);
}

static void check_new_game(Table *table)
{
    Kitchen kitchen;
    kitchen_start(&kitchen, cell_int(table, "players", 1, 2), 1);
    expect_kitchen(table, &kitchen);
    expect_kitchen_hash(table, &kitchen);
}

static void check_zone(Table *table)
{
    static const char *const names[] = {"bin", "rim", "bowl"};
    expect_text(table, "zone", names[zone_at(cell_int(table, "x", 0, UINT8_MAX))]);
}

static void check_hit_box(Table *table)
{
    int dx = cell_int(table, "dx", -255, 255), dy = cell_int(table, "dy", -255, 255);
    expect_int(table, "touch", charlie_is_touched(dx, dy));
    expect_int(table, "flour", flour_is_on_target(dx, dy));
}

/* Runs one rule on the actor in the last slot, with the row's `needed` and random bytes. */
static void update_actor(Table *table, Kitchen *kitchen, void (*rule)(const Play *, Actor *))
{
    Draws draws = cell_draws(table, "draws");
    Events events = {};
    Actor *actor = &kitchen->actors[MONSTER_SLOT];
    kitchen->chefs[0].needed = (uint8_t)cell_int(table, "needed", 0, MOST_NEEDED);
    if (actor->kind >= KIND_CUSTARD && actor->kind <= KIND_SPLASH)
        rule(&(Play){kitchen, draws_dice(&draws), &events}, actor);
    else
        table_fail(table, line_of("that is not a mover"));
    expect_draws_used(&draws);
    expect_int(table, "needed", kitchen->chefs[0].needed);
    expect_cues(table, &events);
}

static void check_hit_step(Table *table)
{
    int numbers[ACTOR_NUMBERS];
    for (int i = 0; i < ACTOR_NUMBERS; i++)
        numbers[i] = cell_int(table, actor_columns[i], INT8_MIN, UINT8_MAX);
    Kitchen kitchen = {.actors[MONSTER_SLOT] = actor_of_numbers(numbers)};
    update_actor(table, &kitchen, hit_step);
    for (int i = 0; i < ACTOR_NUMBERS; i++)
        expect_int(table, actor_columns[i], numbers_of_actor(&kitchen.actors[MONSTER_SLOT]).at[i]);
    expect_int(table, "points", kitchen.chefs[0].score);
}

static void update_mover(Table *table, Kitchen *kitchen)
{
    kitchen->passes = (uint8_t)cell_int(table, "passes", 0, 31);
    kitchen->actors[MONSTER_SLOT] = cell_actor(table, "actor");
    update_actor(table, kitchen, mover_update);
    expect_actor(table, "actor", &kitchen->actors[MONSTER_SLOT]);
}

static void check_mover(Table *table)
{
    Kitchen kitchen = {.actors = {{KIND_CHARLIE, .x = (uint8_t)cell_int(table, "charlie_x", 0, 255),
                                   .y = (uint8_t)cell_int(table, "charlie_y", 0, 255)}}};
    update_mover(table, &kitchen);
}

static const char *const fast_columns[FIRST_WORLD_SLOT] = {"charlie", "flour1", "flour2"};

static Kitchen cell_fast_actors(Table *table)
{
    Kitchen kitchen = {.players = 1, .live = 1};
    for (int slot = 0; slot < FIRST_WORLD_SLOT; slot++)
        kitchen.actors[slot] = cell_actor(table, fast_columns[slot]);
    return kitchen;
}

static void expect_fast_actors(Table *table, const Kitchen *kitchen)
{
    for (int slot = 0; slot < FIRST_WORLD_SLOT; slot++)
        expect_actor(table, fast_columns[slot], &kitchen->actors[slot]);
}

static void check_contact(Table *table)
{
    Kitchen kitchen = cell_fast_actors(table);
    update_mover(table, &kitchen);
    expect_fast_actors(table, &kitchen);
    expect_int(table, "points", kitchen.chefs[0].score);
}

static unsigned cell_keys(Table *table)
{
    return (unsigned)cell_int(table, "keys", 0, 31);
}

static void check_charlie(Table *table)
{
    Kitchen kitchen = cell_fast_actors(table);
    kitchen.clock = (uint8_t)cell_int(table, "clock", 0, 7);
    kitchen.ready = (uint8_t)cell_int(table, "ready", 0, 255);
    kitchen.aim_x = (int8_t)cell_int(table, "aim_x", -2, 2);
    kitchen.aim_y = (int8_t)cell_int(table, "aim_y", -2, 2);
    Events events = {};
    kitchen_fast_step(&(Play){&kitchen, draws_dice(&(Draws){table, ""}), &events},
                      cell_keys(table));
    expect_int(table, "ready", kitchen.ready);
    expect_int(table, "aim_x", kitchen.aim_x);
    expect_int(table, "aim_y", kitchen.aim_y);
    expect_fast_actors(table, &kitchen);
    expect_cues(table, &events);
}

static void tick(Table *table, Kitchen *kitchen)
{
    Draws draws = cell_draws(table, "draws");
    Events events = {};
    kitchen_tick(&(Play){kitchen, draws_dice(&draws), &events}, cell_keys(table));
    expect_draws_used(&draws);
    expect_cues(table, &events);
}

static void check_single_tick(Table *table)
{
    Kitchen kitchen = cell_kitchen(table, "game");
    tick(table, &kitchen);
    expect_kitchen(table, &kitchen);
}

static void check_trace(Table *table)
{
    Kitchen kitchen = {.over = true};
    while (table_next(table)) {
        if (cell_int(table, "tick", 0, INT32_MAX) == 0) {
            kitchen = cell_kitchen(table, "expect_game");
            expect_cues(table, &(Events){});
        } else {
            tick(table, &kitchen);
        }
        expect_kitchen_hash(table, &kitchen);
        if (strcmp(cell_text(table, "expect_game"), "-") != 0)
            expect_kitchen(table, &kitchen);
    }
}

const Checker cookie_checkers[] = {
    {"new-game.tsv", check_new_game},      {"landing-zones.tsv", check_zone},
    {"hit-boxes.tsv", check_hit_box},      {"hit-actor.tsv", check_hit_step},
    {"movers.tsv", check_mover},           {"contacts.tsv", check_contact},
    {"charlie.tsv", check_charlie},        {"single-ticks.tsv", check_single_tick},
    {"trace-*.tsv", nullptr, check_trace}, {},
};
