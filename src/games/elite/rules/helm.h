/* The flight controls: two sticks that keys push and that creep back, and the throttle. */
#pragma once

#include "games/elite/rules/state.h"

/* What is held in a tick. */
enum {
    HOLD_LEFT = 1 << 0,
    HOLD_RIGHT = 1 << 1,
    HOLD_CLIMB = 1 << 2,
    HOLD_DIVE = 1 << 3,
    HOLD_FASTER = 1 << 4,
    HOLD_SLOWER = 1 << 5,
    HOLD_DISARM = 1 << 6,
    HOLD_ARM = 1 << 7,
    HOLD_MISSILE = 1 << 8,
    HOLD_BOMB = 1 << 9,
    HOLD_MANUAL = 1 << 10,
    HOLD_POD = 1 << 11,
    HOLD_JUMP = 1 << 12,
    HOLD_ECM = 1 << 13,
    HOLD_AUTOPILOT = 1 << 14,
    HOLD_FIRE = 1 << 15,
    HOLD_STICKS = HOLD_LEFT | HOLD_RIGHT | HOLD_CLIMB | HOLD_DIVE,
};

constexpr int STICK_LIMIT = 127;

void helm_push(Helm *helm, unsigned held);
/* Lets the sticks creep back, and takes the rates of turn from them. */
void helm_settle(Helm *helm, bool autopilot);
void helm_throttle(Helm *helm, unsigned held);
