/* The launcher's moving picture: a station, and then the opening of the bot's combat practice. */
#include "games/elite/view/bridge.h"

#include "games/elite/rules/practice.h"

constexpr int STATION_SECONDS = 9;
constexpr int FIGHT_SECONDS = 3;

static void advance(Bridge *bridge)
{
    Events events;
    events.count = 0;
    Command command = captain_command(&bridge->attract.captain, &bridge->attract.game);
    career_tick(&bridge->attract.game, command, &events);
    spectacle_tick(&bridge->attract.spectacle, &bridge->attract.game, command, &events);
}

/* The screens leave room for words beside the station, and a poster has none. */
static void show_station(Vista *vista, const System *system, float seconds)
{
    vista_of_station(vista, system, seconds);
    float aside = vista_find(vista, SHIP_STATION)->position.x;
    for (Sighting *seen = vista->objects; seen < vista->objects + vista->count; seen++)
        seen->position.x -= ship_is_body(&seen->ship) ? UNIT / 4.0f : aside;
}

static void show_fight(Bridge *bridge, float seconds)
{
    bridge->attract.owed += seconds * ELITE_TICK_RATE;
    for (int due = (int)bridge->attract.owed; due > 0; due--)
        advance(bridge);
    bridge->attract.owed -= floorf(bridge->attract.owed);
    vista_of_flight(&bridge->vista, &bridge->attract.game, &bridge->attract.spectacle,
                    bridge->attract.spectacle.hands, bridge->attract.owed);
}

void attract_poster(Bridge *bridge, Stage *stage, Box box)
{
    Elite *game = &bridge->attract.game;
    float seconds = ui_live_seconds(stage->ui);
    if (!game->practice || bridge->attract.seconds > STATION_SECONDS + FIGHT_SECONDS) {
        practice_start_combat(game, game->random + 1);
        spectacle_start(&bridge->attract.spectacle, game);
        bridge->attract.captain = (Captain){};
        bridge->attract.seconds = 0;
    }
    bridge->seconds += seconds;
    bridge->attract.seconds += seconds;
    System lave = galaxy_system(0, LAVE);
    if (bridge->attract.seconds < STATION_SECONDS)
        show_station(&bridge->vista, &lave, bridge->seconds);
    else
        show_fight(bridge, seconds);
    bridge_picture(bridge, stage, box, 1.6f * min_float(1, 1.1f * box.width / box.height));
}
