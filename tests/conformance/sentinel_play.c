/* Angles, sight lines, and scripts of play. */
#include "conformance/sentinel.h"

#include "games/sentinel/rules/codes.h"
#include "games/sentinel/rules/enemies.h"
#include "games/sentinel/rules/play.h"
#include "games/sentinel/view/cues.h"

#include <stdlib.h>
#include <string.h>

constexpr int MAX_BOARDS = 1024;
constexpr int LONGEST_WAIT = 10000000;

static const char *const type_names[] = {"robot",  "sentry",   "tree",  "boulder",
                                         "meanie", "sentinel", "tower", nullptr};

static void expect_step(Table *table, Direction direction)
{
    FineVector step = angle_step(direction);
    expect_int(table, "x", step.x);
    expect_int(table, "y", step.y);
    expect_int(table, "z", step.z);
}

static void check_step(Table *table)
{
    Direction direction = {cell_int(table, "yaw", 0, FINE_TURN - 1),
                           cell_int(table, "pitch", 0, FINE_TURN - 1)};
    expect_int(table, "sin", angle_sin_cos(direction.yaw).sin);
    expect_int(table, "cos", angle_sin_cos(direction.yaw).cos);
    expect_step(table, direction);
}

static Aim cell_aim(Table *table)
{
    return (Aim){cell_int(table, "yaw", 0, TURN - 1),
                 cell_int(table, "pitch", PITCH_MIN, PITCH_MAX),
                 cell_int(table, "sights_x", 0, 255), cell_int(table, "sights_y", 0, 255)};
}

static void check_aim(Table *table)
{
    Direction direction = aim_direction(cell_aim(table));
    expect_int(table, "yaw", direction.yaw);
    expect_int(table, "pitch", floor_mod(direction.pitch, FINE_TURN));
    expect_step(table, direction);
}

static void check_bearing(Table *table)
{
    Polar way =
        angle_to_tile(cell_int(table, "dx", -TILES, TILES), cell_int(table, "dz", -TILES, TILES));
    expect_int(table, "bearing", way.angle);
    expect_int(table, "distance", way.length);
    expect_int(table, "elevation",
               angle_polar(cell_int(table, "dy", -16383, 16383), way.length).angle);
}

static void check_slope(Table *table)
{
    Terrain terrain = {};
    terrain.shapes.at[0][0] = (uint8_t)cell_int(table, "shape", 1, 15);
    terrain.heights.at[0][0] = (uint8_t)cell_int(table, "c0", 0, 15);
    terrain.heights.at[1][0] = (uint8_t)cell_int(table, "c1", 0, 15);
    terrain.heights.at[1][1] = (uint8_t)cell_int(table, "c2", 0, 15);
    terrain.heights.at[0][1] = (uint8_t)cell_int(table, "c3", 0, 15);
    expect_int(table, "height",
               sight_slope_height(&terrain, (Tile){0, 0}, cell_int(table, "fx", 0, 255),
                                  cell_int(table, "fz", 0, 255)));
}

static Tile parts_tile(Parts *parts)
{
    int x = parts_int(parts, 0, TILES - 1);
    return (Tile){x, parts_int(parts, 0, TILES - 1)};
}

static void put_objects(World *world, Parts parts)
{
    while (parts_left(&parts)) {
        ObjectType type = (ObjectType)parts_choice(&parts, type_names);
        world_put(world, type, parts_tile(&parts));
    }
}

static void remove_objects(World *world, Parts parts)
{
    while (parts_left(&parts)) {
        int top = world_top(world, parts_tile(&parts));
        if (top == NO_SLOT)
            table_fail(parts.table, line_of("there is nothing to remove"));
        else
            world_remove(world, top);
    }
}

static void build_board(Table *table, World *world)
{
    play_start(world, cell_landscape(table, "landscape"), PACE_ORIGINAL);
    remove_objects(world, cell_parts(table, "remove"));
    put_objects(world, cell_parts(table, "put"));
    expect_generator(table, "state", world->generator);
}

static void check_board(Table *table)
{
    World world;
    build_board(table, &world);
}

