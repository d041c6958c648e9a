/* However a tick is reached, it has the same state and the same picture. */
#include "rig.h"

#include "base/hash.h"
#include "games/elite/rules/career.h"
#include "run/film.h"

#include <string.h>

constexpr int WIDTH = 320;
constexpr int HEIGHT = 180;
constexpr int MARKS = 6;

typedef struct {
    uint32_t tick;
    uint64_t hash, picture;
} Mark;

static uint64_t hash_of_picture(const Canvas *canvas)
{
    uint64_t hash = HASH_START;
    for (int y = 0; y < canvas->height; y++)
        hash = hash_bytes(hash, (const uint8_t *)canvas_row(canvas, y), 4 * (size_t)canvas->width);
    return hash;
}

/* The picture is of both looks, as a viewer that had seen nothing before would draw them. */
static Mark mark_of(Rig *rig, const Session *session, Setup setup)
{
    const Game *game = session->game;
    Projector *fresh = projector_create(game, &rig->app->ui, &(Speaker){});
    Mark mark = {session->ticks, session_hash(session)};
    fresh->stage.state = session->state;
    fresh->stage.effects = session->effects;
    fresh->stage.setup = setup;
    stage_set_time(&fresh->stage, game, session->ticks, 0);
    game->view->begin(fresh->view, &fresh->stage);
    rig->app->ui.seconds = 0.02f;
    for (Look look = LOOK_MODERN; look <= LOOK_CLASSIC; look++) {
        fresh->stage.look = look;
        projector_draw(fresh, &rig->canvas);
        mark.picture = 3 * mark.picture + hash_of_picture(&rig->canvas);
    }
    projector_destroy(fresh);
    return mark;
}

static Mark mark_of_play(Rig *rig)
{
    return mark_of(rig, rig->app->play.timeline.session, rig->app->play.timeline.replay.setup);
}

static void assert_same(Mark found, Mark wanted)
{
    assert_int_equal(found.tick, wanted.tick);
    assert_true(found.hash == wanted.hash);
    assert_true(found.picture == wanted.picture);
}

/* Through the game's own controls, less those that would undo it, end it or start another. */
static void play_at_random(Rig *rig, Chance *chance, int frames)
{
    static const char *const left_out[] = {"undo",       "hint",   "screens",
                                           "hyperspace", "sights", nullptr};
    const Game *game = games[rig->app->game];
    const Binding *bindings = settings_bindings(&rig->app->settings.values, 1 + rig->app->game);
    for (; frames > 0; frames--) {
        const Binding *binding = &bindings[chance_between(chance, 0, game->binding_count - 1)];
        if (text_find(left_out, binding->key) < 0)
            input_set(&rig->input, binding->controls[0], chance_between(chance, 0, 1));
        rig->input.motion =
            (Vec2){(float)chance_between(chance, -40, 40), (float)chance_between(chance, -20, 21)};
        rig_wait(rig, 0.02);
    }
    memset(rig->input.held, false, sizeof rig->input.held);
}

static Rig start(int game, uint32_t seed)
{
    Rig rig = rig_open(WIDTH, HEIGHT);
    Setup setup = setup_default();
    setup.seed = seed;
    app_enter(rig.app, game, setup);
    app_start(rig.app, setup);
    rig_wait(&rig, 0.1);
    if (strcmp(games[game]->id, "elite") == 0) {
        rig_press(&rig, KEY_ENTER);
        rig_wait(&rig, 0.2);
        assert_title_has(&rig, "In the safe zone");
    }
    return rig;
}

static Rig play_and_mark(int game, uint32_t seed, Mark marks[MARKS])
{
    Chance chance = {1000 * seed};
    Rig rig = start(game, seed);
    for (int i = 0; i < MARKS; i++) {
        play_at_random(&rig, &chance, chance_between(&chance, 60, 330));
        marks[i] = mark_of_play(&rig);
    }
    assert_true(marks[0].hash != marks[1].hash && marks[0].picture != marks[1].picture);
    return rig;
}

static void for_each_play(void (*check)(Rig *rig, const Mark marks[MARKS]))
{
    for (int game = 0; game < game_count; game++)
        for (uint32_t seed = 1; seed <= 2; seed++) {
            Mark marks[MARKS];
            Rig rig = play_and_mark(game, seed, marks);
            check(&rig, marks);
            assert_no_trouble(&rig);
            rig_close(&rig);
        }
}

static void check_rewinding(Rig *rig, const Mark marks[MARKS])
{
    const Session *session = rig->app->play.timeline.session;
    Region whole = rig->canvas.clip;
    input_set(&rig->input, KEY_BACKSPACE, true);
    for (int i = MARKS - 2; i >= 0; i--) {
        rig->canvas.clip = (Region){};
        while (session->ticks > marks[i].tick)
            rig_frame(rig, session->ticks > marks[i].tick + 70 ? 0.02 : 0.0003);
        rig->canvas.clip = whole;
        assert_same(mark_of_play(rig), marks[i]);
    }
    assert_true(rig->app->seats[rig->app->game].stage.aided);
}

