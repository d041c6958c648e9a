/* Whole missions, played through the game's commands. */
#include "support.h"

#include "games/elite/bot/aim.h"
#include "games/elite/bot/captain.h"
#include "games/elite/rules/bubble.h"
#include "games/elite/rules/career.h"
#include "games/elite/rules/market.h"
#include "games/elite/rules/practice.h"
#include "games/elite/rules/travel.h"
#include "games/elite/rules/trumbles.h"
#include "games/elite/view/course.h"
#include "games/elite/view/story.h"

#include <string.h>

constexpr int PATIENCE = 3000000;
constexpr int ANYWHERE = -1;

typedef struct {
    Elite game;
    Captain captain;
    Course course;
    int ticks, lead, most_thargoids;
} Pilot;

static Commander veteran(int galaxy, int kills)
{
    Commander commander = commander_new();
    System home = galaxy_system(galaxy, LAVE);
    commander_move_to(&commander, &home);
    commander.galaxy = (uint8_t)galaxy;
    commander.tally = (uint32_t)kills * POINTS_PER_KILL;
    commander.lasers[FACING_FRONT] = LASER_MILITARY;
    commander.ecm = commander.docking_computer = commander.galactic_drive = true;
    commander.energy_unit = ENERGY_UNIT_EXTRA;
    commander.cash = 60000;
    return commander;
}

static void begin(Pilot *pilot, Commander commander)
{
    *pilot = (Pilot){};
    career_start(&pilot->game, &commander, 1);
    course_start(&pilot->course, &pilot->game);
}

static void give(Pilot *pilot, Command command)
{
    assert_true(pilot->ticks++ < PATIENCE);
    career_tick(&pilot->game, command, &(Events){});
    if (!pilot->game.bubble.witchspace)
        pilot->most_thargoids =
            max_int(pilot->most_thargoids, bubble_count(&pilot->game.bubble, SHIP_THARGOID));
}

static void order(Pilot *pilot, Order what)
{
    give(pilot, elite_command((Hands){}, what));
}

/* The bot flies, to the next stop on the course and not to the market of its choice. */
static void fly_one_leg(Pilot *pilot, int goal, bool galactic)
{
    Elite *game = &pilot->game;
    for (uint32_t dockings = game->dockings; game->dockings == dockings;) {
        Command command = captain_command(&pilot->captain, game);
        if (command.verb == ORDER_SELECT && goal != ANYWHERE && goal != game->commander.system &&
            game->phase == PHASE_DOCKED) {
            course_start(&pilot->course, game);
            pilot->course.goal = goal;
            command.arguments[0] = (int16_t)course_follow(&pilot->course, game);
        }
        if (command.verb == ORDER_HYPERSPACE && galactic && game->commander.galactic_drive)
            command.verb = ORDER_GALACTIC;
        give(pilot, command);
    }
    pilot->lead = story_better_lead(pilot->lead, story_rumour_here(game));
}

/* It does what the log says, and nothing else. */
static void follow_log_until(Pilot *pilot, Dispatch wanted)
{
    while (pilot->game.dispatch != wanted) {
        Task task = story_task(&pilot->game.commander, pilot->lead);
        bool lost = strstr(task.text.text, "until you hear");
        /* Errius is where all the gossip leads. */
        fly_one_leg(pilot, lost ? 253 : task.system, strstr(task.text.text, "galactic drive"));
    }
}

TEST(the_hunt_is_played_from_its_briefing_to_its_reward)
{
    Pilot pilot;
    const Commander *commander = &pilot.game.commander;
    begin(&pilot, veteran(0, HUNT_KILLS));
    fly_one_leg(&pilot, ANYWHERE, false);
    assert_int_equal(pilot.game.dispatch, DISPATCH_HUNT_BRIEFING);
    assert_string_equal(galaxy_system(0, story_task(commander, 0).system).name, "Reesdice");
    follow_log_until(&pilot, DISPATCH_HUNT_REWARD);
    assert_int_equal(commander->galaxy, 1);
    assert_int_equal(missions_stage(commander), STAGE_HUNT_PAID);
    assert_true(commander->tally >= 2 * HUNT_KILLS * POINTS_PER_KILL);
    assert_non_null(strstr(story_rumour_text(pilot.lead, 0), "Orarra"));
}

TEST(the_courier_run_is_played_from_its_summons_to_its_reward)
{
    Pilot pilot;
    Commander courier = veteran(COURIER_GALAXY, COURIER_KILLS);
    const Commander *commander = &pilot.game.commander;
    courier.missions = stage_flags[STAGE_HUNT_PAID];
    begin(&pilot, courier);
    follow_log_until(&pilot, DISPATCH_COURIER_SUMMONS);
    follow_log_until(&pilot, DISPATCH_COURIER_PLANS);
    assert_string_equal(commander_system(commander).name, "Ceerdi");
    pilot.most_thargoids = 0;
    follow_log_until(&pilot, DISPATCH_COURIER_REWARD);
    assert_string_equal(commander_system(commander).name, "Birera");
    assert_true(pilot.most_thargoids > 0);
    assert_int_equal(commander->energy_unit, ENERGY_UNIT_NAVAL);
    assert_int_equal(missions_stage(commander), STAGE_FINISHED);
}

static void skim_the_sun(Pilot *pilot)
{
    Elite *game = &pilot->game;
    while (game->commander.trumbles > 0) {
        const Ship *sun = &game->bubble.ships[SUN_SLOT];
        Command command = captain_command(&pilot->captain, game);
        if (game->phase == PHASE_FLYING && sun->kind == SHIP_SUN &&
            !bubble_has_company(&game->bubble)) {
            Hands hands = aim_at(sun->position);
            hands.held = vector_length(sun->position) > 27500 ? HOLD_FASTER : HOLD_SLOWER;
            command = elite_command(hands, (Order){});
        }
        give(pilot, command);
    }
}

