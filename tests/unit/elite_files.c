#include "support.h"

#include "games/elite/archive/archive.h"
#include "games/elite/rules/schema.h"
#include "hosts/posix/host.h"

#include <string.h>

#define SAMPLES SOURCE_FOLDER "/tests/vectors/elite/commanders/"

static Finds finds;
static Line why;

static Commander any_commander(Chance *chance)
{
    Commander commander = {};
    for (const Field *field = commander_schema.fields;
         field < commander_schema.fields + commander_schema.field_count; field++)
        for (int i = 0; i < field->count; i++)
            field_set(field, &commander, i, hash_scatter(chance->counter++) % (field->max + 1));
    System system = galaxy_system(commander.galaxy, commander.system);
    commander_move_to(&commander, &system);
    commander.missions = stage_flags[chance_between(chance, 0, MISSION_STAGES - 1)];
    commander.cheated = false;
    return commander;
}

static bool is_unselectable(const Commander *commander)
{
    return strstr(" Quzaarar Lazaso Tezabi Edtizabe Esusale ",
                  line_of(" %s ", commander_system(commander).name).text);
}

TEST(export_then_import_gives_the_same_commander_but_for_what_is_said_to_be_lost)
{
    Chance chance = {5};
    for (int round = 0; round < 900; round++) {
        Form form = (Form)(round % FORMS_WRITTEN);
        Commander commander = any_commander(&chance), kept;
        commander.trumbles = round % 2 ? commander.trumbles : 0;
        Parcel file = archive_write(form, "Ada9", &commander);
        assert_int_equal(archive_read(&file, &finds, &why), 1);
        assert_int_equal(finds.list[0].result, FIND_OK);
        assert_string_equal(finds.list[0].name, "ADA9");

        kept = commander;
        kept.trumbles = 0;
        kept.tally -= form == FORM_NKC ? kept.tally % POINTS_PER_KILL : 0;
        if (is_unselectable(&kept)) {
            System instead =
                galaxy_system(kept.galaxy, galaxy_nearest(kept.galaxy, commander_place(&kept)));
            commander_move_to(&kept, &instead);
        }
        assert_true(commanders_equal(&finds.list[0].commander, &kept));
        assert_int_equal(*archive_losses(&file, "Ada9", &commander).text == '\0',
                         commanders_equal(&commander, &kept));
        parcel_free(&file);
    }
}

TEST(a_new_commander_is_written_as_the_master_writes_one)
{
    Commander commander = commander_new();
    Parcel file = archive_write(FORM_BBC, "Jameson", &commander);
    assert_file_holds(line_of(SAMPLES "%s", file.name.text).text, file.contents.data,
                      file.contents.size);
    parcel_free(&file);
}

TEST(a_name_never_becomes_a_path_and_a_lost_system_is_named)
{
    Commander commander = commander_new();
    int hidden = 0;
    for (int i = 0; i < GALAXIES * SYSTEMS; i++) {
        System system = galaxy_system(i / SYSTEMS, i % SYSTEMS);
        commander.galaxy = (uint8_t)(i / SYSTEMS);
        commander_move_to(&commander, &system);
        Parcel file = archive_write(FORM_NKC, "../../etc/passwd", &commander);
        assert_string_equal(file.name.text, "ETCPASS.nkc");
        bool moved = strstr(archive_losses(&file, "ETCPASS", &commander).text, "cannot select");
        assert_true(!moved || is_unselectable(&commander));
        hidden += moved;
        parcel_free(&file);
    }
    assert_int_equal(hidden, 5);
}

/* A sample, or its first `size` bytes, under another name. */
static int read_as(const char *sample, const char *name, size_t size)
{
    Bytes contents = read_whole(line_of(SAMPLES "%s", sample).text);
    Parcel file;
    home_write(name, contents.data, size < contents.size ? size : contents.size);
    assert_true(parcel_read(&posix_host, home_path(name).text, &file, &why));
    int usable = archive_read(&file, &finds, &why);
    parcel_free(&file);
    bytes_free(&contents);
    return usable;
}

