#include "rig.h"

#include "games/cookie/rules/schema.h"
#include "games/cookie/view/view.h"

#include <string.h>

static Seat *seat_of(const Rig *rig)
{
    return &rig->app->seats[game_find("cookie")];
}

static Bake *bake_of(const Rig *rig)
{
    return seat_of(rig)->session.state;
}

static const Scores *scores_of(const Rig *rig)
{
    return seat_of(rig)->profile.data;
}

/* Through the menu, until Charlie can move. */
static Rig start_playing(int level, Speed speed)
{
    Rig rig = rig_open(128, 72);
    Setup setup = setup_default();
    setup.seed = 5;
    setup.values[SETUP_LEVEL] = level;
    app_enter(rig.app, game_find("cookie"), setup);
    seat_of(&rig)->stage.options[OPTION_SPEED] = (int)speed;
    rig_press(&rig, KEY_ENTER);
    const Kitchen *kitchen = &bake_of(&rig)->kitchen;
    for (int frame = 0; kitchen->actors[CHARLIE_SLOT].kind != KIND_CHARLIE || kitchen->ready > 0;
         frame++) {
        assert_true(frame < 2000);
        rig_wait(&rig, 0.02);
    }
    return rig;
}

static Vec2 move_holding(Rig *rig, Control first, Control second)
{
    const Actor *charlie = &bake_of(rig)->kitchen.actors[CHARLIE_SLOT], before = *charlie;
    input_set(&rig->input, first, true);
    input_set(&rig->input, second, true);
    rig_wait(rig, 0.1);
    memset(rig->input.held, false, sizeof rig->input.held);
    return (Vec2){(float)(charlie->x - before.x), (float)(charlie->y - before.y)};
}

static void assert_moves(Rig *rig, Control first, Control second, int dx, int dy)
{
    Vec2 moved = move_holding(rig, first, second);
    assert_int_equal((int)moved.x, dx);
    assert_int_equal((int)moved.y, dy);
}

TEST(every_set_of_keys_moves_charlie_and_opposites_do_as_the_original)
{
    Rig rig = start_playing(1, SPEED_FULL);
    assert_moves(&rig, KEY_LEFT, KEY_RIGHT, 10, 0);
    assert_moves(&rig, KEY_UP, KEY_DOWN, 0, -10);
    assert_moves(&rig, KEY_W, KEY_A, -10, -10);
    assert_moves(&rig, KEY_5, KEY_6, -10, 10);
    assert_moves(&rig, PAD_DOWN, STICK_RIGHT, 10, 10);
    seat_of(&rig)->stage.options[OPTION_KEYS] = 1;
    assert_moves(&rig, KEY_W, KEY_R, 10, -10);
    assert_moves(&rig, KEY_Q, KEY_E, -10, 10);
    rig_close(&rig);
}

TEST(a_tap_between_two_ticks_still_throws)
{
    Rig rig = start_playing(1, SPEED_FULL);
    input_set(&rig.input, KEY_SPACE, true);
    rig_frame(&rig, 0);
    input_set(&rig.input, KEY_SPACE, false);
    rig_wait(&rig, 0.02);
    assert_int_equal(bake_of(&rig)->kitchen.actors[FIRST_FLOUR_SLOT].kind, KIND_FLOUR);
    rig_close(&rig);
}

TEST(practice_and_slow_motion_stay_out_of_the_table_and_quitting_keeps_a_real_score)
{
    const struct {
        int level;
        Speed speed;
        int ticks_a_second, best;
    } games_played[] = {{2, SPEED_FULL, 50, 0}, {1, SPEED_SLOW, 35, 0}, {1, SPEED_FULL, 50, 700}};
    for (int i = 0; i < COUNT_OF(games_played); i++) {
        Rig rig = start_playing(games_played[i].level, games_played[i].speed);
        bake_of(&rig)->kitchen.chefs[0].score = 700;
        uint32_t ticks = seat_of(&rig)->session.ticks;
        rig_wait(&rig, 1);
        assert_in_range(seat_of(&rig)->session.ticks - ticks, games_played[i].ticks_a_second - 1,
                        games_played[i].ticks_a_second);
        rig_close(&rig);
        rig = rig_open(16, 16);
        assert_int_equal(scores_of(&rig)->rows[0].score, games_played[i].best);
        rig_close(&rig);
    }
}

TEST(the_table_keeps_one_row_for_each_of_the_ten_best_games)
{
    Scores scores = {}, other = {};
    for (uint32_t game = 1; game <= 12; game++) {
        scores_enter(scores.rows, (Score){(int32_t)game * 10, 1, game});
        scores_enter(scores.rows, (Score){(int32_t)game * 100, 2, game});
    }
    assert_false(scores_enter(scores.rows, (Score){5, 1, 12}));
    scores_enter(other.rows, (Score){950, 9, 77});
    scores_merge(&scores, &other);
    scores_merge(&scores, &other);
    const int expected[TABLE_ROWS] = {1200, 1100, 1000, 950, 900, 800, 700, 600, 500, 400};
    for (int row = 0; row < TABLE_ROWS; row++)
        assert_int_equal(scores.rows[row].score, expected[row]);
}

