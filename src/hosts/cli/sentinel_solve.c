/* Solving landscapes, on as many cores as are asked for. */
#include "hosts/cli/cli.h"

#include "games/sentinel/bot/pilot.h"
#include "games/sentinel/rules/codes.h"
#include "games/sentinel/sentinel.h"
#include "hosts/posix/files.h"
#include "run/timeline.h"

#include <errno.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

constexpr int MOST_JOBS = 256;
constexpr int SLICE = 40;
constexpr int LONGEST_SEARCH = 3600;

typedef struct {
    const Call *call;
    int pace;
    double seconds;
    Bytes landscapes; /* of uint16_t */
    int count;

    pthread_mutex_t lock;
    pthread_cond_t turn;
    int taken, printed, won;
    Meter progress;
    Status status;
} Batch;

typedef struct {
    Solver solver;
    Session session;
    Timeline timeline;
    Bytes script;
    Command held; /* by the script's row that is not yet written */
    int held_ticks;
} Worker;

static double thread_seconds(void)
{
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static const char *const key_names[] = {"left",   "right",   "up",         "down",
                                        "sights", "absorb",  "transfer",   "robot",
                                        "tree",   "boulder", "hyperspace", "uturn"};

static void add_row(Worker *worker, const char *op, Line arguments)
{
    const World *world = worker->session.state;
    bytes_append_text(&worker->script,
                      line_of("%04X\t%s\t%s\n", world->landscape, op, arguments.text).text);
}

static void end_row(Worker *worker)
{
    const World *world = worker->session.state;
    Line keys = {};
    for (int key = 0; key < COUNT_OF(key_names); key++)
        if (worker->held.arguments[0] >> key & 1)
            keys = line_of("%s%s,", keys.text, key_names[key]);
    if (worker->held_ticks > 0 && world->pace == PACE_FREE)
        add_row(worker, "run", line_of("%d", worker->held_ticks));
    else if (worker->held_ticks > 0)
        add_row(worker, "keys",
                line_of("%s%d", *keys.text ? keys.text : "none,", worker->held_ticks));
    worker->held_ticks = 0;
}

/* A `busy` row covers its last tick, which is the one in which the next action can be taken. */
static void add_to_script(Worker *worker, Command command, bool was_busy)
{
    const World *world = worker->session.state;
    if (world->pace == PACE_ORIGINAL) {
        if (command.arguments[0] != worker->held.arguments[0])
            end_row(worker);
        worker->held = command;
    }
    worker->held_ticks += world->pace == PACE_ORIGINAL || !was_busy;
    if (world->pace == PACE_ORIGINAL || command.verb == ACTION_NONE)
        return;
    const int16_t *aim = command.arguments;
    end_row(worker);
    add_row(worker, key_names[PAN_NONE + command.verb],
            action_needs_sights(command.verb)
                ? line_of("%d,%d,%d,%d", aim[0], aim[1], aim[2], aim[3])
                : line_of("-"));
    add_row(worker, "busy", line_of("%d,1", world->busy));
}

/* From the start, as any game is played. Returns the actions taken, or 0 if it does not win. */
static int play_back(const Batch *batch, Worker *worker, const Setup *setup)
{
    Session *session = &worker->session;
    const World *world = session->state;
    const Plan *plan = &worker->solver.best.plan;
    bool recording = cli_flag(batch->call, "record"), scripting = cli_flag(batch->call, "script");
    Follower follower = {};
    int actions = 0;
    session_start(session, setup);
    if (recording && !timeline_start(&worker->timeline, session, setup))
        return 0;
    worker->held = (Command){};
    add_row(worker, "start", line_of("%04X", world->landscape));
    while (world->outcome == OUTCOME_PLAYING && world->ticks <= worker->solver.best.world.ticks) {
        Command command = follower_command(&follower, plan, world);
        bool was_busy = world->busy > 0;
        session->events.count = 0;
        if (recording)
            timeline_record(&worker->timeline, command);
        else
            play_tick(session->state, command, &session->events);
        actions += sentinel_game.acted(&session->events);
        if (scripting)
            add_to_script(worker, command, was_busy);
    }
    end_row(worker);
    return world->outcome == OUTCOME_WON ? actions : 0;
}

static Status write_replay(const Batch *batch, Worker *worker, int landscape)
{
    char *path;
    if (asprintf(&path, "%s/%04X.replay", cli_flag(batch->call, "record"), landscape) < 0)
        return cli_fail(STATUS_FAILED, line_of("out of memory"));
    Status status = cli_write_replay(path, &worker->timeline);
    free(path);
    return status;
}

static Status print_result(const Batch *batch, const Worker *worker, int landscape, int actions,
                           double seconds)
{
    Line name = line_of("%04X", landscape);
    if (cli_flag(batch->call, "json")) {
        cJSON *json = cJSON_CreateObject();
        cJSON_AddStringToObject(json, "landscape", name.text);
        cJSON_AddBoolToObject(json, "won", actions > 0);
        cJSON_AddNumberToObject(json, "actions", actions);
        cJSON_AddNumberToObject(json, "seconds", round(1e6 * seconds) / 1e6);
        cJSON_AddNumberToObject(json, "ticks", actions ? worker->solver.best.world.ticks : 0);
        cJSON_AddNumberToObject(json, "energy", actions ? worker->solver.best.world.energy : 0);
        return cli_print_json(json);
    }
    if (!cli_flag(batch->call, "script"))
        printf("%s\t%s\tenemies %d\tactions %d\t%.2f ms\n", name.text, actions ? "won" : "unsolved",
               worker->solver.root.world.enemy_count, actions, 1000 * seconds);
    else if (actions && !worker->script.failed)
        fputs((const char *)worker->script.data, stdout);
    return STATUS_OK;
}

static void solve_one(Batch *batch, Worker *worker, int index)
{
    int landscape = ((const uint16_t *)(void *)batch->landscapes.data)[index];
    bool best = cli_flag(batch->call, "best");
    Setup setup = {.values = {landscape, batch->pace, SETUP_UNSET, SETUP_UNSET}};
    Trial root = {};
    play_start(&root.world, landscape, (Pace)batch->pace);
    double start = thread_seconds(), seconds;
    solver_begin(&worker->solver, &root, (Wish){.shortest = best});
    while ((seconds = thread_seconds() - start) < batch->seconds && (best || !worker->solver.won))
        solver_work(&worker->solver, SLICE);
    worker->script.size = 0;
    int actions = worker->solver.won ? play_back(batch, worker, &setup) : 0;
    Status status = actions && cli_flag(batch->call, "record")
                        ? write_replay(batch, worker, landscape)
                        : STATUS_OK;

    pthread_mutex_lock(&batch->lock);
    while (batch->printed != index)
        pthread_cond_wait(&batch->turn, &batch->lock);
    cli_progress_clear(&batch->progress);
    if (status != STATUS_OK ||
        print_result(batch, worker, landscape, actions, seconds) != STATUS_OK ||
        fflush(stdout) != 0)
        batch->status = STATUS_FAILED;
    batch->won += actions > 0;
    cli_progress(&batch->progress, "solving", ++batch->printed, batch->count);
    pthread_cond_broadcast(&batch->turn);
    pthread_mutex_unlock(&batch->lock);
}

static void *work(void *opaque)
{
    Batch *batch = opaque;
    Worker *worker = calloc(1, sizeof *worker);
    if (!worker)
        return nullptr;
    for (bool ready = session_open(&worker->session, &sentinel_game); ready;) {
        pthread_mutex_lock(&batch->lock);
        int index = batch->taken;
        ready = index < batch->count && batch->status == STATUS_OK;
        batch->taken += ready;
        pthread_mutex_unlock(&batch->lock);
        if (ready)
            solve_one(batch, worker, index);
    }
    timeline_free(&worker->timeline);
    session_close(&worker->session);
    bytes_free(&worker->script);
    free(worker);
    return nullptr;
}

/* A range between two decimal numbers has no hex landscapes in it. */
static bool read_range(Batch *batch, const char *text)
{
    int32_t first, last;
    size_t split = strcspn(text, "-");
    if (!landscape_parse(line_of("%.*s", (int)split, text).text, &first) ||
        !landscape_parse(text[split] ? text + split + 1 : text, &last) || last < first)
        return false;
    for (int landscape = first; landscape <= last; landscape++)
        if (landscape_is_decimal(landscape) || !landscape_is_decimal(first) ||
            !landscape_is_decimal(last))
            bytes_append(&batch->landscapes, &(uint16_t){(uint16_t)landscape}, sizeof(uint16_t));
    batch->count = (int)(batch->landscapes.size / sizeof(uint16_t));
    return true;
}

static Status read_batch(Batch *batch, int *jobs)
{
    static const Option jobs_option = {.max = MOST_JOBS};
    const Call *call = batch->call;
    const char *seconds = cli_flag(call, "seconds"), *folder = cli_flag(call, "record");
    char *end = nullptr;
    batch->seconds = seconds ? strtod(seconds, &end) : cli_flag(call, "best") ? 1 : 5;
    if (seconds && (*end || !(batch->seconds > 0 && batch->seconds <= LONGEST_SEARCH)))
        return cli_refuse_value("--seconds", seconds, "a number above 0, up to 3600");
    if (!cli_option(call, "pace", &sentinel_options[OPTION_PACE], &batch->pace) ||
        !cli_option(call, "jobs", &jobs_option, jobs))
        return STATUS_WRONG_CALL;
    if (cli_flag(call, "json") && cli_flag(call, "script"))
        return cli_fail(STATUS_WRONG_CALL, line_of("choose --json or --script, not both"));
    for (char *const *operand = call->operands; *operand; operand++)
        if (!read_range(batch, *operand))
            return cli_refuse_value(
                "a landscape", *operand,
                "from 0000 to 9999, in hex up to DFFF, or a rising range such as 100-199");
    Line why;
    return cli_wrote(!folder || mkdir(folder, 0777) == 0 || errno == EEXIST ||
                         fail_with(errno, &why),
                     folder, &why);
}

static Status solve(const Call *call)
{
    Batch batch = {call, .lock = PTHREAD_MUTEX_INITIALIZER, .turn = PTHREAD_COND_INITIALIZER};
    int jobs = 1, started = 0;
    pthread_t threads[MOST_JOBS];
    batch.status = read_batch(&batch, &jobs);
    jobs =
        min_int(jobs ? jobs : (int)sysconf(_SC_NPROCESSORS_ONLN), min_int(batch.count, MOST_JOBS));
    while (started + 1 < jobs && pthread_create(&threads[started], nullptr, work, &batch) == 0)
        started++;
    work(&batch);
    while (started > 0)
        pthread_join(threads[--started], nullptr);
    cli_progress_clear(&batch.progress);
    bytes_free(&batch.landscapes);
    if (batch.status == STATUS_OK && batch.won < batch.count)
        return cli_fail(STATUS_FAILED, line_of("%d of %d not won in the time; try more --seconds",
                                               batch.count - batch.won, batch.count));
    return batch.status;
}

const Subcommand sentinel_solve_command = {
    .words = "sentinel solve",
    .operands = "N|A-B...",
    .summary = "Finds a win on each landscape, and plays it back from the start to prove it.",
    .example = "sentinel solve 0-99 1234 --pace original --jobs 0 --json",
    .flags = {{"pace", "PACE", "free, the default, or original"},
              {"seconds", "CAP", "of search on each landscape; 5 by default, or 1 with --best"},
              {"best", nullptr, "use all of that time to win in fewer actions"},
              {"jobs", "J", "landscapes at once; 1 by default, or 0 for every core"},
              {"record", "DIR", "write each win there, as a replay"},
              {"json", nullptr, "print one JSON object a landscape"},
              {"script", nullptr, "print each win as rows of landscape, op and args"}},
    .run = solve,
};
