#include "games/elite/rules/encounters.h"

#include "games/elite/rules/bubble.h"

constexpr int RAID_DISTANCE = 6400;
constexpr int STRANGE_ROLL = 136;
constexpr int CONSTRICTOR_BOLDNESS = 121;

static ShipKind either(const Tick *tick, ShipKind first, ShipKind second)
{
    return tick_chance(tick, 128) ? first : second;
}

/* `percentages` adds up to 100. */
static int weighted_choice(const Tick *tick, const int *percentages)
{
    int choice = 0;
    for (int left = tick_between(tick, 0, 99); left >= percentages[choice]; choice++)
        left -= percentages[choice];
    return choice;
}

static Ship make_trader(const Tick *tick, Vector position)
{
    int share = tick_between(tick, 0, 5);
    Ship ship = ship_new(share < 3 ? either(tick, SHIP_COBRA, SHIP_BOA)
                                   : either(tick, SHIP_PYTHON, SHIP_ANACONDA),
                         position);
    int boldness = share < 3 ? tick_between(tick, 0, 16)
                             : tick_between(tick, share == 3 ? 123 : 112, MAX_BOLDNESS);
    if (share < 3)
        boldness = min_int(boldness, tick_between(tick, 0, 16));
    ship.active = share > 3;
    ship.roles |= share > 3 ? ROLE_DOCKING : 0;
    ship.boldness = (uint8_t)boldness;
    ship.roll = (int8_t)boldness;
    ship.speed = (uint8_t)(16 + boldness % 16);
    return ship;
}

static Ship make_junk(const Tick *tick, Vector position)
{
    static const ShipKind kinds[] = {SHIP_BOULDER, SHIP_ASTEROID, SHIP_CANISTER, SHIP_HERMIT};
    Ship ship = ship_new(kinds[weighted_choice(tick, (const int[]){50, 48, 1, 1})], position);
    ship.boldness = ship.kind == SHIP_HERMIT ? 15 : 0;
    int spin = tick_chance(tick, 128) ? 111 : SPIN_FOR_EVER;
    ship.roll = (int8_t)tick_either_sign(tick, spin);
    if (tick_chance(tick, 19))
        ship.pitch = -SPIN_FOR_EVER;
    else
        ship.speed = (uint8_t)tick_between(tick, 16, 31);
    return ship;
}

/* True if it was a trader, after which nobody else comes. */
static bool roll_visitor(const Tick *tick)
{
    Bubble *bubble = &tick->game->bubble;
    if (bubble_count_junk(bubble) >= 3 || !tick_chance(tick, 35))
        return false;
    Vector position = {.x = tick_between(tick, -255, 255), .z = 9728};
    position.y = tick_between(tick, 0, 34);
    bool trader = tick_chance(tick, 18);
    if (trader || !bubble_has_station(bubble))
        bubble_add(bubble, trader ? make_trader(tick, position) : make_junk(tick, position));
    return trader;
}

/* [Ze] */
static Ship make_attacker(const Tick *tick, ShipKind kind, bool from_above, int ecm_chance)
{
    Vector position = {.x = tick_either_sign(tick, RAID_DISTANCE), .z = RAID_DISTANCE};
    position.y = from_above ? RAID_DISTANCE : tick_either_sign(tick, RAID_DISTANCE);
    Ship ship = ship_new(kind, position);
    int boldness = 64 + 2 * tick_between(tick, 0, 31);
    ship.boldness = (uint8_t)(boldness + tick_chance(tick, ecm_chance));
    ship.active = true;
    return ship;
}

static Ship companion_of(const Ship *leader, ShipKind kind)
{
    Ship ship = ship_new(kind, leader->position);
    ship.active = true;
    ship.boldness = leader->boldness;
    return ship;
}

/* [GTHG] */
void encounters_add_thargoids(const Tick *tick)
{
    Ship mother = make_attacker(tick, SHIP_THARGOID, false, 0);
    mother.boldness = MAX_BOLDNESS;
    Ship drone = companion_of(&mother, SHIP_THARGON);
    drone.roles |= ROLE_PIRATE;
    bubble_add(&tick->game->bubble, mother);
    bubble_add(&tick->game->bubble, drone);
}

