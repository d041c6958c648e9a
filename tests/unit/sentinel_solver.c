#include "support.h"

#include "games/sentinel/atlas.h"
#include "games/sentinel/bot/adviser.h"
#include "games/sentinel/bot/pilot.h"

static void start_at_random(World *world, Chance *chance, Pace pace)
{
    play_start(world, landscape_from_count(chance_between(chance, 0, DECIMAL_LANDSCAPES - 1)),
               pace);
}

/* Returns the actions taken. */
static int assert_plan_wins(World world, const Trial *win)
{
    Follower follower = {};
    int actions = 0;
    while (world.outcome == OUTCOME_PLAYING && world.ticks <= win->world.ticks) {
        Events events = {};
        play_tick(&world, follower_command(&follower, &win->plan, &world), &events);
        actions += action_was_taken(&events);
    }
    assert_int_equal(world.outcome, OUTCOME_WON);
    assert_int_equal(world.energy, win->world.energy);
    return actions;
}

TEST(plans_win_when_played_at_either_pace)
{
    static Solver solver;
    Chance chance = {70};
    for (int round = 0; round < 200; round++) {
        Trial root = {};
        start_at_random(&root.world, &chance, round % 2 ? PACE_FREE : PACE_ORIGINAL);
        solver_begin(&solver, &root, (Wish){});
        assert_true(solver_work(&solver, 1000000));
        assert_plan_wins(root.world, &solver.best);
    }
}

TEST(more_work_shortens_wins)
{
    static Solver solver;
    Chance chance = {900};
    int totals[2] = {};
    for (int round = 0; round < 10; round++) {
        Trial root = {};
        start_at_random(&root.world, &chance, PACE_FREE);
        for (int shortest = 0; shortest < 2; shortest++) {
            solver_begin(&solver, &root, (Wish){.shortest = shortest});
            assert_true(solver_work(&solver, 20000));
            totals[shortest] += assert_plan_wins(root.world, &solver.best);
        }
    }
    assert_true(totals[1] < totals[0] * 85 / 100);
}

TEST(the_pilot_takes_over_a_game_in_progress)
{
    static Pilot pilot;
    World world;
    play_start(&world, 0x0042, PACE_FREE);
    play_tick(&world, command_aimed(ACTION_UTURN, (Aim){}, (Direction){}), &(Events){});
    pilot_reset(&pilot, &world, (Direction){});
    while (world.outcome == OUTCOME_PLAYING && world.ticks < 20000)
        play_tick(&world, pilot_command(&pilot, &world), &(Events){});
    assert_int_equal(world.outcome, OUTCOME_WON);
}

TEST(the_pilot_begins_with_the_hint_on_show)
{
    static Adviser adviser;
    static Pilot pilot;
    for (int count = 0, hinted = 0; hinted < 20; count++) {
        assert_true(count < 30);
        World world;
        play_start(&world, landscape_from_count(count), PACE_FREE);
        adviser_reset(&adviser);
        for (int frame = 0; frame < 100; frame++)
            adviser_think(&adviser, &world);
        if (adviser.prospect != PROSPECT_WIN)
            continue;
        hinted++;
        pilot_reset(&pilot, &world, (Direction){});
        pilot_open_with(&pilot, &adviser.plan);
        while (world.outcome == OUTCOME_PLAYING && world.ticks < 20000)
            play_tick(&world, pilot_command(&pilot, &world), &(Events){});
        assert_int_equal(world.outcome, OUTCOME_WON);
        const Advice *first = &pilot.solver.best.plan.moves[0].advice;
        assert_int_equal(first->action, adviser_hint(&adviser)->action);
        assert_true(tile_equal(first->tile, adviser_hint(&adviser)->tile));
    }
}

/* Two to four seconds go by from each new hint to the act. */
static bool wins_by_hints(World *world, Chance *chance)
{
    static Adviser adviser;
    Advice seen = {};
    uint32_t due = 0;
    adviser_reset(&adviser);
    while (world->outcome == OUTCOME_PLAYING && world->ticks < 40000) {
        adviser_think(&adviser, world);
        const Advice *hint = adviser_hint(&adviser);
        Command command = {};
        if (hint && (hint->action != seen.action || !tile_equal(hint->tile, seen.tile))) {
            seen = *hint;
            due = world->ticks + (uint32_t)chance_between(chance, 100, 200);
        }
        if (hint && world->ticks >= due && play_is_ready(world)) {
            command = command_aimed(hint->action, hint->aim, (Direction){});
            seen = (Advice){};
        }
        Events events = {};
        play_tick(world, command, &events);
        adviser_notice(&adviser, world, &events);
    }
    return world->outcome == OUTCOME_WON;
}

TEST(a_slow_player_wins_95_of_100_by_hints)
{
    Chance chance = {31000};
    int won = 0;
    for (int round = 0; round < 100; round++) {
        World world;
        start_at_random(&world, &chance, PACE_FREE);
        won += wins_by_hints(&world, &chance);
    }
    print_message("won %d of 100\n", won);
    assert_true(won >= 95);
}

TEST(the_atlas_has_each_landscapes_enemies_and_a_par)
{
    static Atlas atlas;
    assert_true(atlas_load(&atlas));
    for (int count = 0; count < DECIMAL_LANDSCAPES; count++) {
        World world;
        landscape_generate(&world, landscape_from_count(count));
        assert_int_equal(atlas.enemies[world.landscape], world.enemy_count);
        assert_true(atlas.par[world.landscape] >= 4);
    }
}

static const struct CMUnitTest tests[] = {
    cmocka_unit_test(plans_win_when_played_at_either_pace),
    cmocka_unit_test(more_work_shortens_wins),
    cmocka_unit_test(the_pilot_takes_over_a_game_in_progress),
    cmocka_unit_test(the_pilot_begins_with_the_hint_on_show),
    cmocka_unit_test(a_slow_player_wins_95_of_100_by_hints),
    cmocka_unit_test(the_atlas_has_each_landscapes_enemies_and_a_par),
};

int main(void)
{
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
