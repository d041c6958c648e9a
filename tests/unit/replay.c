/* The replay format. */
#include "support.h"

#include "base/hash.h"
#include "run/timeline.h"

#include <string.h>

static Bytes sample_of(const Game *game)
{
    return read_whole(line_of(SOURCE_FOLDER "/tests/samples/%s-1.replay", game->id).text);
}

static bool parse_copy(Replay *replay, const uint8_t *data, size_t size)
{
    Bytes copy = {};
    bytes_append(&copy, data, size);
    return replay_parse(replay, &copy);
}

static Bytes file_of(const Replay *replay)
{
    Bytes file = {};
    replay_copy_log(replay, 0, true, &file);
    return file;
}

TEST(the_samples_of_format_1_open_whole)
{
    static const struct {
        const char *game, *caption;
        uint32_t ticks;
    } samples[] = {{"sentinel", "Landscape 0000, energy 5", 600},
                   {"elite", "Near Zaonce, 7 Cr", 640},
                   {"cookie", "Level 1, score 235", 600}};
    for (int i = 0; i < COUNT_OF(samples); i++) {
        const Game *game = games[game_find(samples[i].game)];
        Bytes file = sample_of(game);
        Replay replay;
        Session session;
        Timeline timeline = {};
        assert_true(replay_parse(&replay, &file) && session_open(&session, game));
        assert_true(timeline_load(&timeline, &session, &replay, UINT32_MAX));
        assert_int_equal(replay.soundness, REPLAY_WHOLE);
        assert_int_equal(session.ticks, samples[i].ticks);
        assert_string_equal(game->caption(session.state).text, samples[i].caption);
        timeline_free(&timeline);
        session_close(&session);
        replay_free(&replay);
    }
}

TEST(any_changed_bit_is_found_and_named)
{
    for (int game = 0; game < game_count; game++) {
        Bytes file = sample_of(games[game]);
        for (size_t bit = 0; bit < 8 * file.size; bit += file.size > 3000 ? 3 : 1) {
            Replay replay;
            file.data[bit / 8] ^= (uint8_t)(1 << bit % 8);
            parse_copy(&replay, file.data, file.size);
            file.data[bit / 8] ^= (uint8_t)(1 << bit % 8);
            assert_int_equal(replay.soundness, REPLAY_DAMAGED);
            assert_true(*replay.fault.text);
            replay_free(&replay);
        }
        bytes_free(&file);
    }
}

TEST(a_cut_file_is_never_whole_and_opens_up_to_its_last_whole_chunk)
{
    for (int game = 0; game < game_count; game++) {
        Bytes file = sample_of(games[game]);
        Replay whole, cut;
        assert_true(parse_copy(&whole, file.data, file.size));
        for (int chunks = 0, size = 0; size < (int)file.size; size++) {
            chunks += chunks < replay_count(&whole) &&
                      (int)replay_stretch(&whole, chunks)->stop + CHECKSUM_SIZE == size;
            assert_int_equal(parse_copy(&cut, file.data, (size_t)size), chunks > 0);
            assert_int_equal(replay_count(&cut), chunks);
            assert_int_not_equal(cut.soundness, REPLAY_WHOLE);
            replay_free(&cut);
        }
        bytes_append_text(&file, "\n");
        assert_true(parse_copy(&cut, file.data, file.size));
        assert_int_equal(cut.soundness, REPLAY_DAMAGED);
        replay_free(&cut);
        replay_free(&whole);
        bytes_free(&file);
    }
}

TEST(commands_come_back_as_they_were_given)
{
    Chance chance = {4};
    Setup setup = setup_default();
    for (int round = 0; round < 200; round++) {
        Command given[LONGEST_STRETCH] = {}, found[LONGEST_STRETCH];
        int count = chance_between(&chance, 1, LONGEST_STRETCH);
        for (int i = 0; i < count; i++) {
            given[i] = given[max_int(i - 1, 0)];
            for (int change = chance_between(&chance, -3, 4); change > 0; change--) {
                given[i].verb = (uint8_t)chance_between(&chance, 0, change == 2 ? UINT8_MAX : 0);
                given[i].arguments[chance_between(&chance, 0, COMMAND_ARGUMENTS - 1)] =
                    (int16_t)chance_between(&chance, INT16_MIN, INT16_MAX);
            }
        }
        Replay replay = {};
        replay_begin(&replay, games[0], &setup);
        replay_append(&replay, given, 0, &(Bytes){});
        replay_append(&replay, given, count, &(Bytes){});
        assert_true(replay_commands(&replay, replay_stretch(&replay, 1), found));
        for (int i = 0; i < count; i++) {
            assert_int_equal(found[i].verb, given[i].verb);
            assert_memory_equal(found[i].arguments, given[i].arguments, sizeof given[i].arguments);
        }
        replay_free(&replay);
    }
}

/* Ten seconds of Cookie, as another version of the program would have recorded it. */
static Bytes record_with(const Game *game, uint64_t *hash)
{
    Session session;
    Timeline timeline = {};
    Setup setup = setup_default();
    assert_true(session_open(&session, game));
    session_start(&session, &setup);
    assert_true(timeline_start(&timeline, &session, &setup));
    while (session.ticks < 500)
        timeline_record(&timeline, (Command){(uint8_t)hash_scatter(session.ticks / 20)});
    timeline_seal(&timeline);
    Bytes file = file_of(&timeline.replay);
    *hash = fields_hash(games[game_find("cookie")]->state, session.state);
    timeline_free(&timeline);
    session_close(&session);
    return file;
}