static void check_on_boards(Table *table, void (*check)(Table *, World *))
{
    World *boards = calloc(MAX_BOARDS, sizeof *boards);
    if (!boards)
        abort();
    Table source;
    Line path;
    table_open_beside(&source, table, "play-boards.tsv", &path);
    while (table_next(&source))
        build_board(&source, &boards[cell_int(&source, "board", 0, MAX_BOARDS - 1)]);
    if (source.failures)
        table_fail(table, source.first_failure);
    table_close(&source);
    while (table_next(table)) {
        World world = boards[cell_int(table, "board", 0, MAX_BOARDS - 1)];
        if (world.enemy_count == 0)
            table_fail(table, line_of("there is no such board"));
        else
            check(table, &world);
    }
    free(boards);
}

static void check_sight(Table *table, World *world)
{
    world->player = (uint8_t)cell_int(table, "viewer", 0, SLOTS - 1);
    Sight sight = action_sight(world, cell_aim(table));
    expect_int(table, "x", sight.end == SIGHT_HIT ? sight.tile.x : -1);
    expect_int(table, "z", sight.end == SIGHT_HIT ? sight.tile.z : -1);
    expect_int(table, "steps", sight.steps);
}

static void check_sights(Table *table)
{
    check_on_boards(table, check_sight);
}

static void check_gaze(Table *table, World *world)
{
    Object *viewer = &world->objects[cell_int(table, "viewer", 0, SLOTS - 1)];
    viewer->yaw = (uint8_t)cell_int(table, "yaw", 0, TURN - 1);
    Glimpse glimpse =
        sight_look(world, viewer, &world->objects[cell_int(table, "target", 0, SLOTS - 1)],
                   cell_int(table, "arc", 0, TURN));
    expect_int(table, "in_arc", glimpse.in_arc);
    expect_int(table, "head", glimpse.head);
    expect_int(table, "base", glimpse.base);
    expect_int(table, "screened", glimpse.screened);
}

static void check_gazes(Table *table)
{
    check_on_boards(table, check_gaze);
}

/* In the order of Action, less ACTION_NONE; then the rest. */
static const char *const operations[] = {"absorb",     "transfer", "robot", "tree", "boulder",
                                         "hyperspace", "uturn",    "start", "put",  "remove",
                                         "become",     "energy",   "face",  "wake", "wait",
                                         "run",        "busy",     "keys",  nullptr};

typedef enum {
    OP_START = ACTION_COUNT,
    OP_PUT,
    OP_REMOVE,
    OP_BECOME,
    OP_ENERGY,
    OP_FACE,
    OP_WAKE,
    OP_WAIT,
    OP_RUN,
    OP_BUSY,
    OP_KEYS
} Operation;

typedef struct {
    World world;
    Events events;
    Joined cues;
} Script;

static void hear_events(Script *script)
{
    for (int i = 0; i < script->events.count; i++) {
        const char *cue = cue_of_event(script->events.list[i].kind);
        if (cue)
            join(&script->cues, ",", line_of("%s", cue));
    }
    script->events.count = 0;
}

static void pass_ticks(Script *script, int ticks, bool with_rounds)
{
    while (ticks-- > 0 && script->world.outcome == OUTCOME_PLAYING) {
        enemies_run_timers(&script->world);
        if (with_rounds)
            enemies_play_round(&script->world, &script->events);
        hear_events(script);
    }
}

static void stay_busy(Script *script, Parts *parts)
{
    int ticks = parts_int(parts, 1, LONGEST_WAIT);
    for (int count = parts_int(parts, 0, LONGEST_WAIT); count > 0; count--) {
        pass_ticks(script, ticks - 1, false);
        pass_ticks(script, 1, true);
    }
}

static void hold_keys(Script *script, Parts *parts)
{
    static const char *const names[] = {"left",       "right",    "up",    "down", "sights",
                                        "absorb",     "transfer", "robot", "tree", "boulder",
                                        "hyperspace", "uturn",    "none",  nullptr};
    unsigned keys = 0;
    while (strchr(parts->rest, ','))
        keys |= 1U << parts_choice(parts, names);
    for (int ticks = parts_int(parts, 0, LONGEST_WAIT); ticks > 0; ticks--) {
        play_tick(&script->world, command_keys(keys), &script->events);
        hear_events(script);
    }
}