static bool constrictor_is_due(const Elite *game)
{
    const Commander *commander = &game->commander;
    return missions_stage(commander) == STAGE_HUNTING && commander->galaxy == 1 &&
           commander->x == 144 && commander->y == 33 &&
           bubble_count(&game->bubble, SHIP_CONSTRICTOR) == 0;
}

static Raid send_lone_raider(const Tick *tick, bool anarchy)
{
    Elite *game = tick->game;
    bool constrictor = constrictor_is_due(game);
    ShipKind kind = constrictor
                        ? SHIP_CONSTRICTOR
                        : (ShipKind)tick_between(tick, SHIP_PIRATE_COBRA, SHIP_FER_DE_LANCE);
    Ship ship = make_attacker(tick, kind, !anarchy, 56);
    ship.roles |= ROLE_HOSTILE;
    ship.boldness = constrictor ? CONSTRICTOR_BOLDNESS : ship.boldness;
    bubble_add(&game->bubble, ship);
    game->cockpit.raid_delay = (uint8_t)min_int(game->cockpit.raid_delay + 1, UINT8_MAX);
    return constrictor ? RAID_CONSTRICTOR : RAID_LONE;
}

static void send_pack(const Tick *tick, bool anarchy)
{
    static const int percentages[] = {17, 30, 14, 10, 9, 10, 5, 4, 1}; /* from the Sidewinder on */
    int size = tick_between(tick, 1, 4);
    Ship leader = make_attacker(tick, SHIP_SIDEWINDER, !anarchy, anarchy ? 11 : 0);
    tick->game->cockpit.raid_delay = (uint8_t)(size - 1);
    while (size-- > 0)
        bubble_add(&tick->game->bubble,
                   companion_of(&leader,
                                (ShipKind)(SHIP_SIDEWINDER + weighted_choice(tick, percentages))));
}

static Raid roll_raid(const Tick *tick, int government)
{
    static const int chances[] = {256, 78, 66, 55, 44, 33, 22, 11};
    if (!tick_chance(tick, chances[government]))
        return RAID_NONE;
    if (tick_chance(tick, 100))
        return send_lone_raider(tick, government == 0);
    send_pack(tick, government == 0);
    return RAID_PACK;
}

static Raid roll_strangers(const Tick *tick, int government)
{
    if (!tick_chance(tick, 8)) {
        encounters_add_thargoids(tick);
        return roll_raid(tick, government);
    }
    Ship cougar = make_attacker(tick, SHIP_COUGAR, false, 0);
    cougar.active = false;
    cougar.boldness = CONSTRICTOR_BOLDNESS;
    cougar.speed = 18;
    bubble_add(&tick->game->bubble, cougar);
    return RAID_NONE;
}

/* [Main game loop parts 1 to 4] */
Raid encounters_roll(const Tick *tick, int government)
{
    Elite *game = tick->game;
    Bubble *bubble = &game->bubble;
    if (roll_visitor(tick) || bubble_has_station(bubble))
        return RAID_NONE;
    /* Only contraband brings the first Viper; a bad record then brings more. */
    int heat = (2 * commander_contraband(&game->commander)) % 256 |
               (bubble_count(bubble, SHIP_VIPER) ? game->commander.legal : 0);
    int roll = dice_roll(tick->dice);
    if (roll == STRANGE_ROLL)
        return roll_strangers(tick, government);
    if (roll < heat)
        bubble_add(bubble, make_attacker(tick, SHIP_VIPER, false, 11));
    if (bubble_count(bubble, SHIP_VIPER) > 0)
        return RAID_NONE;
    if (game->cockpit.raid_delay > 0) {
        game->cockpit.raid_delay--;
        return RAID_NONE;
    }
    if ((game->commander.missions & (MISSION_SUMMONED | MISSION_PLANS)) == MISSION_PLANS &&
        tick_chance(tick, 36))
        encounters_add_thargoids(tick);
    return roll_raid(tick, government);
}
