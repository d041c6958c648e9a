/* The Navy's two missions, the merchant's offer, and the rumours that lead to the Constrictor. */
#pragma once

#include "games/elite/rules/commander.h"

constexpr int HUNT_KILLS = 256;
constexpr int COURIER_KILLS = 1280;
constexpr int COURIER_GALAXY = 2;
constexpr int HUNT_REWARD = 50000;
constexpr int TRUMBLE_PRICE = 50000;
constexpr int RUMOURS = 26;

/* What can be waiting in a station. */
typedef enum {
    DISPATCH_NONE,
    DISPATCH_HUNT_BRIEFING,
    DISPATCH_HUNT_REWARD,
    DISPATCH_COURIER_SUMMONS,
    DISPATCH_COURIER_PLANS,
    DISPATCH_COURIER_REWARD,
    DISPATCH_TRUMBLE_OFFER,
    DISPATCHES,
} Dispatch;

/* In the order in which a career passes through them. */
typedef enum {
    STAGE_UNKNOWN_TO_NAVY,
    STAGE_HUNTING,
    STAGE_HUNT_WON,
    STAGE_HUNT_PAID,
    STAGE_SUMMONED,
    STAGE_CARRYING_PLANS,
    STAGE_FINISHED,
    MISSION_STAGES,
} MissionStage;

extern const uint8_t stage_flags[MISSION_STAGES];
extern const Place plans_source, plans_goal;

/* Flags that no career reaches, from an edited file, count as the stage that they behave like. */
MissionStage missions_stage(const Commander *commander);
/* The Navy's dispatches take effect at once. The offer waits for an answer. */
Dispatch missions_on_docking(Commander *commander);
Verdict missions_answer_offer(Commander *commander, bool accepted);

/* What is said in a system's station: a number below RUMOURS, or 0 for nothing. */
int missions_rumour(int galaxy, const System *system, bool hunting);
