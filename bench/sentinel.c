#include "bench.h"

#include "games/sentinel/view/classic.h"
#include "games/sentinel/view/outlook.h"
#include "run/session.h"

#include <stdlib.h>

enum { BUILT_OBJECTS = 12, CROWDED_WORLDS = 64, TICKS_EACH = 1500 };

/* The first landscape, which the guide adds to, then others by chance. */
static Setup setup_of(int index)
{
    Setup setup = setup_default();
    setup.seed = (uint32_t)index;
    return setup;
}

static int generate_all(void *world)
{
    for (int count = 0; count < DECIMAL_LANDSCAPES; count++)
        play_start(world, landscape_from_count(count), PACE_FREE);
    return DECIMAL_LANDSCAPES;
}

static double generate(int game)
{
    (void)game;
    World world;
    return 1e6 / bench_rate(generate_all, &world);
}

/* Four stacks of two boulders and a robot, on random tiles. */
static void build_stacks(World *world)
{
    for (int built = 0; built < BUILT_OBJECTS; built += 3) {
        Tile tile =
            object_tile(&world->objects[world_put_at_random(world, OBJECT_BOULDER, HIGHEST_LEVEL)]);
        world_put(world, OBJECT_BOULDER, tile);
        world_put(world, OBJECT_ROBOT, tile);
    }
}

static int built_objects(const World *world)
{
    int count = -1; /* not the player's own robot */
    for (int slot = 0; slot < SLOTS; slot++)
        count += world->objects[slot].type == OBJECT_BOULDER ||
                 world->objects[slot].type == OBJECT_ROBOT;
    return count;
}

/* Each world runs only until the enemies have eaten one of its objects. */
static int tick_crowded(void *context)
{
    const World *worlds = context;
    int ticks = 0;
    for (int i = 0; i < CROWDED_WORLDS; i++) {
        World world = worlds[i];
        for (bool whole = true;
             whole && world.ticks < TICKS_EACH && world.outcome == OUTCOME_PLAYING; ticks++) {
            Events events;
            events.count = 0;
            play_tick(&world, (Command){0}, &events);
            whole = events.count == 0 || (built_objects(&world) == BUILT_OBJECTS && !world.busy);
        }
    }
    return ticks;
}

static double ticks(int game)
{
    (void)game;
    World *worlds = calloc(CROWDED_WORLDS, sizeof *worlds);
    for (int i = 0, count = DECIMAL_LANDSCAPES - 1; worlds && i < CROWDED_WORLDS; count -= 7) {
        play_start(&worlds[i], landscape_from_count(count), PACE_FREE);
        build_stacks(&worlds[i]);
        worlds[i].awake = true;
        i += worlds[i].enemy_count == MAX_ENEMIES;
    }
    double rate = worlds ? bench_rate(tick_crowded, worlds) : -1;
    free(worlds);
    return rate;
}

typedef struct {
    Session session;
    View view;
    Canvas canvas;
    int played;
} Classic;

/* The bot plays, and the camera also turns on every tick. */
static int play_classic(void *context)
{
    Classic *classic = context;
    Session *session = &classic->session;
    Setup setup = setup_of(classic->played++);
    session_start(session, &setup);
    Stage stage = {.ui = &(Ui){0},
                   .look = LOOK_CLASSIC,
                   .state = session->state,
                   .effects = session->effects,
                   .watching = true};
    while (session->ticks < TICKS_EACH && !session->game->is_over(session->state)) {
        session_tick(session, session_ask_bot(session));
        Outlook outlook = outlook_make(&classic->view, &stage);
        outlook.viewpoint.gaze.yaw += 4 * sinf((float)session->ticks / 20);
        outlook.travelling = false;
        ClassicScreen screen;
        outlook_paint_classic(&outlook, &classic->view.art, &screen, false);
        classic_present(&classic->canvas, canvas_box(&classic->canvas),
                        classic_screen_bitmap(&screen), outlook.world->enemy_count);
    }
    return (int)session->ticks;
}

static double classic(int game)
{
    Classic *context = calloc(1, sizeof *context);
    if (!context)
        return -1;
    bool ready = session_open(&context->session, games[game]) && art_load(&context->view.art) &&
                 canvas_resize(&context->canvas, VIEW_WIDTH, STATUS_HEIGHT + VIEW_HEIGHT);
    double rate = ready ? bench_rate(play_classic, context) : -1;
    canvas_free(&context->canvas);
    session_close(&context->session);
    free(context);
    return rate;
}

static const Benchmark benchmarks[] = {
    {"generate", "us", 30, generate},
    {"ticks", "/s", 1e6, ticks},
    {"classic", "/s", 15000, classic},
    {0},
};

const Suite sentinel_suite = {"sentinel", benchmarks, setup_of};
