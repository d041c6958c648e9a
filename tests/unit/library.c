/* The library, through its public headers alone. */
#include "support.h"

#include "triptych/routines.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

constexpr int MOST_VALUES = 4096;

static Triptych *create(const char *id, uint32_t seed)
{
    Triptych *game;
    assert_int_equal(triptych_create(id, &game), TRIPTYCH_OK);
    assert_int_equal(triptych_reset(game, seed), TRIPTYCH_OK);
    return game;
}

static uint64_t hash_of(const Triptych *game)
{
    uint64_t hash = 0;
    triptych_hash(game, &hash);
    return hash;
}

static int follow_bot(Triptych *game, int ticks)
{
    TriptychAction action;
    int errors = 0;
    while (ticks-- > 0)
        errors += triptych_suggest(game, &action) != 0 || triptych_step(game, &action) != 0;
    return errors;
}

static int64_t read_one(const Triptych *game, const char *field)
{
    int64_t values[MOST_VALUES];
    assert_true(triptych_read(game, field, values, MOST_VALUES) > 0);
    return values[0];
}

static void assert_refused(int result, const char *words)
{
    assert_int_equal(result, TRIPTYCH_BAD_ARGUMENT);
    if (!strstr(triptych_error(), words))
        fail_msg("'%s' lacks '%s'", triptych_error(), words);
}

static TriptychAction random_action(const Triptych *game, Chance *chance)
{
    TriptychInfo info;
    TriptychActionInfo kind;
    triptych_info(game, &info);
    TriptychAction action = {chance_between(chance, 0, info.action_count - 1)};
    assert_int_equal(triptych_action_info(game, action.kind, &kind), TRIPTYCH_OK);
    for (int i = 0; i < kind.argument_count; i++)
        action.arguments[i] = chance_between(chance, kind.arguments[i].min, kind.arguments[i].max);
    return action;
}

static void assert_fields_in_range(const Triptych *game)
{
    TriptychFieldInfo field;
    int64_t values[MOST_VALUES];
    for (int index = 0; triptych_field_info(game, index, &field) == TRIPTYCH_OK; index++) {
        assert_int_equal(triptych_read(game, field.name, values, MOST_VALUES), field.count);
        for (int i = 0; i < field.count; i++)
            if (values[i] < field.min || values[i] > field.max)
                fail_msg("%s is %lld", field.name, (long long)values[i]);
    }
}

TEST(any_listed_action_keeps_every_field_in_range_and_names_its_events)
{
    Chance chance = {1};
    for (int id = 0; triptych_game_id(id); id++) {
        Triptych *game = create(triptych_game_id(id), 3);
        int named = 0;
        for (int tick = 0; tick < 3000; tick++) {
            TriptychAction action = random_action(game, &chance);
            TriptychEvent event;
            assert_int_equal(triptych_step(game, &action), TRIPTYCH_OK);
            named += triptych_events(game, &event, 1) > 0 && *event.name;
            if (tick % 300 == 0)
                assert_fields_in_range(game);
        }
        assert_true(named > 0);
        triptych_destroy(game);
    }
}

TEST(the_bot_wins_and_scores_through_the_listed_actions)
{
    Triptych *sentinel = create("sentinel", 5), *elite = create("Elite", 1),
             *cookie = create("cookie", 1);
    TriptychStatus status;
    assert_int_equal(
        follow_bot(sentinel, 12000) + follow_bot(elite, 20000) + follow_bot(cookie, 3000), 0);
    triptych_status(sentinel, &status);
    assert_int_equal(status.outcome, TRIPTYCH_WON);
    triptych_status(cookie, &status);
    assert_true(status.score > 500 && status.score == read_one(cookie, "kitchen.chefs.score"));
    assert_int_equal(status.ticks, 3000);
    assert_true(read_one(elite, "dockings") > 1);
    triptych_reset(elite, 1);
    assert_int_equal(read_one(elite, "market.price"), 36);
    triptych_destroy(sentinel), triptych_destroy(elite), triptych_destroy(cookie);
}

