/* What becomes of recordings, and of what was earned in them. */
#include "rig.h"

#include "games/cookie/scores.h"
#include "games/elite/logbook.h"
#include "games/sentinel/progress.h"
#include "hosts/posix/host.h"

#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static Items items;

static int count_in(Folder folder)
{
    library_list(&posix_host, folder, nullptr, &items);
    return items_count(&items);
}

static Rig play(const char *game, double seconds)
{
    Rig rig = rig_open(320, 180);
    app_enter(rig.app, game_find(game), setup_default());
    app_start(rig.app, setup_default());
    rig_wait(&rig, seconds);
    return rig;
}

static uint32_t length_of(const Item *item)
{
    Replay replay;
    assert_true(replay_read(&replay, &posix_host, item_file(item)));
    uint32_t length = replay_length(&replay);
    replay_free(&replay);
    return length;
}

TEST(play_is_stored_every_half_minute_and_on_pausing)
{
    Rig rig = play("sentinel", 0.02);
    rig_wait(&rig, 31);
    assert_int_equal(count_in(FOLDER_RECENT), 1);
    assert_in_range(length_of(items_at(&items, 0)), 1500, 1505);
    rig_press(&rig, KEY_ESCAPE);
    assert_int_equal(length_of(items_at(&items, 0)), 1551);
    rig_close(&rig);
}

TEST(two_copies_that_continue_one_game_keep_both_futures)
{
    Rig first = play("sentinel", 40);
    Rig second = rig_open(320, 180);
    PRESS(&second, KEY_ENTER, KEY_ENTER);
    rig_wait(&second, 5);
    uint32_t ticks = second.app->seats[0].session.ticks;
    rig_close(&second);
    rig_wait(&first, 10);
    assert_no_trouble(&first);
    rig_close(&first);
    assert_int_equal(count_in(FOLDER_RECENT), 2);
    assert_int_equal(length_of(items_at(&items, 0)) + length_of(items_at(&items, 1)), 2500 + ticks);
}

TEST(a_damaged_recording_is_continued_in_part_named_and_kept)
{
    Rig rig = play("sentinel", 12);
    rig_close(&rig);
    count_in(FOLDER_RECENT);
    Line name = line_of("replays/%s", items_at(&items, 0)->name);
    Bytes file = read_whole(home_path(name.text).text);
    file.data[file.size - 30] ^= 4;
    home_write(name.text, file.data, file.size);
    rig = rig_open(320, 180);
    rig_press(&rig, KEY_ENTER);
    assert_notice_has(&rig, "opens only in part: it is damaged after 0:10");
    assert_in_range(rig.app->seats[0].session.ticks, 500, 505);
    rig_close(&rig);
    assert_file_holds(home_path(name.text).text, file.data, file.size);
    bytes_free(&file);
}

static void plant(const char *name, const Bytes *contents, off_t size, int age)
{
    Line path = home_path(name);
    home_write(name, contents->data, contents->size);
    assert_int_equal(size ? truncate(path.text, size) : 0, 0);
    const struct timespec times[] = {{1000000 - age}, {1000000 - age}};
    assert_int_equal(utimensat(AT_FDCWD, path.text, times, 0), 0);
}

TEST(the_oldest_recent_replays_are_pruned_but_none_that_is_kept_newer_or_waiting)
{
    Rig rig = play("cookie", 1);
    app_leave(rig.app);
    PRESS(&rig, KEY_R, KEY_K, KEY_ESCAPE);
    assert_int_equal(count_in(FOLDER_KEPT), 1);
    Bytes small = {};
    bytes_append_text(&small, "x");
    for (int i = 0; i < 9; i++)
        plant(line_of("replays/cookie-%d.replay", i).text, &small, 30 << 20, i);
    plant("replays/elite-waiting.replay", &small, 0, 100);
    plant("replays/notes.txt", &small, 0, 100);

    Game later = *games[game_find("cookie")];
    Schema schema = *later.state;
    Replay newer = {};
    Setup setup = setup_default();
    schema.version++;
    later.state = &schema;
    replay_begin(&newer, &later, &setup);
    plant("replays/cookie-newer.replay", &newer.log, 0, 100);

    library_prune(&posix_host);
    assert_int_equal(count_in(FOLDER_RECENT), posix_host.recent_megabytes / 30 + 2);
    assert_string_equal(items_at(&items, posix_host.recent_megabytes / 30 - 1)->name,
                        "cookie-5.replay");
    assert_file_holds(home_path("replays/cookie-newer.replay").text, newer.log.data,
                      newer.log.size);
    assert_file_holds(home_path("replays/notes.txt").text, "x", 1);
    assert_int_equal(count_in(FOLDER_KEPT), 1);
    replay_free(&newer);
    bytes_free(&small);
    rig_close(&rig);
}

