#include "games/elite/rules/flight.h"

#include "games/elite/rules/bubble.h"
#include "games/elite/rules/contact.h"
#include "games/elite/rules/docking.h"
#include "games/elite/rules/encounters.h"
#include "games/elite/rules/motion.h"
#include "games/elite/rules/station_check.h"
#include "games/elite/rules/tactics.h"
#include "games/elite/rules/travel.h"
#include "games/elite/rules/trumbles.h"
#include "games/elite/rules/vitals.h"
#include "games/elite/rules/weapons.h"
#include "games/elite/rules/wrecks.h"

Jobs flight_jobs(int counter)
{
    return (Jobs){counter % 8 == 0, counter % 32 == 10, counter % 32 == 15, counter % 32 == 20,
                  counter == 1};
}

static bool is_flying(const Tick *tick)
{
    return tick->game->phase == PHASE_FLYING;
}

/* Returns all that is held, with the docking computer's keys. */
static unsigned work_sticks(Elite *game, Hands hands)
{
    Cockpit *cockpit = &game->cockpit;
    if (cockpit->hired && !bubble_has_station(&game->bubble))
        cockpit->autopilot = false;
    if (cockpit->autopilot) {
        hands.held |= autopilot_fly(game);
    } else if (hands.analogue) {
        game->helm.roll_stick = (int8_t)clamp_int(hands.roll, -STICK_LIMIT, STICK_LIMIT);
        game->helm.pitch_stick = (int8_t)clamp_int(hands.pitch, -STICK_LIMIT, STICK_LIMIT);
    }
    helm_push(&game->helm, hands.held);
    return hands.held;
}

static void work_missiles(const Tick *tick, unsigned held)
{
    Cockpit *cockpit = &tick->game->cockpit;
    if ((held & HOLD_DISARM) && (cockpit->missile_armed || cockpit->lock != NO_LOCK)) {
        cockpit->missile_armed = false;
        cockpit->lock = NO_LOCK;
        tick_report(tick, ELITE_DISARMED, 0);
    }
    if ((held & HOLD_ARM) && cockpit->lock == NO_LOCK && tick->game->commander.missiles > 0)
        cockpit->missile_armed = true;
    if ((held & HOLD_MISSILE) && cockpit->lock != NO_LOCK && tick->game->commander.missiles > 0)
        weapons_launch_missile(tick);
}

static Verdict fitted(bool is_fitted)
{
    return is_fitted ? DONE : NOT_FITTED;
}

/* In the original's order. [Main flight loop part 3] */
static void obey_keys(const Tick *tick, unsigned held)
{
    Elite *game = tick->game;
    Cockpit *cockpit = &game->cockpit;
    helm_throttle(&game->helm, held);
    work_missiles(tick, held);
    if ((held & HOLD_BOMB) && tick_accept(tick, fitted(game->commander.bomb))) {
        game->commander.bomb = false;
        cockpit->bomb_ticks = BOMB_TICKS;
        tick_report(tick, ELITE_BOMB, 0);
    }
    if (held & HOLD_MANUAL)
        cockpit->autopilot = false;
    if ((held & HOLD_POD) && tick_accept(tick, travel_eject(tick)))
        return;
    if ((held & HOLD_JUMP) && cockpit->autopilot && bubble_has_station(&game->bubble)) {
        travel_dock(tick);
        return;
    }
    if (held & HOLD_JUMP)
        tick_accept(tick, jump_within_system(tick));
    if ((held & HOLD_ECM) && tick_accept(tick, fitted(game->commander.ecm)) &&
        cockpit->ecm_ticks == 0)
        weapons_start_ecm(tick, true);
    if (held & HOLD_AUTOPILOT)
        tick_accept(tick, autopilot_engage(game));
}