TEST(clones_saves_batches_and_pictures_all_leave_the_game_the_same)
{
    constexpr int WAYS = 4;
    static uint32_t pixels[256 * 256];
    Chance chance = {2};
    for (int id = 0; triptych_game_id(id); id++) {
        Triptych *game = create(triptych_game_id(id), 9), *ways[WAYS];
        const void *data;
        size_t size;
        follow_bot(game, 700);
        triptych_clone(game, &ways[0]);
        for (int i = 1; i < WAYS; i++)
            ways[i] = create(triptych_game_id(id), 0);
        triptych_restore(ways[1], game);
        triptych_save(game, &data, &size);
        assert_int_equal(triptych_load(ways[2], data, size - 1), TRIPTYCH_BAD_DATA);
        assert_int_equal(triptych_load(ways[2], data, size), TRIPTYCH_OK);
        triptych_draw(ways[3], TRIPTYCH_MODERN, pixels, 250, 141);
        triptych_restore(ways[3], game);
        for (int tick = 0; tick < 400; tick++) {
            TriptychAction action = random_action(game, &chance);
            triptych_step(game, &action);
            triptych_step_batch(ways, (TriptychAction[]){action, action, action, action}, nullptr,
                                WAYS);
        }
        for (int i = 0; i < WAYS; i++) {
            assert_int_equal(hash_of(ways[i]), hash_of(game));
            triptych_destroy(ways[i]);
        }
        triptych_destroy(game);
    }
}

/* Each buffer is just large enough, so the sanitiser sees any overrun. */
TEST(a_picture_fills_exactly_its_pixels)
{
    for (int id = 0; triptych_game_id(id); id++) {
        Triptych *game = create(triptych_game_id(id), 2);
        TriptychInfo info;
        triptych_info(game, &info);
        const int sizes[][3] = {{TRIPTYCH_ORIGINAL, info.original_width, info.original_height},
                                {TRIPTYCH_MODERN, 84, 84},
                                {TRIPTYCH_MODERN, 320, 180},
                                {TRIPTYCH_CLASSIC, 641, 480},
                                {TRIPTYCH_CLASSIC, 16, 16}};
        for (int i = 0; i < COUNT_OF(sizes); i++) {
            size_t count = (size_t)sizes[i][1] * (size_t)sizes[i][2], changes = 0;
            uint32_t *pixels = test_malloc(count * sizeof *pixels);
            memset(pixels, 255, count * sizeof *pixels);
            follow_bot(game, 150);
            assert_int_equal(
                triptych_draw(game, (TriptychLook)sizes[i][0], pixels, sizes[i][1], sizes[i][2]),
                0);
            for (size_t at = 0; at < count; at++) {
                assert_true(pixels[at] <= 0xFFFFFF);
                changes += at > 0 && pixels[at] != pixels[at - 1];
            }
            assert_true(changes > 2);
            test_free(pixels);
        }
        triptych_destroy(game);
    }
}

static void *play_alone(void *game)
{
    uint32_t pixels[64 * 64];
    follow_bot(game, 1500);
    triptych_draw(game, TRIPTYCH_MODERN, pixels, 64, 64);
    triptych_step(nullptr, nullptr);
    return nullptr;
}

TEST(threads_share_nothing_not_even_errors)
{
    Triptych *games[6];
    pthread_t threads[COUNT_OF(games)];
    triptych_reset(nullptr, 0);
    for (int i = 0; i < COUNT_OF(games); i++) {
        games[i] = create(triptych_game_id(i / 2), 4);
        pthread_create(&threads[i], nullptr, play_alone, games[i]);
    }
    for (int i = 0; i < COUNT_OF(games); i++)
        pthread_join(threads[i], nullptr);
    assert_string_equal(triptych_error(), "the game is NULL");
    for (int i = 0; i < COUNT_OF(games); i += 2) {
        assert_int_equal(hash_of(games[i]), hash_of(games[i + 1]));
        triptych_destroy(games[i]), triptych_destroy(games[i + 1]);
    }
}