TEST(the_sample_of_format_1_opens_and_a_damaged_one_is_named_and_kept)
{
    Bytes sample = read_whole(SOURCE_FOLDER "/tests/samples/cookie-1.progress");
    home_write("cookie.progress", sample.data, sample.size);
    Rig rig = rig_open(16, 16);
    assert_int_equal(scores_of(&rig)->rows[0].score, 41260);
    assert_int_equal(scores_of(&rig)->rows[1].level, 3);
    rig_close(&rig);

    home_write("cookie.progress", sample.data, sample.size - 1);
    rig = start_playing(1, SPEED_FULL);
    assert_notice_has(&rig, "cookie.progress is damaged");
    bake_of(&rig)->kitchen.chefs[0].score = 55;
    rig_wait(&rig, 0.1);
    rig_close(&rig);
    assert_file_holds(home_path("cookie.progress.damaged-1").text, sample.data, sample.size - 1);
    bytes_free(&sample);
}

TEST(random_play_keeps_every_field_in_range_and_holds_for_each_tune)
{
    Chance chance = {4};
    int heard[CUE_COUNT] = {};
    for (uint32_t game = 0; game < 40; game++) {
        Bake bake;
        bake_start(&bake, 1 + (int)game % 2, 1 + (int)game, game);
        unsigned keys = 0;
        for (int tick = 0; !bake.kitchen.over; tick++) {
            assert_true(tick < 1000000);
            keys = tick % 9 ? keys : (unsigned)chance_between(&chance, 0, 31);
            Events events = {};
            Bake before = bake;
            bake_tick(&bake, keys, &events);
            if (before.hold_ticks > 0)
                assert_int_equal(bake.kitchen.clock, before.kitchen.clock);
            for (int i = 0; i < events.count; i++) {
                heard[events.list[i].kind]++;
                if (events.list[i].kind == CUE_DIRGE || events.list[i].kind == CUE_OUT)
                    assert_int_equal(bake.hold_ticks, events.list[i].kind == CUE_DIRGE ? 75 : 120);
            }
            assert_true(events.count == 0 ||
                        (!fields_out_of_range(&bake_schema, &bake) && bake_schema.restore(&bake)));
        }
    }
    assert_int_equal(heard[CUE_END], 40);
    assert_int_equal(heard[CUE_OUT], 60);
    assert_true(heard[CUE_GOOD] > 0);
}

TEST(the_bot_bakes_a_cake_in_both_looks)
{
    Rig rig = rig_open(128, 72);
    Seat *seat = seat_of(&rig);
    Setup setup = setup_default();
    setup.values[SETUP_LEVEL] = STAGES;
    app_enter(rig.app, game_find("cookie"), setup);
    seat->stage.watching = true;
    app_start(rig.app, setup);
    int cake_frames = 0;
    for (int frame = 0; frame < 400; frame++) {
        rig.app->look = frame % 2;
        rig_frame(&rig, 0.2);
        cake_frames += bake_of(&rig)->hold == HOLD_CAKE;
    }
    assert_in_range(cake_frames, 13, 14);
    assert_true(bake_of(&rig)->kitchen.chefs[0].level > STAGES);
    assert_int_equal(scores_of(&rig)->rows[0].score, 0);
    rig_close(&rig);
}

/* The touch test allows 11 each way, so a figure must reach further than that to touch first. */
TEST(every_figure_fills_its_box)
{
    static Props props;
    Canvas canvas = {};
    Type *type = type_create();
    assert_true(canvas_resize(&canvas, 100, 100));
    Set set = {&canvas, type, &props, {0, 0}, 4};
    set_paint_scenery(&set, canvas_box(&canvas));
    for (Prop prop = PROP_FOES; prop < PROP_ICONS; prop++) {
        canvas_clear(&canvas, rgb(0x0000FE));
        set_place(&set, prop, (Placing){.at = {4, 4}, .scale = {1, 1}});
        Region drawn = {100, 100, 0, 0};
        for (int y = 0; y < canvas.height; y++)
            for (int x = 0; x < canvas.width; x++)
                if (canvas_row(&canvas, y)[x] != 0x0000FE)
                    drawn = (Region){min_int(drawn.left, x), min_int(drawn.top, y),
                                     max_int(drawn.right, x), max_int(drawn.bottom, y)};
        assert_in_range(drawn.right - drawn.left, 4 * 12, 4 * 17);
        assert_in_range(drawn.bottom - drawn.top, 4 * 12, 4 * 18);
    }
    props_free(&props);
    type_destroy(type);
    canvas_free(&canvas);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        AT_HOME(every_set_of_keys_moves_charlie_and_opposites_do_as_the_original),
        AT_HOME(a_tap_between_two_ticks_still_throws),
        AT_HOME(practice_and_slow_motion_stay_out_of_the_table_and_quitting_keeps_a_real_score),
        cmocka_unit_test(the_table_keeps_one_row_for_each_of_the_ten_best_games),
        AT_HOME(the_sample_of_format_1_opens_and_a_damaged_one_is_named_and_kept),
        cmocka_unit_test(random_play_keeps_every_field_in_range_and_holds_for_each_tune),
        AT_HOME(the_bot_bakes_a_cake_in_both_looks),
        cmocka_unit_test(every_figure_fills_its_box),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