TEST(rewinding_passes_through_every_moment_of_play)
{
    for_each_play(check_rewinding);
}

static void reopen(Rig *rig)
{
    int game = rig->app->game;
    rig_close(rig);
    *rig = rig_open(WIDTH, HEIGHT);
    rig_frame(rig, 0);
    assert_int_equal(rig->app->launcher_focus.index, game);
}

static void check_resuming(Rig *rig, const Mark marks[MARKS])
{
    Mark last = marks[MARKS - 1];
    for (int sitting = 0; sitting < 2; sitting++) {
        reopen(rig);
        rig_press(rig, KEY_ENTER);
        assert_title_has(rig, "Paused");
        assert_same(mark_of_play(rig), last);
        assert_int_equal(rig->app->play.timeline.replay.aids, sitting ? AID_REWIND : 0);

        /* What a rewind undid stays undone. */
        rig_press(rig, KEY_ENTER);
        input_set(&rig->input, KEY_BACKSPACE, true);
        rig_wait(rig, 2);
        input_set(&rig->input, KEY_BACKSPACE, false);
        play_at_random(rig, &(Chance){7}, 40 * sitting);
        last = mark_of_play(rig);
    }
}

TEST(quitting_and_continuing_changes_nothing)
{
    for_each_play(check_resuming);
}

static void check_viewing(Rig *rig, const Mark marks[MARKS])
{
    static const int order[MARKS] = {4, 0, 5, 2, 3, 1};
    reopen(rig);
    rig_press(rig, KEY_R);
    rig_press(rig, KEY_ENTER);
    assert_title_has(rig, "Replay at");
    rig_press(rig, KEY_SPACE);
    Projector *projector = rig->app->viewer.projector;
    for (int i = 0; i < MARKS; i++) {
        projector_seek(projector, marks[order[i]].tick);
        assert_same(mark_of(rig, &projector->session, projector->stage.setup), marks[order[i]]);
    }
    rig_press(rig, KEY_ENTER);
    assert_same(mark_of_play(rig), marks[order[MARKS - 1]]);
    assert_int_equal(rig->app->play.timeline.replay.aids, AID_TAKE_OVER);
}

TEST(seeking_and_taking_over_land_on_the_moment_as_it_was_played)
{
    for_each_play(check_viewing);
}

static void check_saving(Rig *rig, const Mark marks[MARKS])
{
    app_pause(rig->app);
    PRESS(rig, KEY_DOWN, KEY_ENTER, KEY_ENTER, KEY_ESCAPE, KEY_ESCAPE);
    play_at_random(rig, &(Chance){3}, 50);
    reopen(rig);
    PRESS(rig, PAD_BACK, PAD_LEFT_BUMPER, PAD_A);
    assert_same(mark_of_play(rig), marks[MARKS - 1]);
    assert_int_equal(rig->app->play.timeline.replay.aids, AID_SAVE);
}

TEST(a_save_loads_as_it_was_saved)
{
    for_each_play(check_saving);
}

static void check_filming(Rig *rig, const Mark marks[MARKS])
{
    Timeline *timeline = &rig->app->play.timeline;
    Shoot shoot = {
        0, UINT32_MAX, WIDTH, HEIGHT, timeline->replay.game->tick_rate, (Look)(marks[0].tick % 2)};
    Film whole, part;
    timeline_seal(timeline);
    assert_true(film_open(&whole, &timeline->replay, shoot));
    for (int i = 0; i < 3; i++) {
        Region clip = whole.canvas.clip;
        whole.canvas.clip = (Region){};
        while (whole.frame < marks[i].tick)
            film_next(&whole);
        whole.canvas.clip = clip;
        shoot.first = marks[i].tick;
        assert_true(film_open(&part, &timeline->replay, shoot));
        assert_true(hash_of_picture(film_next(&whole)) == hash_of_picture(film_next(&part)));
        film_close(&part);
    }
    film_close(&whole);
}

TEST(an_export_shows_the_same_frames_wherever_it_starts)
{
    for_each_play(check_filming);
}

TEST(holding_the_key_goes_back_ten_minutes_in_under_twenty_seconds)
{
    Rig rig = start(game_find("sentinel"), 0);
    Timeline *timeline = &rig.app->play.timeline;
    while (timeline->session->ticks < 3600 * 50)
        timeline_record(timeline, (Command){});
    input_set(&rig.input, KEY_BACKSPACE, true);
    for (int frame = 0; frame < 20 * 50; frame++) {
        uint32_t before = timeline->session->ticks;
        rig_wait(&rig, 0.02);
        assert_in_range(before - timeline->session->ticks, 1, 61);
    }
    assert_true(timeline->session->ticks <= 3000 * 50);
    rig_close(&rig);
}

