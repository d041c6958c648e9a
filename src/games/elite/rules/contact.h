/* Touching another object: scooping it, or colliding with it. */
#pragma once

#include "games/elite/rules/state.h"

constexpr int CONTACT_REACH = 63;

typedef enum { CONTACT_NONE, CONTACT_SCOOPED, CONTACT_LOST, CONTACT_COLLISION } Contact;

/* The caller removes what was scooped. */
Contact contact_meet(const Tick *tick, Ship *ship);
