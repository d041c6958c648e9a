/* The Sentinel's own commands. */
#include "hosts/cli/cli.h"

#include "games/sentinel/rules/codes.h"
#include "games/sentinel/sentinel.h"
#include "games/sentinel/view/overview.h"
#include "shell/settings.h"

#include <stdio.h>
#include <stdlib.h>

static Line code_digits(int landscape, Port port)
{
    return line_of("%08X", code_of(landscape, port));
}

static char tile_symbol(const World *world, Tile tile)
{
    ObjectType top = world_top_type(world, tile);
    if (top != OBJECT_NONE)
        return "PsT??S"[top];
    if (!terrain_is_flat(&world->terrain, tile))
        return '.';
    return "0123456789ab"[terrain_level(&world->terrain, tile)];
}

static void print_landscape(const World *world)
{
    printf("Landscape %04X\n\n", world->landscape);
    for (Port port = 0; port < PORT_COUNT; port++)
        printf("  %-16s %s\n", port_names[port], code_digits(world->landscape, port).text);
    putchar('\n');
    for (int slot = 0; slot <= world->enemy_count; slot++) {
        bool enemy = slot < world->enemy_count;
        const Object *object = enemy ? &world->objects[slot] : world_player(world);
        printf("  %-9s at (%2d, %2d), level %2d, yaw %3d%s\n",
               enemy ? object_name(object->type) : "player", object->x, object->z,
               object->y / LEVEL_HEIGHT, object->yaw,
               !enemy                               ? ""
               : world->enemies[slot].turn_step > 0 ? ", turning clockwise"
                                                    : ", turning anticlockwise");
    }
    putchar('\n');
    for (int z = TILES - 1; z >= 0; z--) {
        printf("  %2d ", z);
        for (int x = 0; x < TILES; x++)
            printf(" %c", tile_symbol(world, (Tile){x, z}));
        putchar('\n');
    }
    puts("\n  x runs right and z up. S Sentinel, s sentry, P player, T tree, . slope, 1-b a flat "
         "tile's level");
}

static cJSON *json_of_grid(const Grid *grid, int size)
{
    cJSON *rows = cJSON_CreateArray();
    for (int z = 0; z < size; z++) {
        cJSON *row = cJSON_CreateArray();
        for (int x = 0; x < size; x++)
            cJSON_AddItemToArray(row, cJSON_CreateNumber(grid->at[z][x]));
        cJSON_AddItemToArray(rows, row);
    }
    return rows;
}

static cJSON *json_of_object(const World *world, int slot)
{
    const Object *object = &world->objects[slot];
    int level = object->y / LEVEL_HEIGHT;
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "slot", slot);
    cJSON_AddStringToObject(
        json, "type", object->type == OBJECT_SENTINEL ? "sentinel" : object_name(object->type));
    cJSON_AddNumberToObject(json, "x", object->x);
    cJSON_AddNumberToObject(json, "z", object->z);
    cJSON_AddNumberToObject(json, "level", level);
    cJSON_AddNumberToObject(json, "yaw", object->yaw);
    return json;
}

static cJSON *json_of_landscape(const World *world)
{
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "landscape", line_of("%04X", world->landscape).text);
    cJSON *codes = cJSON_AddObjectToObject(json, "codes");
    for (Port port = 0; port < PORT_COUNT; port++)
        cJSON_AddStringToObject(codes, port_keys[port], code_digits(world->landscape, port).text);
    cJSON_AddNumberToObject(json, "enemies", world->enemy_count);
    cJSON *objects = cJSON_AddArrayToObject(json, "objects");
    for (int slot = 0; slot < SLOTS; slot++)
        if (world->objects[slot].type != OBJECT_NONE)
            cJSON_AddItemToArray(objects, json_of_object(world, slot));
    cJSON_AddItemToObject(json, "heights", json_of_grid(&world->terrain.heights, CORNERS));
    cJSON_AddItemToObject(json, "shapes", json_of_grid(&world->terrain.shapes, TILES));
    cJSON_AddItemToObject(json, "state", cli_json_of_fields(sentinel_game.state, world));
    return json;
}

static Status write_preview(const World *world, Look look, const char *path)
{
    Art *art = calloc(1, sizeof *art);
    Canvas canvas = {};
    Status status;
    if (art && art_load(art) &&
        canvas_resize(&canvas, 1280, look == LOOK_CLASSIC ? 4 * VIEW_HEIGHT : 720)) {
        overview_paint(&canvas, art, world, look, canvas_box(&canvas), 0);
        status = cli_write_png(path, &canvas);
        art_free(art);
    } else {
        status = cli_fail(STATUS_FAILED, line_of("out of memory"));
    }
    canvas_free(&canvas);
    free(art);
    return status;
}

static Status show_landscape(const Call *call)
{
    const SetupOption *number = &sentinel_game.setup_options[SETUP_LANDSCAPE];
    int32_t landscape;
    int look = LOOK_MODERN;
    if (!number->parse(call->operands[0], &landscape))
        return cli_refuse_value("the landscape", call->operands[0], number->expects);
    if (!cli_option(call, "look", &shell_options[SETTING_LOOK], &look))
        return STATUS_WRONG_CALL;
    World world;
    play_start(&world, landscape, PACE_FREE);
    const char *png = cli_flag(call, "png");
    if (png && write_preview(&world, (Look)look, png) != STATUS_OK)
        return STATUS_FAILED;
    if (cli_flag(call, "json"))
        return cli_print_json(json_of_landscape(&world));
    print_landscape(&world);
    return STATUS_OK;
}

const Subcommand sentinel_landscape_command = {
    .words = "sentinel landscape",
    .operands = "N",
    .summary =
        "Describes a landscape, 0000 to 9999 or in hex up to DFFF: its codes, enemies and map.",
    .example = "sentinel landscape 1234 --png 1234.png",
    .flags = {{"json", nullptr, "print one JSON object"},
              {"png", "FILE", "also write its preview"},
              {"look", "LOOK", "of that picture: modern or classic"}},
    .run = show_landscape,
};

static Status list_codes(const Call *call)
{
    int port = PORT_BBC;
    if (!cli_option(call, "port", &sentinel_options[OPTION_PORT], &port))
        return STATUS_WRONG_CALL;
    for (int count = 0; count < DECIMAL_LANDSCAPES; count++)
        printf("%04d\t%08X\n", count, code_of(landscape_from_count(count), (Port)port));
    return STATUS_OK;
}

const Subcommand sentinel_codes_command = {
    .words = "sentinel codes",
    .operands = "",
    .summary = "Lists all 10,000 landscapes and their codes, separated by a tab.",
    .example = "sentinel codes --port spectrum",
    .flags = {{"port", "PORT",
               "bbc (the default; also C64), cpc, spectrum, st (also PC) or amiga"}},
    .run = list_codes,
};
