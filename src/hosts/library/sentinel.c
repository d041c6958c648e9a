#include "hosts/library/instance.h"

#include "games/sentinel/bot/aiming.h"
#include "games/sentinel/sentinel.h"
#include "games/sentinel/view/dissolve.h"
#include "games/sentinel/view/scanner.h"
#include "triptych/routines.h"

int triptych_dissolve(uint32_t *noise, int32_t *cursor, int first_column, int columns,
                      TriptychPoint *pixels, int count)
{
    if (!noise || !cursor || count < 0 || (count > 0 && !pixels))
        return library_refuse("the dissolve needs noise, a cursor and room for its pixels");
    if (!is_between(*cursor, 0, UINT8_MAX) || !is_between(columns, 1, BATCH_COLUMNS) ||
        !is_between(first_column, 0, VIEW_COLUMNS - columns))
        return library_refuse(
            "the dissolve needs a cursor from 0 to 255, and 1 to 20 of the 40 columns");
    Noise generator = {*noise};
    for (int i = 0; i < count; i++) {
        Pixel pixel = dissolve_pick(&generator, cursor, (Span){first_column, columns});
        pixels[i] = (TriptychPoint){pixel.x, pixel.y};
    }
    *noise = generator.state;
    return TRIPTYCH_OK;
}

int triptych_scanner(uint32_t *noise, TriptychScanner state, int half, uint8_t lit[4][32])
{
    if (!noise || !lit || (unsigned)state > TRIPTYCH_SCANNER_SOLID)
        return library_refuse(
            "the scanner needs noise, one of its three states and room for its pixels");
    Noise generator = {*noise};
    Scanner scanner;
    scanner_paint(&scanner, &generator, (ScannerState)state, half);
    for (int y = 0; y < SCANNER_HEIGHT; y++)
        for (int x = 0; x < SCANNER_WIDTH; x++)
            lit[y][x] = scanner.inks[y][x] == INK_TILE;
    *noise = generator.state;
    return TRIPTYCH_OK;
}

int triptych_sentinel_aim(const Triptych *game, int x, int z, TriptychAction *action)
{
    if (!game || game->session.game != &sentinel_game || !action || !tile_is_on_map((Tile){x, z}))
        return library_refuse(
            "aiming needs a game of The Sentinel, a tile from 0 to 30 each way and an action");
    const World *world = game->session.state;
    Aim aim;
    if (!aim_at_tile(world, world_player(world), (Tile){x, z}, &aim))
        return 0;
    int32_t kind = action->kind;
    *action = action_of(game->protocol, command_aimed(ACTION_NONE, aim, aim_direction(aim)));
    action->kind = kind;
    return 1;
}
