/* What must hold for each game in the table. */
#include "rig.h"

#include <string.h>

constexpr int TICKS = 3000;

static Setup seeded(uint32_t seed)
{
    Setup setup = setup_default();
    setup.seed = seed;
    return setup;
}

/* The bot's commands, given through the whole program at a frame rate; 0 for uneven frames. */
static uint64_t hash_after_frames(int game, int rate, Look look)
{
    Rig rig = rig_open(160, 90);
    Seat *seat = &rig.app->seats[game];
    Chance chance = {7};
    rig.app->look = (int)look;
    app_enter(rig.app, game, seeded(0));
    seat->stage.watching = true;
    app_start(rig.app, seeded(0));
    Region whole = rig.canvas.clip;
    for (int frame = 0; seat->session.ticks < TICKS / 2; frame++) {
        double seconds = rate ? 1.0 / rate : chance_between(&chance, 0, 120) / 1000.0;
        bool nearly_there = seat->session.ticks + 10 > TICKS / 2;
        rig.canvas.clip = frame % 64 ? (Region){} : whole;
        rig_frame(&rig, nearly_there ? 0.004 : seconds);
        assert_true(seat->stage.running);
    }

    uint64_t hash = session_hash(&seat->session);
    rig_close(&rig);
    return hash;
}

TEST(the_same_commands_give_the_same_state_at_any_frame_rate)
{
    const int rates[] = {30, 60, 144, 0};
    for (int game = 0; game < game_count; game++) {
        Session session;
        assert_true(session_open(&session, games[game]));
        Setup setup = seeded(0);
        session_start(&session, &setup);
        uint64_t at_start = session_hash(&session);
        while (session.ticks < TICKS / 2)
            session_tick(&session, session_ask_bot(&session));
        assert_true(session_hash(&session) != at_start);

        for (int i = 0; i < COUNT_OF(rates); i++)
            assert_true(hash_after_frames(game, rates[i], (Look)(i % 2)) == session_hash(&session));

        session_close(&session);
    }
}

TEST(a_saved_state_plays_on_as_an_unbroken_one)
{
    for (int game = 0; game < game_count; game++) {
        const Schema *schema = games[game]->state;
        Session session;
        assert_true(session_open(&session, games[game]));
        void *copy = test_malloc(schema->size);
        Setup setup = seeded(11);
        session_start(&session, &setup);
        while (session.ticks < TICKS) {
            Bytes saved = {};
            record_save(schema, session.state, &saved);
            assert_int_equal(record_load(schema, copy, saved.data, saved.size), RECORD_OK);
            bytes_free(&saved);
            for (int i = 0; i < 97; i++) {
                Command command = session_ask_bot(&session);
                session_tick(&session, command);
                games[game]->tick(copy, command, &(Events){});
            }
            assert_true(fields_hash(schema, copy) == session_hash(&session));
        }
        test_free(copy);
        session_close(&session);
    }
}

/* A state that loads must be safe to run, however it was made. */
TEST(tampered_states_are_refused_or_stay_in_range)
{
    Chance chance = {3};
    for (int game = 0; game < game_count; game++) {
        const Schema *schema = games[game]->state;
        Session session;
        assert_true(session_open(&session, games[game]));
        for (uint32_t round = 0; round < 600; round++) {
            Setup setup = seeded(round);
            session_start(&session, &setup);
            const Field *field = &schema->fields[round % (uint32_t)schema->field_count];
            int64_t span = field->max - field->min;
            int64_t value = field->min + span * chance_between(&chance, 0, 1000) / 1000;
            field_set(field, session.state, chance_between(&chance, 0, field->count - 1), value);
            Bytes saved = {};
            record_save(schema, session.state, &saved);
            if (record_load(schema, session.state, saved.data, saved.size) == RECORD_OK) {
                games[game]->effects_start(session.effects, session.state);
                while (session.ticks < 120)
                    session_tick(&session, session_ask_bot(&session));
                const Field *stray = fields_out_of_range(schema, session.state);
                if (stray)
                    fail_msg("after changing %s, %s left its range", field->name, stray->name);
            }
            bytes_free(&saved);
        }
        session_close(&session);
    }
}