/* The bot's commands, taken as the player's own. */
static void play_as_bot(Rig *rig, int ticks)
{
    Seat *seat = &rig->app->seats[rig->app->game];
    for (; ticks > 0 && !seat->session.game->is_over(seat->session.state); ticks--) {
        timeline_record(&rig->app->play.timeline, session_ask_bot(&seat->session));
        seat->session.game->view->observe(seat->view, &seat->stage, &seat->session.events);
    }
}

TEST(a_score_made_with_aids_goes_in_its_own_table_and_leaves_the_fair_one_standing)
{
    Rig rig = play("cookie", 0.1);
    play_as_bot(&rig, 900);
    const Scores *scores = rig.app->seats[rig.app->game].profile.data;
    int fair = scores->rows[0].score;
    assert_true(fair > 0);
    rig_press(&rig, KEY_BACKSPACE);
    play_as_bot(&rig, 900);
    rig_close(&rig);
    rig = rig_open(320, 180);
    scores = rig.app->seats[game_find("cookie")].profile.data;
    assert_int_equal(scores->rows[0].score, fair);
    assert_true(scores->aided_rows[0].score > fair);

    /* Continuing is the same game, so it raises that row and adds none. */
    PRESS(&rig, KEY_RIGHT, KEY_RIGHT, KEY_ENTER, KEY_ENTER);
    play_as_bot(&rig, 500);
    assert_int_equal(scores->rows[1].score + scores->aided_rows[1].score, 0);
    rig_close(&rig);
}

TEST(a_win_with_aids_opens_the_next_landscape_and_says_so)
{
    Rig rig = play("sentinel", 0.1);
    PRESS(&rig, KEY_U, KEY_Z);
    play_as_bot(&rig, 20000);
    const Progress *progress = rig.app->seats[rig.app->game].profile.data;
    assert_int_equal(progress_best(progress, 0, PACE_FREE), -1);
    assert_true(progress->aided_wins[0] > 1 && progress_is_open(progress, progress->latest) &&
                progress->latest > 0);
    rig_close(&rig);
    rig = rig_open(320, 180);
    assert_false(*rig.app->seats[0].suspended.name);
    rig_close(&rig);
}

TEST(an_old_save_never_overwrites_what_its_commander_has_earned_since)
{
    Rig rig = rig_open(320, 180);
    const Logbook *logbook = rig.app->seats[game_find("elite")].profile.data;
    PRESS(&rig, KEY_RIGHT, KEY_ENTER, KEY_ENTER);
    rig_type(&rig, "Ada");
    rig_press(&rig, KEY_ENTER);
    play_as_bot(&rig, 100);
    play_save(rig.app);
    play_as_bot(&rig, 20000);
    Page later = logbook->pages[0];
    assert_true(later.commander.cash != commander_new().cash && !later.aided);
    PRESS(&rig, KEY_ESCAPE, KEY_DOWN, KEY_ENTER, KEY_RIGHT, KEY_ENTER, KEY_ENTER);
    assert_true(rig.app->play.timeline.session->ticks < 200);
    play_as_bot(&rig, 8000);
    assert_memory_equal(&logbook->pages[0].commander, &later.commander, sizeof later.commander);
    assert_string_equal(logbook->pages[1].name, "Ada 2");
    assert_true(logbook->pages[1].aided);

    /* The branch, once it has a page, keeps to it. */
    uint32_t changes = logbook->pages[1].changes;
    app_leave(rig.app);
    rig_wait(&rig, 0.02);
    PRESS(&rig, KEY_ENTER, KEY_ENTER);
    play_as_bot(&rig, 8000);
    assert_true(logbook->pages[1].changes > changes);
    assert_int_equal(logbook->pages[2].id, 0);
    rig_close(&rig);
}

/* From Elite's title, where another commander's card may come first. */
static void begin_commander(Rig *rig, const char *name)
{
    int elite = game_find("elite");
    app_enter(rig->app, elite, setup_default());
    if (logbook_latest(rig->app->seats[elite].profile.data))
        PRESS(rig, KEY_DOWN);
    PRESS(rig, KEY_ENTER);
    rig_type(rig, name);
    PRESS(rig, KEY_ENTER);
}

static void assert_food(const Rig *rig, int ann, int bob)
{
    const Page *pages = ((const Logbook *)rig->app->seats[game_find("elite")].profile.data)->pages;
    assert_int_equal(pages[0].commander.cargo[0], ann);
    assert_int_equal(pages[1].commander.cargo[0], bob);
    assert_int_equal(pages[2].id, 0);
}

