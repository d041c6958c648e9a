/* A kill or a full disk at each step of each write. The linker sends the system's calls here. */
#include "rig.h"

#include "games/sentinel/progress.h"
#include "hosts/posix/host.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

typedef enum { FAULT_KILL, FAULT_ONCE, FAULT_FROM_THEN_ON, FAULT_KINDS } Fault;

typedef struct {
    int volume, landscape, saves;
    uint32_t ticks;
} Stored;

/* What the child tells its parent. */
typedef struct {
    Stored safe;   /* as of the last write that finished before the fault */
    Stored latest; /* what the program held at the end */
    bool struck, reported;
} Report;

static Report *report;
static Fault fault;
static int steps_left = -1;

static bool strikes(void)
{
    bool now = steps_left >= 0 && steps_left-- == 0;
    if (now)
        report->struck = true;
    if (now && fault == FAULT_KILL)
        _exit(0);
    if (now && fault == FAULT_FROM_THEN_ON)
        steps_left = 0;
    errno = ENOSPC;
    return now;
}

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl*): the linker's names */
int __real_open(const char *path, int flags, mode_t mode),
    __wrap_open(const char *path, int flags, mode_t mode);
ssize_t __real_write(int file, const void *data, size_t size),
    __wrap_write(int file, const void *data, size_t size);
int __real_rename(const char *from, const char *to),
    __wrap_rename(const char *from, const char *to);
int __real_unlink(const char *path), __wrap_unlink(const char *path), __wrap_fsync(int file);

int __wrap_open(const char *path, int flags, mode_t mode)
{
    return (flags & O_WRONLY) && strikes() ? -1 : __real_open(path, flags, mode);
}

/* Each takes two steps, so that the fault can leave it half done. */
ssize_t __wrap_write(int file, const void *data, size_t size)
{
    static bool halved;
    if (strikes())
        return -1;
    halved = !halved && size > 1;
    return __real_write(file, data, halved ? size / 2 : size);
}

int __wrap_fsync(int)
{
    return strikes() ? -1 : 0;
}

int __wrap_rename(const char *from, const char *to)
{
    return strikes() ? -1 : __real_rename(from, to);
}

int __wrap_unlink(const char *path)
{
    return strikes() ? -1 : __real_unlink(path);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl*) */

static int count_whole_saves(void)
{
    Items items = {};
    library_list(&posix_host, FOLDER_SAVES, nullptr, &items);
    int count = items_count(&items);
    for (int i = 0; i < count; i++) {
        Replay replay;
        assert_true(replay_read(&replay, &posix_host, item_file(items_at(&items, i))));
        assert_int_equal(replay.soundness, REPLAY_WHOLE);
        replay_free(&replay);
    }
    bytes_free(&items.bytes);
    return count;
}

static Progress *progress_of(App *app)
{
    return app->seats[game_find("sentinel")].profile.data;
}

static Stored held_by(App *app)
{
    int landscape = 1;
    while (progress_is_open(progress_of(app), landscape))
        landscape++;
    return (Stored){*app_setting(app, SETTING_VOLUME), landscape, count_whole_saves(),
                    app->seats[0].session.ticks};
}

static void note_stored(App *app)
{
    store_and_wait(app);
    report->latest = held_by(app);
    if (!report->struck)
        report->safe = report->latest;
    for (int i = 0; i < app->notices.count; i++)
        report->reported |= app->notices.list[i].trouble;
}

/* Every kind of write: settings, progress, a new recording, its growth, a save, a continued
 * recording that replaces the old, and the end of each. */
static void have_a_sitting(App *app)
{
    app_enter(app, 0, setup_default());
    app_start(app, setup_default());
    for (int round = 1; round <= 4; round++) {
        for (int tick = 0; tick < 300; tick++)
            timeline_record(&app->play.timeline, (Command){});
        app->play.unstored_seconds = 6;
        app->paused = true;
        if (round % 2) {
            progress_reach(progress_of(app), held_by(app).landscape);
            app->seats[0].stage.profile_changed = true;
            ++*app_setting(app, SETTING_VOLUME);
        }
        if (round == 2)
            play_save(app);
        app->quitting = round == 4;
        note_stored(app);
        if (round == 2) {
            Items items = {};
            app_leave(app);
            library_list(&posix_host, FOLDER_RECENT, nullptr, &items);
            if (items_count(&items) == 0)
                return;
            play_continue(app, items_at(&items, 0));
        }
    }
}

static Stored reopen(void)
{
    Rig rig = rig_open(8, 8);
    assert_no_trouble(&rig);
    if (*rig.app->seats[0].suspended.name)
        play_continue(rig.app, &rig.app->seats[0].suspended);
    Stored found = held_by(rig.app);
    rig_close(&rig);
    return found;
}

/* Returns whether there was such a step. */
static bool try_fault(App *blank, int step)
{
    home_make(nullptr);
    *report = (Report){held_by(blank), held_by(blank)};
    pid_t child = fork();
    if (child == 0) {
        steps_left = step;
        have_a_sitting(blank);
        _exit(0);
    }
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
    Stored found = reopen(), safe = report->safe, latest = report->latest;
    /* After one failure the program carries on, and catches up with all but a refused save. */
    assert_in_range(found.ticks, fault == FAULT_ONCE ? latest.ticks : safe.ticks,
                    latest.ticks + 300);
    assert_in_range(found.landscape, fault == FAULT_ONCE ? latest.landscape : safe.landscape,
                    latest.landscape + 1);
    assert_in_range(found.volume, fault == FAULT_ONCE ? latest.volume : safe.volume,
                    latest.volume + 1);
    assert_in_range(found.saves, safe.saves, 1);
    if (fault != FAULT_KILL &&
        (found.ticks < latest.ticks || found.landscape < latest.landscape || found.saves == 0))
        assert_true(report->reported);
    home_remove(nullptr);
    return report->struck;
}

TEST(a_fault_at_any_step_loses_at_most_that_write)
{
    report =
        mmap(nullptr, sizeof *report, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    home_make(nullptr);
    App *blank = app_create(&posix_host);
    home_remove(nullptr);
    for (fault = FAULT_KILL; fault < FAULT_KINDS; fault++) {
        int step = 0;
        while (try_fault(blank, step))
            step++;
        assert_true(step > 50);
        assert_int_equal(report->safe.ticks, 1200);
    }
    app_destroy(blank);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fault_at_any_step_loses_at_most_that_write)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