static void act(Script *script, Action action, Parts *parts)
{
    Aim aim = {};
    if (action_needs_sights(action)) {
        aim.yaw = parts_int(parts, 0, TURN - 1);
        aim.pitch = parts_int(parts, PITCH_MIN, PITCH_MAX);
        aim.sights_x = parts_int(parts, SIGHTS_LEFT, SIGHTS_RIGHT);
        aim.sights_y = parts_int(parts, SIGHTS_BOTTOM, SIGHTS_TOP);
    }
    if (script->world.outcome == OUTCOME_PLAYING)
        action_take_aimed(&script->world, action, aim, &script->events);
    hear_events(script);
}

static void operate(Script *script, int operation, Parts parts)
{
    World *world = &script->world;
    switch (operation) {
    case OP_START: play_start(world, cell_landscape(parts.table, "args"), PACE_ORIGINAL); break;
    case OP_PUT: put_objects(world, parts); break;
    case OP_REMOVE: remove_objects(world, parts); break;
    case OP_BECOME: world->player = (uint8_t)parts_int(&parts, 0, SLOTS - 1); break;
    case OP_ENERGY: world->energy = (uint8_t)parts_int(&parts, 0, MAX_ENERGY); break;
    case OP_FACE: {
        Object *object = &world->objects[parts_int(&parts, 0, SLOTS - 1)];
        object->yaw = (uint8_t)parts_int(&parts, 0, TURN - 1);
        break;
    }
    case OP_WAKE: world->awake = true; break;
    case OP_WAIT:
    case OP_RUN: pass_ticks(script, parts_int(&parts, 0, LONGEST_WAIT), operation == OP_RUN); break;
    case OP_BUSY: stay_busy(script, &parts); break;
    case OP_KEYS: hold_keys(script, &parts); break;
    default: act(script, (Action)operation, &parts);
    }
}

static Line describe_object(const Object *object)
{
    if (object->type == OBJECT_NONE)
        return line_of("none");
    return line_of("%s,%d,%d,%d,%d", type_names[object->type], object->x, object->z, object->y,
                   object->yaw);
}

constexpr int ENEMY_NUMBERS = 11;
constexpr int FIRST_LOCK_NUMBER = 3;

static void enemy_numbers(const Enemy *mind, uint8_t numbers[ENEMY_NUMBERS])
{
    memcpy(numbers,
           (uint8_t[]){mind->tactics_timer, mind->turn_timer, mind->drain_timer, mind->target,
                       mind->exposure, mind->spare, mind->meanie, mind->cursor, mind->failures,
                       mind->given_up, mind->rescan},
           ENEMY_NUMBERS);
}

static void expect_changes(Table *table, const World *before, const World *world)
{
    Joined objects = {}, enemies = {};
    for (int slot = 0; slot < SLOTS; slot++) {
        Line now = describe_object(&world->objects[slot]);
        if (strcmp(now.text, describe_object(&before->objects[slot]).text) != 0)
            join(&objects, " ", line_of("%d=%s", slot, now.text));
    }
    for (int slot = 0; slot < world->enemy_count; slot++) {
        uint8_t was[ENEMY_NUMBERS], now[ENEMY_NUMBERS];
        enemy_numbers(&before->enemies[slot], was);
        enemy_numbers(&world->enemies[slot], now);
        bool same_lock = !before->enemies[slot].drain_timer == !world->enemies[slot].drain_timer;
        if (!object_is_enemy(&world->objects[slot]) ||
            (same_lock && memcmp(was + FIRST_LOCK_NUMBER, now + FIRST_LOCK_NUMBER,
                                 ENEMY_NUMBERS - FIRST_LOCK_NUMBER) == 0))
            continue;
        join(&enemies, " ", line_of("%d=%d", slot, now[0]));
        for (int i = 1; i < ENEMY_NUMBERS; i++)
            join(&enemies, ",", line_of("%d", now[i] == NO_SLOT ? -1 : now[i]));
    }
    expect_text(table, "objects", objects.text);
    expect_text(table, "enemies", enemies.text);
}

