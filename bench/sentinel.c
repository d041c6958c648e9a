#include "bench.h"

#include "games/sentinel/view/classic.h"
#include "games/sentinel/view/outlook.h"
#include "run/session.h"

#include <stdlib.h>

constexpr int BUILT_OBJECTS = 12;
constexpr int CROWDED_WORLDS = 64;
constexpr int TICKS_EACH = 1500;

static int generate_all(void *world)
{
    for (int count = 0; count < DECIMAL_LANDSCAPES; count++)
        play_start(world, landscape_from_count(count), PACE_FREE);
    return DECIMAL_LANDSCAPES;
}

static double generate(int)
{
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
static void gather(Samples *samples)
{
    static const Command idle[TICKS_EACH];
    for (int count = DECIMAL_LANDSCAPES - 1; samples->count < CROWDED_WORLDS; count -= 7) {
        World start;
        play_start(&start, landscape_from_count(count), PACE_FREE);
        build_stacks(&start);
        start.awake = true;
        World world = start;
        while (world.ticks < TICKS_EACH && world.outcome == OUTCOME_PLAYING &&
               built_objects(&world) == BUILT_OBJECTS && !world.busy)
            play_tick(&world, (Command){}, &(Events){});
        if (world.enemy_count == MAX_ENEMIES)
            samples_add(samples, &start, sizeof start, idle, (int)world.ticks);
    }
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
    Setup setup = bench_seeded(classic->played++);
    session_start(session, &setup);
    Stage stage = {.ui = &(Ui){},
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
    {"ticks", "/s", 1e6, bench_ticks},
    {"library", "/s", 0.9e6, bench_library_ticks},
    {"classic", "/s", 15000, classic},
    {},
};

const Suite sentinel_suite = {"sentinel", benchmarks, bench_seeded, gather};
