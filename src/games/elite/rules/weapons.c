#include "games/elite/rules/weapons.h"

#include "games/elite/rules/bubble.h"
#include "games/elite/rules/motion.h"
#include "games/elite/rules/tactics.h"
#include "games/elite/rules/wrecks.h"

static const struct {
    int power, wait;
} lasers[LASER_KINDS] = {[LASER_PULSE] = {15, 10},
                         [LASER_BEAM] = {15, 0},
                         [LASER_MILITARY] = {23, 0},
                         [LASER_MINING] = {50, LONGEST_LASER_WAIT}};

/* [Main flight loop part 3] */
Laser weapons_fire_laser(const Tick *tick)
{
    Elite *game = tick->game;
    Cockpit *cockpit = &game->cockpit;
    Laser laser = game->commander.lasers[cockpit->facing];
    if (laser == LASER_NONE || cockpit->laser_wait > 0 || cockpit->laser_heat >= OVERHEATED)
        return LASER_NONE;
    cockpit->laser_heat += 8;
    cockpit->laser_wait = (uint8_t)lasers[laser].wait;
    game->energy = (uint8_t)max_int(game->energy - 1, 1);
    tick_report(tick, ELITE_FIRED, (int)laser);
    return laser;
}

void weapons_cool_laser(Cockpit *cockpit)
{
    cockpit->laser_heat = (uint8_t)max_int(cockpit->laser_heat - 1, 0);
    cockpit->laser_wait = (uint8_t)max_int(cockpit->laser_wait - 2, 0);
}

/* [HITCH] */
bool weapons_in_sights(const Bubble *bubble, const Ship *ship, Facing facing)
{
    Vector seen = vector_facing(ship->position, facing);
    return !ship_is_body(ship) && ship->fate != FATE_EXPLODING && seen.z >= 0 &&
           (int64_t)seen.x * seen.x + (int64_t)seen.y * seen.y <=
               ship_classes[bubble_shape_of(bubble, ship)].area;
}

static void drop(const Tick *tick, const Ship *ship, ShipKind kind, int count)
{
    while (count-- > 0)
        bubble_add_child(tick, ship, kind, 0);
}

/* How many is not random, only whether. [SPIN] */
static void drop_salvage(const Tick *tick, const Ship *ship, Laser laser)
{
    if (ship->kind == SHIP_ASTEROID && laser == LASER_MINING)
        drop(tick, ship, SHIP_SPLINTER, tick_between(tick, 0, 3));
    if (tick_chance(tick, 128))
        drop(tick, ship, SHIP_PLATE, ship_class(ship)->drops & 4);
    if (tick_chance(tick, 128))
        drop(tick, ship, SHIP_CANISTER, ship_class(ship)->drops & 5);
}

/* [Main flight loop part 11] */
void weapons_strike(const Tick *tick, Ship *ship, Laser laser)
{
    int power = ship->kind == SHIP_STATION ? 0 : lasers[laser].power;
    if (ship->kind == SHIP_CONSTRICTOR || ship->kind == SHIP_COUGAR)
        power = laser == LASER_MILITARY ? 5 : 0;
    tick_report(tick, ELITE_STRUCK, ship->serial);
    if (power <= ship->energy) {
        ship->energy = (uint8_t)(ship->energy - power);
    } else if (ship->fate == FATE_WHOLE) {
        wreck_kill(tick, ship);
        drop_salvage(tick, ship, laser);
    }
    tactics_provoke(&tick->game->bubble, ship);
}

/* It leaves by the nose, whatever the view. [FRMIS] */
void weapons_launch_missile(const Tick *tick)
{
    Elite *game = tick->game;
    Ship missile = ship_new(SHIP_MISSILE, (Vector){0, -28, 14});
    missile.axes = PLAYER_AXES;
    missile.speed = (uint8_t)(2 * game->helm.speed);
    missile.active = true;
    missile.boldness = MAX_BOLDNESS - 1;
    missile.target = game->cockpit.lock;
    const Ship *launched = bubble_add(&game->bubble, missile);
    if (!launched) {
        tick_say(tick, MESSAGE_MISSILE_JAMMED, 0);
        return;
    }
    tactics_provoke(&game->bubble, &game->bubble.ships[missile.target]);
    game->cockpit.lock = NO_LOCK;
    game->commander.missiles--;
    tick_report(tick, ELITE_MISSILE_AWAY, launched->serial);
}

void weapons_start_ecm(const Tick *tick, bool own)
{
    tick->game->cockpit.ecm_ticks = ECM_TICKS;
    tick->game->cockpit.own_ecm = own;
    tick_report(tick, ELITE_ECM, own);
}

/* [Main flight loop part 16] */
void weapons_run_ecm(Elite *game)
{
    Cockpit *cockpit = &game->cockpit;
    if (cockpit->ecm_ticks == 0)
        return;
    if (cockpit->own_ecm && game->energy <= 1) {
        cockpit->ecm_ticks = 0;
        return;
    }
    game->energy = (uint8_t)(game->energy - cockpit->own_ecm);
    cockpit->ecm_ticks--;
}

bool bomb_destroys(ShipKind kind)
{
    return kind != SHIP_STATION && kind != SHIP_THARGOID && kind < SHIP_CONSTRICTOR;
}