TEST(each_commander_saves_to_its_own_page)
{
    Rig rig = rig_open(320, 180);
    begin_commander(&rig, "Ann");
    PRESS(&rig, KEY_2, KEY_ENTER);
    begin_commander(&rig, "Bob");
    PRESS(&rig, KEY_2, KEY_RIGHT);
    assert_food(&rig, 16, 1);
    app_start(rig.app, rig.app->seats[rig.app->game].stage.setup);
    PRESS(&rig, KEY_2, KEY_RIGHT);
    assert_food(&rig, 16, 2);
    rig_close(&rig);

    rig = rig_open(320, 180);
    rig_wait(&rig, 0.02);
    assert_string_equal(rig.app->seats[game_find("elite")].suspended_caption.text,
                        "Bob: At Lave, 92 Cr");
    PRESS(&rig, KEY_ENTER, KEY_ENTER, KEY_2, KEY_RIGHT);
    assert_food(&rig, 16, 3);
    PRESS(&rig, KEY_ESCAPE);
    app_enter(rig.app, rig.app->game, setup_default());
    PRESS(&rig, KEY_DOWN, KEY_DOWN, KEY_ENTER, KEY_UP, KEY_ENTER, KEY_2, KEY_LEFT);
    assert_food(&rig, 15, 3);
    rig_close(&rig);
}

TEST(a_stored_game_with_the_shared_id_overwrites_no_other_commander)
{
    Rig rig = rig_open(320, 180);
    begin_commander(&rig, "Ann");
    PRESS(&rig, KEY_2, KEY_ENTER);
    ((Logbook *)rig.app->seats[rig.app->game].profile.data)->pages[0].game = SHARED_ID;
    begin_commander(&rig, "Bob");
    play_save(rig.app);
    assert_int_equal(count_in(FOLDER_SAVES), 1);
    Replay replay;
    assert_true(replay_read(&replay, &posix_host, item_file(items_at(&items, 0))));
    replay.setup.id = SHARED_ID;
    assert_true(play_branch(rig.app, &replay, UINT32_MAX, 0));
    replay_free(&replay);
    PRESS(&rig, KEY_ENTER, KEY_2, KEY_RIGHT);
    assert_food(&rig, 16, 1);
    rig_close(&rig);
}

TEST(carrying_on_from_the_title_returns_to_a_flight_in_progress)
{
    Rig rig = rig_open(320, 180);
    begin_commander(&rig, "Ann");
    PRESS(&rig, KEY_ENTER);
    rig_wait(&rig, 4);
    uint64_t hash = play_hash(&rig.app->play);
    app_enter(rig.app, rig.app->game, setup_default());
    PRESS(&rig, KEY_ENTER);
    assert_title_has(&rig, "Paused: In the safe zone of Lave");
    assert_int_equal(play_hash(&rig.app->play), hash);
    /* The flight is not another's to take up. */
    begin_commander(&rig, "Bob");
    assert_title_has(&rig, "Docked at Lave");
    app_enter(rig.app, rig.app->game, setup_default());
    PRESS(&rig, KEY_DOWN, KEY_DOWN, KEY_ENTER, KEY_UP, KEY_ENTER);
    assert_int_equal(play_hash(&rig.app->play), hash);
    rig_close(&rig);
}

TEST(continuing_a_removed_save_overwrites_nothing_earned_since)
{
    Rig rig = rig_open(320, 180);
    begin_commander(&rig, "Ann");
    play_save(rig.app);
    usleep(20000); /* for the files' times to differ */
    PRESS(&rig, KEY_2, KEY_ENTER);
    app_leave(rig.app);
    assert_int_equal(count_in(FOLDER_SAVES), 1);
    Item save = *items_at(&items, 0);
    assert_true(posix_host.move(item_file(&save), FOLDER_RECENT, &(Line){}));
    assert_int_equal(count_in(FOLDER_RECENT), 2);
    assert_string_equal(items_at(&items, 1)->name, save.name);
    play_continue(rig.app, items_at(&items, 1));
    PRESS(&rig, KEY_ENTER, KEY_2, KEY_RIGHT);
    assert_food(&rig, 16, 1);
    rig_close(&rig);
}

TEST(an_old_save_stays_with_its_own_commander)
{
    Rig rig = rig_open(320, 180);
    const Logbook *logbook = rig.app->seats[game_find("elite")].profile.data;
    begin_commander(&rig, "Ann");
    rig_wait(&rig, 1);
    play_save(rig.app);
    PRESS(&rig, KEY_2, KEY_ENTER);
    begin_commander(&rig, "Bob"); /* who has just what the save has */
    PRESS(&rig, KEY_ESCAPE, KEY_DOWN, KEY_ENTER, KEY_RIGHT, KEY_ENTER, KEY_ENTER);
    assert_string_equal(logbook_latest(logbook)->name, "Ann");
    PRESS(&rig, KEY_2, KEY_RIGHT);
    assert_string_equal(logbook_latest(logbook)->name, "Ann 2");
    assert_int_equal(logbook->pages[1].commander.cargo[0], 0);
    rig_close(&rig);
}