static void tick_twice(void *state, Command command, Events *events)
{
    games[game_find("cookie")]->tick(state, command, &(Events){});
    games[game_find("cookie")]->tick(state, command, events);
}

TEST(a_replay_made_under_other_rules_follows_its_keyframes_to_the_same_end)
{
    Game other = *games[game_find("cookie")];
    other.tick = tick_twice;
    uint64_t hash;
    Bytes file = record_with(&other, &hash);
    Replay replay;
    Session session;
    Timeline timeline = {};
    assert_true(replay_parse(&replay, &file) && session_open(&session, replay.game));
    assert_true(timeline_load(&timeline, &session, &replay, UINT32_MAX));
    assert_int_equal(timeline.departures, 2);
    assert_int_equal(timeline.first_departure, 250);
    assert_true(session_hash(&session) == hash);
    timeline_seek(&timeline, 3);
    while (timeline_advance(&timeline))
        continue;
    assert_true(session_hash(&session) == hash);
    timeline_free(&timeline);
    session_close(&session);
    replay_free(&replay);
}

TEST(an_older_state_with_fewer_fields_loads_and_a_newer_one_is_refused)
{
    Game other = *games[game_find("cookie")];
    Schema schema = *other.state;
    other.state = &schema;
    schema.fields++;
    schema.field_count--;
    uint64_t hash;
    Bytes file = record_with(&other, &hash);
    Replay replay;
    Session session;
    assert_true(replay_parse(&replay, &file));
    assert_true(session_open(&session, replay.game));
    assert_true(replay_keyframe(&replay, replay_stretch(&replay, 2), session.state));
    assert_int_equal(field_get(replay.game->state->fields, session.state, 0), 0);
    session_close(&session);
    replay_free(&replay);

    schema.version++;
    file = record_with(&other, &hash);
    assert_false(replay_parse(&replay, &file));
    assert_int_equal(replay.soundness, REPLAY_NEWER);
    replay_free(&replay);
}

/* With its checksum right. */
static void append_chunk(Bytes *file, const uint64_t *numbers, int count)
{
    Bytes body = {};
    uint8_t sum[CHECKSUM_SIZE];
    for (int i = 0; i < count; i++)
        bytes_append_varint(&body, numbers[i]);
    bytes_append_varint(file, body.size);
    bytes_append(file, body.data, body.size);
    record_checksum(hash_bytes(HASH_START, file->data, file->size), sum);
    bytes_append(file, sum, sizeof sum);
    bytes_free(&body);
}

TEST(absurd_claims_are_refused_before_anything_is_done_about_them)
{
    /* The first tick, the count of ticks, the aids, and the size of the commands. */
    static const uint64_t claims[][4] = {{0, UINT64_MAX, 0, 0}, {0, LONGEST_STRETCH + 1, 0, 0},
                                         {UINT32_MAX, 1, 0, 0}, {601, 1, 0, 0},
                                         {0, 1, 0, UINT64_MAX}, {0, 1, 256, 0}};
    for (int i = 0; i < COUNT_OF(claims); i++) {
        Bytes file = sample_of(games[game_find("cookie")]);
        Replay replay;
        file.size -= 1 + CHECKSUM_SIZE;
        append_chunk(&file, claims[i], COUNT_OF(claims[i]));
        append_chunk(&file, nullptr, 0);
        assert_true(replay_parse(&replay, &file));
        assert_int_equal(replay.soundness, REPLAY_DAMAGED);
        assert_int_equal(replay_length(&replay), 600);
        replay_free(&replay);
    }
}

TEST(a_keyframe_or_a_setup_out_of_range_never_reaches_the_rules)
{
    const Game *game = games[game_find("cookie")];
    for (int round = 0; round < 2; round++) {
        Session session;
        Timeline timeline = {};
        Setup setup = setup_default();
        assert_true(session_open(&session, game));
        session_start(&session, &setup);
        if (round == 0)
            field_set(game->state->fields, session.state, 0, game->state->fields->max + 1);
        else
            setup.values[0] = game->setup_options[0].max + 1;
        assert_true(timeline_start(&timeline, &session, &setup));
        Bytes file = file_of(&timeline.replay);
        Replay replay;
        assert_false(replay_parse(&replay, &file) &&
                     timeline_load(&timeline, &session, &replay, UINT32_MAX));
        assert_int_equal(replay.soundness, REPLAY_DAMAGED);
        replay_free(&replay);
        timeline_free(&timeline);
        session_close(&session);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_samples_of_format_1_open_whole),
        cmocka_unit_test(any_changed_bit_is_found_and_named),
        cmocka_unit_test(a_cut_file_is_never_whole_and_opens_up_to_its_last_whole_chunk),
        cmocka_unit_test(commands_come_back_as_they_were_given),
        cmocka_unit_test(a_replay_made_under_other_rules_follows_its_keyframes_to_the_same_end),
        cmocka_unit_test(an_older_state_with_fewer_fields_loads_and_a_newer_one_is_refused),
        cmocka_unit_test(absurd_claims_are_refused_before_anything_is_done_about_them),
        cmocka_unit_test(a_keyframe_or_a_setup_out_of_range_never_reaches_the_rules),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
