#include "hosts/libretro/core.h"

#include <stdlib.h>

void options_declare(void)
{
    static Line starts;
    starts = line_of("Open at (on restart); launcher");
    for (int game = 0; game < game_count; game++)
        starts = line_of("%s|%s", starts.text, games[game]->id);
    struct retro_variable variables[] = {
        {"triptych_game", starts.text},
        {"triptych_look", "Look; as last chosen|modern|classic"},
        {"triptych_size",
         "Picture size; 1280x720|1920x1080|2560x1440|3840x2160|960x720|960x540|640x480"},
        {"triptych_controls", "Controls; RetroPad|keyboard and mouse"},
        {}};
    front_end.environment(RETRO_ENVIRONMENT_SET_VARIABLES, variables);
}

static const char *value_of(const char *key)
{
    struct retro_variable variable = {key};
    bool known = front_end.environment(RETRO_ENVIRONMENT_GET_VARIABLE, &variable) && variable.value;
    return known ? variable.value : "";
}

/* A value that names no game or look leaves the launch as it is. */
bool options_read(Launch *launch)
{
    launch_parse(launch, "game", value_of("triptych_game"), &(Line){});
    launch_parse(launch, "look", value_of("triptych_look"), &(Line){});
    core.keyboard = *value_of("triptych_controls") == 'k';
    core.input = (Input){.using_pad = !core.keyboard, .pointer = {-1, -1}};
    char *rest;
    long width = strtol(value_of("triptych_size"), &rest, 10),
         height = *rest ? strtol(rest + 1, nullptr, 10) : 0;
    bool given = width > 0 && width <= LARGEST_WIDTH && height > 0 && height <= LARGEST_HEIGHT;
    return canvas_resize(&core.canvas, given ? (int)width : 1280, given ? (int)height : 720);
}
