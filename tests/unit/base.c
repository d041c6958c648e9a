#include "support.h"

#include "base/record.h"
#include "run/clock.h"

#include <string.h>

TEST(division_rounds_down_below_zero)
{
    assert_int_equal(floor_div(-1, 256), -1);
    assert_int_equal(floor_div(-256, 256), -1);
    assert_int_equal(floor_div(-257, 256), -2);
    assert_int_equal(floor_mod(-1, 256), 255);
    assert_int_equal(wrap_signed(32768, 65536), -32768);
    assert_int_equal(wrap_signed(-32769, 65536), 32767);
}

TEST(numbers_are_whole_and_in_range)
{
    int64_t number;
    assert_true(text_to_number(" 12 ", 0, 15, &number));
    assert_int_equal(number, 12);
    const char *const wrong[] = {"", " ", "16", "-1", "1x", "1 2", "1.5", "99999999999999999999"};
    for (int i = 0; i < COUNT_OF(wrong); i++)
        assert_false(text_to_number(wrong[i], 0, 15, &number));
}

TEST(the_clock_neither_drifts_nor_catches_up_after_a_stall)
{
    Clock clock = {};
    int ticks = 0;
    for (int frame = 0; frame < 1000000; frame++)
        ticks += clock_advance(&clock, 7000000, 50);
    assert_int_equal(ticks, 350000);
    assert_int_equal(clock_advance(&clock, clock_scale(INT64_C(60000000000), 1), 50), 12);
}

typedef struct {
    int16_t depth;
    bool flags[40];
    uint64_t wide;
} Sample;

static const Field fields[] = {FIELD(Sample, depth, -500, 500),
                               FIELD_ARRAY(Sample, flags, false, true),
                               FIELD(Sample, wide, 0, INT64_MAX)};
static const Schema schema = {"sample", 2, sizeof(Sample), fields, COUNT_OF(fields)};
static const Sample sample = {-321, {[3] = true, [39] = true}, INT64_MAX};

static RecordResult save_then_load(Schema writer, const Sample *saved, Sample *loaded)
{
    Bytes bytes = {};
    record_save(&writer, saved, &bytes);
    RecordResult result = record_load(&schema, loaded, bytes.data, bytes.size);
    bytes_free(&bytes);
    return result;
}

TEST(a_record_comes_back_whole)
{
    Sample loaded;
    assert_int_equal(save_then_load(schema, &sample, &loaded), RECORD_OK);
    assert_int_equal(loaded.depth, -321);
    assert_memory_equal(loaded.flags, sample.flags, sizeof sample.flags);
    assert_true(loaded.wide == INT64_MAX);
}

TEST(an_older_record_lacks_only_the_newer_fields)
{
    Sample loaded;
    assert_int_equal(
        save_then_load((Schema){"sample", 1, sizeof(Sample), fields, 1}, &sample, &loaded),
        RECORD_OK);
    assert_int_equal(loaded.depth, -321);
    assert_int_equal(loaded.wide, 0);
}

TEST(a_record_that_is_newer_foreign_or_out_of_range_is_refused)
{
    Sample loaded;
    assert_int_equal(
        save_then_load((Schema){"sample", 3, sizeof(Sample), fields, 3}, &sample, &loaded),
        RECORD_NEWER);
    assert_int_equal(
        save_then_load((Schema){"other", 2, sizeof(Sample), fields, 3}, &sample, &loaded),
        RECORD_DAMAGED);
    assert_int_equal(save_then_load(schema, &(Sample){.depth = 501}, &loaded), RECORD_DAMAGED);
}

TEST(any_changed_bit_and_any_cut_is_noticed)
{
    Bytes bytes = {};
    Sample loaded;
    record_save(&schema, &sample, &bytes);
    for (size_t bit = 0; bit < 8 * bytes.size; bit++) {
        bytes.data[bit / 8] ^= (uint8_t)(1U << bit % 8);
        assert_int_equal(record_load(&schema, &loaded, bytes.data, bytes.size), RECORD_DAMAGED);
        bytes.data[bit / 8] ^= (uint8_t)(1U << bit % 8);
        assert_int_equal(record_load(&schema, &loaded, bytes.data, bit / 8), RECORD_DAMAGED);
    }
    bytes_free(&bytes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(division_rounds_down_below_zero),
        cmocka_unit_test(numbers_are_whole_and_in_range),
        cmocka_unit_test(the_clock_neither_drifts_nor_catches_up_after_a_stall),
        cmocka_unit_test(a_record_comes_back_whole),
        cmocka_unit_test(an_older_record_lacks_only_the_newer_fields),
        cmocka_unit_test(a_record_that_is_newer_foreign_or_out_of_range_is_refused),
        cmocka_unit_test(any_changed_bit_and_any_cut_is_noticed),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