TEST(trumbles_are_bought_and_breed_and_are_cured_by_the_sun)
{
    Pilot pilot;
    Commander rich = veteran(0, 0);
    const Commander *commander = &pilot.game.commander;
    rich.cash = 200000;
    begin(&pilot, rich);
    fly_one_leg(&pilot, ANYWHERE, false);
    assert_int_equal(pilot.game.dispatch, DISPATCH_TRUMBLE_OFFER);
    uint32_t cash = commander->cash;
    order(&pilot, (Order){ORDER_ANSWER, true});
    assert_int_equal(commander->cash, cash - TRUMBLE_PRICE);
    assert_int_equal(commander->trumbles, 1);
    while (commander->trumbles < 3 * TRUMBLES_PER_TONNE) {
        fly_one_leg(&pilot, ANYWHERE, false);
        assert_int_equal(commander->cargo[GOOD_FOOD], 0);
        assert_int_equal(pilot.game.dispatch, DISPATCH_NONE);
    }
    assert_true(hold_room_for(commander, GOOD_FOOD) <= hold_size(commander) - 3);
    skim_the_sun(&pilot);
    assert_int_equal(pilot.game.phase, PHASE_FLYING);
    assert_true(pilot.game.cockpit.cabin_heat >= TRUMBLE_CURING_HEAT);
}

TEST(launching_turns_the_merchant_down_for_good)
{
    Pilot pilot;
    Commander rich = veteran(0, 0);
    rich.cash = 200000;
    begin(&pilot, rich);
    fly_one_leg(&pilot, ANYWHERE, false);
    assert_int_equal(pilot.game.dispatch, DISPATCH_TRUMBLE_OFFER);
    fly_one_leg(&pilot, ANYWHERE, false);
    assert_int_equal(pilot.game.dispatch, DISPATCH_NONE);
    assert_int_equal(pilot.game.commander.trumbles, 0);
}

TEST(combat_practice_is_timed_and_pays_nothing)
{
    int wins = 0;
    for (uint32_t seed = 0; seed < 8; seed++) {
        Pilot pilot = {};
        Elite *game = &pilot.game;
        practice_start_combat(game, seed);
        while (pilot.ticks < FLY_PAST_TICKS) {
            assert_int_equal(game->helm.speed, 0);
            give(&pilot, elite_command((Hands){HOLD_FASTER | HOLD_FIRE}, (Order){}));
        }
        assert_int_equal(game->bubble.count, SUN_SLOT + 4);
        assert_int_equal(game->helm.speed, 16);
        while (!practice_is_over(game))
            give(&pilot, captain_command(&pilot.captain, game));
        wins += game->practice_won;
        if (game->practice_won) {
            assert_int_equal(game->commander.cash, commander_new().cash);
            assert_int_equal(practice_score(game),
                             pilot.ticks - FLY_PAST_TICKS +
                                 (3 - game->commander.missiles) * 60 * ELITE_TICK_RATE);
        }
    }
    assert_true(wins >= 4);
}

TEST(only_the_listed_systems_have_rumours)
{
    int count = 0;
    for (int galaxy = 0; galaxy < GALAXIES; galaxy++) {
        System chart[SYSTEMS];
        galaxy_chart(galaxy, chart);
        for (int number = 0; number < SYSTEMS; number++) {
            int rumour = missions_rumour(galaxy, &chart[number], true);
            count += rumour > 0;
            assert_true(rumour == 0 || story_rumour_text(rumour, number));
        }
    }
    assert_int_equal(count, RUMOURS - 1);
}

TEST(the_bot_makes_a_career)
{
    Pilot pilot;
    begin(&pilot, commander_new());
    while (pilot.ticks < 14400 * ELITE_TICK_RATE)
        give(&pilot, captain_command(&pilot.captain, &pilot.game));
    assert_true(pilot.game.dockings >= 20 && pilot.game.kills >= 10 &&
                pilot.game.commander.cash >= 10000);
}

TEST(each_missile_adds_a_minute_to_a_practice_time)
{
    Elite game;
    practice_start_combat(&game, 1);
    game.practice_ticks = FLY_PAST_TICKS + 100;
    game.commander.missiles -= 2;
    assert_int_equal(practice_score(&game), 100 + 2 * 60 * ELITE_TICK_RATE);
}

TEST(a_change_of_view_clears_the_message_and_its_timer)
{
    Elite game;
    practice_start_docking(&game, 1);
    tick_say(&(Tick){&game, .events = &(Events){}}, MESSAGE_TARGET_LOST, 0);
    career_tick(&game, elite_command((Hands){}, (Order){ORDER_FACE, FACING_REAR}), &(Events){});
    assert_true(game.cockpit.message == MESSAGE_NONE && game.cockpit.message_ticks == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_missile_adds_a_minute_to_a_practice_time),
        cmocka_unit_test(a_change_of_view_clears_the_message_and_its_timer),
        cmocka_unit_test(the_hunt_is_played_from_its_briefing_to_its_reward),
        cmocka_unit_test(the_courier_run_is_played_from_its_summons_to_its_reward),
        cmocka_unit_test(trumbles_are_bought_and_breed_and_are_cured_by_the_sun),
        cmocka_unit_test(launching_turns_the_merchant_down_for_good),
        cmocka_unit_test(combat_practice_is_timed_and_pays_nothing),
        cmocka_unit_test(only_the_listed_systems_have_rumours),
        cmocka_unit_test(the_bot_makes_a_career),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
