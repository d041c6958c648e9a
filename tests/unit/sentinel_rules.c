/* What the recorded vectors cannot show. */
#include "support.h"

#include "games/sentinel/bot/coach.h"
#include "games/sentinel/rules/codes.h"
#include "games/sentinel/rules/enemies.h"
#include "games/sentinel/rules/play.h"
#include "games/sentinel/rules/schema.h"

#include <math.h>
#include <stdlib.h>

static Aim random_aim(Chance *chance)
{
    int yaw = chance_between(chance, 0, FINE_TURN - 1);
    return aim_nearest((Direction){yaw, chance_between(chance, -7000, 1500)});
}

static Command random_command(Chance *chance, const World *world)
{
    if (world->pace == PACE_ORIGINAL) {
        /* Keys stay down for a while, as fingers do. */
        Chance fingers = {world->landscape * 1000U + world->ticks / 40 * 4};
        unsigned keys = 1U << chance_between(&fingers, 0, 9);
        return command_keys(
            keys | (chance_between(&fingers, 0, 3) ? 0 : 1U << chance_between(&fingers, 0, 11)));
    }
    Action action = (Action)chance_between(
        chance, ACTION_NONE, chance_between(chance, 0, 40) ? ACTION_BOULDER : ACTION_UTURN);
    Aim aim = random_aim(chance);
    for (int tries = 0; tries < 20 && play_is_ready(world) &&
                        action_refusal(world, action, action_sight(world, aim));
         tries++)
        aim = random_aim(chance);
    return command_aimed(action, aim, (Direction){});
}

TEST(random_play_keeps_every_field_in_range_and_the_world_consistent)
{
    Chance chance = {1};
    int seen[EVENT_ENDED + 1] = {};
    for (int game = 0; game < 120; game++) {
        World world;
        play_start(&world, chance_between(&chance, 0, LANDSCAPE_LIMIT - 1), (Pace)(game % 3 == 0));
        while (world.outcome == OUTCOME_PLAYING && world.ticks < 12000) {
            Events events = {};
            play_tick(&world, random_command(&chance, &world), &events);
            for (int i = 0; i < events.count; i++)
                seen[events.list[i].kind]++;
            if (events.count == 0)
                continue;
            assert_null(fields_out_of_range(&world_schema, &world));
            World restored = world;
            assert_true(world_schema.restore(&restored));
            assert_memory_equal(&restored.tops, &world.tops, sizeof world.tops);
        }
    }
    for (int kind = 0; kind < COUNT_OF(seen); kind++)
        assert_true(seen[kind] > 0);
}

TEST(commands_that_are_not_valid_do_nothing)
{
    const Command wrong[] = {{ACTION_BOULDER, {3, -11, 80, 95}},
                             {ACTION_BOULDER, {0, -12, 80, 95}},
                             {ACTION_BOULDER, {0, -11, 144, 95}},
                             {200},
                             command_keys(keys_action(ACTION_HYPERSPACE))};
    World world;
    play_start(&world, 0, PACE_FREE);
    for (int i = 0; i < COUNT_OF(wrong); i++)
        play_tick(&world, wrong[i], &(Events){});
    assert_false(world.awake);
}

TEST(actions_take_their_usual_time_at_the_free_pace)
{
    const struct {
        Action action;
        int ticks;
    } steps[] = {{ACTION_ABSORB, 7},      {ACTION_ROBOT, 85},     {ACTION_ABSORB, 80},
                 {ACTION_ROBOT, 85},      {ACTION_TRANSFER, 175}, {ACTION_UTURN, 45},
                 {ACTION_HYPERSPACE, 110}};
    World world;
    play_start(&world, 0, PACE_FREE);
    for (int i = 0; i < COUNT_OF(steps); i++) {
        play_tick(&world, command_aimed(steps[i].action, (Aim){128, -15, 80, 124}, (Direction){}),
                  &(Events){});
        int ticks = 1;
        for (; !play_is_ready(&world); ticks++)
            play_tick(&world, (Command){}, &(Events){});
        assert_int_equal(ticks, steps[i].ticks);
    }
}

