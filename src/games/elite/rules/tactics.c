#include "games/elite/rules/tactics.h"

#include "games/elite/rules/bubble.h"
#include "games/elite/rules/docking.h"
#include "games/elite/rules/steering.h"
#include "games/elite/rules/vitals.h"
#include "games/elite/rules/weapons.h"
#include "games/elite/rules/wrecks.h"

constexpr int ESCORT_BOLDNESS = 113;
constexpr int POD_BOLDNESS = 126;
constexpr int MISSILE_DAMAGE = 250;
constexpr int MISSILE_REACH = 255;
constexpr int JAMMED_POINTS = 10;
constexpr int GUN_REACH = 8191;

static Decision steer(Ship *ship, Decision decision, Vector direction, bool heading_for_planet)
{
    steer_for(ship, direction, heading_for_planet);
    decision.steered = true;
    decision.direction = direction;
    return decision;
}

static void strike_target(const Tick *tick, Ship *target)
{
    if (target->kind == SHIP_STATION)
        wreck_score(tick, JAMMED_POINTS);
    else if (target->fate == FATE_WHOLE)
        wreck_kill(tick, target);
}

/* [TACTICS part 1] */
static Decision guide_missile(const Tick *tick, Ship *missile)
{
    Elite *game = tick->game;
    Ship *target =
        missile->target == TARGET_PLAYER ? nullptr : &game->bubble.ships[missile->target];
    Vector from_target = missile->target == TARGET_PLAYER
                             ? missile->position
                             : vector_sub(missile->position, target->position);
    if (game->cockpit.ecm_ticks > 0) {
        missile->fate = FATE_KILLED;
        wreck_score(tick, JAMMED_POINTS);
    } else if (vector_reach(from_target) <= MISSILE_REACH) {
        missile->fate = FATE_KILLED;
        if (target)
            strike_target(tick, target);
        else
            vitals_take_blow(tick, missile, MISSILE_DAMAGE, DEATH_MISSILE);
    } else if (target && tick_chance(tick, 16) && target->boldness % 2) {
        weapons_start_ecm(tick, false);
    } else {
        return steer(missile, (Decision){}, vector_negate(rough_direction(from_target)), false);
    }
    return (Decision){};
}

static void run_station(const Tick *tick, const Ship *station)
{
    const Bubble *bubble = &tick->game->bubble;
    if (station->roles & ROLE_HOSTILE) {
        if (tick_chance(tick, 16) && bubble_count(bubble, SHIP_VIPER) < 6)
            bubble_add_child(tick, station, SHIP_VIPER, ESCORT_BOLDNESS);
    } else if (bubble_count(bubble, SHIP_TRANSPORTER) == 0) {
        int roll = dice_roll(tick->dice);
        if (roll < 3)
            bubble_add_child(tick, station, roll == 0 ? SHIP_SHUTTLE : SHIP_TRANSPORTER,
                             ESCORT_BOLDNESS);
    }
}

static void fall_asleep(Ship *ship)
{
    ship->active = false;
    ship->boldness = 0;
}

static void run_hermit(const Tick *tick, Ship *hermit)
{
    if (tick_chance(tick, 56)) {
        bubble_add_child(tick, hermit, (ShipKind)tick_between(tick, SHIP_MAMBA, SHIP_GECKO),
                         ESCORT_BOLDNESS);
        fall_asleep(hermit);
    }
}

static Decision go_in_peace(const Bubble *bubble, Ship *ship)
{
    if (!(ship->roles & ROLE_DOCKING))
        return steer(ship, (Decision){}, rough_direction(bubble->ships[PLANET_SLOT].position),
                     true);
    bool final = autopilot_decide(bubble, ship, false) == LEG_FINAL;
    return (Decision){.steered = true,
                      .docked = final &&
                                vector_reach(vector_sub(ship->position,
                                                        bubble->ships[SUN_SLOT].position)) <= 255};
}

