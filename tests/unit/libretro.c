/* The built core, under a front end of our own that rewinds and runs ahead as RetroArch does. */
#include "support.h"

#include "base/hash.h"
#include "hosts/posix/host.h"
#include "run/timeline.h"
#include "shell/library.h"

#include <dlfcn.h>
#include <inttypes.h>
#include <libretro.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CALL(core, name) (__extension__(typeof(name) *) dlsym(core, #name))

constexpr int LASTING_SIZE = 32 << 10;
constexpr int SHOWN = 3;

static struct {
    const char *game;
    Line saves, title;
    unsigned buttons;
    int context, wanted;
    int pictures, descriptions;
    size_t sound_frames;
    uint64_t picture, sound;
} front;

PRINTF_LIKE(2) static void log_line(enum retro_log_level level, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    vsnprintf(front.title.text, sizeof front.title.text, format, values);
    va_end(values);
    if (level != RETRO_LOG_DEBUG)
        fail_msg("%s", front.title.text);
}

static bool environment(unsigned command, void *data)
{
    struct retro_variable *variable = data;
    switch (command) {
    case RETRO_ENVIRONMENT_GET_SAVE_DIRECTORY: *(const char **)data = front.saves.text; break;
    case RETRO_ENVIRONMENT_GET_LOG_INTERFACE:
        ((struct retro_log_callback *)data)->log = log_line;
        break;
    case RETRO_ENVIRONMENT_GET_SAVESTATE_CONTEXT: *(int *)data = front.context; break;
    case RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE: *(int *)data = front.wanted; break;
    case RETRO_ENVIRONMENT_SET_INPUT_DESCRIPTORS: front.descriptions++; break;
    case RETRO_ENVIRONMENT_GET_VARIABLE:
        variable->value = strcmp(variable->key, "triptych_game") == 0   ? front.game
                          : strcmp(variable->key, "triptych_size") == 0 ? "320x180"
                                                                        : nullptr;
        break;
    default: return command == RETRO_ENVIRONMENT_SET_PIXEL_FORMAT;
    }
    return true;
}

static void show(const void *pixels, unsigned width, unsigned height, size_t pitch)
{
    assert_true(width == 320 && height == 180);
    front.pictures++;
    if (front.wanted)
        front.picture = hash_bytes(HASH_START, pixels, pitch * height);
}

static size_t sound(const int16_t *samples, size_t frames)
{
    front.sound_frames += frames;
    front.sound = hash_bytes(front.sound, (const uint8_t *)samples, 4 * frames);
    return frames;
}

static void poll(void)
{
}

static int16_t input(unsigned port, unsigned device, unsigned index, unsigned id)
{
    return (int16_t)(port == 0 && index == 0 && device == RETRO_DEVICE_JOYPAD &&
                     front.buttons >> id & 1);
}

/* Each is a copy of the file, with globals of its own. */
static void *load(const char *name, const char *game, const char *content)
{
    Bytes file = read_whole(CORE_PATH);
    home_write(line_of("%s.so", name).text, file.data, file.size);
    bytes_free(&file);
    void *core = dlopen(home_path(line_of("%s.so", name).text).text, RTLD_NOW);
    assert_non_null(core);
    front.game = game;
    front.saves = home_path(name);
    CALL(core, retro_set_environment)(environment);
    CALL(core, retro_set_video_refresh)(show);
    CALL(core, retro_set_audio_sample_batch)(sound);
    CALL(core, retro_set_input_poll)(poll);
    CALL(core, retro_set_input_state)(input);
    CALL(core, retro_init)();
    assert_true(
        CALL(core, retro_load_game)(content ? &(struct retro_game_info){content} : nullptr));
    return core;
}

static void unload(void *core)
{
    CALL(core, retro_unload_game)();
    CALL(core, retro_deinit)();
    dlclose(core);
}

static void run(void *core, unsigned buttons, int wanted)
{
    front.buttons = buttons;
    front.wanted = wanted;
    CALL(core, retro_run)();
}

/* It starts a game with B, and then works every button but Start and Select. */
static unsigned script(int frame)
{
    unsigned chance = hash_scatter((uint32_t)frame / 7);
    if (frame < 40)
        return frame % 10 == 5;
    return frame % 7 < 5 ? (1U << (4 + chance % 8)) | (chance >> 8 & 1) : 0U;
}