TEST(files_as_people_keep_them_read_as_clean_ones)
{
    static const char *const sidecars[] = {"E.MAX 0 0", "\xEF\xBB\xBF$.max\t0\t0\r\n",
                                           "\r\n  :0.E.MAX\r\n"};
    for (int i = 0; i < COUNT_OF(sidecars); i++) {
        home_write_text(line_of("copy%d.%s", i, i ? "INF" : "inf").text, sidecars[i]);
        assert_int_equal(read_as("E.QUBE", line_of("copy%d", i).text, SIZE_MAX), 1);
        assert_string_equal(finds.list[0].name, "MAX");
    }
    assert_int_equal(read_as("E.QUBE", "e.max.bin", SIZE_MAX), 1);
    assert_string_equal(finds.list[0].name, "MAX");
    assert_int_equal(read_as("E.QUBE", "E.SAV", SIZE_MAX), 1);
    assert_int_equal(read_as("arbe.prg", "ARBE.PRG", SIZE_MAX), 1);
    assert_int_equal(read_as("nes-pal.sav", "Elite (Europe).SAV", SIZE_MAX), 4);
    assert_int_equal(read_as("saves.dsd", "SAVES.DSD", SIZE_MAX), 3);
    assert_int_equal(read_as("saves.dsd", "three-tracks.dsd", 7680), 1);
}

TEST(bad_files_are_refused_with_the_cause)
{
    static const struct {
        const char *sample, *name;
        size_t size;
        const char *cause;
    } cases[] = {
        {"E.QUBE", "E.QUBE", 255, "cut short"},
        {"E.QUBE", "E.QUBE", 0, "cut short"},
        {"arbe.prg", "a.prg", 78, "cut short"},
        {"nes-pal.sav", "a.sav", 8191, "cut short"},
        {"saves.ssd", "a.ssd", 511, "no catalogue"},
        {"saves.ssd", "a.ssd", 512, "cut short before it"},
        {"saves.ssd", "a.img", SIZE_MAX, "too long"},
        {"E.RIAVE", "E.RIAVE", 256, "checksum"},
        {"expected.tsv", "a.prg", 79, "checksum"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        if (read_as(cases[i].sample, cases[i].name, cases[i].size) != 0 ||
            !strstr(why.text, cases[i].cause))
            fail_msg("case %d: %s", i, why.text);
}

TEST(whatever_is_read_from_a_mangled_file_is_in_range)
{
    static const char *const samples[] = {"saves.ssd",    "saves.dsd", "nes-pal.sav",
                                          "nes-ntsc.sav", "E.QUBE",    "arbe.prg"};
    Chance chance = {9};
    int usable = 0;
    for (int round = 0; round < 600; round++) {
        Parcel file;
        assert_true(parcel_read(&posix_host,
                                line_of(SAMPLES "%s", samples[round % COUNT_OF(samples)]).text,
                                &file, &why));
        for (int blow = chance_between(&chance, 1, (int)file.contents.size / 30); blow > 0; blow--)
            file.contents.data[chance_between(&chance, 0, (int)file.contents.size - 1)] =
                (uint8_t)chance_between(&chance, 0, UINT8_MAX);
        usable += archive_read(&file, &finds, &why);
        for (int i = 0; i < finds.count; i++)
            assert_null(fields_out_of_range(&commander_schema, &finds.list[i].commander));
        parcel_free(&file);
    }
    assert_true(usable > 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            export_then_import_gives_the_same_commander_but_for_what_is_said_to_be_lost),
        cmocka_unit_test(a_new_commander_is_written_as_the_master_writes_one),
        cmocka_unit_test(a_name_never_becomes_a_path_and_a_lost_system_is_named),
        AT_HOME(files_as_people_keep_them_read_as_clean_ones),
        AT_HOME(bad_files_are_refused_with_the_cause),
        cmocka_unit_test(whatever_is_read_from_a_mangled_file_is_in_range),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