static uint64_t hash_after_play(int game, bool looking_inside)
{
    Chance chance = {5};
    Rig rig = start(game, 4);
    rig_press(&rig, looking_inside ? KEY_I : KEY_0);
    rig_press(&rig, looking_inside && game == game_find("sentinel") ? KEY_G : KEY_0);
    for (int round = 0; round < 20; round++) {
        play_at_random(&rig, &chance, 20);
        rig_frame(&rig, 0.02);
        Gallery gallery = gallery_open(round % 5);
        gallery.step = (float)round;
        if (looking_inside)
            gallery_frame(&gallery, &rig.app->ui, rig.app->seats[gallery_game(round % 5)].view);
    }
    assert_int_equal(rig.app->seats[game].stage.xray, looking_inside);
    assert_int_equal(rig.app->play.timeline.replay.aids != 0, looking_inside);
    uint64_t hash = session_hash(rig.app->play.timeline.session);
    rig_close(&rig);
    return hash;
}

TEST(the_xray_hints_and_exhibits_change_no_hash)
{
    for (int game = 0; game < game_count; game++)
        assert_true(hash_after_play(game, false) == hash_after_play(game, true));
}

static uint32_t ticks_in_a_second(Rig *rig, Control control)
{
    rig_press(rig, control);
    uint32_t before = rig->app->play.timeline.session->ticks;
    rig_wait(rig, 1);
    return rig->app->play.timeline.session->ticks - before;
}

TEST(fast_forward_is_no_aid_but_slow_motion_and_stepping_are)
{
    Rig rig = start(game_find("cookie"), 1);
    const Timeline *timeline = &rig.app->play.timeline;
    assert_int_equal(ticks_in_a_second(&rig, KEY_RIGHT_BRACKET), 100);
    assert_int_equal(ticks_in_a_second(&rig, KEY_LEFT_BRACKET), 50);
    assert_int_equal(timeline->replay.aids, 0);
    assert_int_equal(ticks_in_a_second(&rig, KEY_LEFT_BRACKET), 25);
    assert_int_equal(timeline->replay.aids, AID_SLOW);
    assert_int_equal(ticks_in_a_second(&rig, KEY_SLASH), 0);
    uint32_t frozen = timeline->session->ticks;
    assert_int_equal(ticks_in_a_second(&rig, KEY_SLASH), 0);
    assert_int_equal(timeline->session->ticks, frozen + 1);
    assert_int_equal(ticks_in_a_second(&rig, KEY_RIGHT_BRACKET), 50);
    rig_close(&rig);
}

TEST(undo_goes_back_one_action_at_a_time_and_skips_refusals)
{
    Rig rig = start(game_find("sentinel"), 0);
    const Session *session = rig.app->play.timeline.session;
    Mark before[3];
    for (int i = 0; i < COUNT_OF(before); i++) {
        rig_wait(&rig, 3);
        before[i] = mark_of_play(&rig);
        rig_press(&rig, KEY_U);
        rig_wait(&rig, 2);
        rig_press(&rig, KEY_Q);
    }
    for (int i = COUNT_OF(before) - 1; i >= -1; i--) {
        input_set(&rig.input, KEY_Z, true);
        rig_frame(&rig, 0);
        input_set(&rig.input, KEY_Z, false);
        assert_int_equal(session->ticks, before[max_int(i, 0)].tick);
        assert_same(mark_of_play(&rig), before[max_int(i, 0)]);
    }
    rig_close(&rig);
}

TEST(a_recording_gives_way_to_another_after_twelve_hours_and_the_game_goes_on)
{
    Rig rig = start(game_find("elite"), 1);
    Timeline *timeline = &rig.app->play.timeline;
    while (timeline->session->ticks < 12 * 3600 * 16)
        timeline_record(timeline, (Command){ORDER_GO_ON});
    uint32_t id = timeline->replay.setup.id;
    rig_wait(&rig, 1);
    assert_int_equal(timeline->session->ticks, 16);
    assert_int_equal(timeline->replay.setup.id, id);
    Mark last = mark_of_play(&rig);
    reopen(&rig);
    rig_press(&rig, KEY_ENTER);
    assert_same(mark_of_play(&rig), last);
    rig_close(&rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        AT_HOME(rewinding_passes_through_every_moment_of_play),
        AT_HOME(quitting_and_continuing_changes_nothing),
        AT_HOME(seeking_and_taking_over_land_on_the_moment_as_it_was_played),
        AT_HOME(a_save_loads_as_it_was_saved),
        AT_HOME(the_xray_hints_and_exhibits_change_no_hash),
        AT_HOME(an_export_shows_the_same_frames_wherever_it_starts),
        AT_HOME(holding_the_key_goes_back_ten_minutes_in_under_twenty_seconds),
        AT_HOME(fast_forward_is_no_aid_but_slow_motion_and_stepping_are),
        AT_HOME(undo_goes_back_one_action_at_a_time_and_skips_refusals),
        AT_HOME(a_recording_gives_way_to_another_after_twelve_hours_and_the_game_goes_on),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
