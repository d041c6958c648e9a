#include "shell/launch.h"

Launch launch_default(void)
{
    return (Launch){NO_GAME, setup_default(), .look = -1, .exhibit = -1};
}

static bool refuse(const char *name, const char *value, Line expected, Line *why)
{
    *why = line_of("the %s must be %s, not '%.60s'", name, expected.text, value);
    return false;
}

bool launch_parse(Launch *launch, const char *name, const char *value, Line *why)
{
    const Option *look = &shell_options[SETTING_LOOK];
    if (text_equal_ignoring_case(name, "game")) {
        launch->game = game_find(value);
        return launch->game != NO_GAME || refuse(name, value, game_ids(), why);
    }
    if (text_equal_ignoring_case(name, look->key))
        return option_parse(look, value, &launch->look) ||
               refuse(name, value, option_expects(look), why);
    if (text_equal_ignoring_case(name, "exhibit")) {
        const char *ids[MAX_GAMES * MAX_EXHIBITS + 1] = {nullptr};
        for (int i = 0; gallery_exhibit(i); i++)
            ids[i] = gallery_exhibit(i)->id;
        launch->exhibit = text_find(ids, value);
        return launch->exhibit >= 0 || refuse(name, value, text_alternatives(ids), why);
    }
    /* An option that only one game has, such as a landscape, names that game. */
    for (int game = 0; game < game_count && launch->game == NO_GAME; game++)
        for (int i = 0; i < SETUP_VALUES; i++) {
            const char *option = games[game]->setup_options[i].name;
            launch->game = option && text_equal_ignoring_case(option, name) ? game : launch->game;
        }
    *why = line_of("'%.60s' means nothing without a game", name);
    return launch->game != NO_GAME &&
           setup_parse(&launch->setup, games[launch->game], name, value, why);
}

void launch_apply(App *app, Launch launch, uint32_t entropy)
{
    for (int game = 0; game < game_count; game++)
        app->seats[game].stage.entropy = entropy;
    app->look = launch.look < 0 ? app->look : launch.look;
    app->record_path = launch.record;
    if (launch.game != NO_GAME)
        app_enter(app, launch.game, launch.setup);
    if (launch.at_once)
        app_start(app, launch.setup);
    if (launch.exhibit >= 0) {
        app->gallery = gallery_open(launch.exhibit);
        app->menu = MENU_GALLERY;
    }
    if (launch.replay)
        viewer_open_file(app, (StoredFile){FOLDER_NONE, launch.replay});
    if (launch.file)
        app_drop(app, launch.file);
}
