#include "games/sentinel/rules/keys.h"

static Pan first_held(unsigned keys, Pan preferred, Pan other)
{
    if (keys & keys_pan(preferred))
        return preferred;
    return keys & keys_pan(other) ? other : PAN_NONE;
}

static int sign_of(Pan pan)
{
    return pan == PAN_RIGHT || pan == PAN_UP ? 1 : -1;
}

/* False at the limit of pitch. [PanLandscapeView] */
static bool pan_view(World *world, Pan pan, Events *events)
{
    Object *robot = &world->objects[world->player];
    if (pan == PAN_LEFT || pan == PAN_RIGHT) {
        robot->yaw = (uint8_t)(robot->yaw + sign_of(pan) * PAN_YAW);
    } else {
        int pitch = robot->pitch + sign_of(pan) * PAN_PITCH;
        if (pitch < PITCH_MIN || pitch > PITCH_MAX)
            return false;
        robot->pitch = (int8_t)pitch;
    }
    world->controls.uturn_blocked = true;
    events_add(events, EVENT_PANNED, (int)pan);
    return true;
}

/* True if the sights left their range and so started a pan. */
static bool nudge_sights(World *world, Pan pan, uint8_t *position, int low, int high,
                         Events *events)
{
    if (pan == PAN_NONE)
        return false;
    int moved = *position + sign_of(pan);
    if (moved >= low && moved <= high) {
        *position = (uint8_t)moved;
        return false;
    }
    if (!pan_view(world, pan, events))
        return false;
    *position = (uint8_t)(moved - sign_of(pan) * PAN_PIXELS);
    return true;
}

/* They start haltingly, so that a tap moves them one pixel. [MoveSights] */
static bool move_sights(World *world, Pan across, Pan upright, Events *events)
{
    Controls *controls = &world->controls;
    int held = controls->held = (uint8_t)min_int(controls->held + 1, KEYS_HELD_LIMIT);
    if (held != 1 && held != 4 && held != 6 && held != KEYS_HELD_LIMIT)
        return false;
    return nudge_sights(world, across, &controls->sights_x, SIGHTS_LEFT, SIGHTS_RIGHT, events) ||
           nudge_sights(world, upright, &controls->sights_y, SIGHTS_BOTTOM, SIGHTS_TOP, events);
}

static void read_sights_key(Controls *controls, bool down)
{
    if (down && !controls->sights_key_down) {
        controls->sights_on = !controls->sights_on;
        controls->sights_x = SIGHTS_HOME_X;
        controls->sights_y = SIGHTS_HOME_Y;
    }
    controls->sights_key_down = down;
}

static Action first_action(unsigned keys)
{
    for (Action action = ACTION_ABSORB; action < ACTION_COUNT; action++)
        if (keys & keys_action(action))
            return action;
    return ACTION_NONE;
}

/* A held key repeats, but a U-turn waits for the keyboard to have been idle. */
static int read_action_keys(World *world, unsigned keys, Events *events)
{
    Action action = first_action(keys);
    bool blocked = action == ACTION_UTURN && world->controls.uturn_blocked;
    world->controls.uturn_blocked = action != ACTION_NONE;
    world->awake |= blocked;
    if (action == ACTION_NONE || blocked ||
        (action_needs_sights(action) && !world->controls.sights_on))
        return 0;
    return action_take(world, action, events);
}

/* [CheckForKeyPresses] */
int keys_read(World *world, unsigned keys, Events *events)
{
    read_sights_key(&world->controls, keys & KEYS_SIGHTS);
    Pan across = first_held(keys, PAN_LEFT, PAN_RIGHT);
    Pan upright = first_held(keys, PAN_UP, PAN_DOWN);
    if (across == PAN_NONE && upright == PAN_NONE) {
        world->controls.held = 0;
        return read_action_keys(world, keys, events);
    }
    if (world->controls.sights_on)
        return move_sights(world, across, upright, events) ? PAN_TICKS : 0;
    world->controls.uturn_blocked = true;
    return pan_view(world, across != PAN_NONE ? across : upright, events) ? PAN_TICKS : 0;
}