static void take_aim(const Tick *tick, int slot, Laser laser)
{
    Elite *game = tick->game;
    Cockpit *cockpit = &game->cockpit;
    Ship *ship = &game->bubble.ships[slot];
    if (game->covered || (!cockpit->missile_armed && laser == LASER_NONE) ||
        !weapons_in_sights(&game->bubble, ship, cockpit->facing))
        return;
    if (cockpit->missile_armed) {
        cockpit->missile_armed = false;
        cockpit->lock = (uint8_t)slot;
        tick_report(tick, ELITE_LOCKED, ship->serial);
    }
    if (laser != LASER_NONE)
        weapons_strike(tick, ship, laser);
}

/* True if the object is to be removed. [Main flight loop parts 4 to 12] */
static bool serve_object(const Tick *tick, int slot, Laser laser)
{
    Elite *game = tick->game;
    Ship *ship = &game->bubble.ships[slot];
    int counter = game->cockpit.counter;
    if (game->cockpit.bomb_ticks > 0 && ship->fate == FATE_WHOLE && bomb_destroys(ship->kind))
        wreck_kill(tick, ship);
    if (ship->fate == FATE_WHOLE && flight_tidies(counter, slot))
        ship->axes = axes_tidy(ship->axes);
    bool decides = ship->fate == FATE_WHOLE && ship->active &&
                   (ship->kind == SHIP_MISSILE || flight_decides(counter, slot));
    if (decides && tactics_decide(tick, ship).docked)
        return true;
    ship_move(ship, &game->helm);
    if (ship_is_body(ship) || !is_flying(tick))
        return false;
    if (ship->kind == SHIP_STATION)
        docking_meet_station(tick);
    else if (contact_meet(tick, ship) == CONTACT_SCOOPED)
        return true;
    if (!is_flying(tick))
        return false;
    take_aim(tick, slot, laser);
    return wreck_update(tick, ship) || ship_is_too_far(ship);
}

static void do_jobs(const Tick *tick, Jobs jobs)
{
    Elite *game = tick->game;
    if (jobs.recharge)
        vitals_recharge(game);
    if (station_check(&game->bubble, game->cockpit.counter))
        tick_report(tick, ELITE_STATION_FOUND, 0);
    if (jobs.altitude)
        vitals_check_altitude(tick);
    if (jobs.autopilot_message && game->cockpit.autopilot)
        tick_say(tick, MESSAGE_DOCKING_COMPUTER, 0);
    if (jobs.heat)
        vitals_check_heat(tick);
}

static void end_tick(const Tick *tick)
{
    Elite *game = tick->game;
    Cockpit *cockpit = &game->cockpit;
    Jobs jobs = flight_jobs(cockpit->counter);
    if (game->bubble.witchspace)
        jobs = (Jobs){.recharge = jobs.recharge};
    if (cockpit->bomb_ticks > 0)
        cockpit->bomb_ticks--;
    do_jobs(tick, jobs);
    if (!is_flying(tick))
        return;
    weapons_run_ecm(game);
    if (cockpit->message_ticks > 0 && --cockpit->message_ticks == 0)
        cockpit->message = MESSAGE_NONE;
    cockpit->counter--;
    if (jobs.encounters && !game->practice)
        encounters_roll(tick, commander_system(&game->commander).government);
    weapons_cool_laser(cockpit);
    trumbles_on_tick(&game->commander, tick->dice);
    vitals_update_condition(game);
}

/* [M%, TT100, MLOOP] */
void flight_tick(const Tick *tick, Hands hands)
{
    Elite *game = tick->game;
    unsigned held = work_sticks(game, hands);
    hyperspace_count_down(tick);
    helm_settle(&game->helm, game->cockpit.autopilot);
    obey_keys(tick, held);
    Laser laser = is_flying(tick) && (held & HOLD_FIRE) ? weapons_fire_laser(tick) : LASER_NONE;
    for (int slot = 0; slot < game->bubble.count && is_flying(tick);) {
        /* A station that leaves hands its slot to the sun, and no ship moves down. */
        bool station = game->bubble.ships[slot].kind == SHIP_STATION,
             gone = serve_object(tick, slot, laser);
        if (gone)
            bubble_remove(tick, slot);
        slot += !gone || station;
    }
    if (is_flying(tick))
        end_tick(tick);
}