static void run_script(void *core, int from, int to)
{
    for (int frame = from; frame < to; frame++)
        run(core, script(frame), frame + 1 == to ? SHOWN : 0);
}

static uint8_t state[4 << 20], other[sizeof state];

static void save(void *core, uint8_t *to, int context)
{
    front.context = context;
    assert_true(CALL(core, retro_serialize)(to, sizeof state));
}

static bool restore(void *core, const uint8_t *from)
{
    return CALL(core, retro_unserialize)(from, sizeof state);
}

static int count_replays(const char *name)
{
    Items items = {};
    Line root = home_path(line_of("%s/triptych", name).text);
    folder_choose_root(root.text);
    library_list(&posix_host, FOLDER_RECENT, nullptr, &items);
    folder_choose_root(nullptr);
    int count = items_count(&items);
    bytes_free(&items.bytes);
    return count;
}

TEST(a_replay_ends_on_the_hash_that_it_has_natively)
{
    for (int game = 0; game < game_count; game++) {
        Line path = line_of("%s/tests/samples/%s-1.replay", SOURCE_FOLDER, games[game]->id);
        Replay replay;
        Session session;
        Timeline timeline = {};
        assert_true(replay_read(&replay, &posix_host, (StoredFile){FOLDER_NONE, path.text}) &&
                    session_open(&session, games[game]) &&
                    timeline_load(&timeline, &session, &replay, UINT32_MAX));
        void *core = load("core", nullptr, path.text);
        for (int frame = 0; frame < 5000 && !strstr(front.title.text, "hash"); frame++)
            run(core, (unsigned)(frame < 10 && frame % 2) << RETRO_DEVICE_ID_JOYPAD_UP, 0);
        assert_non_null(
            strstr(front.title.text, line_of("hash %016" PRIx64, session_hash(&session)).text));
        front.title = (Line){};
        unload(core);
        timeline_free(&timeline);
        session_close(&session);
        replay_free(&replay);
    }
}

TEST(going_back_gives_the_same_pictures_and_sounds_at_fixed_rates)
{
    for (int game = 0; game < game_count; game++) {
        void *core = load(games[game]->id, games[game]->id, nullptr);
        size_t size = CALL(core, retro_serialize_size)();
        front.pictures = 0, front.sound_frames = 0;
        run_script(core, 0, 400);
        save(core, state, RETRO_SAVESTATE_CONTEXT_UNKNOWN);
        uint64_t pictures[3], sounds[3];
        for (int round = 0; round < 3; round++) {
            front.sound = 0;
            assert_true(round == 0 || restore(core, state));
            run_script(core, 400 + 7 * (round == 1), 800);
            pictures[round] = front.picture, sounds[round] = front.sound;
        }
        assert_true(pictures[0] == pictures[2] && sounds[0] == sounds[2] &&
                    pictures[0] != pictures[1]);
        assert_true(front.pictures == 1593 && front.sound_frames == 1593 * 800UL &&
                    front.descriptions > 0);
        assert_int_equal(CALL(core, retro_serialize_size)(), size);
        unload(core);
        assert_int_equal(count_replays(games[game]->id), 1);
    }
}

TEST(running_ahead_changes_nothing_and_a_twin_shows_the_future)
{
    for (int game = 0; game < game_count; game++) {
        const char *id = games[game]->id;
        Line names[] = {line_of("plain-%s", id), line_of("ahead-%s", id), line_of("twin-%s", id)};
        void *plain = load(names[0].text, id, nullptr), *ahead = load(names[1].text, id, nullptr),
             *twin = load(names[2].text, id, nullptr);
        for (int frame = 0; frame < 700; frame++) {
            bool steady = frame % 50 == 49 && script(frame) == script(frame - 1);
            run(plain, script(frame), steady ? SHOWN : 0);
            if (steady) {
                uint64_t expected = front.picture;
                front.context = RETRO_SAVESTATE_CONTEXT_RUNAHEAD_SAME_BINARY;
                assert_true(restore(twin, state));
                run(twin, script(frame), SHOWN);
                assert_int_equal(front.picture, expected);
            }
            run(ahead, script(frame), 0);
            save(ahead, state, RETRO_SAVESTATE_CONTEXT_RUNAHEAD_SAME_INSTANCE);
            run(ahead, script(frame), 0), run(ahead, script(frame), 0);
            assert_true(restore(ahead, state));
        }
        save(plain, other, RETRO_SAVESTATE_CONTEXT_NORMAL);
        assert_memory_equal(state, other, LASTING_SIZE);
        unload(plain), unload(ahead), unload(twin);
        assert_true(count_replays(names[1].text) == 1 && count_replays(names[2].text) == 0);
    }
}