/* True if it abandoned ship or spent a missile, which ends the decision. */
static bool despair(const Tick *tick, Ship *ship)
{
    const ShipClass *design = ship_class(ship);
    if (ship->energy > design->energy / 2)
        return false;
    if (ship->energy <= design->energy / 8 && design->has_pod && tick_chance(tick, 26)) {
        ship->roles &= (uint8_t)~(ROLE_TRADER | ROLE_HUNTER | ROLE_HOSTILE | ROLE_PIRATE);
        fall_asleep(ship);
        bubble_add_child(tick, ship, SHIP_POD, POD_BOLDNESS);
        return true;
    }
    if (!tick_chance(tick, 8 * ship->missiles) || tick->game->cockpit.ecm_ticks > 0)
        return false;
    ship->missiles--;
    if (ship->kind == SHIP_THARGOID) {
        bubble_add_child(tick, ship, SHIP_THARGON, ship->boldness);
    } else if (bubble_add_child(tick, ship, SHIP_MISSILE, POD_BOLDNESS)) {
        tick_say(tick, MESSAGE_INCOMING_MISSILE, 0);
        tick_report(tick, ELITE_MISSILE_AWAY, ship->serial);
    }
    return true;
}

static void use_gun(const Tick *tick, Ship *ship, Vector away, Decision *decision)
{
    int aim = -rough_alignment(away, ship->axes.nose), damage = ship_class(ship)->damage;
    decision->fired = damage > 0 && vector_reach(ship->position) <= GUN_REACH && aim >= 8192;
    decision->hit = decision->fired && aim >= 8960;
    if (decision->fired)
        tick_report(tick, decision->hit ? ELITE_HIT : ELITE_SHOT_AT, ship->serial);
    if (decision->hit) {
        ship->acceleration--;
        vitals_take_blow(tick, ship, damage, DEATH_LASER);
    }
}

/* A damaged ship is as bold as a fresh one: it only breaks away when it is about to collide. */
static Decision fight(const Tick *tick, Ship *ship)
{
    Decision decision = {};
    if ((ship->roles & ROLE_PIRATE) && bubble_has_station(&tick->game->bubble))
        ship->boldness %= 2;
    if (ship->kind == SHIP_ANACONDA && tick_chance(tick, 56)) {
        bubble_add_child(tick, ship, tick_chance(tick, 1) ? SHIP_SIDEWINDER : SHIP_WORM,
                         ESCORT_BOLDNESS);
        return decision;
    }
    decision.spun = tick_chance(tick, 6);
    if (decision.spun) {
        int bits = dice_roll(tick->dice);
        ship->roll = (int8_t)tick_either_sign(tick, 104 + (bits & (16 + 7)));
    }
    if (despair(tick, ship))
        return decision;
    Vector away = rough_direction(ship->position), place = ship->position;
    use_gun(tick, ship, away, &decision);
    if (decision.hit && tick->game->cockpit.ecm_ticks > 0)
        return decision;
    bool too_close = abs(place.x) < 512 && abs(place.y) < 512 && abs(place.z) < 768;
    decision.attacked = !too_close && tick_chance(tick, 2 * ship->boldness);
    return steer(ship, decision, decision.attacked ? vector_negate(away) : away, false);
}

/* [TACTICS] */
Decision tactics_decide(const Tick *tick, Ship *ship)
{
    const Elite *game = tick->game;
    if (ship->kind == SHIP_MISSILE)
        return guide_missile(tick, ship);
    if (ship->kind == SHIP_STATION || ship->kind == SHIP_HERMIT) {
        if (ship->kind == SHIP_STATION)
            run_station(tick, ship);
        else
            run_hermit(tick, ship);
        return (Decision){};
    }
    if (ship->energy < ship_class(ship)->energy)
        ship->energy++;
    if (ship->kind == SHIP_THARGON && bubble_count(&game->bubble, SHIP_THARGOID) == 0) {
        ship->speed /= 2;
        ship->boldness &= MAX_BOLDNESS - 1;
        return (Decision){};
    }
    if ((ship->roles & ROLE_TRADER) && tick_chance(tick, 206))
        return (Decision){};
    if ((ship->roles & ROLE_HUNTER) && game->commander.legal >= 40)
        ship->roles |= ROLE_HOSTILE;
    return ship->roles & ROLE_HOSTILE ? fight(tick, ship) : go_in_peace(&game->bubble, ship);
}

/* [ANGRY] */
void tactics_provoke(Bubble *bubble, Ship *ship)
{
    if (bubble_has_station(bubble) && (ship->kind == SHIP_STATION || (ship->roles & ROLE_INNOCENT)))
        bubble->ships[SUN_SLOT].roles |= ROLE_HOSTILE;
    if (ship->kind == SHIP_STATION || (!ship->active && ship->boldness == 0))
        return;
    ship->active = true;
    ship->acceleration = 2;
    ship->pitch = 4;
    if (ship->kind >= SHIP_COBRA)
        ship->roles |= ROLE_HOSTILE;
}