static uint32_t hash_world(const World *world)
{
    uint32_t hash = FNV_START;
    for (int slot = 0; slot < SLOTS; slot++) {
        const Object *object = &world->objects[slot];
        uint8_t bytes[] = {(uint8_t)slot, object->type,       object->x,
                           object->z,     (uint8_t)object->y, (uint8_t)(object->y >> 8),
                           object->yaw};
        if (object->type != OBJECT_NONE)
            hash = fnv_bytes(hash, bytes, sizeof bytes);
    }
    for (int slot = 0; slot < world->enemy_count; slot++) {
        uint8_t numbers[ENEMY_NUMBERS];
        enemy_numbers(&world->enemies[slot], numbers);
        hash = object_is_enemy(&world->objects[slot]) ? fnv_bytes(hash, numbers, sizeof numbers)
                                                      : fnv_byte(hash, world->enemies[slot].spare);
    }
    return hash;
}

static void expect_world(Table *table, const World *world, bool with_sights)
{
    static const char *const outcomes[] = {"playing", "won", "dead", "dead"}, *const scanners[] = {
                                                                                  "off", "half",
                                                                                  "full"};
    Aim aim = action_aim(world);
    Joined player = {};
    join(&player, ",", line_of("%d,%d,%d", world->player, aim.yaw, aim.pitch));
    if (with_sights && world->controls.sights_on)
        join(&player, ",", line_of("%d,%d", aim.sights_x, aim.sights_y));
    expect_text(table, "outcome", outcomes[world->outcome]);
    expect_text(table, "player", player.text);
    expect_int(table, "energy", world->energy);
    expect_text(table, "scanner", scanners[enemies_exposure(world)]);
    expect_generator(table, "state", world->generator);
    expect_hash(table, "hash", hash_world(world));
}

static void check_script(Table *table)
{
    Script script = {};
    play_start(&script.world, 0, PACE_ORIGINAL);
    while (table_next(table)) {
        int operation = ACTION_ABSORB + cell_choice(table, "op", operations);
        World before = script.world;
        script.cues = (Joined){};
        operate(&script, operation, cell_parts(table, "args"));
        expect_text(table, "cues", script.cues.text);
        expect_changes(table, operation == OP_START ? &script.world : &before, &script.world);
        expect_world(table, &script.world, operation == OP_KEYS);
    }
}

/* What `sentinel solve --script` prints, under a header: every scenario must end in a win. */
static void check_solutions(Table *table)
{
    Script script = {.world.outcome = OUTCOME_WON};
    for (bool more = true; more;) {
        more = table_next(table);
        int operation = more ? ACTION_ABSORB + cell_choice(table, "op", operations) : OP_START;
        if (operation == OP_START && script.world.outcome != OUTCOME_WON)
            table_fail(table, line_of("landscape %04X is not won", script.world.landscape));
        script.cues = (Joined){};
        if (more)
            operate(&script, operation, cell_parts(table, "args"));
    }
}

const Checker sentinel_play_checkers[] = {
    {"play-steps.tsv", check_step},
    {"play-aim.tsv", check_aim},
    {"play-bearings.tsv", check_bearing},
    {"play-slopes.tsv", check_slope},
    {"play-boards.tsv", check_board},
    {"play-sight-ground.tsv", nullptr, check_sights},
    {"play-sight-stacks.tsv", nullptr, check_sights},
    {"play-gaze.tsv", nullptr, check_gazes},
    {"play-actions.tsv", nullptr, check_script},
    {"play-enemies.tsv", nullptr, check_script},
    {"play-meanies.tsv", nullptr, check_script},
    {"play-wins.tsv", nullptr, check_script},
    {"play-keys.tsv", nullptr, check_script},
    {"solutions.tsv", nullptr, check_solutions},
    {},
};