TEST(a_wrong_argument_is_named_and_changes_nothing)
{
    Triptych *cookie = create("cookie", 1), *elite = create("elite", 1), *none;
    uint64_t before = hash_of(cookie);
    int64_t value;
    uint32_t pixel;
    assert_refused(triptych_create("pong", &none), "not 'pong'");
    assert_null(none);
    assert_refused(triptych_set_option(cookie, "level", "100"), "from 1 to 99");
    assert_refused(triptych_set_option(cookie, "pace", "free"), "not an option of cookie");
    assert_refused(triptych_step(cookie, &(TriptychAction){18}), "0 to 17");
    assert_refused(triptych_step(elite, &(TriptychAction){1, {256}}), "subject of 'buy'");
    assert_refused(triptych_step_batch((Triptych *[]){cookie, elite}, (TriptychAction[]){{0}, {-1}},
                                       nullptr, 2),
                   "game 1 of the batch");
    assert_refused(triptych_restore(cookie, elite), "the same game");
    assert_refused(triptych_read(cookie, "cash", &value, 1), "no field 'cash'");
    assert_refused(triptych_read(cookie, "kitchen.actors.x", &value, 1), "room for 9");
    assert_refused(triptych_draw(cookie, TRIPTYCH_MODERN, &pixel, 1, 1), "from 16");
    assert_refused(triptych_draw(cookie, TRIPTYCH_ORIGINAL, &pixel, 1, 1), "256 x 192");
    assert_refused(triptych_replay(cookie, &(const void *){0}, &(size_t){}), "triptych_record");
    assert_refused(triptych_sentinel_aim(cookie, 1, 1, &(TriptychAction){}), "The Sentinel");
    assert_refused(triptych_dissolve(&pixel, &(int32_t){}, 39, 2, nullptr, 0), "columns");
    assert_refused(triptych_explosion(&(TriptychCloud){.origin_count = 13}, &(TriptychBurst){}),
                   "12 origins");
    assert_refused(triptych_flour(&(TriptychActor){1}, &(uint8_t){1}, &pixel), "kind 7");
    assert_int_equal(hash_of(cookie), before);
    triptych_destroy(cookie), triptych_destroy(elite);
}

TEST(aiming_at_a_tile_builds_on_it)
{
    Triptych *game = create("sentinel", 0);
    int64_t tops[31 * 31];
    TriptychAction boulder = {5};
    int tile = 0;
    triptych_read(game, "tiles.top", tops, COUNT_OF(tops));
    while (tops[tile] != 255 || triptych_sentinel_aim(game, tile % 31, tile / 31, &boulder) != 1)
        assert_true(++tile < COUNT_OF(tops));
    triptych_step(game, &boulder);
    triptych_read(game, "tiles.top", tops, COUNT_OF(tops));
    assert_int_not_equal(tops[tile], 255);
    assert_int_equal(read_one(game, "energy"), 8);
    triptych_destroy(game);
}

/* Each case is a row of the routine's vectors. */
TEST(the_routines_run_on_their_own)
{
    static TriptychPoint picks[255];
    uint32_t noise = 679213;
    int32_t cursor = 66;
    triptych_dissolve(&noise, &cursor, 32, 1, picks, COUNT_OF(picks));
    assert_true(picks[1].x == 128 && picks[1].y == 144 && noise == 10933513 && cursor == 7);

    uint8_t lit[4][32];
    int count = 0;
    noise = 4870921;
    triptych_scanner(&noise, TRIPTYCH_SCANNER_STATIC, 1, lit);
    for (int i = 0; i < 4 * 32; i++)
        count += lit[i / 32][i % 32];
    assert_true(count == 16 && noise == 16226281);

    TriptychBurst burst;
    triptych_explosion(&(TriptychCloud){0, 3, 0x96762e61, 207, 16, 2, {{180, 100}, {178, 102}}},
                       &burst);
    assert_true(burst.flash_count == 2 && burst.flashes[1].x == 174 && burst.flashes[1].y == 118);
    assert_true(burst.particle_count == 4 && burst.particles[3].x == 177);

    TriptychBody planet = {{42205, -27576, -928}, {-7586, 23372, 409}}, station;
    assert_int_equal(triptych_station(&planet, 1, &station), 0);
    assert_int_equal(triptych_station(&planet, 0, &station), 1);
    assert_true(station.position[0] == 27033 && station.nose[1] == -23372);

    TriptychActor actor = {13, 1, 0, 1, 107, -6, 6, 133, 57};
    assert_int_equal(triptych_flour(&actor, &(uint8_t){2}, &noise), 0);
    assert_memory_equal(&actor, (&(TriptychActor){13, 1, 0, 1, 113, -4, 6, 5, 56}), sizeof actor);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_listed_action_keeps_every_field_in_range_and_names_its_events),
        cmocka_unit_test(the_bot_wins_and_scores_through_the_listed_actions),
        cmocka_unit_test(clones_saves_batches_and_pictures_all_leave_the_game_the_same),
        cmocka_unit_test(a_picture_fills_exactly_its_pixels),
        cmocka_unit_test(threads_share_nothing_not_even_errors),
        cmocka_unit_test(a_wrong_argument_is_named_and_changes_nothing),
        cmocka_unit_test(aiming_at_a_tile_builds_on_it),
        cmocka_unit_test(the_routines_run_on_their_own),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