TEST(each_button_of_the_pause_menu_leads_where_it_says)
{
    const struct {
        int row;
        Control side;
        Menu menu;
        bool in_game, in_progress;
    } buttons[] = {
        {0, KEY_LEFT, MENU_NONE, true, true},      {1, KEY_LEFT, MENU_SHELF, true, true},
        {1, KEY_RIGHT, MENU_VIEWER, true, true},   {5, KEY_LEFT, MENU_CONTROLS, true, true},
        {5, KEY_RIGHT, MENU_SETTINGS, true, true}, {6, KEY_LEFT, MENU_NONE, true, true},
        {6, KEY_RIGHT, MENU_NONE, true, false},    {7, KEY_LEFT, MENU_NONE, false, false},
    };
    for (int game = 0; game < game_count; game++)
        for (int i = 0; i < COUNT_OF(buttons); i++) {
            Rig rig = rig_open(160, 90);
            app_enter(rig.app, game, seeded(0));
            app_start(rig.app, seeded(0));
            rig_wait(&rig, 1);
            app_pause(rig.app);
            rig_frame(&rig, 0.02);
            for (int row = 0; row < buttons[i].row; row++)
                PRESS(&rig, KEY_DOWN);
            PRESS(&rig, buttons[i].side, KEY_ENTER);

            assert_int_equal(rig.app->menu, buttons[i].menu);
            assert_int_equal(rig.app->game, buttons[i].in_game ? game : NO_GAME);
            assert_int_equal(app_is_in_progress(rig.app), buttons[i].in_progress);
            rig_close(&rig);
        }
}

static void fidget(Rig *rig, Chance *chance, const Game *game)
{
    static const Control common[] = {KEY_ENTER, KEY_ENTER, KEY_ESCAPE, KEY_DOWN, KEY_UP, KEY_LEFT,
                                     KEY_RIGHT, KEY_V,     MOUSE_LEFT, PAD_A,    PAD_B};
    Control control = (Control)chance_between(chance, 1, CONTROL_COUNT - 1);
    int kind = chance_between(chance, 0, 9);
    if (kind < 3)
        control = common[chance_between(chance, 0, COUNT_OF(common) - 1)];
    else if (kind < 8)
        control =
            game->bindings((int[MAX_OPTIONS]){})[chance_between(chance, 0, game->binding_count - 1)]
                .controls[0];
    /* A GIF takes too long to make so often. */
    control = control == KEY_QUOTE ? KEY_BACKSPACE : control;
    if (chance_between(chance, 0, 2) == 0)
        memset(rig->input.held, false, sizeof rig->input.held);
    input_set(&rig->input, control, true);
    rig->input.typed = (char)chance_between(chance, 0, 127);
    rig->input.motion.x = (float)chance_between(chance, -300, 300);
    rig->input.motion.y = (float)chance_between(chance, -100, 110);
    rig->input.pointer.x = (float)chance_between(chance, 0, rig->canvas.width);
    rig->input.pointer.y = (float)chance_between(chance, 0, rig->canvas.height);
    rig->input.pointer_moved = kind == 0;
    rig->input.wheel = chance_between(chance, -1, 1);
}

TEST(random_input_on_every_screen_keeps_every_field_in_range)
{
    for (int game = 0; game < game_count; game++)
        for (uint32_t seed = 0; seed < 12; seed++) {
            Chance chance = {100000 * seed};
            int width = chance_between(&chance, 1, 260);
            Rig rig = rig_open(width, chance_between(&chance, 1, 200));
            Seat *seat = &rig.app->seats[game];
            app_enter(rig.app, game, seeded(seed));
            app_start(rig.app, seeded(seed));
            for (int frame = 0; frame < 350; frame++) {
                fidget(&rig, &chance, games[game]);
                rig_frame(&rig, chance_between(&chance, 0, 250) / 1000.0);
                assert_null(fields_out_of_range(games[game]->state, seat->session.state));
            }
            assert_null(fields_out_of_range(games[game]->profile, seat->profile.data));
            assert_no_trouble(&rig);
            rig_close(&rig);
        }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        AT_HOME(the_same_commands_give_the_same_state_at_any_frame_rate),
        cmocka_unit_test(a_saved_state_plays_on_as_an_unbroken_one),
        cmocka_unit_test(tampered_states_are_refused_or_stay_in_range),
        AT_HOME(each_button_of_the_pause_menu_leads_where_it_says),
        AT_HOME(random_input_on_every_screen_keeps_every_field_in_range),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
