/* The launcher's moving picture: a station, and then one of the bot's fights. */
#include "games/elite/view/bridge.h"

enum { STATION_SECONDS = 9, FIGHT_SECONDS = 14, TICKS_A_FRAME = 400 };

static void advance(Bridge *bridge)
{
    Events events;
    events.count = 0;
    Command command = captain_command(&bridge->attract.captain, &bridge->attract.game);
    career_tick(&bridge->attract.game, command, &events);
    spectacle_tick(&bridge->attract.spectacle, &bridge->attract.game, command, &events);
}

static bool has_enemy_near(const Bubble *bubble)
{
    for (const Ship *ship = bubble->ships; ship < bubble->ships + bubble->count; ship++)
        if (ship_is_hostile(ship) && vector_reach(ship->position) < 3000 && !bubble->witchspace)
            return true;
    return false;
}

/* While the station shows, the bot's career runs on unseen to its next fight. */
void attract_poster(Bridge *bridge, Stage *stage, Box box)
{
    Elite *game = &bridge->attract.game;
    float seconds = ui_live_seconds(stage->ui);
    if (game->energy == 0 && game->phase == PHASE_DOCKED) {
        Commander veteran = commander_new();
        veteran.lasers[FACING_FRONT] = LASER_BEAM;
        career_start(game, &veteran, 1);
        spectacle_start(&bridge->attract.spectacle, game);
    }
    bridge->seconds += seconds;
    bridge->attract.seconds += seconds;
    if (bridge->attract.seconds > STATION_SECONDS + FIGHT_SECONDS)
        bridge->attract.seconds = 0;
    if (bridge->attract.seconds < STATION_SECONDS) {
        for (int i = 0; i < TICKS_A_FRAME && !has_enemy_near(&game->bubble); i++)
            advance(bridge);
        System lave = galaxy_system(0, LAVE);
        vista_of_station(&bridge->vista, &lave, bridge->seconds);
    } else {
        bridge->attract.owed += seconds * ELITE_TICK_RATE;
        for (int due = (int)bridge->attract.owed; due > 0; due--)
            advance(bridge);
        bridge->attract.owed -= floorf(bridge->attract.owed);
        vista_of_flight(&bridge->vista, game, &bridge->attract.spectacle,
                        bridge->attract.spectacle.hands, bridge->attract.owed);
    }
    bridge_picture(bridge, stage, box, 1.3f * min_float(1, 1.1f * box.width / box.height));
}
