#include "games/elite/rules/missions.h"

#include <string.h>

constexpr int HUNT_FLAGS = MISSION_HUNTING | MISSION_HUNT_DONE;
constexpr int NAVY_FLAGS = 15;
constexpr int COURIER_BONUS_KILLS = 256;

const uint8_t stage_flags[MISSION_STAGES] = {0, 1, 3, 2, 6, 10, 14};
const Place plans_source = {215, 84}, plans_goal = {63, 72};

MissionStage missions_stage(const Commander *commander)
{
    int flags = commander->missions &
                ((commander->missions & HUNT_FLAGS) == MISSION_HUNT_DONE ? NAVY_FLAGS : HUNT_FLAGS);
    MissionStage stage = STAGE_UNKNOWN_TO_NAVY;
    while (stage_flags[stage] != flags)
        stage++;
    return stage;
}

static bool is_at(const Commander *commander, Place place)
{
    return commander->galaxy == COURIER_GALAXY && commander->x == place.x &&
           commander->y == place.y;
}

static Dispatch navy_dispatch(Commander *commander)
{
    MissionStage stage = missions_stage(commander);
    uint32_t kills = commander->tally / POINTS_PER_KILL;
    if (stage == STAGE_UNKNOWN_TO_NAVY && kills >= HUNT_KILLS &&
        commander->galaxy < COURIER_GALAXY) {
        commander->missions |= MISSION_HUNTING;
        return DISPATCH_HUNT_BRIEFING;
    }
    if (stage == STAGE_HUNT_WON) {
        commander->missions ^= MISSION_HUNTING;
        commander_earn(commander, HUNT_REWARD);
        return DISPATCH_HUNT_REWARD;
    }
    if (stage == STAGE_HUNT_PAID && kills >= COURIER_KILLS && commander->galaxy == COURIER_GALAXY) {
        commander->missions |= MISSION_SUMMONED;
        return DISPATCH_COURIER_SUMMONS;
    }
    if (stage == STAGE_SUMMONED && is_at(commander, plans_source)) {
        commander->missions ^= MISSION_SUMMONED | MISSION_PLANS;
        return DISPATCH_COURIER_PLANS;
    }
    if (stage == STAGE_CARRYING_PLANS && is_at(commander, plans_goal)) {
        commander->missions |= MISSION_SUMMONED;
        commander->energy_unit = ENERGY_UNIT_NAVAL;
        commander_score(commander, COURIER_BONUS_KILLS * POINTS_PER_KILL);
        return DISPATCH_COURIER_REWARD;
    }
    return DISPATCH_NONE;
}

/* The merchant looks at one byte of the cash, and so overlooks some great fortunes. [DOENTRY] */
Dispatch missions_on_docking(Commander *commander)
{
    Dispatch dispatch = navy_dispatch(commander);
    bool offered = !(commander->missions & MISSION_OFFERED) && !commander->cheated &&
                   (commander->cash >> 16 & 255) != 0;
    return dispatch == DISPATCH_NONE && offered ? DISPATCH_TRUMBLE_OFFER : dispatch;
}

Verdict missions_answer_offer(Commander *commander, bool accepted)
{
    if (accepted && commander->cash < TRUMBLE_PRICE)
        return NOT_ENOUGH_CASH;
    commander->missions |= MISSION_OFFERED;
    if (accepted) {
        commander->cash -= TRUMBLE_PRICE;
        commander->trumbles = (uint16_t)min_int(commander->trumbles + 1, MOST_TRUMBLES);
    }
    return DONE;
}

/* [PDESC] */
int missions_rumour(int galaxy, const System *system, bool hunting)
{
    static const struct {
        const char *name;
        int galaxy;
        bool always;
    } places[RUMOURS] = {
        [1] = {"Teorge", 0, true},
        {"Xeer", 0},
        {"Reesdice", 0},
        {"Arexe", 0},
        {"Errius", 1},
        {"Inbibe", 1},
        {"Ausar", 1},
        {"Usleri", 1},
        {"Arredi", 2, true},
        {"Bebege", 1},
        {"Cearso", 1},
        {"Dicela", 1},
        {"Eringe", 1},
        {"Gexein", 1},
        {"Isarin", 1},
        {"Letibema", 1},
        {"Maisso", 1},
        {"Onen", 1},
        {"Ramaza", 1},
        {"Sosole", 1},
        {"Tivere", 1},
        {"Veriar", 1},
        {"Xeveon", 2},
        {"Orarra", 1},
        {"Anreer", 2, true},
    };
    for (int rumour = 1; rumour < RUMOURS; rumour++)
        if (places[rumour].galaxy == galaxy && (hunting || places[rumour].always) &&
            strcmp(places[rumour].name, system->name) == 0)
            return rumour;
    return 0;
}