TEST(a_later_run_loads_the_game_and_refuses_damage)
{
    void *core = load("core", "cookie", nullptr);
    run_script(core, 0, 450);
    Line title = line_of("Paused: %s", front.title.text);
    save(core, state, RETRO_SAVESTATE_CONTEXT_NORMAL);
    memset(state + LASTING_SIZE + 100, 0x7F, sizeof state / 2);
    for (int round = 0; round < 2; round++) {
        assert_true(restore(core, state));
        run(core, 0, SHOWN);
        assert_string_equal(front.title.text, title.text);
        unload(core);
        core = load("core", nullptr, nullptr);
    }
    state[100] ^= 1;
    assert_false(restore(core, state));
    Bytes sample = read_whole(SOURCE_FOLDER "/tests/samples/libretro-1.state");
    assert_true(CALL(core, retro_unserialize)(sample.data, sample.size));
    run(core, 0, SHOWN);
    assert_non_null(strstr(front.title.text, "Paused: Level 1"));
    bytes_free(&sample);
    unload(core);
}

TEST(rewinding_out_of_a_game_leaves_no_scraps_of_recordings)
{
    constexpr int STATES = 12;
    void *core = load("core", "cookie", nullptr);
    uint8_t *states = test_malloc(STATES * sizeof state);
    for (size_t i = 0; i < STATES; i++) {
        run_script(core, 30 * (int)i, 30 * (int)i + 30);
        save(core, states + i * sizeof state, RETRO_SAVESTATE_CONTEXT_NORMAL);
    }
    run(core, 1 << RETRO_DEVICE_ID_JOYPAD_START, 0);
    for (int frame = 0; frame < 14; frame++)
        run(core,
            (unsigned)(frame % 2) << (frame < 12 ? RETRO_DEVICE_ID_JOYPAD_DOWN
                                                 : RETRO_DEVICE_ID_JOYPAD_B),
            0);
    assert_null(strstr(front.title.text, "Paused"));
    for (size_t i = STATES; i-- > 0;) {
        assert_true(restore(core, states + i * sizeof state));
        run(core, 0, 0), run(core, 0, 0);
    }
    unload(core);
    assert_int_equal(count_replays("core"), 2); /* the game left, and the one to continue */
    test_free(states);
}

TEST(loading_a_state_takes_back_no_progress)
{
    void *core = load("core", "cookie", nullptr);
    run(core, 0, 0);
    save(core, state, RETRO_SAVESTATE_CONTEXT_NORMAL);
    for (int frame = 0; !strstr(front.title.text, "score ") || strstr(front.title.text, "score 0");
         frame++) {
        assert_true(frame < 20000);
        /* Up to the ceiling, and then throw straight down. */
        int beat = frame % 400;
        run(core,
            1U << (beat < 330   ? RETRO_DEVICE_ID_JOYPAD_B
                   : beat < 397 ? RETRO_DEVICE_ID_JOYPAD_UP
                                : RETRO_DEVICE_ID_JOYPAD_DOWN),
            0);
    }
    assert_true(restore(core, state));
    unload(core);
    core = load("core", "cookie", nullptr);
    run(core, 0, 0);
    assert_true(strstr(front.title.text, "Best ") && !strstr(front.title.text, "Best 0"));
    unload(core);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        AT_HOME(loading_a_state_takes_back_no_progress),
        AT_HOME(a_replay_ends_on_the_hash_that_it_has_natively),
        AT_HOME(going_back_gives_the_same_pictures_and_sounds_at_fixed_rates),
        AT_HOME(running_ahead_changes_nothing_and_a_twin_shows_the_future),
        AT_HOME(a_later_run_loads_the_game_and_refuses_damage),
        AT_HOME(rewinding_out_of_a_game_leaves_no_scraps_of_recordings),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
