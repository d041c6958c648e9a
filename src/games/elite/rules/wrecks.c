#include "games/elite/rules/wrecks.h"

#include "games/elite/rules/motion.h"

constexpr int POLICE_KILLER = 64;
constexpr int CONSTRICTOR_KILLS = 256;

void wreck_score(const Tick *tick, int points)
{
    if (commander_score(&tick->game->commander, points))
        tick_say(tick, MESSAGE_PRAISE, 0);
}

void wreck_kill(const Tick *tick, Ship *ship)
{
    ship->fate = FATE_KILLED;
    tick->game->kills += !ship_is_junk(ship) && ship->kind != SHIP_MISSILE;
    wreck_score(tick, ship_class(ship)->points);
}

int wreck_next_cloud(int cloud, int depth)
{
    return cloud + (abs(depth) >= CLOUD_FAR ? 5 : 4);
}

static void start_exploding(const Tick *tick, Ship *ship)
{
    ship->fate = FATE_EXPLODING;
    ship->acceleration = ship->pitch = 0;
    ship->cloud = CLOUD_START;
    for (int byte = 0; byte < 4; byte++)
        ship->cloud_seeds = ship->cloud_seeds << 8 | (uint32_t)dice_roll(tick->dice);
    tick_report(tick, ELITE_EXPLODED, ship->serial);
}

/* Killing the innocent only angers the station; only killing the police breaks the law. [Main
 * flight loop part 12] */
static void settle(const Tick *tick, const Ship *ship)
{
    Commander *commander = &tick->game->commander;
    if (ship->roles & ROLE_POLICE)
        commander->legal |= POLICE_KILLER;
    if (ship_class(ship)->bounty > 0 && !tick->game->bubble.witchspace && !tick->game->practice) {
        commander_earn(commander, ship_class(ship)->bounty);
        tick_say(tick, MESSAGE_BOUNTY, ship->kind);
    }
    if (ship->kind == SHIP_CONSTRICTOR) {
        commander->missions |= MISSION_HUNT_DONE;
        commander_score(commander, CONSTRICTOR_KILLS * POINTS_PER_KILL);
    }
}

bool wreck_update(const Tick *tick, Ship *ship)
{
    if (ship->fate == FATE_WHOLE)
        return false;
    if (ship->fate == FATE_KILLED)
        start_exploding(tick, ship);
    int next =
        wreck_next_cloud(ship->cloud, vector_facing(ship->position, tick->game->cockpit.facing).z);
    if (next <= UINT8_MAX)
        ship->cloud = (uint8_t)next;
    else
        settle(tick, ship);
    return next > UINT8_MAX;
}
