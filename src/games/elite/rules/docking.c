#include "games/elite/rules/docking.h"

#include "games/elite/rules/bubble.h"
#include "games/elite/rules/helm.h"
#include "games/elite/rules/travel.h"
#include "games/elite/rules/vitals.h"

constexpr int BUMP_DAMAGE = 6;
constexpr int FINE_COSINE = 256;

bool planet_allows_docking(Vector planet)
{
    int64_t aside = (int64_t)planet.x * planet.x + (int64_t)planet.y * planet.y;
    return planet.z < 0 || 49 * aside < 8 * (int64_t)planet.z * planet.z;
}

/* Where the ship is within the station's cube is not tested. [Main flight loop part 9] */
Death docking_fault(const Elite *game)
{
    const Ship *station = &game->bubble.ships[SUN_SLOT];
    if (station->roles & ROLE_HOSTILE)
        return DEATH_STATION_HOSTILE;
    if (game->cockpit.autopilot)
        return DEATH_NONE;
    if (station->axes.nose.z > -SLOT_FACING ||
        !planet_allows_docking(game->bubble.ships[PLANET_SLOT].position))
        return DEATH_STATION_ANGLE;
    return slot_is_level(station) ? DEATH_NONE : DEATH_STATION_ROLL;
}

void docking_meet_station(const Tick *tick)
{
    Elite *game = tick->game;
    const Ship *station = &game->bubble.ships[SUN_SLOT];
    if (vector_reach(station->position) > DOCKING_REACH)
        return;
    Death fault = docking_fault(game);
    if (fault == DEATH_NONE) {
        travel_dock(tick);
    } else if (game->helm.speed > SAFE_SPEED) {
        vitals_die(tick, fault, station);
    } else {
        game->helm.speed = 1;
        tick_report(tick, ELITE_CRASHED, station->serial);
        vitals_take_blow(tick, station, BUMP_DAMAGE, fault);
    }
}

/* 36 times the cosine of the angle between them, in 256ths. */
static int alignment(Vector v, Vector axis)
{
    return (int)(vector_dot(vector_resize(v, UNIT), axis) * 36 * FINE_COSINE / UNIT /
                 max_int(vector_length(axis), 1));
}

static void steer_towards(Ship *ship, Vector goal)
{
    int ahead = alignment(goal, ship->axes.nose), up = alignment(goal, ship->axes.roof),
        across = alignment(goal, ship->axes.side);
    int dead_zone = ahead <= -24 * FINE_COSINE ? 0 : 3 * FINE_COSINE;
    ship->pitch = (int8_t)(abs(up) >= dead_zone ? -3 * sign_or_plus(up) : 0);
    if (abs(ship->roll) < 16)
        ship->roll =
            (int8_t)(abs(across) >= dead_zone ? 3 * sign_or_plus(up) * sign_or_plus(across) : 0);
    if (ahead >= 29 * FINE_COSINE)
        ship->acceleration = 3;
    else if (abs(ahead) >= 18 * FINE_COSINE)
        ship->acceleration = -1;
}

/* True once the station is dead ahead. */
static bool line_up(Ship *ship, Vector from_station)
{
    Vector way = vector_resize(from_station, 96);
    ship->roll = (int8_t)(-sign_or_plus(from_station.x) * sign_or_plus(from_station.y));
    if (abs(way.x) >= 6)
        return false;
    ship->pitch = (int8_t)sign_or_plus(from_station.y);
    return abs(way.y) < 6;
}

/* It creeps until the slot comes round level, then rolls with it and goes in. */
static void fly_final_leg(Ship *ship, const Ship *station, Vector from_station, bool is_player)
{
    ship->pitch = 0;
    if (is_player && !line_up(ship, from_station)) {
        ship->speed = 1;
    } else if (abs(alignment(ship->axes.side, station->axes.roof)) >= 33 * FINE_COSINE) {
        ship->roll = SPIN_FOR_EVER;
        ship->acceleration = 1;
    } else {
        ship->roll = 0;
        ship->speed = 1;
    }
}

/* [DOCKIT] */
Leg autopilot_decide(const Bubble *bubble, Ship *ship, bool is_player)
{
    const Ship *station = &bubble->ships[SUN_SLOT];
    Vector from_station = vector_sub(ship->position, station->position);
    if (!bubble_has_station(bubble) || vector_reach(from_station) > UINT16_MAX) {
        steer_towards(ship, bubble->ships[PLANET_SLOT].position);
        return LEG_PLANET;
    }
    if (alignment(from_station, station->axes.nose) < 35 * FINE_COSINE) {
        steer_towards(ship, vector_sub(vector_scale(station->axes.nose, 1, 32), from_station));
        return LEG_APPROACH;
    }
    if (alignment(from_station, ship->axes.nose) > -34 * FINE_COSINE &&
        !(is_player && vector_length(from_station) > 80000)) {
        steer_towards(ship, vector_negate(from_station));
        ship->acceleration = 0;
        ship->speed = 1;
        return LEG_TURN;
    }
    fly_final_leg(ship, station, from_station, is_player);
    return LEG_FINAL;
}

Ship autopilot_player(const Helm *helm)
{
    return (Ship){.axes = PLAYER_AXES, .speed = helm->speed};
}

unsigned autopilot_fly(Elite *game)
{
    Helm *helm = &game->helm;
    Ship ship = autopilot_player(helm);
    autopilot_decide(&game->bubble, &ship, true);
    helm->speed = (uint8_t)min_int(ship.speed, AUTOPILOT_SPEED);
    unsigned held = ship.acceleration > 0 ? HOLD_FASTER : ship.acceleration < 0 ? HOLD_SLOWER : 0U;
    if (ship.roll == 0 || ship.roll == SPIN_FOR_EVER)
        helm->roll_stick = (int8_t)(ship.roll ? -64 : 0); /* which matches the station's spin */
    else
        held |= ship.roll > 0 ? HOLD_LEFT : HOLD_RIGHT;
    if (ship.pitch == 0)
        helm->pitch_stick = 0;
    else
        held |= ship.pitch > 0 ? HOLD_DIVE : HOLD_CLIMB;
    return held;
}

Verdict autopilot_engage(Elite *game)
{
    Cockpit *cockpit = &game->cockpit;
    if (!game->commander.docking_computer && !cockpit->autopilot) {
        if (!bubble_has_station(&game->bubble))
            return NO_STATION;
        if (!cockpit->hired && game->commander.cash < HIRE_PRICE)
            return NOT_ENOUGH_CASH;
        game->commander.cash -= cockpit->hired ? 0U : HIRE_PRICE;
        cockpit->hired = true;
    }
    cockpit->autopilot = true;
    return DONE;
}