TEST(the_nearest_aim_is_within_half_a_step_of_the_grid)
{
    Chance chance = {5};
    for (int i = 0; i < 20000; i++) {
        Direction wanted = {chance_between(&chance, -FINE_TURN, FINE_TURN)};
        wanted.pitch = chance_between(&chance, -11800, 16800);
        Aim aim = aim_nearest(wanted);
        assert_true(aim_is_valid(aim));
        assert_true(abs(wrap_signed(aim_direction(aim).yaw - wanted.yaw, FINE_TURN)) <= 16);
        assert_true(abs(aim_direction(aim).pitch - wanted.pitch) <= 8);
    }
}

TEST(the_angle_tables_hold_what_they_claim)
{
    for (int i = 0; i <= 256; i++) {
        Polar way = angle_polar(32 * i, 8192);
        assert_int_equal(way.angle, lround(atan(i / 256.0) * 32768 / M_PI));
        int j = (i + 1) / 2;
        assert_int_equal(way.length, 8192 + lround(512 * tan(atan(j / 128.0) / 2)) * 32 * i / 512);
    }
}

/* As Simon Owen's sentcode lists them. */
TEST(every_port_has_its_own_codes_and_all_are_accepted)
{
    const uint32_t codes[][2] = {{0x06045387, 0x02254153},
                                 {0x41954266, 0x92416816},
                                 {0x75914644, 0x37043225},
                                 {0x63589488, 0x26657424},
                                 {0x68515374, 0x23778582}};
    for (Port port = 0; port < PORT_COUNT; port++) {
        assert_int_equal(code_of(0, port), codes[port][0]);
        assert_int_equal(code_of(1, port), codes[port][1]);
        assert_true(code_opens(1, codes[port][1]));
        assert_false(code_opens(1, codes[port][0]));
    }
}

TEST(hex_landscapes_count_on_in_hex_and_never_past_the_last)
{
    assert_int_equal(landscape_after(0x9999, 1), 0x0000);
    assert_int_equal(landscape_after(0x000A, 7), 0x0011);
    assert_int_equal(landscape_after(0xDFFF, 2), 0x0001);
    int32_t landscape;
    assert_true(landscape_parse(" d ff f", &landscape));
    assert_int_equal(landscape, 0xDFFF);
    const char *const wrong[] = {"E000", "", "12345", "-1", "12g"};
    for (int i = 0; i < COUNT_OF(wrong); i++)
        assert_false(landscape_parse(wrong[i], &landscape));
}

TEST(a_newcomer_who_takes_up_to_fifteen_seconds_a_step_wins_by_the_guide)
{
    Chance chance = {9};
    for (int game = 0; game < 20; game++) {
        World world;
        Coach coach = {};
        play_start(&world, 0, PACE_FREE);
        while (world.outcome == OUTCOME_PLAYING && world.ticks < 60000) {
            coach_advise(&coach, &world);
            int ticks = chance_between(&chance, 1, 15) * SENTINEL_TICK_RATE;
            while (world.outcome == OUTCOME_PLAYING && (ticks-- > 0 || !play_is_ready(&world)))
                play_tick(&world, (Command){}, &(Events){});
            Advice advice = coach_advise(&coach, &world);
            play_tick(&world, command_aimed(advice.action, advice.aim, (Direction){}), &(Events){});
        }
        assert_int_equal(world.outcome, OUTCOME_WON);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_play_keeps_every_field_in_range_and_the_world_consistent),
        cmocka_unit_test(commands_that_are_not_valid_do_nothing),
        cmocka_unit_test(actions_take_their_usual_time_at_the_free_pace),
        cmocka_unit_test(the_nearest_aim_is_within_half_a_step_of_the_grid),
        cmocka_unit_test(the_angle_tables_hold_what_they_claim),
        cmocka_unit_test(every_port_has_its_own_codes_and_all_are_accepted),
        cmocka_unit_test(hex_landscapes_count_on_in_hex_and_never_past_the_last),
        cmocka_unit_test(a_newcomer_who_takes_up_to_fifteen_seconds_a_step_wins_by_the_guide),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
