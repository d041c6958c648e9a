#include "games/elite/rules/bubble.h"

#include <string.h>

int bubble_count(const Bubble *bubble, ShipKind kind)
{
    int count = 0;
    for (int slot = 0; slot < bubble->count; slot++)
        count += bubble->ships[slot].kind == kind;
    return count;
}

int bubble_count_junk(const Bubble *bubble)
{
    int count = 0;
    for (int slot = 0; slot < bubble->count; slot++)
        count += ship_is_junk(&bubble->ships[slot]);
    return count;
}

bool bubble_has_company(const Bubble *bubble)
{
    return bubble->count - bubble_first_ship(bubble) > bubble_count_junk(bubble);
}

bool bubble_has_incoming_missile(const Bubble *bubble)
{
    for (const Ship *ship = bubble->ships; ship < bubble->ships + bubble->count; ship++)
        if (ship->kind == SHIP_MISSILE && ship_is_hostile(ship))
            return true;
    return false;
}

const Ship *bubble_find(const Bubble *bubble, int serial)
{
    for (int slot = 0; slot < bubble->count; slot++)
        if (bubble->ships[slot].serial == serial)
            return &bubble->ships[slot];
    return nullptr;
}

Ship *bubble_place(Bubble *bubble, int slot, Ship ship)
{
    do
        ship.serial = ++bubble->serials;
    while (bubble_find(bubble, ship.serial));
    bubble->ships[slot] = ship;
    bubble->count = (uint8_t)max_int(bubble->count, slot + 1);
    return &bubble->ships[slot];
}

/* The original shares 1,024 bytes between the slots and the lines drawn for each ship, which
 * holds a fight to four Cobras or eight Vipers. [NWSHP] */
Ship *bubble_add(Bubble *bubble, Ship ship)
{
    constexpr int MEMORY = 1024;
    constexpr int SLOT_BYTES = 37;
    int bytes = SLOT_BYTES * (bubble->count + 1) + ship_class(&ship)->weight;
    for (int slot = bubble_first_ship(bubble); slot < bubble->count; slot++)
        bytes += ship_class(&bubble->ships[slot])->weight;
    return bubble->count < BUBBLE_SLOTS && bytes <= MEMORY
               ? bubble_place(bubble, bubble->count, ship)
               : nullptr;
}

/* [SFS1] */
Ship *bubble_add_child(const Tick *tick, const Ship *parent, ShipKind kind, int boldness)
{
    Ship child = ship_new(kind, parent->position);
    child.axes = parent->axes;
    child.speed = parent->speed;
    child.acceleration = parent->acceleration;
    child.roll = (int8_t)(parent->roll / 2 * 2);
    child.pitch = parent->pitch;
    child.roles |= kind == SHIP_MISSILE ? 0 : parent->roles;
    child.active = boldness > 0;
    child.boldness = (uint8_t)boldness;
    child.target = kind == SHIP_MISSILE ? TARGET_PLAYER : 0;
    if (parent->kind == SHIP_STATION) {
        child.speed = 32;
        child.position = vector_add(child.position, vector_scale(parent->axes.nose, 192, UNIT));
    }
    if (kind >= SHIP_PLATE && kind <= SHIP_SPLINTER) {
        child.speed = (uint8_t)tick_between(tick, 0, 15);
        child.roll = (int8_t)tick_either_sign(tick, SPIN_FOR_EVER);
        child.pitch = (int8_t)(2 * tick_between(tick, -63, 63));
    }
    return bubble_add(&tick->game->bubble, child);
}

/* Locks and missiles let go of the ship in a slot, and follow those after it if they move down. */
static void forget_slot(const Tick *tick, int slot, bool closing_up)
{
    Bubble *bubble = &tick->game->bubble;
    Cockpit *cockpit = &tick->game->cockpit;
    if (cockpit->lock == slot) {
        cockpit->lock = NO_LOCK;
        tick_say(tick, MESSAGE_TARGET_LOST, 0);
    } else if (closing_up && cockpit->lock != NO_LOCK && cockpit->lock > slot) {
        cockpit->lock--;
    }
    for (Ship *missile = bubble->ships; missile < bubble->ships + bubble->count; missile++) {
        if (missile->kind != SHIP_MISSILE || missile->target == TARGET_PLAYER)
            continue;
        if (missile->target == slot) {
            missile->active = false;
            missile->boldness = 0;
            missile->target = TARGET_PLAYER;
        } else if (closing_up && missile->target > slot) {
            missile->target--;
        }
    }
}

/* [KILLSHP] */
void bubble_remove(const Tick *tick, int slot)
{
    Bubble *bubble = &tick->game->bubble;
    bool station = bubble->ships[slot].kind == SHIP_STATION;
    forget_slot(tick, slot, !station);
    if (station) {
        /* The sun comes back straight overhead, wherever it was before. */
        bubble_place(bubble, slot, ship_new(SHIP_SUN, (Vector){0, 393216, 0}));
        return;
    }
    memmove(&bubble->ships[slot], &bubble->ships[slot + 1],
            (size_t)(--bubble->count - slot) * sizeof(Ship));
    bubble->ships[bubble->count] = (Ship){};
}

int bubble_count_hostile(const Bubble *bubble)
{
    int count = 0;
    for (int slot = 0; slot < bubble->count; slot++)
        count += ship_is_hostile(&bubble->ships[slot]);
    return count;
}