TEST(a_kept_game_is_still_the_one_to_continue_and_stays_kept)
{
    Rig rig = play("cookie", 1);
    app_start(rig.app, setup_default());
    play_as_bot(&rig, 300);
    uint64_t hash = play_hash(&rig.app->play);
    app_leave(rig.app);
    PRESS(&rig, KEY_R, KEY_K, KEY_ESCAPE, KEY_ENTER);
    assert_int_equal(play_hash(&rig.app->play), hash);
    rig_press(&rig, KEY_ENTER);
    play_as_bot(&rig, 300);
    assert_int_equal(rig.app->play.timeline.replay.aids, 0);
    rig_close(&rig);
    assert_int_equal(count_in(FOLDER_KEPT), 1);
    assert_int_equal(count_in(FOLDER_RECENT), 2);
}

TEST(each_game_begun_from_the_menu_has_its_own_high_score)
{
    Rig rig = rig_open(320, 180);
    int cookie = game_find("cookie");
    for (int game = 0; game < 3; game++) {
        app_enter(rig.app, cookie, setup_default());
        PRESS(&rig, KEY_ENTER);
        play_as_bot(&rig, 1500);
        assert_true(((const Scores *)rig.app->seats[cookie].profile.data)->rows[game].score > 0);
    }
    rig_close(&rig);
}

static void count_picture(void *user, const char *name, size_t size, int64_t)
{
    Bytes file = read_whole(home_path(line_of("pictures/%s", name).text).text);
    assert_true(size > 100);
    assert_memory_equal(file.data, text_ends_with(name, ".png") ? "\x89PNG" : "GIF8", 4);
    ++*(int *)user;
    bytes_free(&file);
}

TEST(one_key_saves_a_picture_and_another_a_gif)
{
    Rig rig = play("cookie", 0.2);
    PRESS(&rig, KEY_SEMICOLON, KEY_QUOTE);
    rig_frame(&rig, 0);
    rig_close(&rig);
    int count = 0;
    posix_host.list(FOLDER_PICTURES, count_picture, &count);
    assert_int_equal(count, 2);
}

TEST(an_export_is_a_whole_copy_and_opens_again)
{
    Rig rig = play("cookie", 3);
    app_leave(rig.app);
    rig.app->picker.folder = home_path("");
    PRESS(&rig, KEY_R, KEY_E, KEY_ENTER);
    assert_int_equal(count_in(FOLDER_RECENT), 1);
    Line copy = home_path(items_at(&items, 0)->name);
    Bytes original =
        read_whole(home_path(line_of("replays/%s", items_at(&items, 0)->name).text).text);
    assert_file_holds(copy.text, original.data, original.size);
    bytes_free(&original);
    PRESS(&rig, KEY_O);
    rig_type(&rig, "c");
    PRESS(&rig, KEY_ENTER);
    assert_title_has(&rig, "Replay at");
    assert_no_trouble(&rig);
    rig_close(&rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        AT_HOME(an_export_is_a_whole_copy_and_opens_again),
        AT_HOME(play_is_stored_every_half_minute_and_on_pausing),
        AT_HOME(two_copies_that_continue_one_game_keep_both_futures),
        AT_HOME(a_damaged_recording_is_continued_in_part_named_and_kept),
        AT_HOME(the_oldest_recent_replays_are_pruned_but_none_that_is_kept_newer_or_waiting),
        AT_HOME(a_score_made_with_aids_goes_in_its_own_table_and_leaves_the_fair_one_standing),
        AT_HOME(a_win_with_aids_opens_the_next_landscape_and_says_so),
        AT_HOME(an_old_save_never_overwrites_what_its_commander_has_earned_since),
        AT_HOME(each_commander_saves_to_its_own_page),
        AT_HOME(a_stored_game_with_the_shared_id_overwrites_no_other_commander),
        AT_HOME(carrying_on_from_the_title_returns_to_a_flight_in_progress),
        AT_HOME(continuing_a_removed_save_overwrites_nothing_earned_since),
        AT_HOME(an_old_save_stays_with_its_own_commander),
        AT_HOME(a_kept_game_is_still_the_one_to_continue_and_stays_kept),
        AT_HOME(each_game_begun_from_the_menu_has_its_own_high_score),
        AT_HOME(one_key_saves_a_picture_and_another_a_gif),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
