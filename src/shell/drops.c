/* The player's own files, on their way in or out. */
#include "shell/screens.h"

void app_pick(App *app, Parcel *parcel)
{
    Line why = line_of("out of memory");
    if (!app->host->pick_file) {
        picker_open(&app->picker, app->host, parcel);
        app->under_picker = app->menu;
        app->menu = MENU_PICKER;
    } else if (!parcel) {
        app->host->pick_file();
    } else {
        if (!parcel->contents.failed &&
            app->host->write_path(parcel->name.text, &parcel->contents, true, &why) == WRITE_OK)
            notices_tell(&app->notices, line_of("Saved %s", parcel->name.text));
        else
            notices_add(&app->notices,
                        line_of("%s could not be saved (%s).", parcel->name.text, why.text));
        parcel_free(parcel);
    }
}

void app_drop(App *app, const char *path)
{
    app->stillness = (Stillness){};
    if (text_ends_with(path, ".replay")) {
        app_pause(app);
        viewer_open_file(app, (StoredFile){FOLDER_NONE, path});
        return;
    }
    Line why;
    parcel_free(&app->dropped);
    if (!parcel_read(app->host, path, &app->dropped, &why)) {
        notices_add(&app->notices,
                    line_of("%.200s cannot be read: %s.", app->dropped.name.text, why.text));
        parcel_free(&app->dropped);
    } else if (app_is_in_progress(app)) {
        notices_add(&app->notices, line_of("%.200s will be opened when you leave this game.",
                                           app->dropped.name.text));
    }
}

void drops_deliver(App *app)
{
    if (!*app->dropped.name.text || app_is_in_progress(app))
        return;
    int game = 0;
    while (game + 1 < game_count && !games[game]->view->receive)
        game++;
    Seat *seat = &app->seats[game];
    if (app->game != game)
        app_enter(app, game, setup_default());
    viewer_close(&app->viewer);
    app_close_menus(app);
    games[game]->view->receive(seat->view, &seat->stage, &app->dropped);
    parcel_free(&app->dropped);
}

void drops_run_picker(App *app)
{
    Picker *picker = &app->picker;
    Picked picked = picker_frame(picker, &app->ui);
    if (picked == PICKER_WROTE)
        notices_tell(&app->notices,
                     line_of("Saved %s%s", picker->folder.text, picker->parcel.name.text));
    if (picked == PICKER_OPEN)
        return;
    picker_close(picker);
    app->menu = app->under_picker;
    if (picked == PICKER_CHOSE)
        app_drop(app, picker->chosen.text);
}
